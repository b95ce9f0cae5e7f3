package markup

import "isogloss/wasm/kernel/keyword"

// backslash blanks an escape such as \u00e9, a LaTeX command, or a formula. A command's argument is prose as a rule.
func (s *stripper) backslash(start int) int {
	switch next := s.at(start + 1); {
	case (next|0x20 == 'u' || next == 'x') && isHex(s.at(start+2)) && isHex(s.at(start+3)) && (next == 'x' || isHex(s.at(start+4)) && isHex(s.at(start+5))):
		return s.dropEscaped(start)
	case next == '(':
		return s.formula(start, '\\', ')')
	case next == '[':
		return s.formula(start, '\\', ']')
	case next == '$' || next == '\\':
		return start + 2
	case !isLetter(next):
		return start + 1
	}
	if s.at(start-1) == ':' && s.at(start-3) <= ' ' && start >= 2 {
		return s.dropEscaped(start) // a path on Windows
	}
	name, end := s.name(start+1, '*')
	if s.at(end) == '[' {
		end = max(end, s.closer(end, ']'))
	}
	if s.at(end) != '{' {
		return s.blank(start, end)
	}
	if !s.keywords.Has(keyword.LaTeXReference, name) {
		s.braces <<= 1
		return s.blank(start, end+1)
	}
	if environment, _ := s.name(end+1, '_'); s.text[start+1] == 'b' && s.keywords.Has(keyword.LaTeXEnvironment, environment) {
		for at := end; at < len(s.text) && s.lookAhead > 0; at++ {
			s.lookAhead--
			if s.text[at] == '{' && s.text[at-1] == 'd' {
				if closed, after := s.name(at+1, '_'); closed == environment {
					return s.blank(start, after)
				}
			}
		}
	}
	return s.blank(start, max(end, s.closer(end, '}')))
}

// dollar blanks a formula between dollar signs, or a variable such as $name. Prices stay.
func (s *stripper) dollar(start int) int {
	if s.at(start+1) == '$' {
		return s.formula(start, '$', '$')
	}
	end, hasMath, hasSpace := start+1, false, false
	for ; end < len(s.text) && s.text[end] != '$' && s.text[end] != '\n'; end++ {
		unit := s.text[end]
		hasMath, hasSpace = hasMath || unit == '\\' || unit == '^' || unit == '_' || unit == '=', hasSpace || unit == ' ' || unit > 0x7F
	}
	if s.at(end) == '$' && (hasMath || !hasSpace) && !isDigit(s.at(end+1)) && !isLetter(s.at(end+1)) && s.at(end+1) != '{' {
		return s.blank(start, end+1)
	}
	if !isLetter(s.at(start+1)) || isLetter(s.at(start-1)) {
		return start + 1
	}
	_, end = s.name(start+1, '_')
	return s.blank(start, end)
}

// formula blanks from an opener of two units up to a closer of two, within a paragraph.
func (s *stripper) formula(start int, first, second uint16) int {
	at, hasMath := start+2, false
	for ; at+1 < len(s.text) && s.lookAhead > 0 && (s.text[at] != '\n' || s.text[at+1] != '\n'); at++ {
		unit := s.text[at]
		if unit == first && s.text[at+1] == second {
			// Markdown escapes brackets around prose in the same way, and "$$" also means money.
			if hasMath || at-start < 12 {
				return s.blank(start, at+2)
			}
			break
		}
		hasMath = hasMath || unit == '\\' || unit == '^' || unit == '_' || unit == '='
	}
	return s.giveUp(start, at) + 1
}
