package train

import (
	"math/rand/v2"

	"isogloss/wasm/model"
	"isogloss/wasm/text"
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

// lesson draws examples for a course.
type lesson struct {
	*course
	samples.Writer
	scanner    *text.Scanner
	factors    []uint64
	drawLength func(*rand.Rand) int
	drawClass  []func(*rand.Rand) int
}

func (c *course) newLesson(stream uint64) *lesson {
	l := &lesson{course: c, scanner: new(text.Scanner)}
	l.Writer = samples.Writer{Random: rand.New(rand.NewPCG(c.recipe.Seed, stream<<8|uint64(c.script))), Roughness: c.recipe.Roughness}
	if c.script == text.Latin {
		l.English, l.Names = c.material.English, c.material.Names
	}
	for i, bits := range c.keyBits() {
		l.factors = append(l.factors, model.Factor(i, bits))
	}
	var shares []float64
	for _, length := range c.recipe.Lengths {
		shares = append(shares, length.Share)
		l.drawClass = append(l.drawClass, samples.Lottery(c.draws(length.To)))
	}
	l.drawLength = samples.Lottery(shares)
	return l
}

// next fills in a new example, reusing its slices.
func (l *lesson) next(e *example) {
	for e.rows = e.rows[:0]; len(e.rows) == 0; {
		e.length = l.drawLength(l.Random)
		length := l.recipe.Lengths[e.length]
		words := length.From + l.Random.IntN(length.To-length.From+1)
		e.first = l.drawClass[e.length](l.Random)
		e.end = e.first + 1
		span := l.scanner.Input[:0]
		switch {
		case e.first < len(l.subjects):
			span = l.Span(span, l.subjects[e.first].Text, words)
		case e.first < l.firstOther():
			span = l.Junk(span, l.keyboard, words)
		default:
			e.first, e.end = l.firstOther(), l.classes()
			span = l.Span(span, l.others[l.Random.IntN(len(l.others))], words)
		}
		l.scan(span)
		l.lookUp(e, l.recipe.Dropout)
	}
}

// scan scans a span that was written to the scanner's input.
func (l *lesson) scan(span []uint16) { l.scanner.Scan(l.alphabet, min(len(span), text.MaxUnits)) }

// lookUp finds the rows of the scanned words, leaving out a share of the keys
// so that the network cannot lean on any one of them. It returns their length in keys.
func (l *lesson) lookUp(e *example, dropout float64) (keys float64) {
	e.rows, e.weights = e.rows[:0], e.weights[:0]
	mass, heaviest := 0, uint8(0)
	dropBelow := uint32(dropout * (1 << 32))
	for _, word := range l.scanner.Found() {
		if word.Script != l.script {
			continue
		}
		mass += int(word.Weight) * int(word.EndKey-word.FirstKey)
		heaviest = max(heaviest, word.Weight)
		for _, key := range l.scanner.Keys[word.FirstKey:word.EndKey] {
			if dropBelow > 0 && l.Random.Uint32() < dropBelow {
				continue
			}
			for _, factor := range l.factors {
				e.rows = append(e.rows, model.RowOf(key, factor, uint32(l.Rows)))
				e.weights = append(e.weights, float32(word.Weight))
			}
		}
	}
	keys = float64(mass) / float64(heaviest)
	scale := float32(l.scale(keys) / float64(heaviest) / (1 - dropout))
	for i := range e.weights {
		e.weights[i] *= scale
	}
	return keys
}
