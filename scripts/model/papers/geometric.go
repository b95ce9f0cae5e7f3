package papers

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"isogloss/wasm/lab"
	"isogloss/wasm/lab/method"
)

// geometric trains on Europarl, and tests on fragments of old Bibles.
func (r *run) geometric() {
	training, verses := r.samples("papers/geometric/train"), slice(r.samples("papers/geometric/test"), 0, 1000)
	chance, header := 1/float64(len(labelsOf(training))), []string{"Characters"}
	var evaluators []evaluator
	for _, e := range []contender{
		trained("Unigrams, published", published("geometric", `{"ngram": 1}`)),
		trained("Bigrams, published", published("geometric", "")),
		trained("Default", withDefaults("geometric", "")),
		trained("Cavnar-Trenkle, published", published("cavnar-trenkle", "")),
		trained("Cavnar-Trenkle, default", withDefaults("cavnar-trenkle", "")),
	} {
		header, evaluators = append(header, e.name), append(evaluators, e.learn(training))
	}
	const tested = 1 // the contender whose significance is given
	r.table("geometric", append(header, "p")...)
	for _, length := range []int{5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100} {
		cells, fragments, worstP := []string{strconv.Itoa(length)}, cutFragments(verses, length), math.Inf(-1)
		for i, evaluator := range evaluators {
			report := evaluator(fragments)
			var recalls []string
			for _, label := range labelsOf(verses) {
				result := report.Label(label)
				recalls = append(recalls, fmt.Sprintf("%.0f", 100*result.Recall))
				if i == tested {
					worstP = max(worstP, log10Tail(int(math.Round(result.Recall*float64(result.Support))), result.Support, chance))
				}
			}
			cells = append(cells, strings.Join(recalls, "/")+" ("+percent(report.Accuracy)+")")
		}
		r.row(append(cells, fmt.Sprintf("< 1e%.0f", math.Ceil(worstP)))...)
	}
}

// cutFragments takes one fragment at a random place in the words of each verse that is long enough.
func cutFragments(verses []lab.Sample, length int) (fragments []lab.Sample) {
	var scanner method.Scanner
	random := rand.New(rand.NewPCG(1, uint64(length)))
	for _, verse := range verses {
		if letters := []rune(strings.Join(scanner.Words(verse.Text), " ")); len(letters) >= length {
			fragments = append(fragments, lab.Sample{Labels: verse.Labels, Text: string(letters[random.IntN(len(letters)-length+1):][:length])})
		}
	}
	return fragments
}

// log10Tail is the exact one-sided binomial test: the log of the probability that guessing is right this often or more.
func log10Tail(right, trials int, chance float64) float64 {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	tail := math.Inf(-1)
	for k := right; k <= trials; k++ {
		term := logFactorial(trials) - logFactorial(k) - logFactorial(trials-k) + float64(k)*math.Log(chance) + float64(trials-k)*math.Log1p(-chance)
		tail = max(tail, term) + math.Log1p(math.Exp(-math.Abs(tail-term)))
	}
	return tail / math.Ln10
}
