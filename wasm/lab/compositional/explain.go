package compositional

import (
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/ngram"
)

// An Explanation gives the parts of the lowest scores, and the text's largest log-ratios.
type Explanation struct {
	method.Header
	Scores []Score       `json:"scores"`
	Terms  []method.Term `json:"terms"`
}

// A Score is a label's S, which is Letters + Bigrams - Bonus.
type Score struct {
	Tag     string  `json:"tag"`
	Score   float64 `json:"score"`
	Letters float64 `json:"letters"`
	Bigrams float64 `json:"bigrams"`
	Bonus   float64 `json:"bonus"`
}

// Explain returns an Explanation.
func (m *Model) Explain(request method.ExplainRequest) any {
	c, alpha, beta := m.compare(request.Text), m.options.Alpha, m.options.Beta
	explanation := Explanation{Header: request.Header}
	for _, label := range request.Ranked[:request.Top] {
		explanation.Scores = append(explanation.Scores, Score{
			request.Names[label], c.score(label, alpha, beta), c.letterDistances[label], c.bigramDistances[label], c.bonus(label, alpha, beta),
		})
	}
	terms := append(m.letters.terms(c.letters, "letter", request.Ranked), m.bigrams.terms(c.bigrams, "bigram", request.Ranked)...)
	explanation.Terms = method.TopTerms(terms, request.Limit)
	return explanation
}

func (s *space) terms(counts []ngram.Item, kind string, ranked []int) []method.Term {
	own, terms := s.transform(counts), make([]method.Term, len(counts))
	for i, item := range counts {
		at := func(label int) float64 { return s.coordinate(s.transforms[label], s.counts.Value(label, item.Gram)) }
		logged, winner, runnerUp := own.scale*s.logCount(item.Value), at(ranked[0]), at(ranked[1])
		terms[i] = method.Term{
			Feature: item.Gram, Kind: kind, Text: s.coordinate(own, item.Value), Winner: winner, RunnerUp: runnerUp,
			Weight: s.overlap(logged, winner) - s.overlap(logged, runnerUp),
		}
	}
	return terms
}

// Features returns how far each of a label's coordinates lies above the mean of all labels.
func (m *Model) Features(label, top int) []method.Feature {
	var features []method.Feature
	for _, s := range []*space{m.letters, m.bigrams} {
		absent := 0.0 // the mean coordinate of an item that no label has
		for _, other := range s.transforms {
			absent += s.coordinate(other, 0) / float64(len(s.transforms))
		}
		for _, item := range s.counts.Vectors[label] {
			weight := s.coordinate(s.transforms[label], item.Value) - absent
			for _, posting := range s.counts.Postings(item.Gram) {
				weight -= s.transforms[posting.Label].scale * s.logCount(float64(posting.Value)) / float64(len(s.transforms))
			}
			features = append(features, method.Feature{Feature: item.Gram, Weight: weight})
		}
	}
	return method.TopFeatures(features, top)
}
