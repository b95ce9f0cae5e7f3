package tfidf

import (
	"slices"
	"unicode/utf8"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

// maxNodes bounds the memory that counting takes.
const maxNodes = 1 << 23

// Options are the settings of the features.
type Options struct {
	MaxNgram  int  `json:"maxNgram"`
	MaskNames bool `json:"maskNames"`
	// MaxFeatures keeps only so many features, those that most rows hold.
	MaxFeatures int `json:"maxFeatures"`
}

// A Row is a training text's features, and its labels.
type Row struct {
	Vector []lanes.Entry
	Labels []int
}

// Fit learns the features of a corpus, and returns its rows as vectors. Texts that are the same
// once cleaned become one row, with the labels of them all.
func Fit(corpus method.Corpus, options Options) (*Vectoriser, []Row, error) {
	v := newVectoriser(options.MaxNgram, options.MaskNames)
	var rows []Row
	var ngrams []int // by row
	var frequency []int32
	var spelling []byte
	places := map[string]int{}
	for _, row := range progress.Each(corpus.Rows) {
		symbols := v.cleaner.clean(row.Text)
		spelling = spelling[:0]
		for _, s := range symbols {
			spelling = utf8.AppendRune(spelling, s.rune)
		}
		if place, seen := places[string(spelling)]; seen {
			labels := slices.Concat(rows[place].Labels, row.Labels)
			slices.Sort(labels)
			rows[place].Labels = slices.Compact(labels)
			continue
		}
		places[string(spelling)] = len(rows)
		counted, n := v.count(v.vector[:0], symbols, true)
		v.vector, rows, ngrams = counted, append(rows, Row{slices.Clone(counted), row.Labels}), append(ngrams, n)
		if v.trie.Len() > maxNodes {
			return nil, nil, bounds.Errorf("the samples have more than the limit of %d distinct n-grams; use fewer, or lower maxNgram", maxNodes)
		}
		frequency = append(frequency, make([]int32, v.trie.Len()-len(frequency))...)
		for _, entry := range counted {
			frequency[entry.Feature]++
		}
	}
	nodes := commonest(frequency, len(rows), options.MaxFeatures)
	kept := make([]int32, len(nodes))
	for feature, node := range nodes {
		kept[feature] = frequency[node]
	}
	v.setFeatures(nodes, kept, len(rows))
	for i := range rows {
		progress.Tick(len(rows[i].Vector))
		rows[i].Vector = v.weigh(rows[i].Vector, ngrams[i])
	}
	return v, rows, nil
}

// commonest returns at most limit nodes, by falling frequency, which keeps the busiest weights
// together in the cache. It takes nodes of one frequency all or not at all, since the first of
// them would be those of the first labels.
func commonest(frequency []int32, rows, limit int) []int32 {
	starts := make([]int, rows+1) // by frequency: first how many nodes have it, then where they go
	for _, f := range frequency {
		starts[f]++
	}
	size, least := 0, rows+1
	for least > 1 && (size == 0 || size+starts[least-1] <= limit) {
		least--
		starts[least], size = size, size+starts[least]
	}
	nodes := make([]int32, size)
	for node, f := range frequency {
		if int(f) >= least {
			nodes[starts[f]] = int32(node)
			starts[f]++
		}
	}
	return nodes[:min(size, limit)]
}
