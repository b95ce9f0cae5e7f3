package detect

import (
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// shareBits is the lead of a part that has all the prose over one that has none.
const shareBits = 18

// What a character is worth, in letters of an alphabet.
const ideographSize, syllableSize = 2.2, 1.7

// How much of its size a borrowed word keeps.
const (
	quoteSize, nameSize, termSize = 0.4, 0.15, 0.2
	// Latin terms are as a rule in the popular language. Words that suit another by foreignBits more are likelier to be prose.
	foreignTermSize, foreignBits = 0.6, 8
)

// From syllableDensity up, a script's letters are syllables.
const syllableDensity = 10

// sizeOf returns how much prose a word is, in letters of an alphabet. A lone letter is as often a symbol.
func sizeOf(p *profile.Profile, word *text.Word) float32 {
	letters := float32(word.Letters())
	switch {
	case word.IsNoise:
		return 0.1
	case word.HasIdeograph():
		return letters * ideographSize
	case p.Tables[word.Script%text.MaxScripts].Density >= syllableDensity:
		return letters * syllableSize
	case word.Letters() == 1:
		return 0.5
	}
	return letters + 1
}

// measureWords sets the size of each word in a range, one sentence at a time.
func (e *Engine) measureWords(p *profile.Profile, first, end int, loanSize float32) {
	for from := first; from < end; {
		to := from + 1
		for to < end && !e.Scanner.Words[to%text.MaxUnits].StartsSentence {
			to++
		}
		e.measureSentence(p, e.Scanner.Words[from:to], e.sizes[from:to], loanSize)
		from = to
	}
}

// measureSentence discounts the script that a sentence only borrows. As a rule that is Latin, which turns up in
// all others as names and terms. But a sentence that goes on in Latin letters around one run of another script quotes it.
func (e *Engine) measureSentence(p *profile.Profile, words []text.Word, sizes []float32, loanSize float32) {
	plain, others, runs, otherSize := 0, 0, 0, float32(0)
	for i := range words {
		word := &words[i]
		sizes[i] = sizeOf(p, word)
		switch {
		case word.IsNoise:
		case word.Script != text.Latin:
			others, otherSize = others+1, otherSize+sizes[i]
			if i == 0 || words[i-1].Script == text.Latin {
				runs++
			}
		case word.Weight == text.Plain:
			plain++
		}
	}
	opening, closing := &words[0], &words[len(words)-1]
	isOneWord := others == 1 && (otherSize <= 2*ideographSize || !e.isUnspaced(p, words))
	opensInLatin := opening.Script == text.Latin
	opensAsProse := opensInLatin && plain >= 2 && e.Scanner.HasCapital(&p.Alphabet, opening)
	isFramed := opensInLatin && closing.Script == text.Latin && plain >= 3
	isOutnumbered := isOneWord && (plain >= 3 || opensInLatin && len(words) >= 4)
	isQuote := runs == 1 && (opensAsProse || isFramed || isOutnumbered)
	switch {
	case plain >= 2 && isOneWord && opensInLatin:
		// It may be either: "what is привет", "npm install ошибка".
		loanSize = foreignTermSize
	case plain < 3:
		loanSize = termSize
	}
	for i := range words {
		switch word := &words[i]; {
		case word.Script != text.Latin && isQuote:
			sizes[i] *= quoteSize
			if isOneWord {
				sizes[i] = min(sizes[i], 3)
			}
		case word.Script != text.Latin || isQuote || others == 0 && (plain >= 2 && word.Weight != text.Identifier || plain == len(words)):
		case word.Weight == text.Plain:
			sizes[i] *= loanSize
		default:
			sizes[i] *= nameSize
		}
	}
}

// isUnspaced reports whether a sentence has a word of Han or kana, or one that is too long to be a word.
func (e *Engine) isUnspaced(p *profile.Profile, words []text.Word) bool {
	for i := range words {
		if word := &words[i]; word.Script != text.Latin && (word.Letters() > maxWordLetters || p.Tables[word.Script%text.MaxScripts].Density == syllableDensity) {
			return true
		}
	}
	return false
}

// weighParts sets the parts' offsets. The best class of each then scores by its part's share of the prose, and by
// what the options do to its prior: how well a language fits its own words says nothing of which is the main one.
func (e *Engine) weighParts(p *profile.Profile, options *CompiledOptions, first, end int) {
	loanSize := float32(termSize)
	if latin := &e.parts[0]; latin.script == text.Latin && latin.hasShortlist() && latin.top-*latin.score(p.Tables[text.Latin].Popular) > foreignBits*oneBit {
		loanSize = foreignTermSize
	}
	e.measureWords(p, first, end, loanSize)
	total := float32(0)
	for _, size := range e.sizes[first:end] {
		total += size
	}
	e.votesPerSize = shareBits * (oneBit / lastPlace) / total
	for i := range e.partCount {
		part := &e.parts[i%maxParts]
		part.offset = scoreBias - part.top&^classMask + part.preference(p, options)
		for _, index := range e.wordsOf(part) {
			part.offset += e.voteOf(index)
		}
	}
}

// voteOf returns what a word adds to the scores of its part.
func (e *Engine) voteOf(word uint16) int32 {
	return int32(e.sizes[word%text.MaxUnits]*e.votesPerSize+0.5) * lastPlace
}

// preference returns what the options add to the prior of a part's best class.
func (part *part) preference(p *profile.Profile, options *CompiledOptions) int32 {
	table := part.table(p)
	if table.Classes == 0 {
		return 0
	}
	class := table.FirstClass + classOf(part.top)
	return int32(options.preferences[class%profile.MaxClasses]) * preferenceUnit
}
