package detect

import (
	"math"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// Where Explain puts each part in Answers.
const (
	ExplainResult = iota
	ExplainRunnerUp
	// ExplainBase has the difference of the two priors as its Confidence.
	ExplainBase
	// ExplainEvidence is the first word, with its weight as its Confidence.
	ExplainEvidence
)

// Explain says why the best answer leads the runner-up, in natural logarithms.
// It returns the count of Answers, which is 1 when there is no runner-up.
func (e *Engine) Explain(p *profile.Profile, options *CompiledOptions, length int) int {
	words := e.scan(p, length)
	if e.rank(p, options, words, e.Answers[:2]) < 2 {
		return 1
	}
	script, maxWeight := e.sum.script, e.sum.maxWeight
	table := &p.Tables[script%text.MaxScripts]
	scale := float64(scaleAt(table, e.sum.keys())) / float64(maxWeight) * math.Ln2
	best, second := e.scores.best, e.scores.after(table, e.scores.best)
	base := options.prior(table, best) - options.prior(table, second)
	e.Answers[ExplainBase].Confidence = float64(base) * (math.Ln2 / oneBit)
	var difference [profile.Width]int32
	for place := range int32(profile.Width) {
		difference[place] = int32(*p.Weight(table, best%profile.MaxTableClasses, place) - *p.Weight(table, second%profile.MaxTableClasses, place))
	}

	count, total, size := ExplainEvidence, 0.0, 0.0
	for i := range words {
		if words[i].Script != script {
			continue
		}
		e.sum.add(p, &e.Scanner, words[i:i+1], script)
		product := int64(0)
		for place, weight := range &difference {
			product += int64(weight) * int64(2*e.sum.ones[place/4][place%4]-e.sum.weightedKeys*table.LookUps)
		}
		evidence := &e.Answers[count]
		evidence.Confidence = float64(float64(product) * scale)
		evidence.Start = textOffset(length, words[i].Start, words[i].Start)
		evidence.End = textOffset(length, words[i].Start, words[i].End)
		count, total, size = count+1, total+evidence.Confidence, size+math.Abs(evidence.Confidence)+tinyWeight
	}
	// Scoring rounds the sum, and caps a very long text's lead. The words share the difference by their size.
	miss := float64(float64(best-second-base)*(math.Ln2/oneBit)) - total
	for i := ExplainEvidence; i < count; i++ {
		e.Answers[i].Confidence += float64(miss * ((math.Abs(e.Answers[i].Confidence) + tinyWeight) / size))
	}
	return count
}

const tinyWeight = 1e-9

// prior returns the prior of a score's class.
func (o *CompiledOptions) prior(table *profile.Table, score int32) int32 {
	at := table.FirstClass + score%profile.MaxTableClasses
	return o.priors[at/4][at%4]
}

// textOffset maps an offset in the input, in the word at wordStart, to the text of the given length.
func textOffset(length int, wordStart, offset uint16) int32 {
	if length <= text.MaxUnits {
		return int32(offset)
	}
	window := int(wordStart) / text.WindowUnits
	return int32(text.WindowStart(length, window) + int(offset) - window*text.WindowUnits)
}
