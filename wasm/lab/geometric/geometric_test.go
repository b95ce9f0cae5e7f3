package geometric

import (
	"math"
	"testing"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
)

func TestCleaning(t *testing.T) {
	const text = "  L’Été, 12 Straße—Œuvre ø жук! "
	if got, want := new(cleaner).clean(text), "l ete strasse oeuvre o"; got != want {
		t.Errorf("published: got %q, want %q", got, want)
	}
	learnt := cleaner{alphabet: []rune("ltéжк")}
	if got, want := learnt.clean(text), " l été t ж к "; got != want {
		t.Errorf("learnt: got %q, want %q", got, want)
	}
}

// shares returns a text's vector as a map.
func shares(cleaned string, n int) map[string]float64 {
	letters, vector := []rune(cleaned), map[string]float64{}
	for i := 0; i+n <= len(letters); i++ {
		vector[string(letters[i:i+n])] += 1 / float64(len(letters)-n+1)
	}
	return vector
}

func TestDistancesAgreeWithTheDefinition(t *testing.T) {
	corpus := Corpus(3, 10)
	for _, options := range []Options{Published(), Defaults(), {1, "latin", false}, {1, "learnt", true}} {
		m, text := Must(Train(corpus, options)), Sentence(1, 50, 6)+" xyz"
		distances := m.Explain(Request(text, 3)).(method.DistanceExplanation).Distances
		for label, texts := range corpus.ByLabel() {
			own, centroid := shares(m.cleaner.clean(text), options.Ngram), map[string]float64{}
			for gram := range own {
				centroid[gram] = 0
			}
			for _, row := range texts {
				for gram, share := range shares(m.cleaner.clean(row), options.Ngram) {
					centroid[gram] += share / float64(len(texts))
				}
			}
			square := 0.0
			for gram, share := range centroid {
				gap := share - own[gram]
				if options.Root {
					gap = math.Sqrt(share) - math.Sqrt(own[gram])
				}
				square += gap * gap
			}
			Near(t, "distance", distances[label].Distance, math.Sqrt(square), 1e-6)
		}
	}
}
