package report

import (
	"fmt"
	"strings"

	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/must"
	"isogloss/wasm/train/cut"
)

// cutTable compares profiles cut from a model with that model under the option only.
func cutTable(m Model, sets evaluate.Sets) *figures.Table {
	whole := must.Get(cut.Keep(m.Profile, m.Tags()))
	wholeSize := len(whole.Encode())
	t := figures.New("cut", "Languages", "Size, KB", "Share of the whole", "Word pairs, cut", "Word pairs, whole with `only`")
	for _, list := range []string{"en de fr es it", "da nb sv nl en", "cs sk pl hr sl", "en ru uk ar zh"} {
		languages := strings.Fields(list)
		kept := must.Get(cut.Keep(m.Profile, languages))
		file := kept.Encode()
		small := must.Get(detector.Open(file))
		limited := m.With(detector.Options{Only: languages})
		rows := evaluate.Ground{Languages: languages}.Rows(sets[evaluate.Pairs])
		t.Add(list, fmt.Sprint(len(file)/1000), fmt.Sprintf("%d%%", 100*len(file)/wholeSize),
			percent(evaluate.Detect(small, rows).MacroRecall()), percent(evaluate.Detect(limited, rows).MacroRecall()))
	}
	return t
}
