package report

import (
	"fmt"
	"strings"

	"isogloss/wasm/cut"
	"isogloss/wasm/detect"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/model"
)

// cutTable compares profiles cut from a model with that model under the option only.
func cutTable(m Model, sets evaluate.Sets) (string, error) {
	whole, err := cut.Keep(m.Profile, m.Tags())
	if err != nil {
		return "", err
	}
	wholeSize := len(whole.Encode())
	t := newTable("Languages", "Size, KB", "Share of the whole", "Word pairs, cut", "Word pairs, whole with `only`")
	for _, list := range []string{"en de fr es it", "da nb sv nl en", "cs sk pl hr sl", "en ru uk ar zh"} {
		languages := strings.Fields(list)
		draft, err := cut.Keep(m.Profile, languages)
		if err != nil {
			return "", err
		}
		file := draft.Encode()
		small, err := model.Open(file)
		if err != nil {
			return "", err
		}
		limited := detect.New(m.Profile)
		if err := limited.Choose(detect.Options{Only: languages}); err != nil {
			return "", err
		}
		rows := evaluate.Ground{Languages: languages}.Rows(sets[evaluate.Pairs])
		t.row(list, fmt.Sprint(len(file)/1000), fmt.Sprintf("%d%%", 100*len(file)/wholeSize),
			percent(evaluate.Detect(detect.New(small), rows).Accuracy()), percent(evaluate.Detect(limited, rows).Accuracy()))
	}
	return t.String(), nil
}
