package detect

import (
	"math"

	"isogloss/wasm/model"
	"isogloss/wasm/text"
)

// The costs of a path, in 1/costUnit bits.
const (
	costUnit = 256
	// A change of language costs less where a sentence or a line ends.
	switchInSentence, switchAtStop = 26 * costUnit, 11 * costUnit
	// worstWord caps what one word costs a language: any text may borrow a word.
	worstWord = 9 * costUnit
	// foreignMass is the wordMass in another script that costs a language one bit.
	foreignMass = 24
	// spanKeys is the length of text whose scale is used for single words.
	spanKeys = 24
)

// paths finds the likeliest language of each word, by Viterbi's algorithm. A
// change costs the same from any language, so each class need only remember
// where its run began, and each word the run that was best there.
type paths struct {
	gains     [model.MaxClasses]int32
	runStarts [model.MaxClasses]uint16
	// bestStarts is, for each word, the first word of the best run that ends with it.
	bestStarts [text.MaxUnits]uint16
	// cuts holds the first word of each span, the last span first.
	cuts [text.MaxUnits]uint16
}

// cutWords fills paths.cuts and returns their count.
func (e *Engine) cutWords(p *model.Profile, choice *Choice, words []text.Word) int {
	var present uint64
	for i := range words {
		present |= 1 << (words[i].Script % text.MaxScripts)
	}
	paths, best := &e.paths, int32(0)
	for i := range words {
		word := &words[i]
		entry := best - switchInSentence
		if i > 0 && e.stopBetween(p, words[i-1].End, word.Start) != 0 {
			entry = best - switchAtStop
		}
		e.scoreWord(p, choice, words[i:i+1])
		foreignCost := wordMass(p, word) * costUnit / foreignMass
		best = math.MinInt32
		for rest := present; rest != 0; rest &= rest - 1 {
			script := lowestBit(rest)
			first, count := p.Tables[script].FirstClass, p.Tables[script].Classes
			// A script without labels has one path, kept in a place that no class uses.
			if count == 0 || p.Tables[script].Rows == 0 {
				first, count = model.MaxClasses-1-int32(script), 1
			}
			for number := range count {
				at, prior, cost := first+number, int32(0), foreignCost
				if count > 1 {
					prior = (choice.priors[at/4][at%4] - neutral) / (oneBit / costUnit)
				}
				if script == word.Script {
					cost = e.wordCost(choice, word, count, at, number)
				}
				if i == 0 || paths.gains[at] < entry+prior {
					paths.gains[at], paths.runStarts[at] = entry+prior, uint16(i)
				}
				if paths.gains[at] -= cost; paths.gains[at] > best {
					best, paths.bestStarts[i] = paths.gains[at], paths.runStarts[at]
				}
			}
		}
	}
	count := 0
	for end := len(words); end > 0; count++ {
		end = int(paths.bestStarts[end-1])
		paths.cuts[count] = uint16(end)
	}
	return count
}

func (e *Engine) scoreWord(p *model.Profile, choice *Choice, word []text.Word) {
	if table := &p.Tables[word[0].Script%text.MaxScripts]; table.Rows > 0 {
		e.sum.add(p, &e.Scanner, word, word[0].Script)
		e.scores.compute(p, table, &e.sum, choice, scaleAt(table, spanKeys)/text.Plain)
	}
}

// wordCost is how much less likely the scored word is in a class than in the class that wins it.
func (e *Engine) wordCost(choice *Choice, word *text.Word, classes, at, number int32) int32 {
	if classes == 1 {
		return 0
	}
	winner := at - number + e.scores.top%model.MaxTableClasses
	gap := (e.scores.top - choice.priors[winner/4][winner%4]) - (e.scores.all[number/4][number%4] - choice.priors[at/4][at%4])
	return max(0, min(gap/(oneBit/costUnit), worstWord*int32(word.Weight)/text.Plain))
}
