// Package keyword is the table of names that markup and links are known by: entities, elements, commands and domains.
package keyword

// Kind is a list of keywords.
type Kind uint16

// The kinds.
const (
	// Entity has the HTML character references that can be part of a word, and some that may lack their semicolon.
	Entity Kind = '&'
	// LookAlike has the Latin letters that look like Cyrillic ones, and the reverse.
	LookAlike Kind = '='

	InlineElement Kind = 'i'
	BlockElement  Kind = 'b'
	VoidElement   Kind = 'v'
	// A RawElement holds no tags, and a CodeElement may. Neither holds prose.
	RawElement  Kind = 'r'
	CodeElement Kind = 'c'

	BBCode        Kind = '['
	BBCodeNoProse Kind = ']'
	// The argument of a LaTeXReference is no prose, nor is the body of a LaTeXEnvironment.
	LaTeXReference   Kind = '\\'
	LaTeXEnvironment Kind = '$'
	// An ICUChoice has branches of prose, and an ICUFormat has none.
	ICUChoice Kind = '{'
	ICUFormat Kind = '}'

	// A Scheme starts a link without "//", and a Suffix ends the name of a host or a file.
	Scheme Kind = ':'
	Suffix Kind = '.'
	// A ShortWord after a dot is as likely to start a sentence as to name a country.
	ShortWord Kind = 'w'
)

// Name is the hash of a name. It has 64 bits, so no two names are confused.
type Name uint64

// Add extends the name by a unit.
func (n Name) Add(unit uint16) Name { return (n ^ n>>31 + Name(unit)) * 0x9E3779B97F4A7C15 }

const slotBits = 11

// Table is an open hash table of keywords.
type Table struct {
	names  [1 << slotBits]Name
	values [1 << slotBits]uint16
}

func (t *Table) slot(key Name) uint64 {
	slot := uint64(key >> (64 - slotBits))
	for t.names[slot] != key && t.names[slot] != 0 {
		slot = (slot + 1) % (1 << slotBits)
	}
	return slot
}

// Value returns a keyword's value, or 0 if it is not listed.
//
//go:noinline
func (t *Table) Value(kind Kind, name Name) uint16 { return t.values[t.slot(name.Add(uint16(kind)))] }

// Has reports whether a name is listed.
func (t *Table) Has(kind Kind, name Name) bool { return t.Value(kind, name) != 0 }

//go:noinline
func (t *Table) set(kind Kind, name Name, value uint16) {
	key := name.Add(uint16(kind))
	slot := t.slot(key)
	t.names[slot], t.values[slot] = key, value
}

// Load fills an empty table from Source, in UTF-16.
func (t *Table) Load(source []uint16) {
	var kind Kind
	start := 0
	for end, unit := range source {
		if unit != ' ' && unit != '\n' {
			continue
		}
		word := source[start:end]
		switch {
		case len(word) == 0:
		case source[start-1] == '\n':
			kind = Kind(word[0])
		default:
			t.add(kind, word)
		}
		start = end + 1
	}
}

func (t *Table) add(kind Kind, word []uint16) {
	value, name := uint16(1), Name(0)
	if kind == Entity || kind == LookAlike {
		value, word = word[0], word[1:]
	}
	for _, unit := range word {
		name = name.Add(unit)
	}
	t.set(kind, name, value)
	if kind == LookAlike {
		t.set(kind, Name(0).Add(value), word[0])
	}
}
