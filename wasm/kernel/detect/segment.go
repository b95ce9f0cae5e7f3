package detect

import (
	"math/bits"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// Segment cuts the input, whose markup is blank, into spans of one language, puts them in Answers and
// returns their count. Neighbours differ, and the first starts at 0.
//
// A long text comes in blocks. Unless the block is the last, its spans end
// before it does, and the next block must start there. A block with no words
// has no span, though Answers[0] says where the next starts.
func (e *Engine) Segment(p *profile.Profile, options *CompiledOptions, length int, isLast bool) int {
	e.Scanner.ScanProse(&p.Alphabet, length)
	words, labels := e.Scanner.Found(), e.viterbi.labels[:e.Scanner.WordCount]
	e.labelWords(p, options)
	count := 0
	for first := 0; first < len(words) || count == 0; count++ {
		// A word with no label of its own goes with the one before, or at the start with the one after.
		labelled := first
		for labelled < len(words)-1 && labels[labelled] == noLabel {
			labelled++
		}
		end := labelled
		for end < len(words) && (labels[end] == labels[labelled] || labels[end] == noLabel) {
			end++
		}
		span := &e.Answers[count]
		e.scoreText(p, options, first, end)
		e.answer(p, e.Answers[count:count+1])
		// Some words between those of another script may say too little, where their whole run did not.
		if end-first < len(words) && span.Label != int32(labels[labelled]) {
			span.set(p, int32(labels[labelled]), float64(e.viterbi.confidences[labelled%text.MaxUnits]))
		}
		span.Start, span.End = 0, int32(length)
		if count > 0 {
			span.Start = e.boundary(p, words[first-1].End, words[first].Start)
			e.Answers[count-1].End = span.Start
		}
		first = end
	}
	if !isLast {
		count = e.deferTail(p, count, length)
	}
	return min(count, len(words))
}

const (
	noLabel = -2
	// A run with less confidence stays in the language around it.
	minRunConfidence = 0.5
)

// labelWords gives each word the label of its run. Runs are found within each script, across the words of others.
func (e *Engine) labelWords(p *profile.Profile, options *CompiledOptions) {
	words, v, present := e.Scanner.Found(), &e.viterbi, uint64(0)
	for i := range words {
		present |= 1 << (words[i].Script % text.MaxScripts)
		v.labels[i%text.MaxUnits] = Und
	}
	if present&(present-1) != 0 {
		e.skipLoans(p)
	}
	for ; present != 0; present &= present - 1 {
		script, count := uint8(bits.TrailingZeros64(present)), 0
		for i := range words {
			if words[i].Script == script && v.labels[i%text.MaxUnits] != noLabel {
				v.words[count%text.MaxUnits] = uint16(i)
				count++
			}
		}
		table, own := &p.Tables[script%text.MaxScripts], v.words[:count]
		if count == 0 {
			continue
		}
		main := e.labelRun(p, options, own, 0)
		if table.Rows == 0 || count == 1 {
			continue
		}
		e.findRuns(p, options, table, own, main)
		for end := count; end > 0 && v.bestStarts[(count-1)%text.MaxUnits] > 0; {
			start := int(v.bestStarts[(end-1)%text.MaxUnits])
			if !e.isName(p, own[start], own[end-1]) {
				e.labelRun(p, options, own[start:end], minRunConfidence)
			}
			end = start
		}
	}
}

// labelRun scores some words of one script as one part, labels them if the answer is sure enough, and returns the best class.
func (e *Engine) labelRun(p *profile.Profile, options *CompiledOptions, words []uint16, minConfidence float64) int32 {
	e.partCount = 0
	part := e.addPart(e.Scanner.Words[words[0]%text.MaxUnits].Script, 0, int32(copy(e.order[:], words)))
	e.score(p, options, part, 0)
	e.answer(p, e.Answers[:1])
	for i := 0; i < len(words) && e.Answers[0].Confidence >= minConfidence; i++ {
		index := words[i]
		e.viterbi.labels[index%text.MaxUnits], e.viterbi.confidences[index%text.MaxUnits] = int16(e.Answers[0].Label), float32(e.Answers[0].Confidence)
	}
	return classOf(part.top)
}

// skipLoans takes the label from the runs of one script that make no span: those that have only
// noise or lone letters, and names in Latin letters.
func (e *Engine) skipLoans(p *profile.Profile) {
	words := e.Scanner.Found()
	for first, end := 0, 0; first < len(words); first = end {
		size := float32(0)
		for end = first; end < len(words) && words[end].Script == words[first].Script; end++ {
			size = max(size, sizeOf(p, &words[end]))
		}
		isLoan := size <= 1 || words[first].Script == text.Latin && e.isName(p, uint16(first), uint16(end-1))
		for i := first; i < end && isLoan; i++ {
			e.viterbi.labels[i%text.MaxUnits] = noLabel
		}
	}
}

// isName reports whether a run of words is less than a sentence, and has no more small letters
// than a unit or a particle: km, van.
func (e *Engine) isName(p *profile.Profile, first, last uint16) bool {
	const maxParticleLetters = 3
	words, letters := &e.Scanner.Words, 0
	for i := first; i <= last; i++ {
		if word := &words[i%text.MaxUnits]; word.Weight == text.Plain && !e.Scanner.HasCapital(&p.Alphabet, word) {
			letters += word.Letters()
		}
	}
	endsSentence := int32(last)+1 == e.Scanner.WordCount || words[(last+1)%text.MaxUnits].StartsSentence
	isSentence := words[first%text.MaxUnits].StartsSentence && endsSentence
	return letters <= maxParticleLetters && !isSentence
}

// Rescore answers a given label for the sampled text, with the confidence that Rank gives it.
func (e *Engine) Rescore(p *profile.Profile, options *CompiledOptions, label int32) {
	count := e.Rank(p, options, text.MaxUnits+1, profile.MaxLabels)
	confidence := 0.0
	for i := range count {
		if e.Answers[i].Label == label {
			confidence = e.Answers[i].Confidence
		}
	}
	e.Answers[0].set(p, label, confidence)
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

// boundary returns where to cut between two offsets: where a sentence starts,
// or else after white space, and never inside a surrogate pair.
func (e *Engine) boundary(p *profile.Profile, from, to uint16) int32 {
	if start := e.Scanner.SentenceStart(&p.Alphabet, from, to); start != 0 {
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
