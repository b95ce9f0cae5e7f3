package compositional

import (
	"isogloss/wasm/method"
	"isogloss/wasm/method/profile"
)

// An Explanation gives the parts of the lowest scores, and the text's weightiest log-ratios.
type Explanation struct {
	method.Verdict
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
func (m *Model) Explain(question method.Question) any {
	c, alpha, beta := m.compare(question.Text), m.options.Alpha, m.options.Beta
	explanation := Explanation{Verdict: question.Verdict}
	for _, label := range question.Ranked[:question.Top] {
		explanation.Scores = append(explanation.Scores, Score{
			question.Names[label], c.score(label, alpha, beta), c.letterDistances[label], c.bigramDistances[label], c.bonus(label, alpha, beta),
		})
	}
	terms := append(m.letters.terms(c.letters, "letter", question.Ranked), m.bigrams.terms(c.bigrams, "bigram", question.Ranked)...)
	explanation.Terms = method.Weightiest(terms, question.Limit)
	return explanation
}

func (s *space) terms(counts []profile.Item, kind string, ranked []int) []method.Term {
	own, terms := s.shape(counts), make([]method.Term, len(counts))
	for i, item := range counts {
		at := func(label int) float64 { return s.coordinate(s.shapes[label], s.counts.Value(label, item.Gram)) }
		lifted, winner, runnerUp := own.scale*s.lift(item.Value), at(ranked[0]), at(ranked[1])
		terms[i] = method.Term{
			Feature: item.Gram, Kind: kind, Text: s.coordinate(own, item.Value), Winner: winner, RunnerUp: runnerUp,
			Weight: s.overlap(lifted, winner) - s.overlap(lifted, runnerUp),
		}
	}
	return terms
}

// Features returns how far each of a label's coordinates lies above the mean of all labels.
func (m *Model) Features(label, top int) []method.Feature {
	var features []method.Feature
	for _, s := range []*space{m.letters, m.bigrams} {
		absent := 0.0 // the mean coordinate of an item that no label has
		for _, other := range s.shapes {
			absent += s.coordinate(other, 0) / float64(len(s.shapes))
		}
		for _, item := range s.counts.Vectors[label] {
			weight := s.coordinate(s.shapes[label], item.Value) - absent
			for _, posting := range s.counts.Postings(item.Gram) {
				weight -= s.shapes[posting.Label].scale * s.lift(float64(posting.Value)) / float64(len(s.shapes))
			}
			features = append(features, method.Feature{Feature: item.Gram, Weight: weight})
		}
	}
	return method.Strongest(features, top)
}
