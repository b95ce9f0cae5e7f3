// Package figures writes every measured figure in the docs. A measurement gives tables, which are
// kept in docs/figures. A page names a table, or one cell of it, between two comments:
//
//	<!-- download -->...<!-- / -->
//	<!-- download; isogloss/tiny; KB -->...<!-- / -->
package figures

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"isogloss/scripts/must"
)

const folder = "docs/figures"

// A Table is the result of a measurement. Its first row names the columns, and its first column the rows.
type Table struct {
	Name string
	Rows [][]string
}

// New returns a table with no figures yet.
func New(name string, columns ...string) *Table { return &Table{name, [][]string{columns}} }

// Add adds a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Markdown lays the table out, with figures to the right.
func (t *Table) Markdown() string {
	var rule, lines []string
	for column := range t.Rows[0] {
		rule = append(rule, "---:")
		if column == 0 || slices.ContainsFunc(t.Rows[1:], func(row []string) bool { return strings.ContainsAny(row[column], "`aiou") }) {
			rule[column] = "---"
		}
	}
	for _, cells := range slices.Insert(slices.Clone(t.Rows), 1, rule) {
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |\n")
	}
	return strings.Join(lines, "")
}

// Print shows tables on standard output.
func Print(tables ...*Table) {
	for _, t := range tables {
		fmt.Printf("%s\n\n%s\n", t.Name, t.Markdown())
	}
}

func (t *Table) save() {
	var file bytes.Buffer
	must.Do(csv.NewWriter(&file).WriteAll(t.Rows))
	must.Do(os.WriteFile(path.Join(folder, t.Name+".csv"), file.Bytes(), 0o644))
}

// A store reads saved tables. It keeps the first error, and gives empty results from then on.
type store struct {
	root fs.FS
	err  error
}

func (s *store) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *store) table(name string) *Table {
	if name == "headline" {
		return s.headline()
	}
	file, err := fs.ReadFile(s.root, path.Join(folder, name+".csv"))
	s.fail(err)
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	s.fail(err)
	if s.err != nil {
		return New(name, "")
	}
	return &Table{name, rows}
}

// cell finds a figure by the names of its row and column, whose backticks may be left out.
func (s *store) cell(name, row, column string) string {
	rows := s.table(name).Rows
	isSame := func(a, b string) bool { return strings.ReplaceAll(a, "`", "") == strings.ReplaceAll(b, "`", "") }
	y := slices.IndexFunc(rows, func(cells []string) bool { return isSame(cells[0], row) })
	x := slices.IndexFunc(rows[0], func(cell string) bool { return isSame(cell, column) })
	if x < 0 || y < 0 {
		s.fail(fmt.Errorf("the table %s has no figure for %q under %q", name, row, column))
		return ""
	}
	return rows[y][x]
}
