package unilid

import (
	"math"
	"unicode/utf8"

	"isogloss/wasm/lab/method"
)

// An Explanation shows how each of the likeliest labels cuts the text.
type Explanation struct {
	method.Header
	Cuts []Cut `json:"cuts"`
}

// A Cut is one label's likeliest way to spell the prepared text.
type Cut struct {
	Tag            string  `json:"tag"`
	LogProbability float64 `json:"logProbability"`
	Tokens         []Token `json:"tokens"`
}

// A Token is one token of a cut, or several that split a character.
type Token struct {
	Text           string  `json:"text"`
	LogProbability float64 `json:"logProbability"`
}

// Explain returns an Explanation.
func (m *Model) Explain(request method.ExplainRequest) any {
	explanation := Explanation{Header: request.Header}
	for _, label := range request.Ranked[:request.Top] {
		explanation.Cuts = append(explanation.Cuts, Cut{Tag: request.Names[label]})
	}
	prepared, ends := m.splitter.split(request.Text, m.options)
	var l lattice
	start := int32(0)
	for _, end := range ends {
		l.fill(m.vocabulary, prepared[start:end])
		for i := range explanation.Cuts {
			m.appendCut(&explanation.Cuts[i], &l, request.Ranked[i])
		}
		start = end
	}
	return explanation
}

func (m *Model) appendCut(cut *Cut, l *lattice, label int) {
	cost := func(token int32) float64 { return -logProbability(int(m.cost(label, token))) }
	cut.LogProbability -= l.cheapestCut(cost)
	var pending Token
	for at := 0; at < len(l.choice); at += int(l.choice[at].length) {
		s := l.choice[at]
		pending.Text += m.vocabulary.tokens[s.token]
		pending.LogProbability -= cost(s.token)
		if utf8.ValidString(pending.Text) {
			cut.Tokens, pending = append(cut.Tokens, pending), Token{}
		}
	}
}

// Features weighs a label's tokens by their part in its divergence from the mean of all labels.
func (m *Model) Features(label, top int) []method.Feature {
	probabilities := probabilityTable()
	others := make([]float64, len(m.shared))
	for _, other := range m.labels {
		for i, token := range other.tokens {
			others[token] += probabilities[other.costs[i]] / float64(len(m.labels))
		}
	}
	var features []method.Feature
	for i, token := range m.labels[label].tokens {
		if spelling, own := m.vocabulary.tokens[token], probabilities[m.labels[label].costs[i]]; utf8.ValidString(spelling) {
			features = append(features, method.Feature{Feature: spelling, Weight: own * math.Log(own/others[token])})
		}
	}
	return method.TopFeatures(features, top)
}
