package report

import (
	"fmt"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
)

// rightAndFooled gives the share of outcomes that are right and, in brackets, the share that are reliable and wrong.
func (c contender) rightAndFooled(outcomes evaluate.Outcomes) string {
	right := percent(outcomes.Share(evaluate.Outcome.IsRight))
	if !c.hasReliable {
		return right
	}
	return fmt.Sprintf("%s (%s)", right, percent(outcomes.Share(evaluate.Outcome.IsReliablyWrong)))
}

// documentsTable has the share of rows that are right, in the sets that have markup and in the hard cases.
func documentsTable(contenders []contender, folder corpus.Folder, sets evaluate.Sets) *figures.Table {
	t := figures.New("documents", "Right (reliable and wrong)", "Pages", "Interface strings", "Markdown", "Its sections", "Hard cases")
	inputs := [][]evaluate.Row{sets[evaluate.Pages], sets[evaluate.Interface], sets[evaluate.Markdown], sets[evaluate.MarkdownSections], evaluate.Cases(folder)}
	for _, c := range contenders {
		t.Add(append([]string{c.name}, mapped(inputs, func(rows []evaluate.Row) string {
			return c.rightAndFooled(c.run(evaluate.Everything, rows))
		})...)...)
	}
	return t
}

// intrusionsTable has the share of three words that are right, and the points that one more word costs.
func intrusionsTable(contenders []contender, folder corpus.Folder, sets evaluate.Sets) *figures.Table {
	t := figures.New("intrusions", "Detector", "Three words, right", "Lost to a name", "To a foreign word", "To a word in another script")
	three := evaluate.ThreeWords(sets[evaluate.Sentences])
	intrusions := []evaluate.Rewriter{
		evaluate.PersonName(folder), evaluate.ForeignWord(sets[evaluate.Words], true), evaluate.ForeignWord(sets[evaluate.Words], false),
	}
	for _, c := range contenders {
		right := func(rows []evaluate.Row) float64 {
			return c.run(evaluate.Everything, rows).Share(evaluate.Outcome.IsRight)
		}
		clean := right(three)
		t.Add(append([]string{c.name, percent(clean)}, mapped(intrusions, func(draw evaluate.Rewriter) string {
			return percent(clean - right(evaluate.Rewrite(three, evaluate.Inserting(draw))))
		})...)...)
	}
	return t
}

// trapsTable has the inputs on which a detector is tempted to be sure.
func trapsTable(contenders []contender, folder corpus.Folder, sets evaluate.Sets) *figures.Table {
	t := figures.New("traps", "Detector", "A greeting and a name: right (reliable and wrong)", "A word twenty times: right", "Right when reliable", "Two equal halves: reliable")
	greetings := evaluate.Greetings(evaluate.PersonName(folder))
	repeats := evaluate.Rewrite(evaluate.Confidence.Rows(sets[evaluate.Words]), evaluate.Repeating(20))
	halves := evaluate.EqualHalves(evaluate.Confidence.Rows(sets[evaluate.Sentences]))
	for _, c := range contenders {
		repeated, sureOfRepeats, sureOfHalves := c.run(evaluate.Everything, repeats), "", ""
		if c.hasReliable {
			sureOfRepeats = percent(repeated.Where(evaluate.Outcome.IsReliable).Share(evaluate.Outcome.IsRight))
			sureOfHalves = percent(c.run(evaluate.Everything, halves).Share(evaluate.Outcome.IsReliable))
		}
		t.Add(c.name, c.rightAndFooled(c.run(evaluate.Everything, greetings)), percent(repeated.Share(evaluate.Outcome.IsRight)), sureOfRepeats, sureOfHalves)
	}
	return t
}
