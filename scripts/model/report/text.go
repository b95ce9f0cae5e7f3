package report

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
)

// kindsTable compares each kind of text with the clean rows that it was made from.
func kindsTable(m Model, sets evaluate.Sets) *figures.Table {
	t, clean := figures.New("kinds", "Kind", "Rows", "Clean", "Rewritten"), evaluate.Queries(evaluate.OutOfBox.Rows(sets[evaluate.Sentences]))
	for _, kind := range evaluate.Kinds {
		rewritten := evaluate.Rewrite(clean, kind.Rewrite)
		originals := slices.DeleteFunc(slices.Clone(clean), func(row evaluate.Row) bool {
			_, isRewritten := slices.BinarySearchFunc(rewritten, row, func(a, b evaluate.Row) int { return a.Index - b.Index })
			return !isRewritten
		})
		t.Add(kind.Name, fmt.Sprint(len(rewritten)), rightShare(m, originals), rightShare(m, rewritten))
	}
	chinese := evaluate.Ground{Languages: []string{"zh"}}.Rows(sets[evaluate.Flores])
	outcomes := evaluate.Detect(m.Detector, evaluate.Rewrite(chinese, evaluate.Typed(12)))
	t.Add("Both Chinese scripts: the exact tag, from 12 characters of FLORES", fmt.Sprint(len(outcomes)), "",
		percent(outcomes.Share(func(o evaluate.Outcome) bool { return o.Answer == o.Tag })))
	return t
}

func rightShare(m Model, rows []evaluate.Row) string {
	return percent(evaluate.Detect(m.Detector, rows).Share(evaluate.Outcome.IsRight))
}

func segmentTable(models []Model, sets evaluate.Sets, switching []evaluate.Row) *figures.Table {
	results := map[string]evaluate.Segmentation{}
	for _, m := range models {
		results[m.Name] = evaluate.Segment(m.Detector, evaluate.OutOfBox.Rows(sets[evaluate.Flores]))
	}
	t := newModelTable("segment", "", models)
	t.measure("Characters right, in two sentences joined by a space", func(m Model) string { return percent(results[m.Name].Pairs) })
	t.measure("Single sentences that stay one span", func(m Model) string { return percent(results[m.Name].Whole) })
	t.measure("Characters right, in a switch of 2 / 4 / 6 words inside a sentence", func(m Model) string {
		return each(evaluate.SwitchLengths, func(length int) string { return percent(results[m.Name].Switches[length]) })
	})
	t.measure("Posts that mix two languages: words of the rarer one right / unmixed posts that stay one span", func(m Model) string {
		minority, whole := evaluate.Switches(m.Detector, switching)
		return percent(minority) + " / " + percent(whole)
	})
	return t.Table
}

func preferTable(models []Model, sets evaluate.Sets) *figures.Table {
	t := newModelTable("prefer", "Single words, common 54", models)
	random := rand.New(rand.NewPCG(1, 1))
	hinted := func(name string, hint func(language string) []string) {
		t.measure(name, func(m Model) string {
			var outcomes evaluate.Outcomes
			for _, language := range evaluate.Common {
				rows := evaluate.Ground{Languages: []string{language}}.Rows(sets[evaluate.Words])
				for some := range slices.Chunk(rows, 10) {
					outcomes = append(outcomes, evaluate.Detect(m.With(detector.Options{Prefer: hint(language)}), some)...)
				}
			}
			return percent(outcomes.MacroRecall())
		})
	}
	hinted("No hint", func(string) []string { return nil })
	hinted("The right language", func(language string) []string { return []string{language} })
	hinted("The right language and English", func(language string) []string { return []string{language, "en"} })
	hinted("A wrong language, at random", func(language string) []string {
		wrong := slices.DeleteFunc(slices.Clone(evaluate.Common), func(l string) bool { return l == language })
		return wrong[random.IntN(len(wrong)):][:1]
	})
	hinted("English, right or wrong", func(string) []string { return []string{"en"} })
	return t.Table
}
