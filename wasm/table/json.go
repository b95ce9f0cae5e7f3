package table

import (
	"encoding/json/jsontext"
	"errors"
	"io"
	"strings"
)

// document is a JSON file as it came. Write splices new members into it, so
// that every other value keeps its type and its spelling.
type document struct {
	source string
	rows   []span
}

type span struct{ start, end int }

const jsonSpace = " \t\r\n"

// looksLikeJSON tells JSON from text that merely starts with a bracket.
func looksLikeJSON(text string) bool {
	inner := strings.TrimLeft(text, "[{"+jsonSpace)
	return inner != text && (strings.HasPrefix(inner, `"`) || strings.Trim(inner, "]}"+jsonSpace) == "")
}

type jsonReader struct {
	*jsontext.Decoder
	table   *Table
	source  string
	columns map[string]int
	line    int // the line at offset counted
	counted int
}

func newDecoder(text io.Reader) *jsontext.Decoder {
	// Exports of cut-off posts hold half surrogate pairs, which read as U+FFFD.
	return jsontext.NewDecoder(text, jsontext.AllowInvalidUTF8(true))
}

func (t *Table) readJSON(text string) error {
	t.document.source = text
	r := jsonReader{Decoder: newDecoder(newProgressReader(text)), table: t, source: text, columns: map[string]int{}, line: 1}
	err := r.readDocument()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return lineError(lineAt(text, min(int(syntax.ByteOffset), len(text))), "invalid JSON: %v", syntax.Err)
	}
	t.padRows()
	return err
}

func (r *jsonReader) readDocument() error {
	r.table.Format = JSON
	if start, ok := wrappedRows(r.source); ok {
		for r.InputOffset() < start {
			if _, err := r.ReadToken(); err != nil {
				return err
			}
		}
		return r.readRows()
	}
	if r.PeekKind() != '[' {
		r.table.Format = JSONLines
	} else if _, err := r.ReadToken(); err != nil {
		return err
	}
	if err := r.readRows(); err != nil {
		return err
	}
	if _, err := r.ReadToken(); !errors.Is(err, io.EOF) {
		return lineError(r.nextLine(), "more follows the end of the JSON array; use one array of objects, or one object a line")
	}
	return nil
}

// wrappedRows finds the rows in a file such as {"data": [{...}, {...}]}: a lone
// object with exactly one array of objects. It returns the offset after the bracket.
func wrappedRows(text string) (start int64, ok bool) {
	decoder := newDecoder(newProgressReader(text))
	if token, err := decoder.ReadToken(); err != nil || token.Kind() != '{' {
		return 0, false
	}
	arrays := 0
	for decoder.PeekKind() == '"' && decoder.SkipValue() == nil {
		value, err := decoder.ReadValue()
		if err != nil {
			return 0, false
		}
		if value.Kind() == '[' && value[1:].Kind() == '{' {
			start = decoder.InputOffset() - int64(len(value)) + 1
			arrays++
		}
	}
	return start, arrays == 1 && strings.Trim(text[decoder.InputOffset():], jsonSpace) == "}"
}

// readRows reads up to the end of the array that is open, or else of the file.
func (r *jsonReader) readRows() error {
	for {
		kind := r.PeekKind()
		if kind == ']' || kind == 0 {
			if _, err := r.ReadToken(); !errors.Is(err, io.EOF) {
				return err
			}
			return nil
		}
		line := r.nextLine()
		start := r.counted
		cells, err := r.readRow(kind)
		if err != nil {
			return err
		}
		if err := r.table.addRow(cells, line); err != nil {
			return err
		}
		r.table.document.rows = append(r.table.document.rows, span{start, int(r.InputOffset())})
	}
}

// nextLine moves on to the start of the next value, and returns its line.
func (r *jsonReader) nextLine() int {
	start := len(r.source) - len(strings.TrimLeft(r.source[r.InputOffset():], ","+jsonSpace))
	r.line += strings.Count(r.source[r.counted:start], "\n")
	r.counted = start
	return r.line
}

func (r *jsonReader) readRow(kind jsontext.Kind) ([]string, error) {
	cells := make([]string, len(r.table.Columns))
	if kind == '"' {
		return r.readCell(cells, "text")
	}
	if kind != '{' {
		return nil, lineError(r.line, `a row must be a JSON object, such as {"label": "de", "text": "Hallo"}, or a string`)
	}
	if _, err := r.ReadToken(); err != nil {
		return nil, err
	}
	for {
		key, err := r.ReadToken()
		if err != nil || key.Kind() == '}' {
			return cells, err
		}
		if cells, err = r.readCell(cells, key.String()); err != nil {
			return nil, err
		}
	}
}

func (r *jsonReader) readCell(cells []string, key string) ([]string, error) {
	column, known := r.columns[key]
	if !known {
		column = len(cells)
		if err := checkSize(len(r.table.Rows), column+1, r.line); err != nil {
			return nil, err
		}
		r.columns[key] = column
		r.table.Columns = appendColumn(r.table.Columns, key)
		cells = append(cells, "")
	}
	if r.PeekKind() == '"' {
		token, err := r.ReadToken()
		cells[column] = token.String()
		return cells, err
	}
	value, err := r.ReadValue()
	if value.Kind() != 'n' {
		cells[column] = string(value)
	}
	return cells, err
}

// AppendJSONString appends text as a JSON string, without reflection.
func AppendJSONString(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // fails only on invalid UTF-8, which it has replaced
	return out
}

// AppendJSONList appends items as a JSON array.
func AppendJSONList(out []byte, items []string) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = AppendJSONString(out, item)
	}
	return append(out, ']')
}

// parseJSONList reads a cell that holds a JSON array of strings or numbers.
func parseJSONList(cell string) (items []string, ok bool) {
	if !strings.HasPrefix(cell, "[") || !jsontext.Value(cell).IsValid() {
		return nil, false
	}
	decoder := newDecoder(strings.NewReader(cell))
	for {
		token, err := decoder.ReadToken()
		switch {
		case err != nil:
			return items, true
		case token.Kind() == '"' || token.Kind() == '0':
			items = append(items, token.String())
		case token.Kind() == '{':
			return nil, false
		}
	}
}
