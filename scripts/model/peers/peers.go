// Package peers asks other detectors, through scripts/bench. It runs in the repository's root.
package peers

import (
	"bytes"
	"crypto/sha256"
	"encoding/json/v2"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"isogloss/scripts/must"
)

// A Peer has its file's name in scripts/bench/contenders, and a name to show.
type Peer struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// All lists the peers.
func All() (all []Peer) {
	must.Do(json.Unmarshal(must.Get(os.ReadFile("scripts/bench/peers.json")), &all))
	return all
}

// Ask returns the language that a peer answers for each text. Peers are slow, so answers are cached in build/peers.
func Ask(id string, texts []string) []string {
	input := must.Get(json.Marshal(texts))
	hash := sha256.New()
	for _, name := range []string{"package-lock.json", "answer.ts", "contenders/" + id + ".ts"} {
		hash.Write(must.Get(os.ReadFile("scripts/bench/" + name)))
	}
	hash.Write(input)
	cache := fmt.Sprintf("build/peers/%s-%.8x.txt", id, hash.Sum(nil))
	if answers, err := os.ReadFile(cache); err == nil {
		return strings.Fields(string(answers))
	}
	node := exec.Command("node", "--import", "tsx", "scripts/bench/answer.ts", id)
	node.Stdin, node.Stderr = bytes.NewReader(input), os.Stderr
	answers, err := node.Output()
	if err != nil {
		must.Do(fmt.Errorf("%s did not answer; npm install --prefix scripts/bench installs the peers: %w", id, err))
	}
	must.Do(os.MkdirAll(filepath.Dir(cache), 0o755))
	must.Do(os.WriteFile(cache, answers, 0o644))
	return strings.Fields(string(answers))
}
