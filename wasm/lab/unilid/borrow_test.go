package unilid

import (
	"reflect"
	"strings"
	"testing"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
)

func TestMixtureWeightsAreTheLikeliest(t *testing.T) {
	// 0.75 (0.9, 0.1) + 0.25 (0.1, 0.9) is (0.7, 0.3).
	weights := mixtureWeights([]observation{{7, []float64{0.9, 0.1}}, {3, []float64{0.1, 0.9}}}, 2)
	Near(t, "the first weight", weights[0], 0.75, 1e-3)
	Near(t, "the second", weights[1], 0.25, 1e-3)
}

// dialect is language 0 with a word of its own.
func dialect(seed int) string { return Sentence(0, 1000+seed, 6) + strings.Repeat(" gagé", 2) }

func TestAnAddedDialectBorrowsFromItsLanguage(t *testing.T) {
	options := Defaults()
	options.Smoothing = 0.05
	m := Must(Train(Corpus(3, 300), options))
	few := method.Corpus{Labels: 1, Rows: []method.Row{{Text: dialect(0), Labels: []int{0}}, {Text: dialect(1), Labels: []int{0}}}}
	grown := Must(m.Extend(few)).(*Model)
	alone := *grown
	alone.labels = append(m.labels[:3:3], m.learnLabel(newEstimator(m.vocabulary), collectUnits(few, options)[0]))
	alone.table = newTable(&alone)
	wins := func(m *Model, text func(seed int) string) (count int) {
		scores := make([]float64, 4)
		for seed := range 100 {
			if m.Score(text(2+seed), scores); ranks(scores, 1)[0] == 3 {
				count++
			}
		}
		return count
	}
	language := func(seed int) string { return Sentence(0, 2000+seed, 8) }
	if with, without, taken := wins(grown, dialect), wins(&alone, dialect), wins(grown, language); with < 95 || without > 75 || taken > 3 {
		t.Errorf("it wins %d of its texts, %d without borrowing, and %d of the language's", with, without, taken)
	}
	if !reflect.DeepEqual(grown.labels[:3], m.labels) {
		t.Error("the lenders changed")
	}
}

func TestNoLabelBorrowsFromItsEqualsOrAsPublished(t *testing.T) {
	for rows, options := range map[int]Options{20: Defaults(), 1: Published()} {
		m, added := Must(Train(Corpus(2, 20), options)), Corpus(1, rows)
		want := m.learnLabel(newEstimator(m.vocabulary), collectUnits(added, options)[0])
		if got := Must(m.Extend(added)).(*Model).labels[2]; !reflect.DeepEqual(got, want) {
			t.Errorf("%+v: it borrowed", options)
		}
	}
}
