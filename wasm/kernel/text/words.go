package text

const (
	wordHashFactor = 0x9E3779B97F4A7C15
	// maxRepeats is how often a letter may repeat and still be spelling.
	maxRepeats = 2
)

// A letter's key holds that letter in its low bits and those before it above,
// so that the low bits of a key are the n-gram that ends there.
func nextKey(key uint64, symbolBits uint8, symbol uint16) uint64 {
	return key<<(symbolBits%64) + uint64(symbol)
}

func nextWordHash(hash uint64, symbol uint16) uint64 {
	return hash*wordHashFactor + uint64(symbol)
}

// wholeWordKey mixes the hash so that its low bits, too, depend on all of it.
func wholeWordKey(hash uint64) uint64 {
	hash = (hash ^ hash>>29) * wordHashFactor
	return hash ^ hash>>32
}

// ending is the symbol that closes a word which c follows. A digit is kept,
// since it stands for a letter in romanised Arabic: "ta3aruf".
func (c Char) ending() uint16 {
	if c.Kind() == Digit {
		return c.Symbol()
	}
	return 0
}

func wordFlags(first, others Char) uint8 { return uint8((first&Ideograph | others) >> flagShift) }

// caseWeight weighs a word by its first letter and the flags of the others.
func caseWeight(first, others Char) uint8 {
	if others&Upper != 0 && (first|others)&Lower != 0 {
		return Identifier
	}
	if first&Upper != 0 {
		return Name
	}
	return Plain
}

// simpleWords is the fast path: it takes words of plain letters and marks, and
// the spaces between them. It stops at anything that anyWord or skipToken
// must see, and returns that offset.
func (s *Scanner) simpleWords(alphabet *Alphabet, from uint16) uint16 {
	if from < s.hashtagEnd {
		return from
	}
	chars, at, keyCount, wordCount := &alphabet.Chars, from, s.keyCount, s.WordCount
	char := chars[s.Input[at]]
	for {
		if char.Kind() != Letter {
			if char != NewChar(Space, 0, ' ') && (char.Kind() != Break || at >= s.length || s.Input[at-1]-firstLeadByte < leadBytes) {
				break
			}
			at++
			char = chars[s.Input[at]]
			continue
		}
		first, others := char, Char(0)
		symbolBits := alphabet.SymbolBits[first.Script()]
		last, secondLast, thirdLast := first.Symbol(), uint16(0), uint16(0)
		key, hash := uint64(last), uint64(last)
		end, endKey := at, keyCount
		for {
			s.Keys[endKey] = key
			end++
			char = chars[s.Input[end]]
			if (char^first)&classMask == 0 {
				if (char.Symbol()^last)|(char.Symbol()^secondLast) == 0 {
					break
				}
				last, secondLast, thirdLast = char.Symbol(), last, secondLast
				key, hash = nextKey(key, symbolBits, last), nextWordHash(hash, last)
				others |= char
				endKey++
				continue
			}
			accented := last + char.Accent()
			if char.Kind() != Mark || accented == secondLast && accented == thirdLast {
				break
			}
			change := uint64(accented) - uint64(last)
			last, key, hash = accented, key+change, hash+change
		}
		if char.Kind() >= Letter {
			break
		}
		s.Keys[endKey+1] = nextKey(key, symbolBits, char.ending())
		s.Keys[endKey+2] = wholeWordKey(hash)
		word := &s.Words[uint32(wordCount)%MaxUnits]
		word.Start, word.End, word.FirstKey, word.EndKey = at, end, keyCount, endKey+3
		word.Script, word.Weight, word.flags, word.IsNoise = first.Script(), caseWeight(first, others), wordFlags(first, others), false
		at, keyCount = end, endKey+3
		wordCount++
		if s.Input[at] == ' ' {
			at++
			char = chars[s.Input[at]]
		}
	}
	s.keyCount, s.WordCount = keyCount, wordCount
	return at
}

// anyWord takes the word at start, whatever it holds, and returns its end.
// An apostrophe between letters ends a word and stays in it: l' homme.
func (s *Scanner) anyWord(alphabet *Alphabet, start uint16) uint16 {
	var first, others, after Char
	count, end := uint16(0), start
word:
	for {
		char, next := s.read(alphabet, end)
		parts := [MaxExpansion]Char{char}
		if char.Kind() == Expansion {
			for i, unit := range &alphabet.Expansions[char.Symbol()%MaxExpansions] {
				parts[i] = alphabet.Chars[unit]
			}
		}
		for i := 0; i < MaxExpansion && (i == 0 || parts[i] != 0); i++ {
			switch part := parts[i]; {
			case part.Kind() == Letter && count == 0:
				first, s.letters[0], count = part, part.Symbol(), 1
			case part.Kind() == Letter && (part^first)&classMask == 0:
				others |= part
				s.letters[count] = part.Symbol()
				count++
			case part.Kind() == Mark && count > 0:
				s.letters[count-1] += part.Accent()
			case part.Kind() == Ignorable || i > 0:
			case count == 0:
				return next
			default:
				after = part
				if part.Kind() == Apostrophe && s.continuesWord(alphabet, next, first) {
					s.letters[count] = '\''
					count++
					end = next
				}
				break word
			}
		}
		end = next
	}
	weight := caseWeight(first, others)
	if start < s.hashtagEnd {
		weight = Identifier
	}
	word := &s.Words[s.WordCount]
	word.Start, word.End, word.FirstKey = start, end, s.keyCount
	word.Script, word.Weight, word.flags, word.IsNoise = first.Script(), weight, wordFlags(first, others), false
	s.addKeys(count, alphabet.SymbolBits[first.Script()], after.ending())
	word.EndKey = s.keyCount
	s.WordCount++
	return end
}

func (s *Scanner) continuesWord(alphabet *Alphabet, at uint16, first Char) bool {
	char, next := s.read(alphabet, at)
	for char.Kind() == Ignorable {
		char, next = s.read(alphabet, next)
	}
	if char.Kind() == Expansion {
		char = alphabet.Chars[alphabet.Expansions[char.Symbol()%MaxExpansions][0]]
	}
	return (char^first)&classMask == 0
}

// addKeys adds the keys of letters[:count], reading "nooooo" as "no".
func (s *Scanner) addKeys(count uint16, symbolBits uint8, ending uint16) {
	var key, hash uint64
	keyCount := s.keyCount
	for at := uint16(0); at < count; {
		symbol, run := s.letters[at], uint16(1)
		for at+run < count && s.letters[at+run] == symbol {
			run++
		}
		if run <= maxRepeats {
			run = 1
		}
		at += run
		key, hash = nextKey(key, symbolBits, symbol), nextWordHash(hash, symbol)
		s.Keys[keyCount] = key
		keyCount++
	}
	s.Keys[keyCount] = nextKey(key, symbolBits, ending)
	s.Keys[keyCount+1] = wholeWordKey(hash)
	s.keyCount = keyCount + 2
}
