package report

import (
	"strconv"
	"strings"

	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
)

func accuracyTable(contenders []contender, sets evaluate.Sets) *figures.Table {
	t := figures.New("peers", "Detector", "Common 54, out of the box", "ELD's ground", "Lingua's ground", "chat, all", "FLORES, all")
	for _, c := range contenders {
		on := func(ground evaluate.Ground, names ...string) string {
			return strings.Trim(each(names, func(set string) string { return percent(c.run(ground, sets[set]).MacroRecall()) }), " /")
		}
		t.Add(c.name, on(evaluate.OutOfBox, evaluate.Lingua...), on(evaluate.ELDGround, evaluate.Lingua...),
			on(evaluate.LinguaGround, evaluate.Lingua...), on(evaluate.Everything, evaluate.Chat), on(evaluate.Everything, evaluate.Flores))
	}
	return t
}

// domainsTable compares on ELD's ground, on other kinds of text than Lingua's.
func domainsTable(contenders []contender, sets evaluate.Sets) *figures.Table {
	t := figures.New("domains", "ELD's ground", "chat", "FLORES")
	for _, c := range contenders {
		on := func(set string) string {
			isInUsualScript := func(o evaluate.Outcome) bool { return o.Tag != o.Language+"-Latn" }
			return percent(c.run(evaluate.ELDGround, sets[set]).Where(isInUsualScript).MacroRecall())
		}
		if chat := on(evaluate.Chat); chat != "" {
			t.Add(c.name, chat, on(evaluate.Flores))
		}
	}
	return t
}

// typedTable has the accuracy on the first characters of sentences, wherever they end.
func typedTable(models []Model, sets evaluate.Sets) *figures.Table {
	lengths := []int{3, 5, 8, 12, 16, 24, 32, 48, 64}
	t := figures.New("typed", append([]string{"Characters typed"}, mapped(lengths, strconv.Itoa)...)...)
	for _, m := range models {
		t.Add(append([]string{m.Name}, mapped(lengths, func(length int) string {
			return percent(evaluate.OutOfBox.Run(m.Detector, evaluate.Rewrite(sets[evaluate.Sentences], evaluate.Typed(length))).MacroRecall())
		})...)...)
	}
	return t
}
