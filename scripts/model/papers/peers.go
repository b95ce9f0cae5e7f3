package papers

import (
	"cmp"
	"slices"

	"isogloss/scripts/model/peers"
	"isogloss/wasm/lab"
	"isogloss/wasm/labels"
	"isogloss/wasm/metrics"
)

var (
	releasedFastText = released("fastText, released (lid.176)", "fasttext")
	releasedCLD3     = released("CLD3, released", "cld3")
)

// released is a peer as its makers trained it, with all its languages competing.
// Peers name no script, so the right language counts as the right label.
func released(name, peer string) contender {
	return contender{name, func([]lab.Sample) evaluator {
		return func(samples []lab.Sample) *metrics.Report {
			var texts []string
			for _, sample := range samples {
				texts = append(texts, sample.Text)
			}
			languages := peers.Ask(peer, texts)
			return score(samples, func(i int) string {
				label, isKnown := labels.Find(samples[i].Labels[0])
				if !isKnown || labels.LanguageOf(label.Tag) != languages[i] {
					label, _ = labels.Find(languages[i])
				}
				return cmp.Or(label.Corpus, languages[i])
			})
		}
	}}
}

// knownToPeers keeps the labels that both peers get right on a tenth of the rows or more.
func knownToPeers(samples []lab.Sample) []lab.Sample {
	known := labelsOf(samples)
	for _, peer := range []contender{releasedFastText, releasedCLD3} {
		report := peer.learn(nil)(samples)
		known = slices.DeleteFunc(known, func(label string) bool { return report.Label(label).Recall < 0.1 })
	}
	return withLabels(samples, known)
}
