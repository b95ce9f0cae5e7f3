package papers

import (
	"bytes"
	"encoding/json/v2"
	"os"
	"os/exec"
	"slices"
	"strings"

	"isogloss/wasm/lab"
	"isogloss/wasm/labels"
	"isogloss/wasm/method"
)

var (
	releasedFastText = released("fastText, released (lid.176)", "fasttext")
	releasedCLD3     = released("CLD3, released", "cld3")
)

// released is a peer as its makers trained it, with all its languages competing.
func released(name, peer string) entrant {
	return entrant{name, func([]lab.Sample) judge {
		return func(samples []lab.Sample) *lab.Report {
			return lab.Judge(samples, askPeer(peer, samples), method.Meter{})
		}
	}}
}

// askPeer returns a peer's answers. Peers name no script, so the right language counts as the right label.
func askPeer(peer string, samples []lab.Sample) []method.Result {
	texts := make([]string, len(samples))
	for i, sample := range samples {
		texts[i] = sample.Text
	}
	node := exec.Command("node", "--import", "tsx", "scripts/model/papers/peer.ts", peer)
	node.Stdin, node.Stderr = bytes.NewReader(check(json.Marshal(texts))), os.Stderr
	var codes []string
	check(0, json.Unmarshal(check(node.Output()), &codes))

	answers := make([]method.Result, len(samples))
	for i, code := range codes {
		language, _, _ := strings.Cut(strings.TrimPrefix(code, "__label__"), "-")
		answers[i].Tag = language
		for _, label := range labels.All() {
			matches := label.Language() == language || slices.Contains(label.Aliases, language)
			if matches && (answers[i].Tag == language || label.Corpus == samples[i].Labels[0]) {
				answers[i].Tag = label.Corpus
			}
		}
	}
	return answers
}

// knownToPeers keeps the labels that both peers get right on a tenth of the rows or more.
func knownToPeers(samples []lab.Sample) []lab.Sample {
	known := labelsOf(samples)
	for _, peer := range []entrant{releasedFastText, releasedCLD3} {
		report := peer.learn(nil)(samples)
		known = slices.DeleteFunc(known, func(label string) bool { return scoreOf(report, label).Recall < 0.1 })
	}
	return withLabels(samples, known)
}
