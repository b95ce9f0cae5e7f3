package train

import (
	"fmt"

	"github.com/BurntSushi/toml"

	"isogloss/wasm/train/samples"
)

// Recipe says how to make a model. models/standard.toml explains each field.
type Recipe struct {
	Seed uint64
	// Labels are the tags to learn. When empty, they are the corpus's labels of at least LeastPopularity.
	Labels          []string
	LeastPopularity int
	Folded          map[string]string // a label, and the one that takes its text
	Sources         map[string]float64
	Flatness        float64
	Roughness       samples.Roughness

	// By popularity: how often a label is drawn for short and for long spans,
	// and its prior when detecting, as a natural logarithm.
	ShortDraws, LongDraws, Priors [7]float64
	Boosts                        map[string]float64
	// OtherShare and JunkShare are the shares of spans in other languages and in none.
	OtherShare, JunkShare float64
	OtherPrior, JunkPrior float64
	// OtherIsUnd makes other languages answer und, rather than lower the confidence.
	OtherIsUnd bool
	Reliable   float64
	Boldness   float64
	WeightBits int

	Lengths            []Length
	RowRate, ClassRate float64
	Dropout            float64
	Tables             map[string]TableRecipe

	X map[string]float64
}

// Length is a range of span lengths in words, and its share of the spans.
type Length struct {
	From, To int
	Share    float64
}

// TableRecipe sizes the table of one writing.
type TableRecipe struct {
	Rows int
	// Orders are the n-gram lengths that each key is looked up by, in threes.
	Orders []int
	// Spans is how many millions of spans to learn from.
	Spans float64
	// Others is how many classes share the languages that have no label.
	Others int
}

// ParseRecipe reads recipes in TOML, each overriding those before it.
func ParseRecipe(layers ...string) (*Recipe, error) {
	recipe := new(Recipe)
	for _, layer := range layers {
		parsed, err := toml.Decode(layer, recipe)
		if err != nil {
			return nil, err
		}
		if unknown := parsed.Undecoded(); len(unknown) > 0 {
			return nil, fmt.Errorf("the recipe has an unknown setting, %s", unknown[0])
		}
	}
	return recipe, nil
}

// TotalSpans returns the most spans that training can take.
func (r *Recipe) TotalSpans() (total int64) {
	for _, table := range r.Tables {
		total += int64(table.Spans * 1e6)
	}
	return total
}
