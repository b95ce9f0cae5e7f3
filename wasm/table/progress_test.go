package table

import (
	"strings"
	"testing"

	. "isogloss/wasm/lab/methodtest"
	"isogloss/wasm/progress"
)

func TestEveryFormatPausesAsItGoes(t *testing.T) {
	const rows, words = 5000, "Wo ist der Bahnhof, bitte, und wann geht der nächste Zug nach Chur?"
	object := `{"label": "de", "text": "` + words + `"}`
	for name, text := range map[string]string{
		"CSV":        "label,text\n" + strings.Repeat(`de,"`+words+"\"\n", rows),
		"TSV":        strings.Repeat("de\t"+words+"\n", rows),
		"JSON":       `{"data": [` + strings.Repeat(object+",", rows-1) + object + "]}",
		"JSON Lines": strings.Repeat(object+"\n", rows),
		"fastText":   strings.Repeat("__label__de "+words+"\n", rows),
	} {
		var reports int
		var reached, longestStep float64
		job := func(work func()) {
			reports = 0
			progress.NewJob(func(_ string, fraction float64) {
				reports, reached, longestStep = reports+1, fraction, max(longestStep, fraction-reached)
			}).Run(work)
		}
		var table *Table
		job(func() { table = Must(Read([]byte(text), "")) })
		if len(table.Rows) != rows || reached < 0.9 || longestStep > 0.2 {
			t.Errorf("%s: %d rows, with progress up to %v in steps of %v", name, len(table.Rows), reached, longestStep)
		}
		const minPauses = rows / 200
		if job(func() { Must(table.Samples("", "")) }); reports < minPauses {
			t.Errorf("%s: Samples paused %d times", name, reports)
		}
		if job(func() { Must(table.Write(Column{Name: "tag", Values: make([]string, rows)})) }); reports < minPauses {
			t.Errorf("%s: Write paused %d times", name, reports)
		}
	}
}
