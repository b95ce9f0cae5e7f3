package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// dialect is how a CSV or TSV file spells its cells.
type dialect struct {
	separator rune
	spaced    bool // a space follows each separator
	literal   bool // quotes are text: a line is a record
}

type record struct {
	cells []string
	line  int
}

// filled counts the cells that are not blank.
func (r record) filled() int {
	count := 0
	for _, cell := range r.cells {
		if !isBlank(cell) {
			count++
		}
	}
	return count
}

// width counts the cells up to the last that is not blank.
func (r record) width() int {
	width := len(r.cells)
	for width > 0 && isBlank(r.cells[width-1]) {
		width--
	}
	return width
}

func (d dialect) reader(text io.Reader) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.TrimLeadingSpace, reader.FieldsPerRecord = d.separator, d.spaced, -1
	return reader
}

// split cuts text into records. With an error it returns those before it.
func (d dialect) split(text string) ([]record, error) {
	if err := d.checkSeparators(text); err != nil {
		return nil, err
	}
	if d.literal {
		return d.splitLiteral(text)
	}
	var records []record
	reader, scratch := d.reader(newProgressReader(text)), bufio.NewReader(nil)
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		var line int
		if problem, ok := errors.AsType[*csv.ParseError](err); ok {
			line = problem.StartLine
			if cells, ok = d.repair(text[start:reader.InputOffset()], problem, scratch); !ok {
				return records, lineError(line, `a quoted cell does not end at a separator; close its quote, and write each quote inside it as ""`)
			}
		} else if errors.Is(err, io.EOF) { // a string has no other error
			return records, nil
		} else {
			line, _ = reader.FieldPos(0)
		}
		if err := checkRecord(len(records), len(cells), line); err != nil {
			return records, err
		}
		records = append(records, record{cells, line})
	}
}

// checkRecord leaves room for the header and titles, which are not rows.
func checkRecord(before, cells, line int) error {
	return checkSize(before-maxTitles, cells, line)
}

// checkSeparators refuses too many cells before any is allocated.
func (d dialect) checkSeparators(text string) error {
	const limit = 2 * MaxCells
	if len(text) <= limit {
		return nil
	}
	count := 0
	for _, line := range numberedLines(text) {
		if count += strings.Count(line, string(d.separator)); count > limit {
			return checkSize(MaxRows, MaxColumns, 1)
		}
	}
	return nil
}

// repair rereads a record whose fault leaves no doubt: a quote in the middle of
// an unquoted cell, or spaces after the last closing quote.
func (d dialect) repair(source string, problem *csv.ParseError, scratch *bufio.Reader) ([]string, bool) {
	source = strings.TrimRight(source, " \r\n")
	scratch.Reset(strings.NewReader(source))
	reader := d.reader(scratch)
	reader.LazyQuotes = errors.Is(problem, csv.ErrBareQuote)
	cells, err := reader.Read()
	if reader.LazyQuotes && strings.Count(source, `"`)%2 == 1 && strings.Contains(source, string(d.separator)+`"`) {
		return nil, false // a quoted cell may go on in the next line
	}
	return cells, err == nil
}

func (d dialect) splitLiteral(text string) ([]record, error) {
	var records []record
	for number, line := range numberedLines(text) {
		if line = trimLineEnd(line); line == "" {
			continue
		}
		cells := strings.Split(line, string(d.separator))
		if err := checkRecord(len(records), len(cells), number); err != nil {
			return records, err
		}
		records = append(records, record{cells, number})
	}
	return records, nil
}

// splitTabs reads TSV, in which spreadsheets quote cells and other programs
// leave quotes as text. It returns the dialect that fits the whole file.
func splitTabs(text string) ([]record, dialect, error) {
	quoted, literal := dialect{separator: '\t'}, dialect{separator: '\t', literal: true}
	lines, err := literal.split(text)
	first := indexFunc(lines, record.opensQuote)
	if err != nil || first < 0 {
		return lines, literal, err
	}
	records, err := quoted.split(text)
	if err == nil && quotesAreSyntax(lines, records, first) {
		return records, quoted, nil
	}
	if err != nil && !evenFrom(lines, first) {
		return nil, quoted, err
	}
	return lines, literal, nil
}

func (r record) opensQuote() bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.HasPrefix(cell, `"`) })
}

// quotesAreSyntax weighs the two readings of a file that has both. The first quote opens in lines[first].
func quotesAreSyntax(lines, records []record, first int) bool {
	if !evenFrom(lines, first) {
		return true // only the quotes make it a table
	}
	if len(records) != len(lines) {
		return false // stray quotes would swallow whole rows
	}
	needed := strings.HasPrefix(lines[first].cells[0], `"`) // as when every cell is quoted
	for i, line := range each(lines) {
		for j, cell := range line.cells {
			if !strings.HasPrefix(cell, `"`) {
				if strings.Contains(cell, `"`) {
					return false // a program that quotes would have quoted this
				}
			} else if j >= len(records[i].cells) || strings.ContainsAny(records[i].cells[j], "\",\t") || strings.HasPrefix(cell, `" `) {
				needed = true
			}
		}
	}
	return needed
}

// evenFrom reports whether the records from start on have the usual number of cells.
func evenFrom(records []record, start int) bool {
	usual, _ := usualLength(records)
	return indexFunc(records[start:], func(r record) bool { return len(r.cells) != usual && r.filled() > 0 }) < 0
}

// usualLength gives the commonest number of cells, the greater in a tie, and
// its share of the records that are not blank.
func usualLength(records []record) (length int, share float64) {
	counts, total := map[int]int{}, 0
	for _, r := range each(records) {
		if r.filled() == 0 {
			continue
		}
		n := len(r.cells)
		counts[n]++
		total++
		if counts[n] > counts[length] || counts[n] == counts[length] && n > length {
			length = n
		}
	}
	return length, float64(counts[length]) / float64(max(total, 1))
}
