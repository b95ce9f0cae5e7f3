package train

import (
	"math"

	"isogloss/wasm/kernel/text"
	"isogloss/wasm/labels"
	"isogloss/wasm/train/samples"
)

// tableJob is what the table of one script group has to learn. Its classes are its
// labels, then junk, then the classes that other languages share.
type tableJob struct {
	TableRecipe
	recipe   *Recipe
	set      *TrainingSet
	alphabet *text.Alphabet
	group    labels.ScriptGroup
	script   uint8
	labels   []LabelData
	others   []*samples.Language
	keyboard *samples.Keyboard
}

func (j *tableJob) classes() int { return j.firstOther() + j.Others }

func (j *tableJob) firstOther() int {
	if j.keyboard == nil {
		return len(j.labels)
	}
	return len(j.labels) + 1
}

func (j *tableJob) keyBits() (bits []int) {
	for _, order := range j.Orders {
		bits = append(bits, order*int(j.alphabet.SymbolBits[j.script]))
	}
	return bits
}

// scale is what the sum of a span's rows is multiplied by in training.
// Evidence grows with length, but less than if words were independent.
func (j *tableJob) scale(keys float64) float64 {
	return math.Pow(keys/8, -0.3) / math.Sqrt(8*float64(len(j.Orders)))
}

// maxShortSpan is the most words that count as a short span.
const maxShortSpan = 2

// draws returns how often each class is drawn, for spans of some length.
func (j *tableJob) draws(words int) []float64 {
	shares, otherShare := &j.recipe.LongDraws, j.recipe.OtherShare
	if words <= maxShortSpan {
		// One word cannot tell a language from hundreds of unknown ones.
		shares, otherShare = &j.recipe.ShortDraws, otherShare/8
	}
	draws, total := make([]float64, j.classes()), 0.0
	for class, label := range j.labels {
		draws[class] = shares[label.Popularity]
		if focus, isSet := j.recipe.LongDrawsByLabel[label.Tag]; isSet && words > maxShortSpan {
			draws[class] = focus
		}
		total += draws[class]
	}
	if j.keyboard != nil {
		draws[len(j.labels)] = total * j.recipe.JunkShare / float64(words)
	}
	for class := j.firstOther(); class < len(draws); class++ {
		draws[class] = total * otherShare / float64(j.Others)
	}
	return draws
}
