package table

import (
	"slices"
	"testing"
)

// FuzzRead checks that any file is refused or read into a rectangle, and that
// writing it keeps its rows and leaves no formula.
func FuzzRead(f *testing.F) {
	for name, text := range savedForms {
		f.Add([]byte(text), name)
	}
	f.Fuzz(func(t *testing.T, data []byte, name string) {
		table, err := Read(data, name)
		if err != nil {
			return
		}
		if len(table.Lines) != len(table.Rows) || !slices.IsSorted(table.Lines) {
			t.Fatalf("%d rows on lines %v", len(table.Rows), table.Lines)
		}
		for _, row := range table.Rows {
			if len(row) != len(table.Columns) {
				t.Fatalf("row %q under %q", row, table.Columns)
			}
		}
		if samples, err := table.Samples("", ""); err == nil && len(samples) != len(table.Rows) {
			t.Fatalf("%d samples from %d rows", len(samples), len(table.Rows))
		}
		out := labelled(t, table)
		if out.Format == JSON || out.Format == JSONLines {
			checkWrittenJSON(t, table, out)
		} else {
			checkWrittenSheet(t, table, out)
		}
	})
}

func checkWrittenJSON(t *testing.T, table *Table, out Output) {
	again := mustRead(t, string(out.Data), "out.json")
	if len(again.Rows) != len(table.Rows) || len(again.Columns) != len(table.Columns)+len(out.Added) {
		t.Fatalf("%q became %q", table.Rows, again.Rows)
	}
}

func checkWrittenSheet(t *testing.T, table *Table, out Output) {
	text, err := decode(out.Data)
	if err != nil {
		t.Fatal(err)
	}
	records, err := dialect{separator: table.sheet.separator, literal: table.sheet.literal}.split(text)
	if err != nil {
		t.Fatal(err)
	}
	rows := 0
	for _, r := range records {
		if slices.ContainsFunc(r.cells, isFormula) {
			t.Fatalf("a formula is left in %q", r.cells)
		}
		if len(r.cells) == len(table.Columns)+2 && r.cells[len(r.cells)-1] == "0.5" {
			rows++
		}
	}
	if rows < len(table.Rows) {
		t.Fatalf("%d of %d rows are in %q", rows, len(table.Rows), text)
	}
}
