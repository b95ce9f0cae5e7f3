package samples

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const draws = 4000

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func languageOf(lines ...string) *Language {
	return NewLanguage([]*Prose{NewProse(lines, 1)}, []*Vocabulary{VocabularyOf(lines, 0, 1)})
}

// shareOf returns the share of a generator's spans that match a pattern.
func shareOf(pattern string, span func() []uint16) (share float64) {
	expression := regexp.MustCompile(pattern)
	for range draws {
		if expression.MatchString(string(utf16.Decode(span()))) {
			share += 1.0 / draws
		}
	}
	return share
}

func TestSamplerDrawsByWeight(t *testing.T) {
	weights, random := []float64{5, 0, 1, 3, 0.5, 0.5}, newRandom()
	counts, draw := make([]float64, len(weights)), Sampler(weights)
	for range 100_000 {
		counts[draw(random)]++
	}
	for i, weight := range weights {
		if math.Abs(counts[i]/10_000-weight) > 0.04*weight {
			t.Errorf("drew %v for the weights %v", counts, weights)
		}
	}
}

func TestLoneWordsAreDrawnByAPowerOfTheirCount(t *testing.T) {
	language := NewLanguage(nil, []*Vocabulary{NewVocabulary([]string{"the", "harbour"}, []float64{81, 1}, 0.25, 1)})
	g := Generator{Random: newRandom()}
	if got := shareOf("harbour", func() []uint16 { return g.Span(nil, language, 1) }); math.Abs(got-0.25) > 0.02 {
		t.Errorf("the rare word is %.3f of lone words, want a quarter", got)
	}
	if got := shareOf("^harbour", func() []uint16 { return g.Span(nil, language, 3) }); got > 0.03 {
		t.Errorf("the rare word is %.3f of running text", got)
	}
}

func TestSourcesAreDrawnByWeightAndTheRootOfTheirSize(t *testing.T) {
	lines := func(line string, count int) []string { return slices.Repeat([]string{line}, count) }
	language := NewLanguage([]*Prose{NewProse(lines("a a a", 100), 3), NewProse(lines("b b b", 400), 1)}, nil)
	g := Generator{Random: newRandom()}
	if got := shareOf("a", func() []uint16 { return g.Span(nil, language, 3) }); math.Abs(got-0.6) > 0.03 {
		t.Errorf("the first source is %.3f of spans, want 0.6", got)
	}
}

func TestEachAugmentationLeavesItsMark(t *testing.T) {
	for name, c := range map[string]struct {
		chances    Augmentation
		line, mark string
		words      int
	}{
		"everyday":   {Augmentation{Everyday: 1}, strings.Repeat("the ", 200) + "a b c d e f g h i j k l m n o p q r s t u v", "the", 1},
		"unaccented": {Augmentation{Unaccented: 1}, "żółć", "zolc", 1},
		"unfinished": {Augmentation{Unfinished: 1}, "harbour", "^harb?o?u?$", 1},
		"capitals":   {Augmentation{Capitals: 1}, "straße", "STRASSE", 1},
		"kanji only": {Augmentation{KanjiOnly: 1}, "駅の前の店の中の人の", "^[^の]+$", 3},
		"mixed":      {Augmentation{Mixed: 1}, "eins zwei drei vier", "english", 4},
		"typo":       {Augmentation{Typo: 1}, "abcdef", "^a[^b]|^ab[^c]|^abc[^d]|^abcd[^e]|^abcde[^f]", 1},
		"name":       {Augmentation{Name: 1}, "eins zwei drei", "Kowalski", 3},
		"borrowed":   {Augmentation{Borrowed: 1}, "eins zwei drei", "neighbour", 3},
		"unseen":     {Augmentation{Unseen: 1}, "aaxybbbb ccxydddd", "aaxydddd|ccxybbbb", 2},
	} {
		language := languageOf(c.line)
		language.Neighbour = languageOf("neighbour")
		share := func(chances Augmentation) float64 {
			g := Generator{Random: newRandom(), Augmentation: chances, MixedIn: languageOf("english"), Names: []*Language{languageOf("kowalski")}}
			return shareOf(c.mark, func() []uint16 { return g.Span(nil, language, c.words) })
		}
		if off, on := share(Augmentation{}), share(c.chances); off > 0.2 || on < off+0.25 {
			t.Errorf("%s marks %.2f of spans, and %.2f when it is off", name, on, off)
		}
	}
}

func TestJunkStaysOnItsKeyboard(t *testing.T) {
	g := Generator{Random: newRandom()}
	if got := shareOf("^([а-я]{3,10} ){4}$", func() []uint16 { return g.Junk(nil, Keyboards["Cyrl"], 4) }); got < 0.999 {
		t.Errorf("only %.3f of spans are four words of its letters", got)
	}
}

func TestLinesTakeTheSchemesInTurn(t *testing.T) {
	romanise := Romanisation{Schemes: []string{"ж:zh у:u", "ж:j у:ou"}, Letters: "к:k"}.Rewriter()
	if got := romanise(0, "Жук ") + romanise(1, "Жук ") + romanise(2, "жук"); got != "Zhuk Jouk zhuk" {
		t.Errorf("got %q", got)
	}
}
