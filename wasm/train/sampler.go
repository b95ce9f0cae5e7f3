package train

import (
	"math/rand/v2"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
	"isogloss/wasm/train/samples"
)

// example is a span as the network sees it.
type example struct {
	// The right answer is any class from first up to end.
	first, end int
	length     int // indexes Recipe.Lengths
	// rows and weights are parallel. Weights include the length's scale.
	rows    []uint32
	weights []float32
}

// sampler draws examples for a tableJob.
type sampler struct {
	*tableJob
	samples.Generator
	scanner    *text.Scanner
	factors    []uint64
	drawLength func(*rand.Rand) int
	drawClass  []func(*rand.Rand) int
}

func (j *tableJob) newSampler(stream uint64) *sampler {
	s := &sampler{tableJob: j, scanner: new(text.Scanner)}
	s.Generator = samples.Generator{Random: rand.New(rand.NewPCG(j.recipe.Seed, stream<<8|uint64(j.script))), Augmentation: j.recipe.Augmentation}
	if j.script == text.Latin {
		s.MixedIn, s.Names = j.set.MixedIn, j.set.Names
	}
	for i, bits := range j.keyBits() {
		s.factors = append(s.factors, profile.Factor(i, bits))
	}
	var shares []float64
	for _, length := range j.recipe.Lengths {
		shares = append(shares, length.Share)
		s.drawClass = append(s.drawClass, samples.Sampler(j.draws(length.To)))
	}
	s.drawLength = samples.Sampler(shares)
	return s
}

// next fills in a new example, reusing its slices.
func (s *sampler) next(e *example) {
	for e.rows = e.rows[:0]; len(e.rows) == 0; {
		e.length = s.drawLength(s.Random)
		length := s.recipe.Lengths[e.length]
		words := length.From + s.Random.IntN(length.To-length.From+1)
		e.first = s.drawClass[e.length](s.Random)
		e.end = e.first + 1
		span := s.scanner.Input[:0]
		switch {
		case e.first < len(s.labels):
			span = s.Span(span, s.labels[e.first].Text, words)
		case e.first < s.firstOther():
			span = s.Junk(span, s.keyboard, words)
		default:
			e.first, e.end = s.firstOther(), s.classes()
			span = s.Span(span, s.others[s.Random.IntN(len(s.others))], words)
		}
		s.scan(span)
		s.lookUp(e, s.recipe.Dropout)
	}
}

// scan scans a span that was written to the scanner's input.
func (s *sampler) scan(span []uint16) { s.scanner.Scan(s.alphabet, min(len(span), text.MaxUnits)) }

// lookUp finds the rows of the scanned words, leaving out a share of the keys
// so that the network cannot lean on any one of them. It returns their length in keys.
func (s *sampler) lookUp(e *example, dropout float64) (keys float64) {
	e.rows, e.weights = e.rows[:0], e.weights[:0]
	mass, heaviest := 0, uint8(0)
	dropBelow := uint32(dropout * (1 << 32))
	for _, word := range s.scanner.Found() {
		if word.Script != s.script {
			continue
		}
		mass += int(word.Weight) * int(word.EndKey-word.FirstKey)
		heaviest = max(heaviest, word.Weight)
		for _, key := range s.scanner.Keys[word.FirstKey:word.EndKey] {
			if dropBelow > 0 && s.Random.Uint32() < dropBelow {
				continue
			}
			for _, factor := range s.factors {
				e.rows = append(e.rows, profile.RowOf(key, factor, uint32(s.Rows)))
				e.weights = append(e.weights, float32(word.Weight))
			}
		}
	}
	keys = float64(mass) / float64(heaviest)
	scale := float32(s.scale(keys) / float64(heaviest) / (1 - dropout))
	for i := range e.weights {
		e.weights[i] *= scale
	}
	return keys
}
