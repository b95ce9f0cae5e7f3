package train

import (
	"math"

	"isogloss/wasm/labels"
	"isogloss/wasm/text"
	"isogloss/wasm/train/samples"
)

// course is what the table of one writing has to learn. Its classes are its
// subjects, then junk, then the classes that other languages share.
type course struct {
	TableRecipe
	recipe   *Recipe
	material *Material
	alphabet *text.Alphabet
	writing  labels.Writing
	script   uint8
	subjects []Subject
	others   []*samples.Language
	keyboard *samples.Keyboard
}

func (c *course) classes() int { return c.firstOther() + c.Others }

func (c *course) firstOther() int {
	if c.keyboard == nil {
		return len(c.subjects)
	}
	return len(c.subjects) + 1
}

func (c *course) keyBits() (bits []int) {
	for _, order := range c.Orders {
		bits = append(bits, order*int(c.alphabet.SymbolBits[c.script]))
	}
	return bits
}

// scale is what the sum of a span's rows is multiplied by in training.
// Evidence grows with length, but less than if words were independent.
func (c *course) scale(keys float64) float64 {
	return math.Pow(keys/8, -0.3) / math.Sqrt(8*float64(len(c.Orders)))
}

// longestShortSpan is the most words that count as a short span.
const longestShortSpan = 2

// draws returns how often each class is drawn, for spans of some length.
func (c *course) draws(words int) []float64 {
	shares, otherShare := &c.recipe.LongDraws, c.recipe.OtherShare
	if words <= longestShortSpan {
		// One word cannot tell a language from hundreds of unknown ones.
		shares, otherShare = &c.recipe.ShortDraws, otherShare/8
	}
	draws, total := make([]float64, c.classes()), 0.0
	for class, subject := range c.subjects {
		draws[class] = shares[subject.Popularity]
		if focus, isSet := c.recipe.Focus[subject.Tag]; isSet && words > longestShortSpan {
			draws[class] = focus
		}
		total += draws[class]
	}
	if c.keyboard != nil {
		draws[len(c.subjects)] = total * c.recipe.JunkShare / float64(words)
	}
	for class := c.firstOther(); class < len(draws); class++ {
		draws[class] = total * otherShare / float64(c.Others)
	}
	return draws
}
