package papers

import (
	"encoding/json/v2"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/lab/compositional"
)

func ofLength(samples []lab.Sample, from, to int) []lab.Sample {
	return filter(samples, func(sample lab.Sample) bool {
		length := utf8.RuneCountInString(sample.Text)
		return length >= from && length <= to
	})
}

// compositional tests six languages in the paper's three bands of length.
func (r *run) compositional() {
	training, test := r.samples("papers/compositional/train"), r.samples("papers/compositional/test")
	authors := r.authorsProfiles()
	searched := train(training, withDefaults("compositional", `{"gridSearch": true}`))
	var chosen compositional.Options
	must.Do(json.Unmarshal([]byte(searched.Settings()), &chosen))

	r.table("compositional", "Accuracy, by length in characters", "Under 50", "50 to 150", "Over 150")
	for _, e := range []contender{
		trained("Published, the authors' profiles", published("compositional", `{"profiles": `+authors+`}`)),
		trained("The same, equalised", published("compositional", `{"equalise": true, "profiles": `+authors+`}`)),
		trained("Published, profiles from the training text", published("compositional", "")),
		trained("Default", withDefaults("compositional", "")),
		{fmt.Sprintf("Default with the grid search (α = %v, β = %v)", chosen.Alpha, chosen.Beta), func([]lab.Sample) evaluator { return evaluatorOf(&searched.Detector) }},
		trained("Euclidean baseline, the authors' profiles", published("compositional", `{"distance": "euclidean", "profiles": `+authors+`}`)),
		trained("Manhattan baseline, the authors' profiles", published("compositional", `{"distance": "manhattan", "profiles": `+authors+`}`)),
		trained("Euclidean baseline, default profiles", withDefaults("compositional", `{"distance": "euclidean"}`)),
		trained("Manhattan baseline, default profiles", withDefaults("compositional", `{"distance": "manhattan"}`)),
		fastTextStyle,
		releasedFastText,
	} {
		cells, evaluator := []string{e.name}, e.learn(training)
		for _, band := range [][2]int{{0, 49}, {50, 150}, {151, math.MaxInt}} {
			cells = append(cells, fmt.Sprintf("%.2f", 100*evaluator(ofLength(test, band[0], band[1])).Accuracy))
		}
		r.row(cells...)
	}
}

// authorsProfiles returns the paper's own counts as JSON.
func (r *run) authorsProfiles() string {
	var profiles []compositional.Counts
	for _, row := range must.Get(r.folder.Rows("papers/compositional/paper-profiles.tsv.gz")) {
		at := slices.IndexFunc(profiles, func(counts compositional.Counts) bool { return counts.Label == row.Label })
		if at < 0 {
			at, profiles = len(profiles), append(profiles, compositional.Counts{Label: row.Label, Letters: map[string]float64{}, Bigrams: map[string]float64{}})
		}
		cells := strings.Split(row.Text, "\t")
		switch kind, item, count := cells[0], cells[1], must.Get(strconv.ParseFloat(cells[2], 64)); kind {
		case "letter":
			profiles[at].Letters[item] = count
		case "bigram":
			profiles[at].Bigrams[item] = count
		default:
			profiles[at].Diacritics += item
		}
	}
	return string(must.Get(json.Marshal(profiles)))
}
