package compositional

import (
	"math"
	"slices"
	"testing"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
	"isogloss/wasm/lab/ngram"
)

var given = []Counts{
	{"x", map[string]float64{"a": 500, "b": 300, "É": 40}, map[string]float64{"ab": 90, "ba": 20}, "é"},
	{"y", map[string]float64{"a": 100, "c": 700, "ñ": 90}, map[string]float64{"ca": 60, "ab": 5}, "ñ"},
}

// The same profiles and the text "Abé abba, caña z!", over the inventories a b c é ñ and ab ba ca.
var (
	denseLetters = [][]float64{{500, 300, 0, 40, 0}, {100, 0, 700, 0, 90}, {5, 3, 1, 1, 1}}
	denseBigrams = [][]float64{{90, 20, 0}, {5, 0, 60}, {2, 1, 1}}
)

func norm(vector []float64, power float64) (sum float64) {
	for _, value := range vector {
		sum += math.Pow(math.Abs(value), power)
	}
	return math.Pow(sum, 1/power)
}

func plainDistance(dense [][]float64, label int, options Options) float64 {
	var vectors [3][]float64
	for i, counts := range dense {
		meanLog := 0.0
		for _, count := range counts {
			meanLog += math.Log(count+options.Delta) / float64(len(counts))
		}
		for _, count := range counts {
			if options.Distance == Aitchison {
				vectors[i] = append(vectors[i], math.Log(count+options.Delta)-meanLog)
			} else {
				vectors[i] = append(vectors[i], count/norm(counts, 1))
			}
		}
	}
	scale, gaps := 1.0, slices.Clone(vectors[2])
	if options.Equalise && options.Distance == Aitchison {
		scale = (norm(vectors[0], 2) + norm(vectors[1], 2)) / 2 / norm(vectors[label], 2)
	}
	for i := range gaps {
		gaps[i] -= scale * vectors[label][i]
	}
	if options.Distance == Manhattan {
		return norm(gaps, 1)
	}
	return norm(gaps, 2)
}

func TestScoresAgreeWithTheDefinition(t *testing.T) {
	for _, options := range []Options{Published(), Defaults()} {
		for _, options.Distance = range []string{Aitchison, Euclidean, Manhattan} {
			options.Given = given
			m := Must(Train(method.Corpus{Labels: 2}, options))
			for label, got := range m.Explain(Request("Abé abba, caña z!", 2)).(Explanation).Scores {
				want := options.LetterWeight*plainDistance(denseLetters, label, options) + options.BigramWeight*plainDistance(denseBigrams, label, options)
				if options.Distance == Aitchison {
					want -= options.Beta * 1 / (1 + options.Alpha*12)
				}
				Near(t, options.Distance, got.Score, want, 1e-6)
				Near(t, "the parts", got.Letters+got.Bigrams-got.Bonus, got.Score, 1e-12)
			}
		}
	}
}

func TestProfilesFromText(t *testing.T) {
	m := &Model{options: Options{Letters: 3, Bigrams: 1}}
	got := m.countProfile([]string{"Éé ab,", "aba éé c"})
	letters, bigrams := []ngram.Item{{Gram: "é", Value: 4000}, {Gram: "a", Value: 3000}, {Gram: "b", Value: 2000}}, []ngram.Item{{Gram: "ab", Value: 4000}}
	if !slices.Equal(got.letters, letters) || !slices.Equal(got.bigrams, bigrams) || got.diacritics != "é" {
		t.Errorf("got %v", got)
	}
}

func TestGridSearchMendsABadBonus(t *testing.T) {
	options := Published()
	options.Given, options.Beta, options.GridSearch = given, 1000, true
	const text = "abab abba baba abab ñ"
	m := Must(Train(method.Corpus{Labels: 2, Rows: []method.Row{{Text: text, Labels: []int{0}}}}, options))
	scores := make([]float64, 2)
	if m.Score(text, scores); scores[0] <= scores[1] || m.Options().Beta > 10 {
		t.Errorf("β is %v, and the scores %v", m.Options().Beta, scores)
	}
}
