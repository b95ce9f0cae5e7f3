package tfidf

import (
	"html"
	"strings"

	"isogloss/wasm/lab/method"
)

// nameMask stands for a name. Its capitals keep it apart from all folded text.
const nameMask = "$NE$"

// A symbol is a cleaned character.
type symbol struct {
	rune   rune
	inWord bool // a letter or a digit
}

type cleaner struct {
	maskNames bool
	scanner   method.Scanner
	symbols   []symbol
}

// clean strips HTML, folds, masks names if asked, and leaves one space between words and at each
// end. The result is valid until the next call.
func (c *cleaner) clean(text string) []symbol {
	symbols := append(c.symbols[:0], symbol{rune: ' '})
	opening, inName := true, false // whether the next word opens a sentence, and whether this one is masked
	for _, char := range c.scanner.Scan(stripHTML(text)) {
		last, inWord := symbols[len(symbols)-1], char.Class >= method.Digit
		inName = inName && inWord
		switch {
		case inName:
		case char.Class == method.Space:
			if last.rune != ' ' {
				symbols = append(symbols, symbol{rune: ' '})
			}
		case c.maskNames && inWord && !last.inWord && !opening && char.Rune != char.Folded:
			inName = true
			for _, r := range nameMask {
				symbols = append(symbols, symbol{r, r != '$'})
			}
		default:
			symbols = append(symbols, symbol{char.Folded, inWord})
		}
		opening = !inWord && (opening || c.maskNames && strings.ContainsRune(".!?…:", char.Rune))
	}
	if symbols[len(symbols)-1].rune != ' ' {
		symbols = append(symbols, symbol{rune: ' '})
	}
	c.symbols = symbols
	return symbols
}

// stripHTML turns tags into spaces and undoes entities. A "<" opens a tag only before a letter, "/" or "!".
func stripHTML(text string) string {
	var stripped strings.Builder
	for {
		before, after, _ := strings.Cut(text, "<")
		end := strings.IndexAny(after, "<>")
		if end < 0 {
			break
		}
		stripped.WriteString(before)
		if first := after[0]; after[end] == '>' && (first == '/' || first == '!' || first|0x20 >= 'a' && first|0x20 <= 'z') {
			stripped.WriteByte(' ')
			text = after[end+1:]
		} else {
			stripped.WriteByte('<')
			text = after
		}
	}
	if stripped.Len() > 0 {
		text = stripped.String() + text
	}
	return html.UnescapeString(text)
}
