package text

// maxDigitChanges is how often a word may change between letters and digits.
// Chat spellings such as "3ala" and "y3y3" stay below it; hashes do not.
const maxDigitChanges = 3

// skipLink looks at the punctuation at an offset. If it is part of a link, an address,
// a handle, a path or an identifier, skipLink takes back the words of that
// token and returns its end. Otherwise it steps over it.
func (s *Scanner) skipLink(alphabet *Alphabet, at uint16) uint16 {
	after := s.charAt(alphabet, at+1)
	if after.Kind() <= Space {
		return at + 1
	}
	joined := at > s.markupEnd && s.charAt(alphabet, at-1).isInName()
	switch s.punctuationAt(alphabet, at) {
	case ':':
		isScheme := s.punctuationAt(alphabet, at+1) == '/' && s.punctuationAt(alphabet, at+2) == '/'
		if joined && (isScheme || s.punctuationAt(alphabet, at+1) == '\\') {
			return s.dropToken(alphabet, at, s.linkEnd(alphabet, at))
		}
	case '@':
		// Spanish "amig@s" is a word.
		end := s.nameEnd(alphabet, at+1)
		if end > at+2 || !joined && end > at+1 {
			return s.dropToken(alphabet, at, end)
		}
	case '_':
		if joined && after.isInName() && at >= s.hashtagEnd {
			return s.dropToken(alphabet, at, s.nameEnd(alphabet, at))
		}
	case '.':
		if joined && s.isHostDot(alphabet, at) {
			return s.dropToken(alphabet, at, s.linkEnd(alphabet, at))
		}
	case '/', '\\':
		_, end := s.name(alphabet, at+1)
		if !joined && end > at+1 && s.punctuationAt(alphabet, end) == s.punctuationAt(alphabet, at) {
			return s.dropToken(alphabet, at, s.linkEnd(alphabet, at))
		}
	}
	return at + 1
}

// isHostDot tells "example.org" and "main.js" from a full stop with no space.
func (s *Scanner) isHostDot(alphabet *Alphabet, dot uint16) bool {
	if dot >= 3 {
		if name, _ := s.name(alphabet, dot-3); name == 'w'<<16|'w'<<8|'w' {
			return true
		}
	}
	suffix, end := s.name(alphabet, dot+1)
	if end == dot+1 || s.charAt(alphabet, end).Kind() == Mark {
		return false
	}
	switch suffix {
	case 'c'<<16 | 'o'<<8 | 'm', 'o'<<16 | 'r'<<8 | 'g', 'n'<<16 | 'e'<<8 | 't',
		'e'<<16 | 'd'<<8 | 'u', 'g'<<16 | 'o'<<8 | 'v', 'a'<<16 | 'p'<<8 | 'p', 'd'<<16 | 'e'<<8 | 'v',
		'p'<<16 | 'd'<<8 | 'f', 'p'<<16 | 'n'<<8 | 'g', 'j'<<16 | 'p'<<8 | 'g', 'g'<<16 | 'i'<<8 | 'f',
		't'<<16 | 'x'<<8 | 't', 'z'<<16 | 'i'<<8 | 'p', 'e'<<16 | 'x'<<8 | 'e', 'p'<<16 | 'h'<<8 | 'p',
		'i'<<24 | 'n'<<16 | 'f'<<8 | 'o', 'h'<<24 | 't'<<16 | 'm'<<8 | 'l', 'j'<<24 | 's'<<16 | 'o'<<8 | 'n':
		return true
	}
	for at := dot + 1; at < end; at++ {
		if s.charAt(alphabet, at).Symbol() > 'z' {
			return false
		}
	}
	isCountry := end == dot+3 && s.charAt(alphabet, dot+1)&Lower != 0 && s.charAt(alphabet, end).Kind() <= Punctuation
	return isCountry || s.punctuationAt(alphabet, end) == '/'
}

// nameEnd returns the end of the handle, address or identifier at from.
func (s *Scanner) nameEnd(alphabet *Alphabet, from uint16) uint16 {
	for end := from; ; end++ {
		symbol := s.punctuationAt(alphabet, end)
		isJoiner := (symbol == '.' || symbol == '-' || symbol == '@') && s.charAt(alphabet, end+1).isInName()
		if !s.charAt(alphabet, end).isInName() && symbol != '_' && !isJoiner {
			return end
		}
	}
}

// linkEnd returns the end of the link that continues at from. A path may be in
// any script, but Chinese or Thai may also follow a link with no space: so the
// script may change only where a part of the link begins.
func (s *Scanner) linkEnd(alphabet *Alphabet, from uint16) uint16 {
	script, beginsPart := uint8(Latin), false
	for end := from; ; end++ {
		char := s.charAt(alphabet, end)
		symbol := s.punctuationAt(alphabet, end)
		switch {
		case char.Kind() <= Space, symbol == '<', symbol == '>', symbol == '"', symbol == ']', symbol == ')':
			return end
		case char.Kind() == Letter && char.Script() != script:
			if !beginsPart && char.Script() != Latin {
				return end
			}
			script = char.Script()
		}
		beginsPart = symbol == '/' || symbol == '=' || symbol == '_' || symbol == '-' || symbol == '#' || symbol == '+'
	}
}

// skipDigits steps over a number, or drops the hash or code that it is part of.
func (s *Scanner) skipDigits(alphabet *Alphabet, at, next uint16) uint16 {
	if at >= s.checkedRun && next == at+1 {
		changes, end := 0, at
		if at > s.markupEnd && s.charAt(alphabet, at-1).isInName() {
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

// dropToken takes back the words of the token that has reached at, and returns end.
func (s *Scanner) dropToken(alphabet *Alphabet, at, end uint16) uint16 {
	for ; at > s.markupEnd; at-- {
		symbol := s.punctuationAt(alphabet, at-1)
		isJoiner := (symbol == '.' || symbol == '-' || symbol == '+') && s.charAt(alphabet, at).isInName()
		if !s.charAt(alphabet, at-1).isInName() && !isJoiner {
			break
		}
	}
	for s.WordCount > 0 && s.Words[s.WordCount-1].Start >= at {
		s.WordCount--
		s.keyCount = s.Words[s.WordCount].FirstKey
	}
	s.markupEnd = end
	return end
}
