package table

import (
	"strings"
	"unicode/utf8"
)

// isFormula reports whether a spreadsheet might run the cell. Importers trim
// white space, and strip the quotes of a TSV cell that was written without quoting.
func isFormula(cell string) bool {
	cell = strings.TrimLeft(cell, " \t\r\n\"")
	first, size := utf8.DecodeRuneInString(cell)
	return strings.ContainsRune("=+-@＝＋－＠", first) && len(cell) > size && !isNumber(cell)
}

// isNumber matches -5, +3.2, -1,5, -1,000.50, -2e-3 and -5%.
func isNumber(cell string) bool {
	mantissa, exponent, scientific := strings.Cut(strings.ToLower(strings.TrimSuffix(strings.TrimSpace(cell), "%")), "e")
	return isSignedDigits(mantissa, ".,") && (!scientific || isSignedDigits(exponent, ""))
}

func isSignedDigits(text, marks string) bool {
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		text = text[1:]
	}
	const digits = "0123456789"
	return strings.ContainsAny(text, digits) && strings.Trim(text, digits+marks) == ""
}
