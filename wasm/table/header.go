package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxTitles is how many records may stand above a table.
const maxTitles = 20

// Usual column names, as nameKey spells them. The first of each wins over the rest.
var (
	labelNames = []string{"label", "labels", "language", "lang", "dialect", "variety", "idiom", "class", "category", "tag", "locale", "languagecode", "langcode"}
	textNames  = []string{"text", "texts", "sentence", "sentences", "message", "content", "body", "comment", "post", "tweet", "review", "query", "utterance", "phrase", "example", "sample"}
)

// nameKey drops the case, spaces and joiners in which spellings of a name differ.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func isTextName(cell string) bool  { return isOneOf(textNames, cell) }
func isLabelName(cell string) bool { return isOneOf(labelNames, cell) }

func isOneOf(names []string, cell string) bool {
	const longestSpelling = 32
	return len(cell) <= longestSpelling && slices.Contains(names, nameKey(cell))
}

// knownNames counts which of the two, a label column and a text column, a record names.
func knownNames(r record) int {
	count := 0
	if slices.ContainsFunc(r.cells, isTextName) {
		count++
	}
	if slices.ContainsFunc(r.cells, isLabelName) {
		count++
	}
	return count
}

// appendColumn adds a name, made up if it is blank and numbered if it is taken.
func appendColumn(columns []string, name string) []string {
	if name = strings.TrimSpace(name); name == "" {
		name = "column " + strconv.Itoa(len(columns)+1)
	}
	number, stem := 2, name+"_"
	for _, column := range columns {
		if strings.HasPrefix(column, stem) {
			number++ // so that many equal names need no search
		}
	}
	free := name
	for ; slices.Contains(columns, free); number++ {
		free = stem + strconv.Itoa(number)
	}
	return append(columns, free)
}

// findStart finds the table's first record below any titles, and tells whether
// it is a header. At least one record is not blank.
func findStart(records []record) (start int, hasHeader bool) {
	top := records[:min(len(records), maxTitles)]
	if both := slices.IndexFunc(top, func(r record) bool { return knownNames(r) == 2 }); both >= 0 && !repeatsBelow(records[both:]) {
		return both, true
	}
	first := indexFunc(records, func(r record) bool { return r.filled() > 0 })
	length, _ := usualLength(records)
	fullest := 0
	for _, r := range top {
		fullest = max(fullest, min(r.filled(), length))
	}
	// Spreadsheets pad a title with separators, so it may have the table's length.
	for i := first; i < len(top); i++ {
		if r := top[i]; knownNames(r) > 0 && len(r.cells) >= length || r.filled() > 1 && 3*r.filled() > 2*fullest || fullest == 1 {
			if isHeader(records[i:]) {
				return i, true
			}
			break
		}
	}
	for i := first; i < len(top); i++ {
		if top[i].filled() > 1 || top[i].filled() == 1 && len(top[i].cells) >= length {
			return i, isHeader(records[i:])
		}
	}
	return first, isHeader(records[first:])
}

// isHeader tells whether the first record names the columns of the rest.
func isHeader(records []record) bool {
	first := records[0]
	if first.filled() == 0 || repeatsBelow(records) {
		return false
	}
	if knownNames(first) > 0 {
		return true
	}
	for column, cell := range first.cells {
		if !isBlank(cell) && !startsWithDigit(cell) && allBelow(records, column, startsWithDigit) {
			return true
		}
	}
	for column, cell := range first.cells {
		if isNumber(cell) || looksLikeSentence(cell) || (isBlank(cell) || looksLikeTag(cell)) && allBelow(records, column, looksLikeTag) {
			return false
		}
	}
	return len(records) > 1
}

// repeatsBelow reports whether a cell of the first record comes again in its
// column, as a label does and a column's name does not.
func repeatsBelow(records []record) bool {
	first := records[0].cells
	for column, cell := range first {
		if isBlank(cell) || isTextName(cell) || isLabelName(cell) {
			continue
		}
		for _, r := range each(records[1:]) {
			if column < len(r.cells) && r.cells[column] == cell && (knownNames(r) == 0 || !slices.Equal(r.cells, first)) {
				return true
			}
		}
	}
	return false
}

// allBelow reports whether the column has cells just below the first record, and all pass.
func allBelow(records []record, column int, pass func(string) bool) bool {
	found := false
	for _, r := range records[1:min(len(records), 50)] {
		if column < len(r.cells) && !isBlank(r.cells[column]) {
			if !pass(r.cells[column]) {
				return false
			}
			found = true
		}
	}
	return found
}

func startsWithDigit(cell string) bool {
	cell = strings.TrimLeft(cell, " +-")
	return cell != "" && '0' <= cell[0] && cell[0] <= '9'
}

func looksLikeSentence(cell string) bool {
	cell = strings.TrimSpace(cell)
	last, _ := utf8.DecodeLastRuneInString(cell)
	return strings.Count(cell, " ") >= 3 || len(cell) > 40 || strings.ContainsRune(".!?。！？؟।", last)
}

// looksLikeTag matches de, eng, pt-BR and the like.
func looksLikeTag(cell string) bool {
	cell = strings.TrimSpace(cell)
	rest := strings.TrimLeft(cell, "abcdefghijklmnopqrstuvwxyz")
	letters := len(cell) - len(rest)
	return (letters == 2 || letters == 3) && (rest == "" || (rest[0] == '-' || rest[0] == '_') && !strings.Contains(rest, " "))
}
