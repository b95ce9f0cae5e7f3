package method

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestScanGivesNFC(t *testing.T) {
	pieces := []rune("aeEİ \x00’éÅ\u0301\u0323\u0308\u212b한\u1112\u1161\u11abक\u093c\u094d\u0958\u0b47\u0b3e\u0861")
	random := rand.New(rand.NewPCG(1, 1))
	var scanner Scanner
	for range 5000 {
		text := make([]rune, random.IntN(6))
		for i := range text {
			text[i] = pieces[random.IntN(len(pieces))]
		}
		var got []rune
		for _, char := range scanner.Scan(string(text)) {
			got = append(got, char.Rune)
		}
		if want := norm.NFC.String(string(text)); string(got) != want {
			t.Fatalf("%+q: got %+q, want %+q", string(text), string(got), want)
		}
	}
}

func TestWords(t *testing.T) {
	got := new(Scanner).Words("L’E\u0301te\u0301, 2 fois: हिन्दी ❤️")
	if want := []string{"l", "été", "fois", "हिन्दी"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGreatestAgreesWithSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		weights, want := make([]float64, random.IntN(60)), []int{}
		for i := range weights {
			weights[i], want = float64(random.IntN(10)), append(want, i)
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
		top := random.IntN(70)
		if got := TopIndexes(len(weights), top, func(i int) float64 { return weights[i] }); !slices.Equal(got, want[:min(top, len(want))]) {
			t.Fatalf("top %d of %v: got %v", top, weights, got)
		}
	}
}
