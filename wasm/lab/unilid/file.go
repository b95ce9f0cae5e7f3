package unilid

import (
	"math"
	"slices"

	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

// The bits of a file's flags.
const (
	wordsFlag = 1 << iota
	borrowedFlag
	calibratedFlag
	allFlags = 1<<iota - 1
)

// Encode writes the settings, a borrowed tokenizer's steps, the tokens past the single bytes, the
// shared costs, each label's own costs, and a calibrated model's calibrations.
// A token is stored as its change from the one before, and so is its number.
func (m *Model) Encode(w *wire.Writer) {
	w.Int(m.options.Rounds)
	w.Double(m.options.Smoothing)
	w.Bool(m.options.Fold)
	flags := 0
	for flag, set := range map[int]bool{wordsFlag: m.options.Words, borrowedFlag: m.options.pipeline != nil, calibratedFlag: m.options.Calibrate} {
		if set {
			flags |= flag
		}
	}
	w.Int(flags)
	if m.options.pipeline != nil {
		w.Int(len(m.options.pipeline))
		for _, s := range m.options.pipeline {
			w.Int(int(s.action))
			w.String(s.argument)
		}
	}
	w.Int(len(m.shared) - 256)
	previous := ""
	for _, token := range m.vocabulary.tokens[256:] {
		common := 0
		for common < len(previous) && token[common] == previous[common] {
			common++
		}
		w.Int(common)
		w.String(token[common:])
		previous = token
	}
	w.Raw(m.shared)
	for _, own := range progress.Each(m.labels) {
		w.Int(len(own.tokens))
		next := int32(0)
		for _, token := range own.tokens {
			w.Int(int(token - next))
			next = token + 1
		}
		w.Raw(own.costs)
	}
	for _, s := range m.calibrations {
		w.Bool(s.isLarge)
		w.Double(s.minLead)
	}
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int) (*Model, error) {
	m := &Model{options: Options{Rounds: r.Int(1, 100), Smoothing: r.Double(0, maxSmoothing), Fold: r.Bool()}}
	flags := r.Int(0, allFlags)
	m.options.Words, m.options.Calibrate = flags&wordsFlag != 0, flags&calibratedFlag != 0
	if flags&borrowedFlag != 0 {
		r.Require(!m.options.Words, "its settings contradict each other")
		m.options.pipeline = readPipeline(r)
	}
	longer, previous := make([]string, r.Count(maxVocabulary-256)), ""
	for i := range longer {
		progress.Tick(1)
		common := r.Int(0, len(previous))
		longer[i] = previous[:common] + r.String(maxTokenBytes-common)
		r.Require(len(longer[i]) > 1 && longer[i] > previous, "the tokens are out of order")
		previous = longer[i]
	}
	tokens := withBytes(longer)
	r.Require(len(tokens)*labels <= maxCells, "it has too many tokens for its labels")
	m.shared = readCosts(r, len(tokens))
	for range progress.Range(labels) {
		own := distribution{tokens: make([]int32, r.Count(len(tokens)))}
		next := 0
		for i := range own.tokens {
			next += r.Int(0, len(tokens)-1-next) + 1
			own.tokens[i] = int32(next - 1)
		}
		own.costs = readCosts(r, len(own.tokens))
		m.labels = append(m.labels, own)
	}
	for label := 0; label < labels && m.options.Calibrate; label++ {
		m.calibrations = append(m.calibrations, labelCalibration{r.Bool(), r.Double(0, math.MaxInt32)})
	}
	if r.Err() != nil {
		return nil, r.Err()
	}
	m.vocabulary = newVocabulary(tokens)
	m.table = newTable(m)
	return m, nil
}

func readPipeline(r *wire.Reader) pipeline {
	steps := pipeline{}
	for range r.Count(maxSteps) {
		r.Require(steps.add(action(r.Int(0, int(keepMatches))), r.Text(maxPatternBytes)) == nil, "a step of its tokenizer cannot be run")
	}
	return steps
}

func readCosts(r *wire.Reader, count int) []uint8 {
	costs := slices.Clone(r.Raw(count))
	r.Require(len(costs) == 0 || slices.Max(costs) <= maxCost, "a cost is out of range")
	return costs
}
