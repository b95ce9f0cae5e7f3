package table

import (
	"slices"
	"strings"
)

// sheet is the layout of a CSV or TSV file around its rows.
type sheet struct {
	dialect
	crlf     bool
	declared bool     // the file starts with a "sep=" line
	header   record   // without cells if there is none
	others   []record // titles, rows of bare separators and repeats of the header, in order
}

func (t *Table) readSheet(text string, d dialect) error {
	s := t.sheet
	if _, s.declared = declaredSeparator(text); s.declared {
		_, rest, _ := strings.Cut(text, "\n")
		text = "\n" + rest
	}
	var records []record
	var err error
	if d.separator == '\t' {
		t.Format = TSV
		records, s.dialect, err = splitTabs(text)
	} else {
		t.Format, s.dialect = CSV, d
		records, err = d.split(text)
	}
	if err != nil {
		return err
	}
	if indexFunc(records, func(r record) bool { return r.filled() > 0 }) < 0 {
		return nil
	}
	start, hasHeader := findStart(records)
	if hasHeader {
		s.header = records[start]
	}
	width := tableWidth(records[start:])
	for _, name := range padded(s.header.cells, width) {
		t.Columns = appendColumn(t.Columns, name)
	}
	for i, r := range each(records) {
		switch {
		case i == start && hasHeader:
		case r.filled() == 0:
			s.others = append(s.others, r)
		case i < start || width > 1 && slices.Equal(r.cells, s.header.cells):
			s.others = append(s.others, r)
			t.Skipped = append(t.Skipped, r.line)
		case r.width() > width:
			return lineError(r.line, "%d cells, where line %d has %d; put quotes around a cell that holds %s",
				r.width(), records[start].line, width, separatorName(d.separator))
		default:
			if err := t.addRow(padded(r.cells, width), r.line); err != nil {
				return err
			}
		}
	}
	t.sheet = s
	return nil
}

// tableWidth is the first record's length, less the last columns if they have
// neither name nor content.
func tableWidth(records []record) int {
	width := records[0].width()
	for _, r := range each(records) {
		if len(r.cells) <= len(records[0].cells) {
			width = max(width, r.width())
		}
	}
	return width
}

func separatorName(separator rune) string {
	if separator == '\t' {
		return "a tab"
	}
	return `"` + string(separator) + `"`
}
