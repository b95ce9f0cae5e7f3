package table

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func mustRead(t testing.TB, text, name string) *Table {
	t.Helper()
	table, err := Read([]byte(text), name)
	if err != nil {
		t.Fatalf("Read(%q, %q): %v", text, name, err)
	}
	return table
}

func utf16File(text string) string {
	data, _ := encode([]byte(text), utf16LittleMark)
	return string(data)
}

const cleanCSV = "label,text\nde,\"Grüß dich, Welt\"\nen,\"Say \"\"hi\"\" to them\"\nde,Guten Tag\n"

var cleanSamples = []Sample{
	{[]string{"de"}, "Grüß dich, Welt"},
	{[]string{"en"}, `Say "hi" to them`},
	{[]string{"de"}, "Guten Tag"},
}

const (
	tabRows  = "de\tGrüß dich, Welt\nen\tSay \"hi\" to them\nde\tGuten Tag\n"
	jsonRows = `{"label":"de","text":"Gr\u00fcß dich, Welt"}` + "\n" + `{"text":"Say \"hi\" to them","label":["en"]}` + "\n" + `{"label":"de","text":"Guten Tag"}`
)

// savedForms holds the clean samples as people save them.
var savedForms = map[string]string{
	"clean.csv":           cleanCSV,
	"bom-crlf.csv":        utf8Mark + strings.ReplaceAll(cleanCSV, "\n", "\r\n"),
	"old-mac.csv":         strings.ReplaceAll(cleanCSV, "\n", "\r"),
	"trailing-space.csv":  strings.ReplaceAll(cleanCSV, "\n", " \n"),
	"trailing-comma.csv":  strings.ReplaceAll(cleanCSV, "\n", ",\n"),
	"empty-rows.csv":      "\n" + strings.ReplaceAll(cleanCSV, "\n", "\n,\n\n  \n"),
	"title.csv":           "My samples\n\n" + cleanCSV,
	"padded-title.csv":    "My samples,\n,\n" + cleanCSV,
	"metadata.csv":        "Exported,2024-05-01\nLanguage,all\n\n" + cleanCSV,
	"joined.csv":          strings.Replace(cleanCSV, "de,Guten", "label,text\nde,Guten", 1),
	"headerless.csv":      strings.TrimPrefix(cleanCSV, "label,text\n"),
	"other-names.csv":     "Beispiele,\n" + strings.Replace(cleanCSV, "label,text", "Sprache,Satz", 1),
	"semicolons.csv":      "Label;TEXT\n" + strings.ReplaceAll(tabRows, "\t", ";"),
	"sep-line.csv":        "sep=|\nlabel|text\n" + strings.ReplaceAll(tabRows, "\t", "|"),
	"spaced.csv":          "label, text\nde, \"Grüß dich, Welt\"\nen, Say \"hi\" to them\nde, Guten Tag",
	"more-columns.csv":    ",Sentence ,id,Dialect\n0,\"Grüß dich, Welt\",7,de\n1,Say \"hi\" to them,8,en\n2,Guten Tag,9,de\n",
	"headerless.tsv":      tabRows,
	"misnamed.tsv":        strings.ReplaceAll(tabRows, "\t", ";"),
	"titled.tsv":          "My samples\n" + tabRows,
	"text-first.tsv":      "Grüß dich, Welt\tde\nSay \"hi\" to them\ten\nGuten Tag\tde\n",
	"excel-unicode.txt":   utf16File("label\ttext\r\nde\t\"Grüß dich, Welt\"\r\nen\t\"Say \"\"hi\"\" to them\"\r\nde\tGuten Tag\r\n"),
	"lines.jsonl":         jsonRows + "\n\n",
	"array.json":          "[\n" + strings.ReplaceAll(jsonRows, "\n", ",\n") + "\n]",
	"wrapped.json":        `{"version":[1],"data":[` + strings.ReplaceAll(jsonRows, "\n", ",") + `],"count":3}`,
	"fasttext.txt":        "__label__de Grüß dich, Welt\n__label__en\tSay \"hi\" to them\r\n\n__label__de Guten Tag",
	"commas-in-a-txt.txt": cleanCSV,
}

func TestSavedFormsGiveTheCleanSamples(t *testing.T) {
	for name, text := range savedForms {
		for _, given := range []string{name, ""} {
			table, err := Read([]byte(text), given)
			if err != nil {
				t.Errorf("%s named %q: %v", name, given, err)
				continue
			}
			if got, err := table.Samples("", ""); !reflect.DeepEqual(got, cleanSamples) {
				t.Errorf("%s named %q: %q, %v", name, given, got, err)
			}
		}
	}
}

func TestColumnsAndRows(t *testing.T) {
	for _, c := range []struct {
		why, name, text string
		want            [][]string // the columns, then the rows
	}{
		{"stray quotes", "", "da\t\"Nej\", siger han.\nen\t\"Open\nen\tshut\"\n",
			[][]string{{"column 1", "column 2"}, {"da", `"Nej", siger han.`}, {"en", `"Open`}, {"en", `shut"`}}},
		{"stray quotes that pair up", "", "en\t\"Open\nen\tshut\"\n", [][]string{{"column 1", "column 2"}, {"en", `"Open`}, {"en", `shut"`}}},
		{"a quoted sentence", "", "en\t\"Go.\"\nen\tStay.\n", [][]string{{"column 1", "column 2"}, {"en", `"Go."`}, {"en", "Stay."}}},
		{"a line break in TSV", "", "label\ttext\nen\t\"a\nb\"\n", [][]string{{"label", "text"}, {"en", "a\nb"}}},
		{"a word that is a column name", "", "en\ttext\nen\tword\n", [][]string{{"column 1", "column 2"}, {"en", "text"}, {"en", "word"}}},
		{"one row a label", "", "en\tHello\nde\tHallo\n", [][]string{{"column 1", "column 2"}, {"en", "Hello"}, {"de", "Hallo"}}},
		{"prose", "", "Hello, world\n\nWell, then\n", [][]string{{"text"}, {"Hello, world"}, {"Well, then"}}},
		{"prose with a column name", "", "Write, text, call\nor not\n", [][]string{{"text"}, {"Write, text, call"}, {"or not"}}},
		{"prose in brackets", "", "[Chorus]\nla la\n", [][]string{{"text"}, {"[Chorus]"}, {"la la"}}},
		{"numbers in prose", "a.txt", "It costs 1,50\nor 2,50\n", [][]string{{"text"}, {"It costs 1,50"}, {"or 2,50"}}},
		{"one quoted column", "", "text\n\"a, b\"\nc\n", [][]string{{"text"}, {"a, b"}, {"c"}}},
		{"one unquoted column", "a.csv", "Satz\nJa, gut\nNein, danke\n", [][]string{{"Satz"}, {"Ja, gut"}, {"Nein, danke"}}},
		{"a survey", "a.csv", "Time,What did you think of it?\n9:30,Good\n", [][]string{{"Time", "What did you think of it?"}, {"9:30", "Good"}}},
		{"odd names, a short row", "a.csv", "text,,text\na,b,c\nd\n", [][]string{{"text", "column 2", "text_2"}, {"a", "b", "c"}, {"d", "", ""}}},
		{"JSON values", "", `{"a":1.50,"b":null}` + "\n" + `{"c":{"d":[true]}}`, [][]string{{"a", "b", "c"}, {"1.50", "", ""}, {"", "", `{"d":[true]}`}}},
		{"JSON strings", "", `["a", "b"]`, [][]string{{"text"}, {"a"}, {"b"}}},
	} {
		table := mustRead(t, c.text, c.name)
		if got := append([][]string{table.Columns}, table.Rows...); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestSkippedLinesAreReported(t *testing.T) {
	table := mustRead(t, savedForms["metadata.csv"], "")
	if !reflect.DeepEqual(table.Skipped, []int{1, 2}) || !reflect.DeepEqual(table.Lines, []int{5, 6, 7}) {
		t.Errorf("skipped %v, rows on %v", table.Skipped, table.Lines)
	}
}

func TestSeveralLabels(t *testing.T) {
	for text, want := range map[string][]string{
		"a,b\tone\na\ttwo\nb\tthree\na,b\tfour":     {"a", "b"},
		"label\ttext\nNorsk, Bokmål\tone\nNorsk\tx": {"Norsk, Bokmål"},
		"__label__a __label__b one":                 {"a", "b"},
		`{"label":["a", 2, "a"],"text":"one"}`:      {"a", "2"},
	} {
		samples, err := mustRead(t, text, "").Samples("", "")
		if err != nil || !reflect.DeepEqual(samples[0].Labels, want) {
			t.Errorf("%q: got %q, %v", text, samples, err)
		}
	}
}

func TestDocumentedColumnNames(t *testing.T) {
	page, err := os.ReadFile("../../docs/files.md")
	if err != nil {
		t.Fatal(err)
	}
	for role, header := range map[string]string{"Label": "note,%s,text", "Text": "note,label,%s"} {
		names := regexp.MustCompile("`(.+?)`").FindAllSubmatch(regexp.MustCompile(`(?m)^\| `+role+` \|.*`).Find(page), -1)
		if len(names) < 10 {
			t.Fatalf("the docs list only %d names for %s", len(names), role)
		}
		for _, name := range names {
			samples, err := mustRead(t, fmt.Sprintf(header, name[1])+"\nx,de,Hallo\n", "").Samples("", "")
			if want := []Sample{{[]string{"de"}, "Hallo"}}; !reflect.DeepEqual(samples, want) {
				t.Errorf("a column named %q gives %q, %v", name[1], samples, err)
			}
		}
	}
}

func TestChosenColumns(t *testing.T) {
	table := mustRead(t, "label,Home Town,text,reply\nx,Chur,a,b\n", "")
	samples, err := table.Samples("home_town", "4")
	if want := []Sample{{[]string{"Chur"}, "b"}}; !reflect.DeepEqual(samples, want) {
		t.Errorf("got %q, %v", samples, err)
	}
	if _, err := table.Samples("town", ""); err == nil || !strings.Contains(err.Error(), `no column "town"; choose one of "label", "Home Town"`) {
		t.Errorf("got %v", err)
	}
}

func TestErrorsNameCauseAndLine(t *testing.T) {
	for _, c := range [][2]string{
		{"", "no rows"},
		{"label,text\n", "no rows"},
		{"[]", "no rows"},
		{"PK\x03\x04", "workbook"},
		{"\x1f\x8b\x08", "gzipped"},
		{"label,text\nde,Gr\xfc\xdf\n", "line 2: this is not UTF-8"},
		{"l\x00a\x00", "line 1: this is not UTF-8"},
		{"label,text\nde,a\nde,b, c\n", "line 3: 3 cells, where line 1 has 2"},
		{"de\ta\nde\tb\nde\tc\td\n", "line 3: 3 cells"},
		{"label,text\nde,\"open\nen,b\n", "line 2: a quoted cell"},
		{"label,text\nde,\"Ja\" sagt er\nen,\"b\"\n", "line 2: a quoted cell"},
		{"label,text\nde,a\nen,\n", `line 3: no text in "text"`},
		{"label,text\n,a\n", `line 2: no label in "label"`},
		{"\ta first text\nde\tb\nde\tc\n", "line 1: no label"},
		{"language,dialect,text\na,b,c\n", "which column holds the labels"},
		{"id,text\n1,a\n2,b\n", "which column holds the labels"},
		{"id,label\n1,a\n2,b\n", "which column holds the texts"},
		{"just\nwords\n", "one column"},
		{"{\"a\":1}\n{\"a\":}\n", "line 2: invalid JSON"},
		{"{\"a\":1,\n\"a\":2}\n", "line 2: invalid JSON: duplicate"},
		{"[{\"a\":1},\n{\"a\":2}", "line 2: invalid JSON"},
		{"[{\"a\":1},\n5]", "line 2: a row must be"},
		{"[{\"a\":1}]\n[]", "line 2: more follows"},
		{"__label__a x\ny\n", "line 2: unlike the first"},
		{"```csv\n" + cleanCSV + "```", "line 1: remove the ```"},
		{"label,text" + strings.Repeat(",x", MaxColumns), "limit of 1000 columns"},
		{strings.Repeat("a\n", MaxRows+1), "limit of 2000000 rows"},
		{"label,text" + strings.Repeat(",x", MaxColumns-2) + strings.Repeat("\na,b", MaxCells/MaxColumns+1), "limit of 10000000 cells"},
	} {
		table, err := Read([]byte(c[0]), "")
		if err == nil {
			_, err = table.Samples("", "")
		}
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60q: got %v, want %q", c[0], err, c[1])
		}
	}
	if _, err := Read(make([]byte, MaxBytes+1), ""); err == nil || !strings.Contains(err.Error(), "100 MB") {
		t.Errorf("a file over the limit: got %v", err)
	}
}

func BenchmarkRead100000Rows(b *testing.B) {
	for name, text := range map[string]string{
		"csv":   "label,text\n" + strings.Repeat("de,\"Wo ist der Bahnhof, bitte? Ich suche ihn schon seit einer Stunde.\"\n", 100_000),
		"tsv":   strings.Repeat("de\tWo ist der Bahnhof, bitte? Ich suche ihn schon seit einer Stunde.\n", 100_000),
		"jsonl": strings.Repeat(`{"label":"de","text":"Wo ist der Bahnhof, bitte? Ich suche ihn schon seit einer Stunde."}`+"\n", 100_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustRead(b, text, "")
			}
		})
	}
}
