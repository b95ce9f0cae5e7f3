package unilid

import (
	"slices"

	"isogloss/wasm/method"
	"isogloss/wasm/method/wire"
)

// Encode writes the settings, the tokens past the single bytes, the shared costs, and each
// label's own costs. A token is stored as its change from the one before, and so is its number.
func (m *Model) Encode(w *wire.Writer, meter method.Meter) {
	w.Int(m.options.Rounds)
	w.Double(m.options.Smoothing)
	w.Bool(m.options.Fold)
	w.Bool(m.options.Words)
	w.Int(len(m.shared) - 256)
	previous := ""
	for _, token := range m.vocabulary.tokens[256:] {
		common := 0
		for common < len(previous) && token[common] == previous[common] {
			common++
		}
		w.Int(common)
		w.String(token[common:])
		previous = token
	}
	w.Raw(m.shared)
	for label, own := range m.labels {
		meter.At(label, len(m.labels))
		w.Int(len(own.tokens))
		next := int32(0)
		for _, token := range own.tokens {
			w.Int(int(token - next))
			next = token + 1
		}
		w.Raw(own.costs)
	}
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int, meter method.Meter) (*Model, error) {
	m := &Model{options: Options{Rounds: r.Int(1, 100), Smoothing: r.Double(0, maxSmoothing), Fold: r.Bool(), Words: r.Bool()}}
	longer, previous := make([]string, r.Count(maxVocabulary-256)), ""
	for i := range longer {
		meter.Part(0, 0.1).Seldom(i, len(longer))
		common := r.Int(0, len(previous))
		longer[i] = previous[:common] + r.String(maxTokenBytes-common)
		r.Require(len(longer[i]) > 1 && longer[i] > previous, "the tokens are out of order")
		previous = longer[i]
	}
	tokens := withBytes(longer)
	r.Require(len(tokens)*labels <= maxCells, "it has too many tokens for its labels")
	m.shared = readCosts(r, len(tokens))
	for label := range labels {
		meter.Part(0.1, 0.3).At(label, labels)
		own := distribution{tokens: make([]int32, r.Count(len(tokens)))}
		next := 0
		for i := range own.tokens {
			next += r.Int(0, len(tokens)-1-next) + 1
			own.tokens[i] = int32(next - 1)
		}
		own.costs = readCosts(r, len(own.tokens))
		m.labels = append(m.labels, own)
	}
	if r.Err() != nil {
		return nil, r.Err()
	}
	m.vocabulary = newVocabulary(tokens, meter)
	m.table = newTable(m, meter.Part(0.4, 1))
	return m, nil
}

func readCosts(r *wire.Reader, count int) []uint8 {
	costs := slices.Clone(r.Raw(count))
	r.Require(len(costs) == 0 || slices.Max(costs) <= maxCost, "a cost is out of range")
	return costs
}
