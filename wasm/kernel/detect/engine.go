// Package detect names the language of a text, with a profile.
//
// The script with the most text picks a table. Every key of that script's words
// looks up rows of 64 signs, which are summed. One linear layer turns the sum
// into a log-likelihood for each class, a prior is added, and a softmax gives
// the confidence. The model is linear, so each word's part in it is exact.
//
//	options.Compile(p, new(detect.OptionTags), false)
//	engine.Rank(p, options, engine.Scanner.Load("Wo ist der Bahnhof?"), 1)
//	best := engine.Answers[0]
package detect

import (
	"math/bits"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// Und is the label of text with no language.
const Und = -1

// Answer is a result. JavaScript reads it, so its layout is fixed.
type Answer struct {
	Label    int32
	Reliable int32 // 1 or 0
	// Start and End bound a span, or a piece of evidence.
	Start, End int32
	Confidence float64
}

// Engine holds the buffers of one detection.
type Engine struct {
	// These two are first, and sized so that their vectors stay aligned.
	scores  scores
	sum     sum
	Answers [text.MaxUnits + 4]Answer
	// scriptWeights is how much text each script has.
	scriptWeights [text.MaxScripts]int32
	viterbi       viterbi
	Scanner       text.Scanner
}

const (
	// maxConfidence caps confidence: a text may be quoting, or in a language that is not known.
	maxConfidence = 0.999
	// loneLetterConfidence is for single letters of a script with one label: π and µ need not be Greek.
	// That does not hold from syllableDensity up, where one character is a word.
	loneLetterConfidence, syllableDensity = 0.6, 10
	// A script with fullShare of a text decides it alone, and one with less than minShare gives und.
	fullShare, minShare = 0.7, 0.25
)

// scan finds the words of the input, given the length of the text that it is from.
func (e *Engine) scan(p *profile.Profile, length int) []text.Word {
	if length > text.MaxUnits {
		e.Scanner.ScanWindows(&p.Alphabet)
	} else {
		e.Scanner.Scan(&p.Alphabet, length)
	}
	return e.Scanner.Found()
}

// Rank puts at most top answers in Answers, best first, and returns their count.
// Scanner.Input holds the text, or its windows if length is above text.MaxUnits.
func (e *Engine) Rank(p *profile.Profile, options *CompiledOptions, length, top int) int {
	return e.rank(p, options, e.scan(p, length), e.Answers[:top])
}

// rank fills in at least one of answers. It leaves in sum and scores what it scored.
func (e *Engine) rank(p *profile.Profile, options *CompiledOptions, words []text.Word, answers []Answer) int {
	answers[0].set(p, Und, 0)
	if len(words) == 0 {
		return 1
	}
	script, ceiling := e.mainScript(p, options, words)
	if ceiling == 0 {
		return 1
	}
	table := &p.Tables[script]
	e.sum.script = script
	if table.Rows == 0 {
		answerByScript(p, script, words, ceiling, &answers[0])
		return 1
	}
	e.sum.add(p, &e.Scanner, words, script)
	e.scores.compute(p, table, &e.sum, options, scaleAt(table, e.sum.keys())/float32(e.sum.maxWeight))
	classes := p.Classes[table.FirstClass:]
	if classes[e.scores.top%profile.MaxTableClasses].Label == profile.Junk {
		return 1
	}
	ceiling /= float64(e.scores.total(table))
	for count, score := 0, e.scores.best; ; score = e.scores.after(table, score) {
		if score < minCandidate {
			return max(count, 1)
		}
		answers[count].set(p, int32(classes[score%profile.MaxTableClasses].Label), ceiling*exp2(score-e.scores.top))
		count++
		if count == len(answers) {
			return count
		}
	}
}

// answerByScript answers for a script that has one label.
func answerByScript(p *profile.Profile, script uint8, words []text.Word, ceiling float64, answer *Answer) {
	table := &p.Tables[script%text.MaxScripts]
	class := &p.Classes[table.FirstClass]
	isWritten, hasWord := !class.NeedsIdeograph, table.Density >= syllableDensity
	for i := 0; i < len(words) && (!isWritten || !hasWord); i++ {
		isWritten = isWritten || words[i].HasIdeograph()
		hasWord = hasWord || words[i].Script == script && words[i].Letters() > 1
	}
	if !hasWord {
		ceiling *= loneLetterConfidence
	}
	if isWritten {
		answer.set(p, int32(class.Label), ceiling)
	}
}

func (a *Answer) set(p *profile.Profile, label int32, confidence float64) {
	a.Label, a.Confidence, a.Reliable = label, confidence, 0
	if confidence >= float64(p.Reliable) {
		a.Reliable = 1
	}
}

// mainScript returns the script to judge a text by, and the most confidence
// that its share of the text allows. That is 0 when no candidate can write the text.
func (e *Engine) mainScript(p *profile.Profile, options *CompiledOptions, words []text.Word) (script uint8, ceiling float64) {
	present := scriptsOf(words)
	if present&options.scripts == 0 {
		return 0, 0
	}
	if present&(present-1) == 0 {
		return words[0].Script % text.MaxScripts, maxConfidence
	}
	for rest := present; rest != 0; rest &= rest - 1 {
		e.scriptWeights[lowestBit(rest)] = 0
	}
	total := int32(0)
	for i := range words {
		weight := wordWeight(p, &words[i])
		e.scriptWeights[words[i].Script%text.MaxScripts] += weight
		total += weight
	}
	most := int32(0)
	for rest := present & options.scripts; rest != 0; rest &= rest - 1 {
		if weight := e.scriptWeights[lowestBit(rest)]; weight > most {
			script, most = lowestBit(rest), weight
		}
	}
	switch share := float64(most) / float64(total); {
	case share < minShare:
		return 0, 0
	case share < fullShare:
		return script, maxConfidence * share / fullShare
	}
	return script, maxConfidence
}

// scriptsOf returns a bit for each script that the words have.
func scriptsOf(words []text.Word) (present uint64) {
	for i := range words {
		present |= 1 << (words[i].Script % text.MaxScripts)
	}
	return present
}

func lowestBit(set uint64) uint8 { return uint8(bits.TrailingZeros64(set) % text.MaxScripts) }

// wordWeight is how much text a word is. A lone letter is next to nothing, being
// as often a symbol or part of a face: ¯\_(ツ)_/¯.
func wordWeight(p *profile.Profile, word *text.Word) int32 {
	return int32(4*word.Letters()-3) * int32(word.Weight) * p.Tables[word.Script%text.MaxScripts].Density
}

// scaleAt interpolates a table's scale for a text of so many keys.
func scaleAt(table *profile.Table, keys float32) float32 {
	knot, at := 0, float32(4)
	for ; knot < profile.Knots-1; knot, at = knot+1, 2*at {
		if keys < 2*at {
			low, high := table.Scales[knot], table.Scales[knot+1]
			return low + float32((high-low)*(keys/at-1))
		}
	}
	return table.Scales[knot]
}
