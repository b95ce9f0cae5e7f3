package train

import (
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"isogloss/wasm/train/samples"
)

// Recipe says how to make a model. models/base.toml explains each setting.
type Recipe struct {
	Seed uint64

	Labels             []string
	MinPopularity      int
	OptIn              []string
	Merged, Neighbours map[string]string

	Extra          map[string]ExtraFile
	Romanised      map[string]samples.Romanisation
	NotOther       []string
	MixedIn        string
	NameWeights    map[string]int
	NamePopularity int

	Sources               map[string]float64
	CountExponent         float64
	Augmentation          samples.Augmentation
	Lengths               []Length
	ShortDraws, LongDraws [7]float64
	LongDrawsByLabel      map[string]float64
	OtherShare, JunkShare float64

	RowRate, ClassRate, Dropout float64
	WeightBits                  int
	Tables                      map[string]TableRecipe

	Priors                [7]float64
	Boosts                map[string]float64
	OtherPrior, JunkPrior float64
	OtherIsUnd            bool
	Reliable              float64
}

// ExtraFile is training text outside the corpus's train folder. Its path may hold {tag}.
type ExtraFile struct {
	Path       string
	Labels     []string
	IsWordList bool
}

// Length is a range of span lengths in words, and its share of the spans.
type Length struct {
	From, To int
	Share    float64
}

// TableRecipe sizes the table of one script group.
type TableRecipe struct {
	Rows int
	// Width is the bits in a row: 16, 32 or 64. Few classes need few.
	Width int
	// Orders are the n-gram lengths that each key is looked up by, in threes.
	Orders []int
	// Spans is how many millions of spans to learn from.
	Spans float64
	// RateScale scales the learning rates. Small tables are unstable at the full rates.
	RateScale float64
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
	for name, table := range recipe.Tables {
		isShaped := slices.Contains([]int{16, 32, 64}, table.Width) && slices.Contains([]int{3, 6, 9}, len(table.Orders))
		if !isShaped || table.Rows <= 0 || table.Spans <= 0 || table.RateScale <= 0 {
			return nil, fmt.Errorf("the recipe's Tables.%s needs Rows, Spans, RateScale, a Width of 16, 32 or 64, and 3, 6 or 9 Orders", name)
		}
	}
	for tag, romanisation := range recipe.Romanised {
		if len(romanisation.Schemes) == 0 {
			return nil, fmt.Errorf("the recipe's Romanised.%s needs Schemes", tag)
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
