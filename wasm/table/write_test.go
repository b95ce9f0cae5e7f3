package table

import (
	"slices"
	"strings"
	"testing"
)

func labelled(t testing.TB, table *Table) Output {
	t.Helper()
	out, err := table.Write(
		Column{Name: "language", Values: slices.Repeat([]string{"de"}, len(table.Rows))},
		Column{Name: "p", Values: slices.Repeat([]string{"0.5"}, len(table.Rows)), Numeric: true})
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestWriteKeepsTheFile(t *testing.T) {
	for _, c := range []struct {
		text, want string
		format     Format
	}{
		{utf8Mark + "Title;\r\nid;text\r\n007;\"a;b\"\r\n;\r\n2;c\r\n", utf8Mark + "Title;\r\nid;text;language;p\r\n007;\"a;b\";de;0.5\r\n;\r\n2;c;de;0.5\r\n", CSV},
		{"sep=;\nlanguage;text\nx;y\n", "sep=;\nlanguage;text;language_2;p\nx;y;de;0.5\n", CSV},
		{"en\t\"Open\nen\tsay \"x\"\n", "en\t\"Open\tde\t0.5\nen\tsay \"x\"\tde\t0.5\n", TSV},
		{utf16File("id\ttext\n1\tü\n"), utf16File("id\ttext\tlanguage\tp\n1\tü\tde\t0.5\n"), TSV},
		{"one\n\"two\" three\n", "text\tlanguage\tp\none\tde\t0.5\n\"\"\"two\"\" three\"\tde\t0.5\n", TSV},
		{`{"n": 12345678901234567890, "t": "=1"}` + "\n\n{}\n", `{"n": 12345678901234567890, "t": "=1","language":"de","p":0.5}` + "\n\n" + `{"language":"de","p":0.5}` + "\n", JSONLines},
		{`{"rows": [ {"a": null } ], "z": 1}`, `{"rows": [ {"a": null,"language":"de","p":0.5 } ], "z": 1}`, JSON},
		{`["a"]`, `[{"text":"a","language":"de","p":0.5}]`, JSON},
	} {
		out := labelled(t, mustRead(t, c.text, ""))
		if string(out.Data) != c.want || out.Format != c.format || out.Escaped != 0 {
			t.Errorf("%q: got %s %q with %d escaped, want %q", c.text, out.Format, out.Data, out.Escaped, c.want)
		}
	}
}

func TestWriteGuardsFormulas(t *testing.T) {
	formulas := []string{"=1+1", "+cmd", "-2+3", "@SUM(A1)", " =A1", "＝A1", "-e", `"=A1" x`}
	harmless := []string{"-5", "+3.2", "-1,5", "-2e-3", "-5%", "-", "a=b", "'=1"}
	out := labelled(t, mustRead(t, "=id\ttext\n1\t"+strings.Join(slices.Concat(formulas, harmless), "\n1\t"), ""))
	again := mustRead(t, string(out.Data), "")
	if out.Escaped != len(formulas)+1 || again.Columns[0] != "'=id" {
		t.Errorf("%d cells escaped, columns %q", out.Escaped, again.Columns)
	}
	for i, want := range slices.Concat(formulas, harmless) {
		if i < len(formulas) {
			want = "'" + want
		}
		if got := again.Rows[i][1]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWriteChecksAddedColumns(t *testing.T) {
	table := mustRead(t, "id\ttext\n1\ta\n", "")
	if _, err := table.Write(Column{Name: "language"}); err == nil {
		t.Error("a column without values was accepted")
	}
	out, err := table.Write(Column{Name: "language", Values: []string{"=x\ty"}})
	if want := "id\ttext\tlanguage\n1\ta\t\"'=x\ty\"\n"; string(out.Data) != want || out.Escaped != 1 {
		t.Errorf("got %q, %v", out.Data, err)
	}
}
