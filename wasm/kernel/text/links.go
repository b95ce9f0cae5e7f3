package text

import "isogloss/wasm/kernel/keyword"

// skipLink looks at the punctuation at an offset. If it is part of a link, an address,
// a handle, a path or an identifier, skipLink takes back the words of that
// token and returns its end. Otherwise it steps over it.
func (s *Scanner) skipLink(alphabet *Alphabet, at uint16) uint16 {
	after := s.charAt(alphabet, at+1)
	if after.Kind() <= Space {
		return at + 1
	}
	joined := at > s.skippedTo && s.charAt(alphabet, at-1).isInName()
	switch s.punctuationAt(alphabet, at) {
	case ':':
		hasSlashes := s.punctuationAt(alphabet, at+1) == '/' && s.punctuationAt(alphabet, at+2) == '/'
		if joined && (hasSlashes || alphabet.Keywords.Has(keyword.Scheme, s.lastName(alphabet, at))) {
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
		if at > s.skippedTo && s.isHostDot(alphabet, at, joined) {
			return s.dropToken(alphabet, at, s.linkEnd(alphabet, at))
		}
	case '/':
		if _, end := s.name(alphabet, at+1); !joined && after.isLatin() && s.punctuationAt(alphabet, end) == '/' {
			return s.dropToken(alphabet, at, s.linkEnd(alphabet, at))
		}
	}
	return at + 1
}

// name hashes the letters at from that are in one script, and returns their end.
func (s *Scanner) name(alphabet *Alphabet, from uint16) (name keyword.Name, end uint16) {
	first := s.charAt(alphabet, from)
	for end = from; first.Kind() == Letter && (s.charAt(alphabet, end)^first)&classMask == 0; end++ {
		name = name.Add(s.charAt(alphabet, end).Symbol())
	}
	return name, end
}

// lastName is name for the word that ends at an offset, if there is one.
func (s *Scanner) lastName(alphabet *Alphabet, end uint16) (name keyword.Name) {
	if words := s.Found(); len(words) > 0 && words[len(words)-1].End == end {
		name, _ = s.name(alphabet, words[len(words)-1].Start)
	}
	return name
}

// isHostDot tells "example.org" and "main.js" from a full stop with no space.
func (s *Scanner) isHostDot(alphabet *Alphabet, dot uint16, isAfterLatin bool) bool {
	if s.lastName(alphabet, dot) == keyword.Name(0).Add('w').Add('w').Add('w') {
		return true
	}
	suffix, end := s.name(alphabet, dot+1)
	first, before := s.charAt(alphabet, dot+1), s.charAt(alphabet, dot-1)
	if end == dot+1 || s.charAt(alphabet, end).Kind() == Mark || before.Kind() < Digit || !isAfterLatin && first.isLatin() {
		return false
	}
	isCapitalised := first&Upper != 0 && s.charAt(alphabet, end-1)&Lower != 0
	if alphabet.Keywords.Has(keyword.Suffix, suffix) && !isCapitalised {
		return true
	}
	for at := dot + 1; at < end; at++ {
		if s.charAt(alphabet, at).Symbol() > 'z' {
			return false
		}
	}
	if s.punctuationAt(alphabet, end) == '/' {
		return true
	}
	// Each dot looks back, so only a short reach keeps the scan linear.
	const reach = 32
	start, signs := s.tokenStart(alphabet, dot, reach), 0
	for _, unit := range s.Input[start:dot] {
		if unit < 'A' {
			signs++
		}
	}
	if first&Lower == 0 || s.charAt(alphabet, end).Kind() > Punctuation {
		return false
	}
	// Two letters may be a country. They are a word after a short word, or if they are one and more follow.
	startsSentence := alphabet.Keywords.Has(keyword.ShortWord, suffix) && (dot-start < 4 || s.Input[end] == ' ' && s.charAt(alphabet, end+1).Kind() == Letter)
	return end == dot+3 && (signs > 0 && s.Input[dot-1] > '9' || !startsSentence) || signs > 1 && s.Input[dot-1] > '9' && s.Input[dot-2] != '.'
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

// linkEnd returns the end of the link that continues at from. It may be in any script, but Chinese
// or Thai may also follow a link with no space: so the script may change only where a part of it begins.
func (s *Scanner) linkEnd(alphabet *Alphabet, from uint16) uint16 {
	script, beginsPart, brackets := uint8(Latin), false, 0
	for end := from; ; end++ {
		char, symbol := s.charAt(alphabet, end), s.punctuationAt(alphabet, end)
		switch {
		case symbol == '(' || symbol == '[':
			brackets++
		case (symbol == ')' || symbol == ']') && brackets > 0:
			brackets--
		case char.Kind() <= Space, symbol == '<', symbol == '>', symbol == '"', symbol == ']', symbol == ')':
			return end
		case char.Kind() == Letter && char.Script() != script:
			if !beginsPart && char.Script() != Latin {
				return end
			}
			script = char.Script()
		}
		beginsPart = symbol == '/' || symbol == '=' || symbol == '_' || symbol == '-' || symbol == '#' || symbol == '+' || s.Input[end] == '.'
	}
}
