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
	if e.Rank(p, options, length, 2) < 2 {
		return 1
	}
	words := e.Scanner.Found()
	evidence := e.Answers[ExplainEvidence:][:len(words)]
	for i := range words {
		shift := int32(0)
		if length > text.MaxUnits {
			shift = e.Scanner.Sample.Shift(words[i].Start)
		}
		evidence[i].Start, evidence[i].End, evidence[i].Confidence = int32(words[i].Start)+shift, int32(words[i].End)+shift, 0
	}
	base, sign := 0.0, math.Ln2/oneBit
	for _, answer := range &e.firstAnswers {
		part := &e.parts[answer.part%maxParts]
		base += float64(sign * e.addEvidence(p, options, part, answer.score, sign, evidence))
		sign = -sign
	}
	e.Answers[ExplainBase].Confidence = base
	return ExplainEvidence + len(words)
}

// addEvidence adds to each word of a part what it gives to a score, times a factor. It returns
// what the priors give. Both are beside the part's best class.
func (e *Engine) addEvidence(p *profile.Profile, options *CompiledOptions, part *part, score int32, factor float64, evidence []Answer) float64 {
	table := part.table(p)
	prior := options.prior(table, classOf(score)) - options.prior(table, classOf(part.top))
	for at := part.firstTerm; at < part.endTerm; at++ {
		t, difference := &e.terms.all[at%maxTerms], score-part.top-prior
		if part.hasShortlist() {
			own, best := part.find(classOf(score))&7, part.find(classOf(part.top))&7
			difference = (t.evidence[own/4][own%4] - t.evidence[best/4][best%4]) * lastPlace
		}
		evidence[t.word].Confidence += float64(factor * float64(difference))
	}
	if e.partCount > 1 {
		for _, index := range e.wordsOf(part) {
			evidence[index].Confidence += float64(factor * float64(e.voteOf(index)))
		}
		prior += part.preference(p, options) + classOf(part.top)
	}
	return float64(prior)
}
