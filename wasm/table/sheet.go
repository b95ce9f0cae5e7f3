package table

import (
	"slices"
	"strings"

	"isogloss/wasm/method"
)

// sheet is the layout of a CSV or TSV file around its rows.
type sheet struct {
	dialect
	crlf     bool
	declared bool     // the file starts with a "sep=" line
	header   record   // without cells if there is none
	others   []record // titles, rows of bare separators and repeats of the header, in order
}

func (t *Table) readSheet(text string, d dialect, meter method.Meter) error {
	s := sheet{crlf: hasCRLF(text, meter)}
	if _, s.declared = declaredSeparator(text); s.declared {
		_, rest, _ := strings.Cut(text, "\n")
		text = "\n" + rest
	}
	var records []record
	var err error
	if d.separator == '\t' {
		t.Format = TSV
		records, s.dialect, err = splitTabs(text, meter)
	} else {
		t.Format, s.dialect = CSV, d
		records, err = d.split(text, meter)
	}
	if err != nil {
		return err
	}
	if pacedIndex(records, meter, func(r record) bool { return r.filled() > 0 }) < 0 {
		return nil
	}
	start, hasHeader := findStart(records, meter)
	if hasHeader {
		s.header = records[start]
	}
	width := tableWidth(records[start:], meter)
	for _, name := range padded(s.header.cells, width) {
		t.Columns = appendColumn(t.Columns, name)
	}
	for i, r := range paced(records, meter) {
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
func tableWidth(records []record, meter method.Meter) int {
	width := records[0].width()
	for _, r := range paced(records, meter) {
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
