package report

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"

	"isogloss/scripts/model/chart"
	"isogloss/wasm/evaluate"
)

// save adds lines, given as names and points in turn, and writes the plot.
func save(p *plot.Plot, path string, lines ...any) error {
	if err := plotutil.AddLinePoints(p, lines...); err != nil {
		return err
	}
	return p.Save(16*vg.Centimeter, 10*vg.Centimeter, path)
}

func plotLengths(path string, models []Model, sets evaluate.Sets) error {
	p := chart.New("Accuracy as one types: common 54, out of the box", "Characters", "Accuracy (%)")
	chart.LogTicks(p, typedLengths...)
	var lines []any
	for _, m := range models {
		var points plotter.XYs
		for _, length := range typedLengths {
			points = append(points, plotter.XY{X: float64(length), Y: typedAccuracy(m, sets, length)})
		}
		lines = append(lines, m.Name, points)
	}
	return save(p, path, lines...)
}

func plotDownloads(path string, ours, peers []entrant) error {
	p := chart.New("Word pairs: common 54, out of the box", "Download (KB)", "Accuracy (%)")
	chart.LogTicks(p, 100, 1000, 10000, 100000)
	var named plotter.XYLabels
	for _, e := range slices.Concat(ours, peers) {
		named.XYs = append(named.XYs, plotter.XY{X: e.download / 1000, Y: e.answers(evaluate.OutOfBox, evaluate.Pairs).Accuracy()})
		named.Labels = append(named.Labels, e.name)
	}
	names, err := plotter.NewLabels(named)
	if err != nil {
		return err
	}
	names.Offset = vg.Point{X: 5, Y: -8}
	others, err := plotter.NewScatter(named.XYs[len(ours):])
	if err != nil {
		return err
	}
	p.Add(names, others)
	p.X.Max, p.Y.Max = 300000, 100
	return save(p, path, "Isogloss", named.XYs[:len(ours)])
}

func plotCalibration(path string, m Model, sets evaluate.Sets) error {
	p := chart.New("Calibration of the "+m.Name+" model", "Confidence", "Share that is right")
	p.Add(plotter.NewFunction(func(x float64) float64 { return x }))
	var lines []any
	for _, set := range shortSets {
		var points plotter.XYs
		for _, bin := range m.on(sets)(evaluate.Confidence, set).Bins() {
			const leastRows = 20
			if bin.Rows >= leastRows {
				points = append(points, plotter.XY{X: bin.Confidence / bin.Rows, Y: bin.Right / bin.Rows})
			}
		}
		lines = append(lines, set, points)
	}
	return save(p, path, lines...)
}
