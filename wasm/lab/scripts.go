package lab

import (
	"slices"
	"unicode"

	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

// scripts are the writing systems that a model has seen, by their names in package unicode.
type scripts struct {
	names  []string
	tables []*unicode.RangeTable
}

// has reports whether a text has a letter in one of the scripts.
func (s *scripts) has(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) && unicode.In(r, s.tables...) {
			return true
		}
	}
	return false
}

// with returns the scripts of s and of the rows. Every label must have a letter.
func (s scripts) with(corpus method.Corpus) (scripts, error) {
	s = scripts{slices.Clone(s.names), slices.Clone(s.tables)}
	hasLetter := make([]bool, corpus.Labels)
	seen := make([]bool, unicode.MaxRune+1)
	for _, row := range corpus.Rows {
		progress.Tick(len(row.Text))
		for _, r := range row.Text {
			if !seen[r] && unicode.IsLetter(r) && !unicode.In(r, s.tables...) {
				for name, table := range unicode.Scripts {
					if unicode.Is(table, r) {
						s.names, s.tables = append(s.names, name), append(s.tables, table)
					}
				}
			}
			seen[r] = true
		}
		for _, label := range row.Labels {
			hasLetter[label] = hasLetter[label] || s.has(row.Text)
		}
	}
	if label := slices.Index(hasLetter, false); label >= 0 {
		return s, method.UnreadableLabel(label)
	}
	return s, nil
}
