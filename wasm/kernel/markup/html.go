package markup

import "isogloss/wasm/kernel/keyword"

// tag blanks the HTML tag or comment at an offset, with its element's content if that is no prose.
func (s *stripper) tag(start int) int {
	at, opener := start+1, s.at(start+1)
	if opener == '!' && s.at(at+1) == '-' && s.at(at+2) == '-' {
		end := s.index(at+3, '>')
		for end < len(s.text) && (s.text[end-1] != '-' || s.text[end-2] != '-') {
			end = s.index(end+1, '>')
		}
		s.hasBlocks = true
		return s.blank(start, end+1)
	}
	if opener == '!' && s.at(at+1) == '[' {
		// The content of <![CDATA[ is a feed's text, or more HTML.
		_, end := s.name(at+2, '_')
		return s.blank(start, end)
	}
	if opener == '/' || opener == '!' || opener == '?' {
		at++
	}
	if !isLetter(s.at(at)) || s.lookAhead <= 0 {
		return start + 1
	}
	name, nameEnd := s.name(at, '-')
	end, bareWords := s.tagEnd(nameEnd)
	if s.at(end) != '>' {
		return s.giveUp(start, end)
	}
	k := s.keywords
	isBlock, isRaw, isCode := k.Has(keyword.BlockElement, name), k.Has(keyword.RawElement, name), k.Has(keyword.CodeElement, name)
	startsLine := isBlock || k.Has(keyword.VoidElement, name)
	isEmpty := s.text[end-1] == '/'
	// Words in angle brackets are a quotation, unless the first names an element: <<bonjour à tous>>.
	isElement := isEmpty || startsLine || isRaw || isCode || s.openBlocks > 0
	if bareWords > 1 && at == start+1 && !isElement && !k.Has(keyword.InlineElement, name) {
		return s.giveUp(start, end)
	}
	end++
	switch {
	case opener == '/' && isBlock:
		s.openBlocks = max(0, s.openBlocks-1)
	case at > start+1 || isEmpty && !isRaw:
	case isBlock:
		s.openBlocks++
	case isRaw || isCode:
		end = s.elementEnd(end, name, isCode)
	}
	s.hasBlocks = true
	s.blank(start, end)
	if startsLine {
		s.text[end-1] = '\n'
	}
	return end
}

// tagEnd returns the offset of a tag's '>', or of what shows that it is no tag. It also counts
// the attributes, if none has a value.
func (s *stripper) tagEnd(at int) (end, bareWords int) {
	hasValue := false
	for text := s.text; at < len(text) && text[at] != '>' && text[at] != '<'; at++ {
		if text[at] == '=' {
			hasValue = true
			if value := s.skipSpace(at + 1); s.at(value) == '"' || s.at(value) == '\'' {
				at = s.index(value+1, text[value])
			}
		} else if text[at] > ' ' && text[at-1] <= ' ' {
			bareWords++
		}
	}
	if hasValue {
		return at, 0
	}
	return at, bareWords
}

// elementEnd returns the start of the tag that closes an element.
func (s *stripper) elementEnd(from int, name keyword.Name, nests bool) int {
	depth := 1
	for at := from; s.lookAhead > 0; at++ {
		at = s.index(at, '<')
		if at == len(s.text) {
			s.lookAhead -= at - from
			break
		}
		if s.at(at+1) == '/' {
			if closed, _ := s.name(at+2, '-'); closed == name {
				depth--
			}
		} else if opened, nameEnd := s.name(at+1, '-'); nests && opened == name {
			if end, _ := s.tagEnd(nameEnd); s.at(end-1) != '/' {
				depth++
			}
		}
		if depth == 0 {
			return at
		}
	}
	// A page that was cut short ends in its script. Prose may only mention the tag.
	if !nests && (s.openBlocks > 0 || s.looksLikeCode(from)) {
		return len(s.text)
	}
	return from
}

// looksLikeCode reports whether a brace, an equals sign or a bracket comes soon.
func (s *stripper) looksLikeCode(from int) bool {
	for _, unit := range s.text[from:min(from+64, len(s.text))] {
		if unit == '{' || unit == '=' || unit == '(' {
			return true
		}
	}
	return false
}
