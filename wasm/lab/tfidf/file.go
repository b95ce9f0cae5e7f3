package tfidf

import (
	"math"

	"isogloss/wasm/lab/trie"
	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

// Encode writes the settings, and each feature's kind, spelling and number of rows.
func (v *Vectoriser) Encode(w *wire.Writer) {
	w.Int(v.maxNgram)
	w.Bool(v.cleaner.maskNames)
	w.Int(v.rows)
	w.Int(v.Len())
	for feature, frequency := range v.frequency {
		progress.Tick(1)
		described := v.Describe(feature)
		w.Bool(described.Kind == "word")
		w.String(described.Feature)
		w.Int(int(frequency))
	}
}

// Decode reads what Encode wrote, with at most limit features.
func Decode(r *wire.Reader, limit int) (*Vectoriser, error) {
	v := newVectoriser(r.Int(1, MaxNgram), r.Bool())
	rows, size := r.Int(1, math.MaxInt32-1), r.Count(limit)
	nodes, frequency := make([]int32, size), make([]int32, size)
	for feature := range nodes {
		progress.Tick(1)
		node := int32(trie.Root)
		if r.Bool() {
			node = wordRoot
		}
		for _, symbol := range r.Text(4 * maxWord) {
			node = v.step(node, symbol, true)
		}
		nodes[feature], frequency[feature] = node, int32(r.Int(1, rows))
		if !r.Require(node > wordRoot && v.trie.Len() <= maxNodes, "a feature is empty, or they are too many") {
			break
		}
	}
	if r.Err() != nil {
		return nil, r.Err()
	}
	v.setFeatures(nodes, frequency, rows)
	return v, nil
}
