package detect

import (
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// Segment cuts the input into spans of one language, puts them in Answers and
// returns their count. Neighbours differ, and the first starts at 0.
//
// A long text comes in blocks. Unless the block is the last, its spans end
// before it does, and the next block must start there.
func (e *Engine) Segment(p *profile.Profile, options *CompiledOptions, length int, isLast bool) int {
	words := e.scan(p, length)
	count, firstWord := 0, 0
	for cut := e.cutWords(p, options, words) - 1; cut >= 0; cut-- {
		start, end := int(e.viterbi.cuts[cut]), len(words)
		if cut > 0 {
			end = int(e.viterbi.cuts[cut-1])
		}
		e.rank(p, options, words[start:end], e.Answers[count:count+1])
		if count > 0 && e.Answers[count].Label == e.Answers[count-1].Label {
			e.rescore(p, options, words[firstWord:end], count-1)
			continue
		}
		e.Answers[count].Start = 0
		if count > 0 {
			e.Answers[count].Start = e.boundary(p, words[start-1].End, words[start].Start)
			e.Answers[count-1].End = e.Answers[count].Start
		}
		count, firstWord = count+1, start
	}
	if count == 0 {
		e.Answers[0].set(p, Und, 0)
		e.Answers[0].Start, count = 0, 1
	}
	e.Answers[count-1].End = int32(length)
	if isLast {
		return count
	}
	return e.deferTail(p, count, length)
}

// maxRescoredWords bounds the words read again when spans merge, which keeps Segment linear.
const maxRescoredWords = 200

// rescore gives a merged span the confidence of all its words, if they agree with its label.
func (e *Engine) rescore(p *profile.Profile, options *CompiledOptions, words []text.Word, span int) {
	if len(words) > maxRescoredWords {
		return
	}
	e.rank(p, options, words, e.Answers[span+1:span+2])
	if whole := &e.Answers[span+1]; whole.Label == e.Answers[span].Label {
		e.Answers[span].set(p, whole.Label, whole.Confidence)
	}
}

// deferTail leaves the end of a block to the next one, which sees what follows.
// It cuts before the last span if that starts in the second half, and else
// between sentences, in either case before the final eighth.
func (e *Engine) deferTail(p *profile.Profile, count, length int) int {
	for count > 1 && int(e.Answers[count-1].Start) > length*7/8 {
		count--
	}
	last := &e.Answers[count-1]
	if int(last.Start) > length/2 {
		return count - 1
	}
	if int(last.End) == length {
		last.End = e.boundary(p, uint16(length/2), uint16(length*7/8))
	}
	return count
}

// stopBetween returns where the last sentence to start between two offsets does, or 0.
func (e *Engine) stopBetween(p *profile.Profile, from, to uint16) (start uint16) {
	isAfterStop, isAfterDigit := false, false
	for at := from; at < to; at++ {
		char := p.Alphabet.Chars[e.Scanner.Input[at]]
		symbol := char.Symbol()
		switch char.Kind() {
		case text.Punctuation:
			// A dot after a digit may be an ordinal's: "am 3. Mai".
			if symbol == '!' || symbol == '?' || symbol == '.' && (!isAfterDigit || start == 0) {
				isAfterStop = true
				if e.Scanner.Input[at] > 0x7F {
					start = at + 1
				}
			}
		case text.Space:
			isAfterStop = isAfterStop || symbol == '\n'
			if isAfterStop {
				start = at + 1
			}
		case text.Letter, text.Digit:
			isAfterStop = false
		default:
			isAfterStop = isAfterStop && start != at
		}
		isAfterDigit = char.Kind() == text.Digit
	}
	return start
}

// boundary returns where to cut between two offsets: where a sentence starts,
// or else after white space, and never inside a surrogate pair.
func (e *Engine) boundary(p *profile.Profile, from, to uint16) int32 {
	if start := e.stopBetween(p, from, to); start != 0 {
		return int32(start)
	}
	for at := to; at > from; at-- {
		if p.Alphabet.Chars[e.Scanner.Input[at-1]].Kind() == text.Space {
			return int32(at)
		}
	}
	if to > from && e.Scanner.Input[to]&0xFC00 == 0xDC00 && e.Scanner.Input[to-1]&0xFC00 == 0xD800 {
		to--
	}
	return int32(to)
}
