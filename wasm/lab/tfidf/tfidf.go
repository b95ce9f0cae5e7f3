// Package tfidf turns texts into the features of "Robust Language Identification for Romansh
// Varieties": words and character n-grams, weighted by
//
//	(1 + ln count) × (1 + ln((1 + rows) / (1 + rows that hold the feature)))
//
// The words and the n-grams are each brought to unit length, then joined.
package tfidf

import (
	"math"

	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/trie"
)

const (
	// MaxNgram is the longest character n-gram that may be asked for.
	MaxNgram = 6
	// A word has two letters or digits at least. Longer runs than maxWord are not words.
	minWord, maxWord = 2, 40
	// wordMark leads the words in the trie. It is no character.
	wordMark  = 0x110000
	noFeature = -1
)

// A Vectoriser knows a list of features. It reuses its buffers.
type Vectoriser struct {
	maxNgram int
	cleaner  cleaner
	rows     int
	trie     *trie.Trie
	// By node of the trie.
	features []int32
	counts   []int32 // in the text at hand; all 0 between texts
	// By feature.
	nodes     []int32
	frequency []int32 // the rows that hold it
	idf       []float32

	found  []int32 // the nodes of the text at hand: its n-grams, then its words
	vector []lanes.Entry
}

func newVectoriser(maxNgram int, maskNames bool) *Vectoriser {
	v := &Vectoriser{maxNgram: maxNgram, cleaner: cleaner{maskNames: maskNames}, trie: trie.New(), counts: []int32{0}}
	v.step(trie.Root, wordMark, true)
	return v
}

// wordRoot is the node of wordMark, the first to be added.
const wordRoot = 1

// Len returns the number of features.
func (v *Vectoriser) Len() int { return len(v.nodes) }

// step follows the trie by one symbol, and extends it if grow is set.
func (v *Vectoriser) step(node, symbol int32, grow bool) int32 {
	if !grow {
		return v.trie.Child(node, symbol)
	}
	if node = v.trie.Add(node, symbol); int(node) == len(v.counts) {
		v.counts = append(v.counts, 0)
	}
	return node
}

func (v *Vectoriser) note(node int32) {
	if v.counts[node]++; v.counts[node] == 1 {
		v.found = append(v.found, node)
	}
}

// count returns a text's nodes with their counts, and how many of them are n-grams and not words.
func (v *Vectoriser) count(counted []lanes.Entry, symbols []symbol, grow bool) (_ []lanes.Entry, ngrams int) {
	v.found = v.found[:0]
	for start := range symbols {
		node := int32(trie.Root)
		for _, s := range symbols[start:min(start+v.maxNgram, len(symbols))] {
			if node = v.step(node, s.rune, grow); node == trie.Root {
				break
			}
			v.note(node)
		}
	}
	ngrams = len(v.found)
	start := 0
	for end, s := range symbols {
		if s.inWord {
			continue
		}
		if length := end - start; length >= minWord && length <= maxWord {
			node := int32(wordRoot)
			for i := start; i < end && node != trie.Root; i++ {
				node = v.step(node, symbols[i].rune, grow)
			}
			if node != trie.Root {
				v.note(node)
			}
		}
		start = end + 1
	}
	for _, node := range v.found {
		counted = append(counted, lanes.Entry{Feature: node, Value: float32(v.counts[node])})
		v.counts[node] = 0
	}
	return counted, ngrams
}

// weigh turns the counts of nodes into the weights of features, in place.
func (v *Vectoriser) weigh(counted []lanes.Entry, ngrams int) []lanes.Entry {
	vector := counted[:0]
	for _, block := range [][]lanes.Entry{counted[:ngrams], counted[ngrams:]} {
		start, square := len(vector), 0.0
		for _, entry := range block {
			feature := v.features[entry.Feature]
			if feature == noFeature {
				continue
			}
			weight := v.idf[feature]
			if entry.Value > 1 {
				weight *= float32(1 + math.Log(float64(entry.Value)))
			}
			vector, square = append(vector, lanes.Entry{Feature: feature, Value: weight}), square+float64(weight)*float64(weight)
		}
		scale := float32(1 / math.Sqrt(square))
		for i := start; i < len(vector); i++ {
			vector[i].Value *= scale
		}
	}
	return vector
}

// Vector returns a text's features. It is valid until the next call.
func (v *Vectoriser) Vector(text string) []lanes.Entry {
	v.vector = v.weigh(v.count(v.vector[:0], v.cleaner.clean(text), false))
	return v.vector
}

// setFeatures fixes the features, given each one's node and how many of the rows hold it.
func (v *Vectoriser) setFeatures(nodes, frequency []int32, rows int) {
	v.nodes, v.frequency, v.rows = nodes, frequency, rows
	v.features, v.idf = make([]int32, v.trie.Len()), make([]float32, len(nodes))
	for node := range v.features {
		v.features[node] = noFeature
	}
	for feature, node := range nodes {
		v.features[node] = int32(feature)
		v.idf[feature] = float32(1 + math.Log(float64(1+rows)/float64(1+frequency[feature])))
	}
}

// Describe returns a feature's spelling and its kind, "word" or "characters".
func (v *Vectoriser) Describe(feature int) method.Feature {
	symbols := v.trie.Spell(nil, v.nodes[feature])
	if symbols[0] == wordMark {
		return method.Feature{Feature: string(symbols[1:]), Kind: "word"}
	}
	return method.Feature{Feature: string(symbols), Kind: "characters"}
}
