package markup

// line looks at the start of a line for Markdown's blocks and a mail's quotes. It returns where the pass goes on.
func (s *stripper) line(start int) int {
	first := s.skipSpace(start)
	unit, wasInParagraph := s.at(first), s.isInParagraph
	s.isInParagraph = unit != '\n' && unit != '#'
	if unit == '\n' || first >= len(s.text) {
		return first
	}
	indent := first - start
	if s.text[start] == '\t' {
		indent *= 4
	}
	codeIndent := 4
	if s.isInList {
		codeIndent = 8
	}
	switch {
	case (unit == '`' || unit == '~') && s.run(first, unit) >= first+3:
		return s.fence(first)
	case indent >= codeIndent && !wasInParagraph && s.openBlocks == 0 && unit != '<' && !s.isListItem(first):
		s.isInParagraph = false
		s.mark(start, indentedLine)
		return s.index(first, '\n')
	case unit == '>' && s.openBlocks == 0:
		s.mark(start, quotedLine)
	case unit == '&' && s.at(first+1) == 'g' && s.at(first+2) == 't' && s.at(first+3) == ';':
		s.blank(first, first+4)
		s.mark(start, quotedLine)
	case unit == '[':
		return s.definition(first)
	case indent == 0 && s.startsFooter(first, start > 0 && !wasInParagraph):
		s.mark(start, quotedRest)
	}
	s.isInList = s.isListItem(first) || s.isInList && (indent > 0 || wasInParagraph)
	return first
}

func (s *stripper) isListItem(at int) bool {
	end := at
	for isDigit(s.at(end)) {
		end++
	}
	marker := s.at(end)
	return s.at(end+1) == ' ' && (end > at && (marker == '.' || marker == ')') || end == at && (marker == '-' || marker == '*' || marker == '+'))
}

// fence blanks a fenced block, which ends at a fence that is as long, or with the text.
func (s *stripper) fence(start int) int {
	unit := s.text[start]
	info := s.run(start, unit)
	end := s.index(info, '\n')
	for _, other := range s.text[info:end] {
		if other == unit {
			return start // a code span, or an ornament
		}
	}
	for end < len(s.text) {
		first := s.skipSpace(end + 1)
		end = s.index(first, '\n')
		// People also close a fence at the end of their last line of code.
		last := end
		for last > first && s.text[last-1] <= ' ' {
			last--
		}
		if closing := last - (info - start); closing >= first && s.run(closing, unit) == last {
			break
		}
	}
	s.hasBlocks, s.isInParagraph = true, false
	return s.blank(start, end)
}

// codeSpan blanks the code span at an offset. A backtick after a letter is an apostrophe, and opens nothing.
func (s *stripper) codeSpan(start int) int {
	from := s.run(start, '`')
	if before := s.at(start - 1); from == start+1 && (isLetter(before) || before-0xC0 < 0x440) {
		return from
	}
	at := from
	for at < len(s.text) && s.lookAhead > 0 && (s.text[at] != '\n' || from-start > 2) {
		end := s.run(at, '`')
		if end-at == from-start {
			return s.blank(start, end)
		}
		at = max(end, at+1)
	}
	s.giveUp(start, at)
	return from
}

// linkTarget blanks what follows the text of a link: (target) or [reference]. A title in quotes is prose.
func (s *stripper) linkTarget(bracket int) int {
	end := 0
	switch s.at(bracket + 1) {
	case '(':
		end = s.closer(bracket+1, ')')
		for at := bracket + 2; at < end; at++ {
			if s.text[at] == '"' && s.text[at-1] == ' ' {
				end = at
			}
		}
	case '[':
		end = s.closer(bracket+1, ']')
	}
	return s.blank(bracket+1, max(end, bracket+1))
}

// definition blanks a line such as "[name]: target".
func (s *stripper) definition(start int) int {
	if colon := s.closer(start, ']'); colon > 0 && s.at(colon) == ':' {
		for at := s.skipSpace(colon + 1); s.at(at) > ' '; at++ {
			if s.text[at] == '/' || s.text[at] == '#' || s.text[at] == '.' && isLetter(s.at(at+1)) {
				return s.blank(start, s.index(at, '\n'))
			}
		}
	}
	return start
}
