package papers

import (
	"fmt"
	"strconv"

	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/unilid"
	"isogloss/wasm/metrics"
)

// rounding sets UniLID beside a reference that rounds no probability.
func (r *run) rounding() {
	r.table("rounding", "Data", "Settings", "Rounded", "Exact", "Rows", "Right only when rounded", "Only when exact")
	fewShot := r.samples("papers/unilid/fewshot-train")
	for _, set := range []struct {
		name           string
		training, test []lab.Sample
	}{
		{"Tatoeba, 5 rows a label", slice(fewShot, 0, 5), r.samples("papers/unilid/fewshot-test")},
		{"bs, hr and sr", r.samples("papers/unilid/dslcc-bcs-train"), r.samples("papers/unilid/dslcc-bcs-dev")},
	} {
		for i, options := range []unilid.Options{unilid.Defaults(), unilid.Published()} {
			evaluated := func(learn func(method.Corpus) method.Scorer) *metrics.Report {
				return evaluatorOf(must.Get(lab.Fit(set.training, learn)))(set.test)
			}
			rounded := evaluated(func(c method.Corpus) method.Scorer { return must.Get(unilid.Train(c, options)) })
			exact := evaluated(func(c method.Corpus) method.Scorer { return must.Get(unilid.TrainExact(c, options)) })
			r.row(set.name, []string{"Default", "Published"}[i], fmt.Sprintf("%.2f", 100*rounded.Accuracy), fmt.Sprintf("%.2f", 100*exact.Accuracy),
				strconv.Itoa(len(set.test)), strconv.Itoa(len(newErrors(rounded, exact))), strconv.Itoa(len(newErrors(exact, rounded))))
		}
	}
}

// newErrors returns the indexes of the samples that are right in one report and wrong in the next.
func newErrors(before, after *metrics.Report) (indexes []int) {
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
