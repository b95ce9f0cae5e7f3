package table

import (
	"strings"
	"unicode"
)

const fastTextPrefix = "__label__"

func (t *Table) readText(text string) error {
	t.Format, t.Columns = Text, []string{"text"}
	return t.readLines(text, func(line string, _ int) ([]string, error) {
		return []string{line}, nil
	})
}

func (t *Table) readFastText(text string) error {
	t.Format, t.Columns = FastText, []string{"label", "text"}
	return t.readLines(text, splitFastText)
}

// readLines makes a row of each line that is not blank. Such files have no
// room for more columns, so they are laid out to be written as TSV.
func (t *Table) readLines(text string, split func(line string, number int) ([]string, error)) error {
	t.sheet.separator, t.sheet.header.cells = '\t', t.Columns
	for number, line := range numberedLines(text) {
		if isBlank(line) {
			continue
		}
		cells, err := split(trimLineEnd(line), number)
		if err != nil {
			return err
		}
		if err := t.addRow(cells, number); err != nil {
			return err
		}
	}
	return nil
}

func splitFastText(line string, number int) ([]string, error) {
	var labels []string
	line = strings.TrimSpace(line)
	for strings.HasPrefix(line, fastTextPrefix) {
		end := strings.IndexFunc(line, unicode.IsSpace)
		if end < 0 {
			end = len(line)
		}
		labels = append(labels, line[len(fastTextPrefix):end])
		line = strings.TrimSpace(line[end:])
	}
	switch {
	case len(labels) == 0:
		return nil, lineError(number, "unlike the first line, this one does not start with %s", fastTextPrefix)
	case strings.Contains(line, " "+fastTextPrefix):
		return nil, lineError(number, "a %s follows the text; move it to the start of the line", fastTextPrefix)
	case len(labels) == 1:
		return []string{labels[0], line}, nil
	}
	return []string{string(AppendJSONList(nil, labels)), line}, nil
}
