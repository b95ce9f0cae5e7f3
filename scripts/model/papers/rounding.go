package papers

import (
	"fmt"
	"strconv"

	"isogloss/wasm/lab"
	"isogloss/wasm/method"
	"isogloss/wasm/method/unilid"
)

// rounding sets UniLID beside a reference that rounds no probability.
func (r run) rounding() {
	r.table("UniLID's rounding: accuracy", "Data", "Settings", "Rounded", "Exact", "Rows", "Right only when rounded", "Only when exact")
	fewShot := r.samples("papers/unilid/fewshot-train")
	for _, set := range []struct {
		name           string
		training, test []lab.Sample
	}{
		{"Tatoeba, 5 rows a label", slice(fewShot, 0, 5), r.samples("papers/unilid/fewshot-test")},
		{"bs, hr and sr", r.samples("papers/unilid/dslcc-bcs-train"), r.samples("papers/unilid/dslcc-bcs-dev")},
	} {
		for i, options := range []unilid.Options{unilid.Defaults(), unilid.Published()} {
			judged := func(learn func(method.Corpus) method.Scorer) *lab.Report {
				return judgeOf(check(lab.Fit(set.training, learn)))(set.test)
			}
			rounded := judged(func(c method.Corpus) method.Scorer { return check(unilid.Train(c, options, method.Meter{})) })
			exact := judged(func(c method.Corpus) method.Scorer { return check(unilid.TrainExact(c, options)) })
			r.row(set.name, []string{"Default", "Published"}[i], fmt.Sprintf("%.2f", 100*rounded.Accuracy), fmt.Sprintf("%.2f", 100*exact.Accuracy),
				strconv.Itoa(len(set.test)), strconv.Itoa(len(newErrors(rounded, exact))), strconv.Itoa(len(newErrors(exact, rounded))))
		}
	}
}

// newErrors returns the indexes of the samples that are right in one report and wrong in the next.
func newErrors(before, after *lab.Report) (indexes []int) {
	wrong := map[int]bool{}
	for _, mistake := range before.Errors {
		wrong[mistake.Index] = true
	}
	for _, mistake := range after.Errors {
		if !wrong[mistake.Index] {
			indexes = append(indexes, mistake.Index)
		}
	}
	return indexes
}
