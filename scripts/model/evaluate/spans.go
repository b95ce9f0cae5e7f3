package evaluate

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf16"

	"isogloss/scripts/model/detector"
	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/labels"
)

// Segmentation is how well a detector cuts mixed text, in percentages.
type Segmentation struct {
	// Pairs is the characters given the right language, in two sentences of different languages.
	Pairs float64
	// Whole is the single sentences that stay one span.
	Whole float64
	// Switches is the characters given the right language, among a few foreign words inside a sentence.
	Switches map[int]float64
}

// SwitchLengths are the lengths, in words, of the switches that Segment tries.
var SwitchLengths = []int{2, 4, 6}

// Segment measures a detector on mixtures of the given sentences.
func Segment(d *detector.Detector, sentences []Row) Segmentation {
	random := rand.New(rand.NewPCG(1, 1))
	var pairs, whole tally
	switches := make([]tally, len(SwitchLengths))
	for _, first := range sentences {
		second := first
		for second.Language == first.Language {
			second = sentences[random.IntN(len(sentences))]
		}
		whole.all++
		if len(d.SegmentBlock(first.Text)) == 1 {
			whole.right++
		}
		spans := d.SegmentBlock(first.Text + " " + second.Text)
		pairs.count(d, spans, 0, first)
		pairs.count(d, spans, units(first.Text)+1, second)

		outer, inner := strings.Fields(first.Text), strings.Fields(second.Text)
		for i, length := range SwitchLengths {
			if len(outer) >= 8 && len(inner) >= length+2 {
				before, inside := strings.Join(outer[:len(outer)/2], " ")+" ", Row{Language: second.Language, Text: strings.Join(inner[1:][:length], " ")}
				switches[i].count(d, d.SegmentBlock(before+inside.Text+" "+strings.Join(outer[len(outer)/2:], " ")), units(before), inside)
			}
		}
	}
	result := Segmentation{pairs.share(), whole.share(), map[int]float64{}}
	for i, length := range SwitchLengths {
		result.Switches[length] = switches[i].share()
	}
	return result
}

// Switches measures a detector on the set Switching. It gives the percentage of right words in each
// mixed row's rarer language, averaged over the pairs, and that of the other rows that stay one span.
func Switches(d *detector.Detector, rows []Row) (minority, whole float64) {
	byPair, unmixed := map[string]*tally{}, tally{}
	for _, row := range rows {
		spans, counts := d.SegmentBlock(row.Text), map[string]int{}
		for _, word := range row.Words {
			counts[word[2].(string)]++
		}
		if len(counts) < 2 {
			unmixed.all++
			if len(spans) == 1 {
				unmixed.right++
			}
			continue
		}
		rarer := slices.MinFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
		byPair[row.Label] = cmp.Or(byPair[row.Label], new(tally))
		for _, word := range row.Words {
			at := slices.IndexFunc(spans, func(span detect.Answer) bool { return span.End > int32(word[0].(float64)) })
			if word[2] == rarer {
				byPair[row.Label].all++
				if labels.LanguageOf(d.Tag(spans[at].Label)) == rarer {
					byPair[row.Label].right++
				}
			}
		}
	}
	for _, pair := range slices.Sorted(maps.Keys(byPair)) {
		minority += byPair[pair].share() / float64(len(byPair))
	}
	return minority, unmixed.share()
}

type tally struct{ right, all int32 }

func (t *tally) share() float64 { return 100 * float64(t.right) / float64(t.all) }

// count adds the characters of a row that stands at start.
func (t *tally) count(d *detector.Detector, spans []detect.Answer, start int32, row Row) {
	end := start + units(row.Text)
	t.all += end - start
	for _, span := range spans {
		if labels.LanguageOf(d.Tag(span.Label)) == row.Language {
			t.right += max(0, min(end, span.End)-max(start, span.Start))
		}
	}
}

func units(text string) int32 { return int32(len(utf16.Encode([]rune(text)))) }
