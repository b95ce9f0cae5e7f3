package text

// skipToken looks at the punctuation or digit between at and next. It returns where
// scanning goes on: past the link, face or code that it belongs to, or else at next.
func (s *Scanner) skipToken(alphabet *Alphabet, at, next uint16, char Char) uint16 {
	if char.Kind() == Digit {
		return s.skipDigits(alphabet, at, next)
	}
	// An entity is escaped punctuation, and so opens nothing.
	if next != at+1 {
		return next
	}
	switch char.Symbol() {
	case '#':
		s.noteHashtag(alphabet, at)
	case ':', ';':
		if end := s.emoticonEnd(alphabet, at); end != next {
			s.skippedTo = end
			return end
		}
		return s.skipLink(alphabet, at)
	case '.', '@', '/', '_':
		return s.skipLink(alphabet, at)
	}
	return next
}

// punctuationAt returns the ASCII punctuation at an offset, or 0.
func (s *Scanner) punctuationAt(alphabet *Alphabet, at uint16) uint16 {
	if char := s.charAt(alphabet, at); char.Kind() == Punctuation {
		return char.Symbol()
	}
	return 0
}

// noteHashtag lowers the weight of the words in the hashtag at start.
func (s *Scanner) noteHashtag(alphabet *Alphabet, start uint16) {
	end := start + 1
	for s.charAt(alphabet, end).Kind() >= Digit || s.punctuationAt(alphabet, end) == '_' {
		end++
	}
	s.hashtagEnd = end
}

// emoticonEnd returns the end of a face such as :-D or of a :shortcode:.
func (s *Scanner) emoticonEnd(alphabet *Alphabet, start uint16) uint16 {
	from := start + 1
	if s.punctuationAt(alphabet, from) == '-' {
		from++
	}
	end, letters := from, 0
	for ; s.charAt(alphabet, end).isInName() || s.punctuationAt(alphabet, end) == '_'; end++ {
		if s.charAt(alphabet, end).Kind() != Mark {
			letters++
		}
	}
	// The colons in "Note:this:that" open nothing.
	if letters == 0 || start > 0 && s.charAt(alphabet, start-1).isInName() {
		return start + 1
	}
	if s.punctuationAt(alphabet, start) == ':' && s.punctuationAt(alphabet, end) == ':' {
		return end + 1
	}
	if letters == 1 {
		return end
	}
	return start + 1
}

// maxDigitChanges is how often a word may change between letters and digits.
// Chat spellings such as "3ala" and "y3y3" stay below it; hashes do not.
const maxDigitChanges = 3

// skipDigits steps over a number, or drops the hash or code that it is part of.
func (s *Scanner) skipDigits(alphabet *Alphabet, at, next uint16) uint16 {
	if at >= s.checkedRun && next == at+1 {
		changes, end := 0, at
		if at > s.skippedTo && s.charAt(alphabet, at-1).isInName() {
			changes++
		}
		for inDigits := true; s.charAt(alphabet, end).isInName(); end++ {
			if isDigit := s.charAt(alphabet, end).Kind() == Digit; isDigit != inDigits {
				inDigits = isDigit
				changes++
			}
		}
		if changes > maxDigitChanges {
			return s.dropToken(alphabet, at, end)
		}
		s.checkedRun = end
	}
	for s.charAt(alphabet, next).Kind() == Digit {
		next++
	}
	return next
}

// tokenStart returns where the host, handle or identifier that reaches an offset starts, looking back so far at most.
func (s *Scanner) tokenStart(alphabet *Alphabet, at, reach uint16) uint16 {
	// A host in another script has its suffix in that script.
	own := s.charAt(alphabet, at+1)
	for isInside, floor := false, max(s.skippedTo+reach, at)-reach; at > floor; at-- {
		char, symbol := s.charAt(alphabet, at-1), s.punctuationAt(alphabet, at-1)
		isJoiner := isInside && (symbol == '.' || symbol == '-' || symbol == '+')
		isInside = char.isInName() || char&(Upper|Lower) != 0 && (char^own)&classMask == 0
		if !isInside && !isJoiner {
			break
		}
	}
	return at
}

// dropToken takes back the words of the token that has reached at, and returns end.
func (s *Scanner) dropToken(alphabet *Alphabet, at, end uint16) uint16 {
	s.dropWordsFrom(s.tokenStart(alphabet, at, MaxUnits))
	s.skippedTo = end
	return end
}

func (s *Scanner) dropWordsFrom(start uint16) {
	for s.WordCount > 0 && s.Words[s.WordCount-1].Start >= start {
		s.WordCount--
		s.keyCount = s.Words[s.WordCount].FirstKey
	}
}
