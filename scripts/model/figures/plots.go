package figures

import (
	"errors"
	"os"
	"strconv"
	"strings"

	"isogloss/scripts/must"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
)

func drawPlots(s *store) error {
	typed := s.table("typed")
	lengths := s.newPlot("Accuracy as one types: common 54, out of the box", "Characters", "Accuracy (%)", typed.Rows[0][1:]...)
	calibration := s.newPlot("Calibration of the standard model", "Confidence", "Share that is right")
	calibration.Add(plotter.NewFunction(func(x float64) float64 { return x }))
	return errors.Join(
		s.draw("docs/images/length.svg", lengths, typed),
		s.draw("docs/images/calibration.svg", calibration, s.table("calibration")),
		s.drawDownloads("docs/images/download.svg"),
		DrawFewShot("docs/images/few-shot.svg"),
	)
}

// DrawFewShot draws the saved few-shot curves to an SVG file.
func DrawFewShot(path string) error {
	s := &store{root: os.DirFS(".")}
	t := s.table("few-shot-flores")
	return s.draw(path, s.newPlot("Few-shot accuracy on FLORES, 203 labels", "Training rows a label", "Accuracy (%)", t.Rows[0][1:]...), t)
}

func (s *store) drawDownloads(path string) error {
	p := s.newPlot("Word pairs: common 54, out of the box", "Download (KB)", "Accuracy (%)", "100", "1000", "10000", "100000")
	var points plotter.XYLabels
	for _, row := range s.table("peers").Rows[1:] {
		pairs := strings.Split(row[1], " / ")[1]
		points.XYs = append(points.XYs, plotter.XY{X: s.number(s.cell("download", row[0], "KB")), Y: s.number(pairs)})
		points.Labels = append(points.Labels, strings.Trim(row[0], "`"))
	}
	names := must.Get(plotter.NewLabels(points))
	names.Offset = vg.Point{X: 5, Y: -8}
	p.Add(names)
	s.fail(plotutil.AddScatters(p, points.XYs))
	p.X.Max, p.Y.Max = 300000, 100
	return s.draw(path, p, New(""))
}

// newPlot makes the x axis logarithmic if it is given ticks.
func (s *store) newPlot(title, x, y string, ticks ...string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	p.Add(plotter.NewGrid())
	var marks plot.ConstantTicks
	for _, tick := range ticks {
		marks = append(marks, plot.Tick{Value: s.number(tick), Label: tick})
		p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, marks
	}
	return p
}

// draw adds a line for each row, and saves the plot. A cell is "x y", or a y whose x is its column's name.
func (s *store) draw(path string, p *plot.Plot, t *Table) error {
	var lines []any
	for _, row := range t.Rows[1:] {
		var points plotter.XYs
		for i, cell := range row[1:] {
			if xy := strings.Fields(t.Rows[0][1+i] + " " + cell); cell != "" {
				points = append(points, plotter.XY{X: s.number(xy[len(xy)-2]), Y: s.number(xy[len(xy)-1])})
			}
		}
		lines = append(lines, strings.Trim(row[0], "`"), points)
	}
	s.fail(plotutil.AddLinePoints(p, lines...))
	if s.err != nil {
		return s.err
	}
	return p.Save(16*vg.Centimeter, 10*vg.Centimeter, path)
}

func (s *store) number(figure string) float64 {
	value, err := strconv.ParseFloat(strings.ReplaceAll(figure, ",", ""), 64)
	s.fail(err)
	return value
}
