package report

import (
	"fmt"
	"math"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/model/peers"
	"isogloss/scripts/must"
)

// All measures the shipped profiles and the peers, on the final half. It runs in the repository's root.
func All(folder corpus.Folder) []*figures.Table {
	var models []Model
	sizes := figures.New("labels", "Model", "Labels")
	for _, names := range [][2]string{{"tiny", "isogloss/tiny"}, {"standard", "isogloss"}, {"large", "isogloss/large"}, {"romansh", "isogloss/romansh"}} {
		d := must.Get(detector.ReadFile("models/" + names[0] + ".isogloss.gz"))
		models = append(models, Model{"`" + names[1] + "`", d})
		sizes.Add(names[1], fmt.Sprint(d.Profile.LabelCount))
	}
	standard, romanshModel, models := models[1], models[3], models[:3]
	// The smallest sets are measured whole.
	whole := evaluate.Load(folder)
	sets := whole.In(evaluate.Final)
	var contenders []contender
	for _, m := range models {
		contenders = append(contenders, m.contender())
	}
	for _, peer := range peers.All() {
		contenders = append(contenders, peerContender(peer))
	}
	return []*figures.Table{
		sizes, accuracyTable(contenders, sets), domainsTable(contenders, sets), typedTable(models, sets),
		confidenceTable(models, sets), calibrationTable(standard, sets), kindsTable(standard, sets),
		documentsTable(contenders, folder, whole), intrusionsTable(contenders, folder, sets), trapsTable(contenders, folder, sets),
		segmentTable(models, sets, whole[evaluate.Switching]), preferTable(models, sets),
		romanshTable(romanshModel, folder, sets, evaluate.Final), languagesTable(models, folder, sets, math.Inf(1)), cutTable(standard, sets),
	}
}
