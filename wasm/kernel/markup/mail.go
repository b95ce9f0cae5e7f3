package markup

// An aside is read only when the text has no other prose. The pass marks it by the first unit of its line.
const (
	indentedLine = 1 + iota
	quotedLine
	// quotedRest starts a signature or an earlier message, which runs to the end.
	quotedRest
)

func (s *stripper) mark(lineStart int, aside uint16) {
	s.text[lineStart], s.hasAsides = aside, true
	s.hasBlocks = s.hasBlocks || aside != indentedLine
}

// startsFooter knows the line "-- " above a signature, and the headers of an earlier message in any language. Those
// follow a rule such as "-----Original Message-----", or start a paragraph with an address.
func (s *stripper) startsFooter(start int, isAfterBlankLine bool) bool {
	unit := s.text[start]
	if unit != '-' && unit != '_' {
		return isAfterBlankLine && s.areHeaders(start, 3) && s.hasAddress(start)
	}
	ruleEnd, end := s.run(start, unit), s.index(start, '\n')
	isBare := unit == '-' && s.skipSpace(ruleEnd) == end
	return ruleEnd == start+2 && isBare || ruleEnd >= start+4 && !isBare && s.areHeaders(end+1, 2)
}

// areHeaders reports whether so many lines start with a short name and a colon.
func (s *stripper) areHeaders(at, count int) bool {
	for range count {
		for end := at + 16; at < end && s.at(at) >= ' ' && s.at(at) != ':' && s.at(at) != '：'; {
			at++
		}
		if s.at(at) != ':' && s.at(at) != '：' {
			return false
		}
		at = s.index(at, '\n') + 1
	}
	return true
}

// hasAddress reports whether a line has an "@" inside a word. One after a space is a handle, as in a chat's log.
func (s *stripper) hasAddress(at int) bool {
	for ; s.at(at) >= ' '; at++ {
		if s.text[at] == '@' && s.at(at-1) > ' ' {
			return true
		}
	}
	return false
}

// dropAsides blanks the asides, if there is prose beside them.
func (s *stripper) dropAsides(quotes Quotes) {
	// An introduction that is all the prose there is, and has no date or address, is the writer's own.
	hasProse, hasIntroduction := s.visitAsides(false, false, quotes)
	if hasProse || hasIntroduction {
		s.visitAsides(true, hasProse, quotes)
	}
}

// visitAsides goes through the lines, and blanks those that it is told to. An introduction is a line
// that ends in a colon and is followed by a quote: "On Monday, Ann wrote:".
func (s *stripper) visitAsides(blanksAsides, blanksIntroductions bool, quotes Quotes) (hasProse, hasIntroduction bool) {
	for start, end := 0, 0; start < len(s.text); start = end + 1 {
		end = s.index(start, '\n')
		kind := s.text[start]
		if kind == quotedRest && quotes == DropQuotes {
			end = len(s.text)
		}
		if kind == indentedLine || (kind == quotedLine || kind == quotedRest) && quotes == DropQuotes {
			if blanksAsides {
				s.blank(start, end)
			}
			continue
		}
		hasWord, hasDetail, last := false, false, uint16(0)
		for _, unit := range s.text[start:end] {
			hasWord, hasDetail = hasWord || IsWordy(unit), hasDetail || isDigit(unit) || unit == '@' || unit == ','
			if unit > ' ' {
				last = unit
			}
		}
		next := s.skipSpace(end + 1)
		if s.at(next) == '\n' {
			next++
		}
		if (last == ':' || last == '：') && s.at(next) == quotedLine && quotes == DropQuotes {
			hasIntroduction = hasIntroduction || !hasDetail
			if blanksIntroductions {
				s.blank(start, end)
			}
		} else {
			hasProse = hasProse || hasWord
		}
	}
	return hasProse, hasIntroduction
}
