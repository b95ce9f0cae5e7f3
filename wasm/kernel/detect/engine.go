// Package detect names the language of a text, with a profile.
//
// Every key of a word looks up rows of 64 signs, and one linear layer turns a sum of rows into
// a log-likelihood for each class of the word's script.
//
// The sum of all words picks a shortlist. Each word is then scored against that alone, with a limit
// on what it may cost a language, since any text may borrow a word. A text in several scripts or
// languages is scored in parts, which compete by their shares of it. A softmax gives the confidence.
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

// maxParts is how many parts compete. The smallest scripts of a text with more have no say.
const maxParts = 4

// Engine holds the buffers of one detection.
type Engine struct {
	// These are first, and sized so that their vectors stay aligned.
	parts        [maxParts]part
	sum          sum
	shortWeights [shortlisted][profile.Width]int16
	// leads is room for split.
	leads   [text.MaxUnits][2][4]int32
	terms   terms
	viterbi viterbi
	Answers [text.MaxUnits + 4]Answer
	// order has the indexes of the words, by part.
	order, scratch [text.MaxUnits]uint16
	// sizes is how much prose each word is, when there are several parts.
	sizes        [text.MaxUnits]float32
	votesPerSize float32
	partCount    int32
	// firstAnswers are where the first two answers came from.
	firstAnswers [2]struct{ part, score int32 }
	Scanner      text.Scanner
}

// scan finds the words of the input, given the length of the text that it is from.
func (e *Engine) scan(p *profile.Profile, length int) {
	if length > text.MaxUnits {
		e.Scanner.ScanProse(&p.Alphabet, int(e.Scanner.Sample.Length))
	} else {
		e.Scanner.Scan(&p.Alphabet, length)
	}
}

// Rank puts at most top answers in Answers, best first, and returns their count.
// Scanner.Input holds the text, or its sample if length is above text.MaxUnits.
func (e *Engine) Rank(p *profile.Profile, options *CompiledOptions, length, top int) int {
	e.scan(p, length)
	e.scoreText(p, options, 0, int(e.Scanner.WordCount))
	return e.answer(p, e.Answers[:top])
}

// scoreText divides a range of words into parts, and scores them.
func (e *Engine) scoreText(p *profile.Profile, options *CompiledOptions, first, end int) {
	e.divideByScript(p, first, end)
	terms := int32(0)
	for i := range e.partCount {
		part := &e.parts[i%maxParts]
		e.score(p, options, part, terms)
		terms = part.endTerm
		if e.partCount < maxParts {
			terms = e.divideByLanguage(p, options, part)
		}
	}
	if e.partCount > 1 {
		e.weighParts(p, options, first, end)
	}
}

// divideByScript makes a part of each script, Latin first.
func (e *Engine) divideByScript(p *profile.Profile, first, end int) {
	words, present := e.Scanner.Words[first:end], uint64(0)
	for i := range words {
		present |= 1 << (words[i].Script % text.MaxScripts)
		e.order[i%text.MaxUnits] = uint16(first + i)
	}
	e.partCount = 0
	if present&(present-1) == 0 {
		if present != 0 {
			e.addPart(words[0].Script, 0, int32(len(words)))
		}
		return
	}
	var sizes [text.MaxScripts]float32
	for i := range words {
		sizes[words[i].Script%text.MaxScripts] += sizeOf(p, &words[i])
	}
	count := int32(0)
	for rest := bits.RotateLeft64(present, -text.Latin); rest != 0; rest &= rest - 1 {
		script, start, larger := uint8(bits.TrailingZeros64(rest)+text.Latin)%text.MaxScripts, count, 0
		for other, size := range sizes[:p.ScriptCount] {
			if size > sizes[script] || size == sizes[script] && other < int(script) {
				larger++
			}
		}
		for i := 0; i < len(words) && larger < maxParts; i++ {
			if words[i].Script == script {
				e.order[count%text.MaxUnits] = uint16(first + i)
				count++
			}
		}
		if count > start {
			e.addPart(script, start, count)
		}
	}
}

func (e *Engine) addPart(script uint8, firstWord, endWord int32) *part {
	part := &e.parts[e.partCount%maxParts]
	part.script, part.firstWord, part.endWord, part.offset = script, firstWord, endWord, 0
	e.partCount++
	return part
}

// divideByLanguage makes two parts of one that has two languages. It returns the end of their terms.
func (e *Engine) divideByLanguage(p *profile.Profile, options *CompiledOptions, part *part) (endTerm int32) {
	moved := e.split(p, part)
	if moved == 0 {
		return part.endTerm
	}
	part.endWord -= moved
	rival := e.addPart(part.script, part.endWord, part.endWord+moved)
	e.score(p, options, part, part.firstTerm)
	e.score(p, options, rival, part.endTerm)
	if classOf(rival.top) != classOf(part.top) {
		return rival.endTerm
	}
	part.endWord = rival.endWord
	e.partCount--
	e.score(p, options, part, part.firstTerm)
	return part.endTerm
}
