package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"isogloss/wasm/progress"
)

// Sample is a text with the labels that fit it: one, as a rule.
type Sample struct {
	Labels []string
	Text   string
}

// Samples gives one sample a row, from the columns with these names or numbers
// (from 1). A column left as "" is found by its usual names or its content.
func (t *Table) Samples(label, text string) ([]Sample, error) {
	labelColumn, textColumn, err := t.sampleColumns(label, text)
	if err != nil {
		return nil, err
	}
	labelCells := map[string][]string{}
	for _, row := range each(t.Rows) {
		labelCells[strings.TrimSpace(row[labelColumn])] = nil
	}
	for cell := range labelCells {
		progress.Tick(1)
		labelCells[cell] = splitLabels(cell, labelCells)
	}
	samples := make([]Sample, len(t.Rows))
	for i, row := range each(t.Rows) {
		sample := Sample{slices.Clone(labelCells[strings.TrimSpace(row[labelColumn])]), strings.TrimSpace(row[textColumn])}
		if len(sample.Labels) == 0 {
			return nil, lineError(t.Lines[i], "no label in %q; fill it in or remove the row", t.Columns[labelColumn])
		}
		if sample.Text == "" {
			return nil, lineError(t.Lines[i], "no text in %q; fill it in or remove the row", t.Columns[textColumn])
		}
		samples[i] = sample
	}
	return samples, nil
}

// splitLabels reads a JSON array, or a list with commas whose every part is
// also a cell by itself, so that "Norwegian, Bokmål" stays one label.
func splitLabels(cell string, cells map[string][]string) []string {
	parts, isList := parseJSONList(cell)
	if !isList {
		parts = strings.Split(cell, ",")
	}
	var labels []string
	seen := map[string]bool{"": true}
	for _, part := range parts {
		part = strings.TrimSpace(part)
		if _, alone := cells[part]; !alone && !isList {
			return []string{cell}
		}
		if !seen[part] {
			seen[part] = true
			labels = append(labels, part)
		}
	}
	return labels
}

const noColumn = -1

func (t *Table) sampleColumns(labelName, textName string) (label, text int, err error) {
	if len(t.Columns) < 2 {
		return 0, 0, errors.New("the file has one column, but samples need a label and a text; put a tab between them on each line")
	}
	if label, err = t.namedColumn(labelName); err != nil {
		return 0, 0, err
	}
	if text, err = t.namedColumn(textName); err != nil {
		return 0, 0, err
	}
	if label == noColumn {
		label = t.usualColumn(labelNames, text)
	}
	if text == noColumn {
		text = t.usualColumn(textNames, label)
	}
	if len(t.Columns) == 2 {
		label, text = t.completePair(label, text)
	}
	switch {
	case label == noColumn:
		return 0, 0, fmt.Errorf("cannot tell which column holds the labels; choose one of %s", t.columnList())
	case text == noColumn:
		return 0, 0, fmt.Errorf("cannot tell which column holds the texts; choose one of %s", t.columnList())
	case label == text:
		return 0, 0, fmt.Errorf("the column %q cannot hold both the labels and the texts", t.Columns[label])
	}
	return label, text, nil
}

func (t *Table) namedColumn(name string) (int, error) {
	if name == "" {
		return noColumn, nil
	}
	if exact := slices.Index(t.Columns, name); exact >= 0 {
		return exact, nil
	}
	if alike := t.matching([]string{nameKey(name)}, noColumn); len(alike) == 1 {
		return alike[0], nil
	}
	if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= len(t.Columns) {
		return number - 1, nil
	}
	return 0, fmt.Errorf("the file has no column %q; choose one of %s", name, t.columnList())
}

func (t *Table) usualColumn(names []string, taken int) int {
	for _, wanted := range [][]string{names[:1], names} {
		if found := t.matching(wanted, taken); len(found) == 1 {
			return found[0]
		}
	}
	return noColumn
}

func (t *Table) matching(keys []string, taken int) []int {
	var found []int
	for i, name := range t.Columns {
		if i != taken && slices.Contains(keys, nameKey(name)) {
			found = append(found, i)
		}
	}
	return found
}

// completePair settles a table of two columns. Labels repeat more than texts do, or else are shorter.
func (t *Table) completePair(label, text int) (int, int) {
	if label == noColumn && text == noColumn {
		distinct0, size0 := t.countDistinct(0)
		distinct1, size1 := t.countDistinct(1)
		label = 0
		if distinct1 < distinct0 && size1 < 2*size0 || distinct1 == distinct0 && size1 < size0 {
			label = 1
		}
	}
	if label == noColumn && !t.isSerial(1-text) {
		label = 1 - text
	}
	if text == noColumn && !t.isSerial(1-label) {
		text = 1 - label
	}
	return label, text
}

// isSerial reports whether a column only numbers the rows.
func (t *Table) isSerial(column int) bool {
	if indexFunc(t.Rows, func(row []string) bool { return !isNumber(row[column]) }) >= 0 {
		return false
	}
	distinct, _ := t.countDistinct(column)
	return distinct == len(t.Rows)
}

func (t *Table) countDistinct(column int) (distinct, size int) {
	cells := map[string]bool{}
	for _, row := range each(t.Rows) {
		cells[row[column]] = true
		size += len(row[column])
	}
	return len(cells), size
}

func (t *Table) columnList() string {
	const shown = 12
	var quoted []string
	for _, name := range t.Columns[:min(len(t.Columns), shown)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	if len(t.Columns) > shown {
		quoted = append(quoted, "…")
	}
	return strings.Join(quoted, ", ")
}
