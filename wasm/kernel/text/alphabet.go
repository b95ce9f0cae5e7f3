// Package text turns UTF-16 text into words and hashed features.
//
// It folds characters (NFKC and case), leaves out markup, links and
// handles, and gives each word a key for each of its letters:
//
//	var scan text.Scanner
//	scan.Scan(alphabet, scan.Load("Wo ist der Bahnhof?"))
//	for _, word := range scan.Found() {
//		keys := scan.Keys[word.FirstKey:word.EndKey]
//	}
//
// The kernel runs this package without the Go runtime. So Scan allocates
// nothing and uses no table or string of its own: all that it knows about
// Unicode is in an Alphabet, which comes from the profile.
package text

import (
	"unicode/utf16"

	"isogloss/wasm/kernel/keyword"
)

// Limits of an Alphabet.
const (
	// CodePoints is where the last letters, the Han extensions, end.
	CodePoints = 0x34000
	MaxScripts = 64
	// MaxExpansion is the most characters that one character folds to.
	MaxExpansion  = 4
	MaxExpansions = 1024
)

// Alphabet says how to read each character.
type Alphabet struct {
	Chars [CodePoints]Char
	// Expansions holds the folded forms of ligatures, padded with zeros.
	Expansions [MaxExpansions][MaxExpansion]uint16
	// SymbolBits is, for each script, the room that a letter takes in a key.
	SymbolBits [MaxScripts]uint8
	// Keywords are the same for every profile, and no part of its file.
	Keywords keyword.Table
}

// Char is a folded character: from the low bits up, a symbol of 16 bits,
// a script of 6, a kind of 4, and flags.
type Char uint32

// Kind is the part that a character plays in words.
type Kind uint32

// The kinds from Mark on can continue a word although they are not letters.
const (
	Break       Kind = iota // ends a word and means nothing
	Space                   // white space; the symbol is '\n' for a line break
	Punctuation             // ASCII punctuation, which may open markup
	Digit                   // an ASCII digit
	Letter                  // the symbol is its lower case, accents added
	Mark                    // an accent, added to the letter before it
	Ignorable               // invisible, or optional like Arabic vowel marks
	Apostrophe
	Expansion // the symbol indexes Alphabet.Expansions
	Escape    // '&' or a high surrogate: what follows gives the character
)

// Flags of a letter.
const (
	Upper Char = 1 << (flagShift + iota)
	Lower
	Ideograph
)

// Scripts with a fixed number. A profile numbers the rest.
const (
	// UnknownScript stands for every script that the profile does not know.
	UnknownScript = iota
	Latin
)

const (
	scriptShift = 16
	kindShift   = 22
	flagShift   = 26
	// classMask covers kind and script, which the letters of a word share.
	classMask Char = 1<<flagShift - 1<<scriptShift
	kindMask  Char = 1<<flagShift - 1<<kindShift
)

// NewChar makes a Char without flags.
func NewChar(kind Kind, script uint8, symbol uint16) Char {
	return Char(kind)<<kindShift | Char(script)<<scriptShift | Char(symbol)
}

// Kind returns the part that c plays in words.
func (c Char) Kind() Kind { return Kind(c & kindMask >> kindShift) }

// Script returns the script of a letter.
func (c Char) Script() uint8 { return uint8(c >> scriptShift % MaxScripts) }

// Symbol returns what c folds to.
func (c Char) Symbol() uint16 { return uint16(c) }

// Accent returns what a mark adds to its letter's symbol. Addition ignores
// order, so composed, decomposed and reordered forms all fold alike, with no
// composition table.
func (c Char) Accent() uint16 { return uint16(c) * 40503 }

func (c Char) isLatin() bool { return c&classMask == NewChar(Letter, Latin, 0) }

// isInName reports whether c can be part of a host, a handle or an identifier.
func (c Char) isInName() bool { return c.isLatin() || c.Kind() == Digit || c.Kind() == Mark }

// LoadKeywords is for programs that have the Go runtime. The kernel's host gives it the source.
func (a *Alphabet) LoadKeywords() { a.Keywords.Load(utf16.Encode([]rune(keyword.Source))) }
