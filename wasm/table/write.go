package table

import (
	"bytes"
	"encoding/csv"
	"encoding/json/jsontext"
	"fmt"
	"io"
	"slices"
	"strings"

	"isogloss/wasm/progress"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Column is a column to add, with one value a row.
type Column struct {
	Name    string
	Values  []string
	Numeric bool // JSON gets numbers rather than strings, and null for a value that is none
}

// Output is a written table.
type Output struct {
	Data    []byte
	Format  Format   // the table's own, but TSV for plain text and fastText lines
	Added   []string // the new columns' names, numbered where the table had them already
	Escaped int      // how many cells got an apostrophe, lest a spreadsheet run them
}

// Write gives the file back with columns added at the end of each row.
func (t *Table) Write(added ...Column) (Output, error) {
	progress.Stage("writing")
	names := slices.Clone(t.Columns)
	for _, column := range added {
		if len(column.Values) != len(t.Rows) {
			return Output{}, fmt.Errorf("the column %q has %d values for %d rows", column.Name, len(column.Values), len(t.Rows))
		}
		names = appendColumn(names, column.Name)
	}
	out := Output{Format: t.Format, Added: names[len(t.Columns):]}
	var err error
	switch t.Format {
	case JSON, JSONLines:
		out.Data = t.document.write(out.Added, added)
	case Text, FastText:
		out.Format = TSV
		fallthrough
	default:
		if out.Data, out.Escaped, err = t.writeSheet(out.Added, added); err != nil {
			return Output{}, err
		}
	}
	out.Data, err = encode(out.Data, t.byteOrderMark)
	return out, err
}

// encode keeps the file's byte-order mark, by which Excel knows the encoding.
func encode(text []byte, mark string) ([]byte, error) {
	if mark != utf16LittleMark && mark != utf16BigMark {
		return slices.Insert(text, 0, []byte(mark)...), nil
	}
	order := unicode.LittleEndian
	if mark == utf16BigMark {
		order = unicode.BigEndian
	}
	return io.ReadAll(transform.NewReader(newProgressReader(text), unicode.UTF16(order, unicode.UseBOM).NewEncoder()))
}

func (d document) write(names []string, added []Column) []byte {
	out := make([]byte, 0, len(d.source)+24*len(added)*len(d.rows))
	copied := 0
	for i, row := range each(d.rows) {
		out = append(out, d.source[copied:row.start]...)
		members, tail := `{"text":`+d.source[row.start:row.end], "}"
		if d.source[row.start] == '{' {
			members = strings.TrimRight(d.source[row.start:row.end-1], jsonSpace)
			tail = d.source[row.start+len(members) : row.end]
		}
		out = append(out, members...)
		for j, column := range added {
			if j > 0 || members != "{" {
				out = append(out, ',')
			}
			out = column.appendJSON(append(AppendJSONString(out, names[j]), ':'), i)
		}
		out = append(out, tail...)
		copied = row.end
	}
	return append(out, d.source[copied:]...)
}

func (c Column) appendJSON(out []byte, row int) []byte {
	if !c.Numeric {
		return AppendJSONString(out, c.Values[row])
	}
	if value := jsontext.Value(c.Values[row]); value.Kind() == '0' && value.IsValid() {
		return append(out, value...)
	}
	return append(out, "null"...)
}

func (t *Table) writeSheet(names []string, added []Column) (data []byte, escaped int, err error) {
	s := t.sheet
	lineEnd := "\n"
	if s.crlf {
		lineEnd = "\r\n"
	}
	var out bytes.Buffer
	if s.declared {
		out.WriteString("sep=" + string(s.separator) + lineEnd)
	}
	literal := s.literal && staysLiteral(names, added)
	writer := csv.NewWriter(&out)
	writer.Comma, writer.UseCRLF = s.separator, s.crlf
	var cells []string
	write := func(own, extra []string) {
		progress.Tick(ticksPerItem)
		cells = append(append(cells[:0], own...), extra...)
		for i, cell := range cells {
			if isFormula(cell) {
				cells[i] = "'" + cell
				escaped++
			}
		}
		if literal {
			out.WriteString(strings.Join(cells, "\t"))
			out.WriteString(lineEnd)
		} else {
			_ = writer.Write(cells) // writer.Error reports it
		}
	}
	others := s.others
	writeOthersAbove := func(line int) {
		for ; len(others) > 0 && others[0].line < line; others = others[1:] {
			write(others[0].cells, nil)
		}
	}
	if s.header.cells != nil {
		writeOthersAbove(s.header.line)
		write(padded(s.header.cells, len(t.Columns)), names)
	}
	values := make([]string, len(added))
	for i, row := range t.Rows {
		writeOthersAbove(t.Lines[i])
		for j, column := range added {
			values[j] = column.Values[i]
		}
		write(row, values)
	}
	writeOthersAbove(MaxBytes + 1)
	writer.Flush()
	return out.Bytes(), escaped, writer.Error()
}

// staysLiteral reports whether the new cells fit in a TSV file without quoting.
func staysLiteral(names []string, added []Column) bool {
	breaksRow := func(cell string) bool { return strings.ContainsAny(cell, "\t\r\n") }
	return !slices.ContainsFunc(names, breaksRow) &&
		!slices.ContainsFunc(added, func(c Column) bool { return indexFunc(c.Values, breaksRow) >= 0 })
}
