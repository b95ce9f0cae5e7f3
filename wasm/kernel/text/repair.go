package text

import "isogloss/wasm/kernel/keyword"

// UTF-8 that is read as Windows-1252 shows each letter as one of these, and then one or more signs.
const firstLeadByte, leadBytes = 0xC2, 0xF5 - 0xC2

func isTrailByte(unit uint16) bool {
	return unit-0x80 < 0x40 || unit-0x2013 < 0x28 || unit == '€' || unit == '™' || unit == 'ˆ' || unit == '˜' || unit == 'ƒ'
}

// isMojibake reports whether the unit at an offset ends a pair that real text does not have.
func (s *Scanner) isMojibake(at uint16) bool {
	lead, unit := s.Input[at-1], s.Input[at]
	if lead-firstLeadByte >= leadBytes || !isTrailByte(unit) {
		return false
	}
	// A word may end in an accent, and then have a quote, a dash, a dot or a mark of trade.
	isUsual := unit-0x2013 < 0x0D && unit != '‚' && unit != '„' || unit == '…' || unit == 0xA0 || unit == 0xAD || unit == '»' || unit == '«' ||
		unit == '·' || unit == '®' || unit == '™' || unit == '´' || unit == 0x92
	return !isUsual || lead == 'Ð' || lead == 'Â' || lead == 'Î' || lead == '×' || (lead == 'Ã' || lead == 'Å' || lead == 'Ä') && s.Input[at+1]-'a' < 26
}

// dropMojibake takes back the words between the white space around an offset, and returns where that goes on.
func (s *Scanner) dropMojibake(at uint16) uint16 {
	start, end := at, at
	for start > s.skippedTo && s.Input[start-1] > ' ' {
		start--
	}
	for s.Input[end] > ' ' {
		end++
	}
	s.dropWordsFrom(start)
	s.skippedTo = end
	return end
}

// unifyScripts looks at the end of a word. If a letter of another script follows, and one of the two scripts
// has only look-alikes of the other's letters, it rewrites those and returns the start of the word, to read it again.
func (s *Scanner) unifyScripts(alphabet *Alphabet, at uint16) uint16 {
	words := s.Found()
	if at < s.checkedScripts || len(words) == 0 || s.charAt(alphabet, at)&(Upper|Lower) == 0 || words[len(words)-1].End != at {
		return at
	}
	start, end := words[len(words)-1].Start, words[len(words)-1].Start
	// By whether they are Latin: the letters, and those among them that look like nothing else.
	var letters, distinct [2]int
	for ; s.charAt(alphabet, end)&(Upper|Lower) != 0 || s.charAt(alphabet, end).Kind() == Mark || s.charAt(alphabet, end).Kind() == Ignorable; end++ {
		if char := s.charAt(alphabet, end); char.Kind() == Letter {
			side := sideOf(char.Script())
			letters[side]++
			if !alphabet.Keywords.Has(keyword.LookAlike, keyword.Name(0).Add(s.Input[end])) || s.charAt(alphabet, end+1).Kind() == Mark {
				distinct[side]++
			}
		}
	}
	s.checkedScripts = max(end, at+1)
	own := 0
	switch {
	case distinct[0] > 0 && distinct[1] > 0 || letters[0] == 0 || letters[1] == 0:
		return at
	case distinct[0]+distinct[1] == 0 && len(words) > 1:
		own = sideOf(words[len(words)-2].Script)
	case distinct[1] > 0 || distinct[0] == 0 && letters[1] >= letters[0]:
		own = 1
	}
	for i := start; i < end; i++ {
		if char := s.charAt(alphabet, i); char.Kind() == Letter && sideOf(char.Script()) != own {
			s.Input[i] = alphabet.Keywords.Value(keyword.LookAlike, keyword.Name(0).Add(s.Input[i]))
		}
	}
	s.dropWordsFrom(start)
	return start
}

func sideOf(script uint8) int {
	if script == Latin {
		return 1
	}
	return 0
}

// minSpacedLetters is more words of one letter than any language has in a row.
const minSpacedLetters = 5

// joinSpacedLetters reads "t h a n k  y o u" as two words. Letters with the same space, dot or dash between them make a word.
func (s *Scanner) joinSpacedLetters(alphabet *Alphabet) {
	words, count, runEnd := s.Found(), 0, 0
	s.keyCount = 0
	for i := 0; i < len(words); count++ {
		if i >= runEnd {
			end := i
			for end < len(words) && words[end].Letters() == 1 {
				end++
			}
			if end-i >= minSpacedLetters {
				runEnd = end
			}
		}
		word, letters, separator := words[i], uint16(0), s.Input[words[i].End]
		firstKey := s.keyCount
		if i >= runEnd {
			s.keyCount += uint16(copy(s.Keys[firstKey:], s.Keys[word.FirstKey:word.EndKey]))
			i++
		} else {
			for ; i < runEnd && (letters == 0 || words[i].Start == word.End+1 && s.Input[word.End] == separator && words[i].Script == word.Script); i++ {
				s.letters[letters], word.End, word.flags = uint16(s.Keys[words[i].FirstKey]), words[i].End, word.flags|words[i].flags
				letters++
			}
			word.Weight = Plain
			s.addKeys(letters, alphabet.SymbolBits[word.Script%MaxScripts], 0)
		}
		word.FirstKey, word.EndKey = firstKey, s.keyCount
		words[count] = word
	}
	s.WordCount = int32(count)
}
