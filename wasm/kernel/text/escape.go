package text

// maxEntityLength bounds the search for an entity's semicolon.
const maxEntityLength = 12

// read returns the character at an offset, and the offset after it.
func (s *Scanner) read(alphabet *Alphabet, at uint16) (Char, uint16) {
	char := s.charAt(alphabet, at)
	if char.Kind() != Escape {
		return char, at + 1
	}
	var point uint32
	next := at + 1
	if high, low := uint32(s.Input[at])-0xD800, uint32(s.Input[next])-0xDC00; high >= 0x400 {
		point, next = s.entity(alphabet, next)
	} else if low < 0x400 {
		point, next = 0x10000+high<<10+low, next+1
	}
	// Variation selectors and tags are in plane 14.
	if point>>16 == 14 {
		return NewChar(Ignorable, 0, 0), next
	}
	if point >= CodePoints || alphabet.Chars[point].Kind() == Escape {
		return NewChar(Break, 0, 0), next
	}
	return alphabet.Chars[point], next
}

// entity decodes the HTML character reference whose name starts at from. It
// gives NUL for a name that cannot be part of a word, and for a lone '&'.
func (s *Scanner) entity(alphabet *Alphabet, from uint16) (point uint32, next uint16) {
	var hash uint16
	at, radix := from, uint32(0)
	if s.Input[at] == '#' {
		at, radix = at+1, 10
		if s.Input[at]|0x20 == 'x' {
			at, radix = at+1, 16
		}
	}
	for ; s.Input[at] != ';'; at++ {
		unit := s.Input[at]
		switch {
		case at-from > maxEntityLength:
			return 0, from
		case unit-'0' < 10:
			point = point*radix + uint32(unit-'0')
		case unit|0x20-'a' < 26:
			point = point*radix + uint32(unit|0x20-'a'+10)
		default:
			return 0, from
		}
		hash = EntityHash(hash, unit)
	}
	if radix != 0 {
		return point, at + 1
	}
	for _, entity := range alphabet.Entities[:alphabet.EntityCount] {
		if entity.NameHash == hash {
			return uint32(entity.Unit), at + 1
		}
	}
	return 0, at + 1
}
