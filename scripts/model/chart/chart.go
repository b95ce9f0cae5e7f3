// Package chart sets up the docs' plots.
package chart

import (
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
)

// New returns a plot with a grid, a title and the names of its axes.
func New(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	p.Add(plotter.NewGrid())
	return p
}

// LogTicks makes the x axis logarithmic, and marks it at the given values.
func LogTicks(p *plot.Plot, values ...int) {
	var ticks plot.ConstantTicks
	for _, value := range values {
		ticks = append(ticks, plot.Tick{Value: float64(value), Label: strconv.Itoa(value)})
	}
	p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, ticks
}
