// Package table makes sense of users' files: CSV, TSV, JSON, JSON Lines,
// fastText lines and plain text.
//
//	t, err := table.Read(data, "posts.csv")
//	samples, err := t.Samples("", "") // finds the label and text columns
//	out, err := t.Write(table.Column{Name: "language", Values: tags})
//
// Errors are written for the file's owner, and name the cause and the line.
// Each function reports its progress often, so that a browser can pause or abandon it.
package table

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"strings"
	"unicode/utf8"

	"isogloss/wasm/bounds"
	"isogloss/wasm/progress"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits past which Read refuses a file.
const (
	MaxBytes   = 100_000_000
	MaxRows    = 2_000_000
	MaxColumns = 1_000
	MaxCells   = 10_000_000
)

// Format is a kind of file. But for FastText, it is also the usual extension.
type Format string

// The formats that Read knows.
const (
	CSV       Format = "csv"
	TSV       Format = "tsv"
	JSON      Format = "json"
	JSONLines Format = "jsonl"
	FastText  Format = "fasttext"
	Text      Format = "txt"
)

// Formats lists them.
var Formats = []Format{CSV, TSV, JSON, JSONLines, FastText, Text}

// Table is a file's rows, with what Write needs to give the file back.
type Table struct {
	Format  Format
	Columns []string   // distinct and not empty; "column 1" and so on where the file names none
	Rows    [][]string // each as long as Columns; a JSON null is "", any other non-string its JSON text
	Lines   []int      // the line on which each row starts, from 1
	Skipped []int      // lines with content that are no row: titles, and repeats of the header

	byteOrderMark string
	sheet         sheet
	document      document
}

// Read reads a table from UTF-8, or from UTF-16 with a byte-order mark. The
// format follows from the content; the file's name, which may be empty, settles doubt.
func Read(data []byte, name string) (*Table, error) {
	if len(data) > MaxBytes {
		return nil, bounds.Errorf("the file is larger than the limit of %d MB; split it", MaxBytes/1_000_000)
	}
	next := progress.Split(2)
	next("reading")
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	t := &Table{byteOrderMark: byteOrderMark(data)}
	parse, err := t.parser(text, extensionFormat(name))
	if err != nil {
		return nil, err
	}
	next("reading")
	if err := parse(text); err != nil {
		return nil, err
	}
	if len(t.Rows) == 0 {
		return nil, fmt.Errorf("the file has no rows")
	}
	return t, nil
}

// parser works out the format, and returns the function that reads it.
func (t *Table) parser(text string, named Format) (func(string) error, error) {
	start := strings.TrimSpace(text)
	t.sheet.crlf = hasCRLF(text)
	switch {
	case start == "":
		return t.readText, nil
	case strings.HasPrefix(start, "```") && named != Text:
		return nil, lineError(lineAt(text, strings.Index(text, "```")), "remove the ``` lines around the data")
	case named == JSON || named != CSV && named != TSV && looksLikeJSON(start):
		return t.readJSON, nil
	case strings.HasPrefix(start, fastTextPrefix):
		return t.readFastText, nil
	}
	if dialect, ok := sniffDialect(text, named); ok {
		return func(text string) error { return t.readSheet(text, dialect) }, nil
	}
	return t.readText, nil
}

func extensionFormat(name string) Format {
	switch strings.ToLower(path.Ext(name)) {
	case ".csv":
		return CSV
	case ".tsv", ".tab":
		return TSV
	case ".json", ".jsonl", ".ndjson":
		return JSON
	case ".txt":
		return Text
	}
	return ""
}

const (
	utf8Mark        = "\xef\xbb\xbf"
	utf16LittleMark = "\xff\xfe"
	utf16BigMark    = "\xfe\xff"
)

func byteOrderMark(data []byte) string {
	for _, mark := range []string{utf8Mark, utf16LittleMark, utf16BigMark} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return mark
		}
	}
	return ""
}

func decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return "", fmt.Errorf("the file is a workbook or a zip archive; save it as CSV UTF-8")
	}
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return "", fmt.Errorf("the file is gzipped; unpack it")
	}
	var decoded strings.Builder
	decoded.Grow(len(data))
	if _, err := io.Copy(&decoded, transform.NewReader(newProgressReader(data), unicode.BOMOverride(transform.Nop))); err != nil {
		return "", fmt.Errorf("the file is not text: %w", err)
	}
	text := decoded.String()
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // old Mac line ends
	}
	for number, line := range numberedLines(text) {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", lineError(number, "this is not UTF-8 text (another encoding, or a NUL); save the file as UTF-8")
		}
	}
	return text, nil
}

func hasCRLF(text string) bool {
	for _, line := range numberedLines(text) {
		if strings.HasSuffix(line, "\r\n") {
			return true
		}
	}
	return false
}

func (t *Table) addRow(cells []string, line int) error {
	if err := checkSize(len(t.Rows)+1, len(t.Columns), line); err != nil {
		return err
	}
	t.Rows = append(t.Rows, cells)
	t.Lines = append(t.Lines, line)
	return nil
}

func (t *Table) padRows() {
	for i, row := range each(t.Rows) {
		t.Rows[i] = padded(row, len(t.Columns))
	}
}

func padded(cells []string, width int) []string {
	if len(cells) >= width {
		return cells[:width:width]
	}
	return append(make([]string, 0, width), cells...)[:width]
}

func checkSize(rows, columns, line int) error {
	switch {
	case rows > MaxRows:
		return bounds.Errorf("line %d: the file has more than the limit of %d rows; split it", line, MaxRows)
	case columns > MaxColumns:
		return bounds.Errorf("line %d: the file has more than the limit of %d columns; remove some", line, MaxColumns)
	case rows*columns > MaxCells:
		return bounds.Errorf("line %d: the file has more than the limit of %d cells; split it", line, MaxCells)
	}
	return nil
}

func lineError(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}

func isBlank(cell string) bool {
	return strings.TrimSpace(cell) == ""
}

func trimLineEnd(line string) string {
	return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
}
