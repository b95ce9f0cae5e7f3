package papers

import (
	"encoding/json/v2"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"isogloss/wasm/lab"
	"isogloss/wasm/method/compositional"
)

func ofLength(samples []lab.Sample, from, to int) []lab.Sample {
	return filter(samples, func(sample lab.Sample) bool {
		length := utf8.RuneCountInString(sample.Text)
		return length >= from && length <= to
	})
}

// compositional tests six languages in the paper's three bands of length.
func (r run) compositional() {
	training, test := r.samples("papers/compositional/train"), r.samples("papers/compositional/test")
	authors := r.authorsProfiles()
	searched := train(training, best("compositional", `{"gridSearch": true}`))
	var chosen compositional.Options
	check(0, json.Unmarshal([]byte(searched.Settings()), &chosen))

	r.table("Compositional: accuracy by length in characters", "Method", "Under 50", "50 to 150", "Over 150")
	for _, e := range []entrant{
		trained("Published, the authors' profiles", published("compositional", `{"profiles": `+authors+`}`)),
		trained("The same, equalised", published("compositional", `{"equalise": true, "profiles": `+authors+`}`)),
		trained("Published, profiles from the training text", published("compositional", "")),
		trained("Default", best("compositional", "")),
		{fmt.Sprintf("Default with the grid search (α = %v, β = %v)", chosen.Alpha, chosen.Beta), func([]lab.Sample) judge { return judgeOf(&searched.Detector) }},
		trained("Euclidean baseline, the authors' profiles", published("compositional", `{"distance": "euclidean", "profiles": `+authors+`}`)),
		trained("Manhattan baseline, the authors' profiles", published("compositional", `{"distance": "manhattan", "profiles": `+authors+`}`)),
		trained("Euclidean baseline, default profiles", best("compositional", `{"distance": "euclidean"}`)),
		trained("Manhattan baseline, default profiles", best("compositional", `{"distance": "manhattan"}`)),
		fastTextStyle,
		releasedFastText,
	} {
		cells, judge := []string{e.name}, e.learn(training)
		for _, band := range [][2]int{{0, 49}, {50, 150}, {151, math.MaxInt}} {
			cells = append(cells, fmt.Sprintf("%.2f", 100*judge(ofLength(test, band[0], band[1])).Accuracy))
		}
		r.row(cells...)
	}
}

// authorsProfiles returns the paper's own counts as JSON.
func (r run) authorsProfiles() string {
	var profiles []compositional.Counts
	for _, row := range check(r.folder.Rows("papers/compositional/paper-profiles.tsv.gz")) {
		at := slices.IndexFunc(profiles, func(counts compositional.Counts) bool { return counts.Label == row.Label })
		if at < 0 {
			at, profiles = len(profiles), append(profiles, compositional.Counts{Label: row.Label, Letters: map[string]float64{}, Bigrams: map[string]float64{}})
		}
		cells := strings.Split(row.Text, "\t")
		switch kind, item, count := cells[0], cells[1], check(strconv.ParseFloat(cells[2], 64)); kind {
		case "letter":
			profiles[at].Letters[item] = count
		case "bigram":
			profiles[at].Bigrams[item] = count
		default:
			profiles[at].Diacritics += item
		}
	}
	return string(check(json.Marshal(profiles)))
}
