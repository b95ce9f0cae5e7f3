// Package report turns the measurements of package evaluate into tables of figures.
package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/model/peers"
)

// Model is a detector and its name.
type Model struct {
	Name string
	*detector.Detector
}

func (m Model) has(tag string) bool { return slices.Contains(m.Tags(), tag) }

// A contender is a model or a peer. A peer has no outcomes on a ground that needs options.
type contender struct {
	name string
	// hasReliable is set for our models. Of a peer, only the answer is taken.
	hasReliable bool
	run         func(evaluate.Ground, []evaluate.Row) evaluate.Outcomes
}

func (m Model) contender() contender {
	return contender{m.Name, true, func(g evaluate.Ground, rows []evaluate.Row) evaluate.Outcomes { return g.Run(m.Detector, rows) }}
}

func peerContender(peer peers.Peer) contender {
	return contender{peer.Name, false, func(g evaluate.Ground, rows []evaluate.Row) (outcomes evaluate.Outcomes) {
		if !strings.HasPrefix(peer.ID, g.Peer) {
			return nil
		}
		answers := peers.Ask(peer.ID, mapped(rows, func(row evaluate.Row) string { return row.Text }))
		for i, row := range rows {
			if g.Has(row) {
				outcomes = append(outcomes, evaluate.Outcome{Row: row, Answer: answers[i]})
			}
		}
		return outcomes
	}}
}

func percent(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	return fmt.Sprintf("%.1f", value)
}

func mapped[T any](items []T, cell func(T) string) (cells []string) {
	for _, item := range items {
		cells = append(cells, cell(item))
	}
	return cells
}

// each joins a cell's figures: one for each item.
func each[T any](items []T, figure func(T) string) string {
	return strings.Join(mapped(items, figure), " / ")
}

// modelTable has a column for each model.
type modelTable struct {
	*figures.Table
	models []Model
}

func newModelTable(name, corner string, models []Model) modelTable {
	t := modelTable{&figures.Table{Name: name}, models}
	t.measure(corner, func(m Model) string { return m.Name })
	return t
}

func (t modelTable) measure(name string, figure func(Model) string) {
	t.Add(append([]string{name}, mapped(t.models, figure)...)...)
}
