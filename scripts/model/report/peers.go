package report

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"isogloss/wasm/evaluate"
)

// peer is another detector's answers, as scripts/bench writes them: a line for each row, "-" if it was not sampled.
type peer struct {
	name     string
	download float64 // in bytes
	answers  map[string][]string
}

func readPeers(folder string) (peers []peer, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		p := peer{name: entry.Name(), answers: map[string][]string{}}
		for _, file := range append([]string{"download", evaluate.Flores}, shortSets...) {
			content, err := os.ReadFile(filepath.Join(folder, p.name, file+".txt"))
			if err != nil {
				return nil, err
			}
			p.answers[file] = strings.Fields(string(content))
		}
		if p.download, err = strconv.ParseFloat(p.answers["download"][0], 64); err != nil {
			return nil, err
		}
		peers = append(peers, p)
	}
	return peers, nil
}

// on gives a peer's outcomes out of the box, and on its own ground if it has one.
func (p peer) on(sets evaluate.Sets) answerer {
	return func(ground evaluate.Ground, set string) (outcomes evaluate.Outcomes) {
		isOwn := strings.HasPrefix(strings.ToLower(ground.Name), strings.Split(p.name, "-")[0])
		for _, row := range ground.Rows(sets[set]) {
			if answer := p.answers[set][row.Index]; answer != "-" && (ground.Only == nil || isOwn) {
				outcomes = append(outcomes, evaluate.Outcome{Row: row, Answer: answer})
			}
		}
		return outcomes
	}
}
