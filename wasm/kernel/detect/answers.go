package detect

import (
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

const (
	// maxConfidence caps confidence: a text may be quoting, or in a language that is not known.
	maxConfidence = 0.999
	// weakConfidence caps it for what need not be prose: lone letters, laughter, faces and lists of names.
	weakConfidence = 0.6
	// Below minMainShare of the probability, the scripts that have a candidate are not the text's.
	minMainShare = 0.02
)

// answer fills in at least one of answers from the scored parts, and returns their count.
func (e *Engine) answer(p *profile.Profile, answers []Answer) int {
	answers[0].set(p, Und, 0)
	parts, main := e.parts[:e.partCount], &e.parts[0]
	for i := range parts {
		parts[i].next = parts[i].best
		if parts[i].top+parts[i].offset > main.top+main.offset {
			main = &parts[i]
		}
	}
	if len(parts) == 0 || main.table(p).Rows > 0 && main.label(p, main.top) == profile.Junk {
		return 1
	}
	top, total, answerable := main.top+main.offset, 0.0, 0.0
	for i := range parts {
		mass := float64(float64(parts[i].mass(parts[i].table(p))) * exp2(parts[i].top+parts[i].offset-top))
		total += mass
		if parts[i].best >= minCandidate {
			answerable += mass
		}
	}
	if answerable < minMainShare*total {
		return 1
	}
	ceiling := e.ceiling(p, main) / total
	for count := 0; ; {
		from := -1
		for i := range parts {
			if parts[i].next >= minCandidate && (from < 0 || parts[i].next+parts[i].offset > parts[from].next+parts[from].offset) {
				from = i
			}
		}
		if from < 0 {
			return max(count, 1)
		}
		part := &parts[from]
		// Two parts of one script have the same labels, and each is answered where it scores best.
		if label := part.label(p, part.next); len(parts) == 1 || !hasLabel(answers[:count], label) {
			answers[count].set(p, label, ceiling*exp2(part.next+part.offset-top))
			if count < len(e.firstAnswers) {
				e.firstAnswers[count].part, e.firstAnswers[count].score = int32(from), part.next
			}
			count++
		}
		if count == len(answers) {
			return count
		}
		part.advance(p)
	}
}

func (part *part) label(p *profile.Profile, score int32) int32 {
	return int32(p.Classes[(part.table(p).FirstClass+classOf(score))%profile.MaxClasses].Label)
}

func (part *part) advance(p *profile.Profile) {
	if table := part.table(p); table.Rows > 0 {
		part.next = after(part.candidates[:table.Classes/4], part.next)
	} else {
		part.next = 0
	}
}

func hasLabel(answers []Answer, label int32) bool {
	for i := range answers {
		if answers[i].Label == label {
			return true
		}
	}
	return false
}

// ceiling returns the most confidence that the words of the main part allow.
func (e *Engine) ceiling(p *profile.Profile, main *part) float64 {
	// π and µ need not be Greek. Where a model has seen a script's words, or they are syllables, one letter may be a word.
	table := main.table(p)
	lettersAreWords := table.Rows > 0 || table.Density >= syllableDensity
	for _, index := range e.wordsOf(main) {
		if word := &e.Scanner.Words[index%text.MaxUnits]; !e.Scanner.IsList && !word.IsNoise && (lettersAreWords || word.Letters() > 1) {
			return maxConfidence
		}
	}
	return weakConfidence
}

func (a *Answer) set(p *profile.Profile, label int32, confidence float64) {
	a.Label, a.Confidence, a.Reliable = label, confidence, 0
	if confidence >= float64(p.Reliable) {
		a.Reliable = 1
	}
}
