package markup

import "isogloss/wasm/kernel/keyword"

// openBrace blanks a placeholder such as {name}, {{ a.b }} or {% if x %}, or the head of an ICU choice.
// Other braces hold prose.
func (s *stripper) openBrace(start int) int {
	isBranch := s.braces&1 == 1
	from := s.skipSpace(start + 1)
	end := from
	for unit := s.at(end); unit > ' ' && unit < 0x7F && unit != ',' && unit != '{' && unit != '}'; unit = s.at(end) {
		end++
	}
	after := s.skipSpace(end)
	kind, kindEnd := s.name(s.skipSpace(after+1), '_')
	hasKind := s.at(after) == ',' && end > from
	switch {
	case isBranch:
	case hasKind && s.keywords.Has(keyword.ICUChoice, kind):
		s.braces = s.braces<<1 | 1
		return s.branchName(s.blank(start, kindEnd))
	case s.at(after) == '}' && s.at(from) != '"' || hasKind && s.keywords.Has(keyword.ICUFormat, kind) || s.at(start+1) == '{' || s.at(start+1) == '%':
		if end := s.closer(start, '}'); end > 0 {
			return s.blank(start, end)
		}
	}
	s.braces <<= 1
	return start + 1
}

// branchName blanks what stands before the next branch of an ICU choice: "one", "other", "=0".
func (s *stripper) branchName(from int) int {
	end := from
	for s.braces&1 == 1 && end < min(len(s.text), from+64) && s.text[end] != '{' && s.text[end] != '}' {
		end++
	}
	return s.blank(from, end)
}

// percent blanks a placeholder such as %s, %1$d, %(name)s or %NAME%, or an escape such as %D0 or =D0.
func (s *stripper) percent(start int) int {
	sign, high := s.text[start], s.at(start+1)
	if isHex(high) && isHex(s.at(start+2)) && high > '7' && (s.at(start+3) == sign || isLetter(s.at(start-1)) && high < 'a' && s.at(start+2) < 'a') {
		return s.dropEscaped(start)
	}
	if sign == '=' {
		return start + 1
	}
	at := start + 1
	if _, end := s.name(at, '_'); s.at(end) == '%' && isLetter(high) {
		return s.blank(start, end+1)
	}
	if high == '(' {
		_, end := s.name(at+1, '_')
		if s.at(end) != ')' {
			return at
		}
		at = end + 1
	}
	for unit := s.at(at); isDigit(unit) || unit == '$' || unit == '.' || unit == '-' || unit == 'l'; unit = s.at(at) {
		at++
	}
	// "100%sure" has a word after it.
	if isLetter(s.at(at)) && (high == '(' || !isLetter(s.at(at+1))) {
		return s.blank(start, at+1)
	}
	return start + 1
}

func isHex(unit uint16) bool { return isDigit(unit) || (unit|0x20)-'a' < 6 }

// dropEscaped blanks the token that has an escaped letter. What is left of its words would mislead.
func (s *stripper) dropEscaped(at int) int {
	from, to := at, at
	for s.at(from-1)-'!' < 0x7F-'!' {
		from--
	}
	for s.at(to)-'!' < 0x7F-'!' && s.text[to] != '<' {
		to++
	}
	return s.blank(from, to)
}

// bbCode blanks a tag such as [b], [/quote] or [color=red], with its content if that is no prose.
func (s *stripper) bbCode(start int) int {
	isClosing := s.at(start+1) == '/'
	from := start + 1
	if isClosing {
		from++
	}
	name, end := s.name(from, '*')
	hasNoProse := s.keywords.Has(keyword.BBCodeNoProse, name)
	if end == from || s.at(end) != '=' && (s.at(end) != ']' || !isClosing && !hasNoProse && !s.keywords.Has(keyword.BBCode, name)) {
		return start + 1
	}
	end = s.closer(start, ']')
	if end == 0 || s.at(end) == '(' {
		return start + 1
	}
	for at := end; hasNoProse && !isClosing && at < len(s.text) && s.lookAhead > 0; at++ {
		s.lookAhead--
		if s.text[at] == '[' && s.at(at+1) == '/' {
			if closed, _ := s.name(at+2, '*'); closed == name {
				return s.blank(start, at)
			}
		}
	}
	return s.blank(start, end)
}
