package samples

import "unicode/utf16"

// Keyboard is the rows of letters on a keyboard, top first.
type Keyboard [3][]uint16

func newKeyboard(top, home, bottom string) *Keyboard {
	return &Keyboard{utf16.Encode([]rune(top)), utf16.Encode([]rune(home)), utf16.Encode([]rune(bottom))}
}

// Keyboards has the commonest layout of some scripts.
var Keyboards = map[string]*Keyboard{
	"Latn": newKeyboard("qwertyuiop", "asdfghjkl", "zxcvbnm"),
	"Cyrl": newKeyboard("йцукенгшщзх", "фывапролджэ", "ячсмитьбю"),
}

// Junk appends up to count words of random letters or of keyboard mashing.
func (g *Generator) Junk(text []uint16, keyboard *Keyboard, count int) []uint16 {
	isUniform := g.chance(0.2)
	shortest, spread := 3, 8
	if count <= 2 {
		shortest, spread = 6, 20
	}
	for range min(count, 8) {
		length := shortest + g.Random.IntN(spread)
		if isUniform {
			for range length {
				row := keyboard[g.Random.IntN(3)]
				text = append(text, row[g.Random.IntN(len(row))])
			}
		} else {
			text = g.mash(text, keyboard, length)
		}
		text = append(text, ' ')
	}
	return text
}

// mash types with two hands, each of which wanders over nearby keys and
// seldom leaves its row.
func (g *Generator) mash(text []uint16, keyboard *Keyboard, length int) []uint16 {
	row := [...]int{0, 0, 1, 1, 1, 2}[g.Random.IntN(6)]
	rows := [2]int{row, row}
	if g.chance(0.4) {
		rows[g.Random.IntN(2)] = g.Random.IntN(3)
	}
	centres := [2]int{1 + g.Random.IntN(3), 5 + g.Random.IntN(3)}
	hand := g.Random.IntN(2)
	handChange, rowChange := 0.1+0.5*g.Random.Float64(), 0.3*g.Random.Float64()
	for range length {
		if g.chance(handChange) {
			hand = 1 - hand
		}
		if g.chance(rowChange) {
			rows[hand] = g.Random.IntN(3)
		}
		keys := keyboard[rows[hand]]
		column := centres[hand] + int(g.Random.NormFloat64()*1.6)
		text = append(text, keys[max(0, min(column, len(keys)-1))])
	}
	return text
}
