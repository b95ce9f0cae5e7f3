// Package fasttext is a classifier in the manner of fastText (Joulin et al. 2017), UniLID's
// baseline. It averages the embeddings of a text's words and their hashed character n-grams,
// applies a linear layer and a softmax, and learns by SGD with a rate that falls to zero.
package fasttext

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/lab/method"
)

const shortestGram, longestGram = 2, 5

// Options are the settings of training.
type Options struct {
	Dimensions int // rounded up to a multiple of lanes.Group
	Buckets    int
	Epochs     int
	Rate       float64
	Seed       uint64
}

// Published returns the paper's epochs, and usual values for what it leaves open.
func Published() Options {
	return Options{Dimensions: 64, Buckets: 1 << 17, Epochs: 100, Rate: 0.8, Seed: 1}
}

// A Model is a trained classifier. Its vectors are stored in groups of dimensions.
type Model struct {
	embeddings [][]lanes.Floats // by group, then bucket
	output     [][]lanes.Floats // by label, then group
	hidden     []lanes.Floats
}

// Train runs SGD over the rows, in a new order each epoch.
func Train(corpus method.Corpus, options Options) *Model {
	random, groups := rand.New(rand.NewPCG(options.Seed, 0)), (options.Dimensions+lanes.Group-1)/lanes.Group
	m := &Model{hidden: make([]lanes.Floats, groups)}
	for range groups {
		table := make([]lanes.Floats, options.Buckets)
		for bucket := range table {
			for lane := range lanes.Group {
				table[bucket][lane] = (2*random.Float32() - 1) / float32(options.Dimensions)
			}
		}
		m.embeddings = append(m.embeddings, table)
	}
	for range corpus.Labels {
		m.output = append(m.output, make([]lanes.Floats, groups))
	}
	vectors := make([][]lanes.Entry, len(corpus.Rows))
	for i, row := range corpus.Rows {
		vectors[i] = m.vector(row.Text)
	}
	scores, steps := make([]float64, corpus.Labels), options.Epochs*len(vectors)
	for epoch := range options.Epochs {
		for n, i := range random.Perm(len(vectors)) {
			labels := corpus.Rows[i].Labels
			rate := options.Rate * (1 - float64(epoch*len(vectors)+n)/float64(steps))
			m.learn(vectors[i], labels[random.IntN(len(labels))], rate, scores)
		}
	}
	return m
}

// vector returns the buckets of a text's features, each with its share.
func (m *Model) vector(text string) []lanes.Entry {
	const fnvOffset, fnvPrime = 2166136261, 16777619
	var vector []lanes.Entry
	for word := range strings.FieldsSeq(text) {
		marked := []rune("<" + word + ">")
		for start := range marked {
			hash := uint32(fnvOffset)
			for i, r := range marked[start:] {
				if start > 0 && i == longestGram {
					break
				}
				hash = (hash ^ uint32(r)) * fnvPrime
				if length := i + 1; length >= shortestGram && length <= longestGram || length == len(marked) {
					vector = append(vector, lanes.Entry{Feature: int32(uint64(hash*0x9e3779b1) * uint64(len(m.embeddings[0])) >> 32)})
				}
			}
		}
	}
	for i := range vector {
		vector[i].Value = 1 / float32(len(vector))
	}
	return vector
}

func (m *Model) forward(vector []lanes.Entry, scores []float64) {
	for group, table := range m.embeddings {
		m.hidden[group] = lanes.Dot(table, vector)
	}
	for label, weights := range m.output {
		var score float32
		for group := range weights {
			for lane, weight := range &weights[group] {
				score += weight * m.hidden[group][lane]
			}
		}
		scores[label] = float64(score)
	}
}

// learn takes one step down the gradient of the row's cross-entropy.
func (m *Model) learn(vector []lanes.Entry, label int, rate float64, scores []float64) {
	m.forward(vector, scores)
	top, sum := slices.Max(scores), 0.0
	for i, score := range scores {
		scores[i] = math.Exp(score - top)
		sum += scores[i]
	}
	scores[label] -= sum
	for group, table := range m.embeddings {
		var change lanes.Floats
		for i, weights := range m.output {
			step := float32(-rate * scores[i] / sum)
			for lane := range change {
				change[lane] += step * weights[group][lane]
				weights[group][lane] += step * m.hidden[group][lane]
			}
		}
		lanes.AddScaled(table, vector, &change)
	}
}

// Score gives the logits.
func (m *Model) Score(text string, scores []float64) bool {
	vector := m.vector(text)
	m.forward(vector, scores)
	return len(vector) > 0
}
