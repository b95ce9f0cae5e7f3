package text

import "isogloss/wasm/kernel/keyword"

// maxEntityLength bounds the search for an entity's semicolon.
const maxEntityLength = 34

// read returns the character at an offset, and the offset after it.
func (s *Scanner) read(alphabet *Alphabet, at uint16) (Char, uint16) {
	char := s.charAt(alphabet, at)
	if char.Kind() != Escape {
		return char, at + 1
	}
	high, low := uint32(s.Input[at])-0xD800, uint32(s.Input[at+1])-0xDC00
	if high >= 0x400 {
		return s.entity(alphabet, at+1)
	}
	if low >= 0x400 {
		return 0, at + 1
	}
	return alphabet.charOf(0x10000 + high<<10 + low), at + 2
}

// entity decodes the HTML character reference whose name starts at from. It
// gives a Break for one that cannot be part of a word, and for a lone '&'.
func (s *Scanner) entity(alphabet *Alphabet, from uint16) (char Char, next uint16) {
	var name keyword.Name
	at, radix, point := from, uint32(0), uint32(0)
	if s.Input[at] == '#' {
		at, radix = at+1, 10
		if s.Input[at]|0x20 == 'x' {
			at, radix = at+1, 16
		}
	}
	// Only a name that starts with a capital is folded: &eDot; is not &edot;.
	start, fold := at, ^s.Input[at]&0x20
	for ; at-from < maxEntityLength; at++ {
		unit := s.Input[at]
		digit := uint32(unit - '0')
		if digit > 9 {
			digit = uint32((unit|0x20)-'a') + 10
		}
		if digit >= 36 || radix > 0 && digit >= radix {
			break
		}
		name, point = name.Add(unit|fold), min(point*radix+digit, 1<<24)
	}
	isClosed := s.Input[at] == ';'
	switch {
	case radix == 0:
		point = uint32(alphabet.Keywords.Value(keyword.Entity, name))
	case point-0x80 < 0x20:
		// These numbers mean what they do in Windows-1252.
		name = keyword.Name(0).Add('1').Add(uint16('0' + point/10%10)).Add(uint16('0' + point%10))
		point = uint32(alphabet.Keywords.Value(keyword.Entity, name))
	}
	switch {
	case at == start, !isClosed && radix == 0 && (point == 0 || point > 0xFF):
		return 0, from
	case isClosed:
		at++
	}
	char = alphabet.charOf(point)
	if radix == 0 && s.Input[from]-'A' < 26 && char&Lower != 0 {
		char ^= Upper | Lower
	}
	return char, at
}

// charOf returns the character of any code point but '&'.
func (a *Alphabet) charOf(point uint32) Char {
	// Variation selectors and tags are in plane 14.
	if point>>16 == 14 {
		return NewChar(Ignorable, 0, 0)
	}
	if point >= CodePoints || a.Chars[point].Kind() == Escape {
		return 0
	}
	return a.Chars[point]
}
