// Package report lays out the measurements of package evaluate: as a summary
// for the terminal, and as the tables and plots of the docs.
package report

import (
	"fmt"
	"math"
	"strings"

	"isogloss/wasm/detect"
	"isogloss/wasm/evaluate"
)

// Model is a detector and its name.
type Model struct {
	Name string
	*detect.Detector
}

// table is a table in Markdown.
type table struct{ strings.Builder }

func newTable(columns ...string) *table {
	t := new(table)
	t.row(columns...)
	t.WriteString(strings.Repeat("| --- ", len(columns)) + "|\n")
	return t
}

func (t *table) row(cells ...string) { t.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func percent(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	return fmt.Sprintf("%.1f", value)
}

// each joins a cell's figures: one for each item.
func each[T any](items []T, figure func(T) string) string {
	figures := make([]string, len(items))
	for i, item := range items {
		figures[i] = figure(item)
	}
	return strings.Join(figures, " / ")
}

// modelTable has a column for each model.
type modelTable struct {
	*table
	models []Model
}

func newModelTable(corner string, models []Model) modelTable {
	columns := []string{corner}
	for _, model := range models {
		columns = append(columns, model.Name)
	}
	return modelTable{newTable(columns...), models}
}

func (t modelTable) measure(name string, figure func(Model) string) {
	cells := []string{name}
	for _, model := range t.models {
		cells = append(cells, figure(model))
	}
	t.row(cells...)
}

// answerer gives the outcomes of a set on a ground: a model's or a peer's.
type answerer func(ground evaluate.Ground, set string) evaluate.Outcomes

func (m Model) on(sets evaluate.Sets) answerer {
	return func(ground evaluate.Ground, set string) evaluate.Outcomes { return ground.Run(m.Detector, sets[set]) }
}
