package tfidf

import (
	"math"
	"slices"
	"strings"
	"testing"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
)

func TestCleaning(t *testing.T) {
	for _, c := range []struct {
		text string
		mask bool
		want string
	}{
		{"<p class=x>L’Ura\t\n da</p>tut &amp; 1 < 2 > 0 <3 <", false, " l'ura da tut & 1 < 2 > 0 <3 < "},
		{"Oz vegn Anna a Cuira. Lura (Gion) va!", true, " oz vegn $NE$ a $NE$. lura ($NE$) va! "},
		{"<>", false, " <> "},
	} {
		var got []rune
		for _, s := range (&cleaner{maskNames: c.mask}).clean(c.text) {
			got = append(got, s.rune)
		}
		if string(got) != c.want {
			t.Errorf("got %q, want %q", string(got), c.want)
		}
	}
}

func plainCounts(text string) map[method.Feature]float64 {
	counts, letters := map[method.Feature]float64{}, []rune(" "+text+" ")
	for n := 1; n <= 4; n++ {
		for i := 0; i+n <= len(letters); i++ {
			counts[method.Feature{Feature: string(letters[i : i+n]), Kind: "characters"}]++
		}
	}
	for word := range strings.FieldsSeq(text) {
		if len([]rune(word)) >= 2 {
			counts[method.Feature{Feature: word, Kind: "word"}]++
		}
	}
	return counts
}

func TestVectorsAgreeWithTheDefinition(t *testing.T) {
	corpus, frequency := Corpus(2, 15), map[method.Feature]float64{}
	for _, row := range corpus.Rows {
		for feature := range plainCounts(row.Text) {
			frequency[feature]++
		}
	}
	v, rows, err := Fit(corpus, Options{MaxNgram: 4, MaxFeatures: 1 << 20})
	if err != nil || v.Len() != len(frequency) || !slices.Equal(rows[3].Vector, v.Vector(corpus.Rows[3].Text)) {
		t.Fatalf("%v, or %d features for %d, or training and detection differ", err, v.Len(), len(frequency))
	}
	text := corpus.Rows[0].Text + " a " + corpus.Rows[0].Text + " " + Sentence(1, 77, 5)
	want, squares := map[method.Feature]float64{}, map[string]float64{}
	for feature, count := range plainCounts(text) {
		if frequency[feature] > 0 {
			want[feature] = (1 + math.Log(count)) * (1 + math.Log(31/(1+frequency[feature])))
			squares[feature.Kind] += want[feature] * want[feature]
		}
	}
	got := v.Vector(text)
	Near(t, "features", float64(len(got)), float64(len(want)), 0)
	for _, entry := range got {
		feature := v.Describe(int(entry.Feature))
		Near(t, feature.Feature, float64(entry.Value), want[feature]/math.Sqrt(squares[feature.Kind]), 1e-6)
	}
}

func TestDuplicatesMerge(t *testing.T) {
	corpus := method.Corpus{Labels: 2, Rows: []method.Row{{Text: "Bun di", Labels: []int{1}}, {Text: "<b>bun</b>  di", Labels: []int{0}}}}
	if _, rows, _ := Fit(corpus, Options{MaxNgram: 4, MaxFeatures: 100}); len(rows) != 1 || !slices.Equal(rows[0].Labels, []int{0, 1}) {
		t.Errorf("got %v", rows)
	}
}

func TestCommonestTakesTiesTogether(t *testing.T) {
	if got := commonest([]int32{0, 1, 3, 2, 1, 2}, 3, 4); !slices.Equal(got, []int32{2, 3, 5}) {
		t.Errorf("got %v", got)
	}
}
