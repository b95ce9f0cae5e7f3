package text

// Short names are packed into integers, since the kernel has no strings.
const (
	nameScript = 's'<<40 | 'c'<<32 | 'r'<<24 | 'i'<<16 | 'p'<<8 | 't'
	nameStyle  = 's'<<32 | 't'<<24 | 'y'<<16 | 'l'<<8 | 'e'
	nameCode   = 'c'<<24 | 'o'<<16 | 'd'<<8 | 'e'
)

// skipMarkup looks at the punctuation or digit between at and next. It returns where
// scanning goes on: past the markup that it belongs to, or else at next.
func (s *Scanner) skipMarkup(alphabet *Alphabet, at, next uint16, char Char) uint16 {
	// An entity is escaped punctuation, and so never markup.
	if next != at+1 && char.Kind() == Punctuation {
		return next
	}
	if char.Kind() == Digit {
		return s.skipDigits(alphabet, at, next)
	}
	end := next
	switch char.Symbol() {
	case '<':
		end = s.tagEnd(alphabet, next)
	case '`':
		end = s.codeEnd(alphabet, at)
	case '#':
		s.noteHashtag(alphabet, at)
	case ':', ';':
		end = s.emoticonEnd(alphabet, at)
		if end == next {
			return s.skipLink(alphabet, at)
		}
	case '.', '@', '/', '\\', '_':
		return s.skipLink(alphabet, at)
	}
	if end != next {
		s.markupEnd = end
	}
	return end
}

// punctuationAt returns the ASCII punctuation at an offset, or 0.
func (s *Scanner) punctuationAt(alphabet *Alphabet, at uint16) uint16 {
	if char := s.charAt(alphabet, at); char.Kind() == Punctuation {
		return char.Symbol()
	}
	return 0
}

// name packs the last 8 Latin letters of the run at from, and returns its end.
func (s *Scanner) name(alphabet *Alphabet, from uint16) (packed uint64, end uint16) {
	for end = from; s.charAt(alphabet, end).isLatin(); end++ {
		packed = packed<<8 + uint64(s.charAt(alphabet, end).Symbol())
	}
	return packed, end
}

// tagEnd returns the end of the HTML tag or comment whose '<' is before from,
// with its content if that is code. It returns from when there is no tag.
func (s *Scanner) tagEnd(alphabet *Alphabet, from uint16) uint16 {
	at := from
	opener := s.punctuationAt(alphabet, at)
	if opener == '!' && s.Input[at+1] == '-' && s.Input[at+2] == '-' {
		for at < s.length && (s.Input[at] != '>' || s.Input[at-1] != '-' || s.Input[at-2] != '-') {
			at++
		}
		return min(at+1, s.length)
	}
	if opener == '/' || opener == '!' || opener == '?' {
		at++
	}
	name, end := s.name(alphabet, at)
	if end == at {
		return from
	}
	// Words in angle brackets with no attribute are a quotation: <<bonjour à tous>>.
	spaces, hasAttribute := 0, opener != 0
	for ; s.punctuationAt(alphabet, end) != '>'; end++ {
		if end >= s.length || s.punctuationAt(alphabet, end) == '<' {
			return from
		}
		if s.charAt(alphabet, end).Kind() == Space {
			spaces++
		}
		hasAttribute = hasAttribute || s.punctuationAt(alphabet, end) == '='
	}
	if spaces > 1 && !hasAttribute {
		return from
	}
	if opener == 0 && (name == nameScript || name == nameStyle || name == nameCode) {
		return s.closingTag(alphabet, end+1, name)
	}
	return end + 1
}

// closingTag returns the start of the tag that closes name, or else from.
func (s *Scanner) closingTag(alphabet *Alphabet, from uint16, name uint64) uint16 {
	for at := from; at < s.unclosedFrom; at++ {
		if s.Input[at] == '<' && s.Input[at+1] == '/' {
			if closed, _ := s.name(alphabet, at+2); closed == name {
				return at
			}
		}
	}
	s.unclosedFrom = min(s.unclosedFrom, from)
	return from
}

// codeEnd returns the end of the Markdown code span or fence that opens at
// start. A backtick after a letter is an apostrophe, and opens nothing.
func (s *Scanner) codeEnd(alphabet *Alphabet, start uint16) uint16 {
	if start > 0 && s.charAt(alphabet, start-1).isInName() {
		return start + 1
	}
	from := start
	for s.punctuationAt(alphabet, from) == '`' {
		from++
	}
	// Two backticks and no more open a quotation in ``this'' style.
	isFence := from-start > 2
	for at, run := from, uint16(0); at < s.length; at++ {
		char := s.charAt(alphabet, at)
		if char == NewChar(Punctuation, 0, '`') {
			run++
			if run == min(from-start, 3) {
				return at + 1
			}
			continue
		}
		if !isFence && (run > 0 || char == NewChar(Space, 0, '\n')) {
			break
		}
		run = 0
	}
	return from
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

func (c Char) isLatin() bool { return c&classMask == NewChar(Letter, Latin, 0) }

// isInName reports whether c can be part of a host, a handle or an identifier.
func (c Char) isInName() bool { return c.isLatin() || c.Kind() == Digit || c.Kind() == Mark }
