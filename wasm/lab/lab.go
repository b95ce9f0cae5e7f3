// Package lab trains, runs, judges and saves the published methods. It is all that the browser's
// lab and the command share: checked samples, named labels, reports and files.
//
//	model, err := lab.Train(samples, lab.Options{Method: "svm"})
//	result := model.Detect("Bun di!")
//	report, err := model.Evaluate(others)
//	err = model.Save(file)
package lab

import (
	"encoding/json/v2"
	"errors"
	"maps"
	"slices"
	"strings"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
)

// A Model is a Detector that can explain itself, learn more labels and be saved.
type Model struct {
	Detector
	definition *definition
	settings   string
	classifier method.Classifier
}

// Train learns a model from samples.
func Train(samples []Sample, options Options) (*Model, error) {
	definition, settings, err := options.resolve()
	if err != nil {
		return nil, err
	}
	training, err := prepare(samples, settings)
	if err != nil {
		return nil, err
	}
	classifier, err := settings.train(training.corpus, options.Seed)
	if err != nil {
		return nil, nameLabel(err, training.labels)
	}
	described, err := json.Marshal(settings)
	return &Model{newDetector(training.labels, training.scripts, classifier), definition, string(described), classifier}, err
}

// Fit learns a detector with any trainer, for the baselines that cannot be saved.
func Fit(samples []Sample, train func(method.Corpus) method.Scorer) (*Detector, error) {
	training, err := prepare(samples, nil)
	if err != nil {
		return nil, err
	}
	return new(newDetector(training.labels, training.scripts, train(training.corpus))), nil
}

// training is a checked corpus.
type training struct {
	corpus  method.Corpus
	labels  []string
	scripts scripts
}

func prepare(samples []Sample, settings settings) (t training, err error) {
	set := newLabelSet(nil)
	given, err := givenProfiles(settings, set)
	if err != nil {
		return t, err
	}
	rows, err := set.number(samples)
	if err != nil {
		return t, err
	}
	switch t.labels = set.names; {
	case len(given) > 0 && len(t.labels) > len(given):
		return t, bounds.Errorf("the label %q has samples but no profile", t.labels[len(given)])
	case len(t.labels) == 0:
		return t, bounds.Errorf("there are no samples")
	case len(t.labels) == 1:
		return t, bounds.Errorf("the samples have one label only, %q; a model needs two or more to tell apart", t.labels[0])
	}
	t.corpus = method.Corpus{Labels: len(t.labels), Rows: rows}
	t.scripts, err = scripts{}.with(method.Corpus{Labels: len(t.labels), Rows: append(given, rows...)})
	return t, nameLabel(err, t.labels)
}

// givenProfiles numbers the labels of the compositional method's given profiles, and returns their letters as rows.
func givenProfiles(settings settings, set *labelSet) (rows []method.Row, err error) {
	if s, ok := settings.(*compositionalSettings); ok {
		for i, counts := range s.Given {
			if place, err := set.place(counts.Label); err != nil {
				return nil, err
			} else if place != i {
				return nil, bounds.Errorf("the label %q has two profiles", counts.Label)
			}
			rows = append(rows, method.Row{Text: strings.Join(slices.Sorted(maps.Keys(counts.Letters)), ""), Labels: []int{i}})
		}
	}
	return rows, nil
}

// nameLabel puts the name in an error that has only a label's number.
func nameLabel(err error, labels []string) error {
	if label, ok := errors.AsType[method.UnreadableLabel](err); ok {
		return bounds.Errorf("the label %q has no letters that this model reads", labels[label])
	}
	if few, ok := errors.AsType[tooFewRows](err); ok {
		return bounds.Errorf("%d folds need %[1]d distinct samples of each label, but %q has %d; add samples or use fewer folds", few.folds, labels[few.label], few.rows)
	}
	return err
}

// Add returns a model that also knows the samples' labels, which must all be new.
// It scores the old labels exactly as m does, and leaves m unchanged.
func (m *Model) Add(samples []Sample) (*Model, error) {
	extender, ok := m.classifier.(method.Extender)
	if !ok {
		return nil, errors.New("the " + m.Method() + " method cannot add labels, since each label's weights depend on the others; train again on all the samples")
	}
	set := newLabelSet(m.labels)
	rows, err := set.number(samples)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, bounds.Errorf("there are no samples")
	}
	for _, row := range rows {
		for i, label := range row.Labels {
			if row.Labels[i] -= len(m.labels); label < len(m.labels) {
				return nil, bounds.Errorf("the model already knows the label %q; add takes new labels only", m.labels[label])
			}
		}
	}
	added := set.names[len(m.labels):]
	corpus := method.Corpus{Labels: len(added), Rows: rows}
	scripts, err := m.scripts.with(corpus)
	if err != nil {
		return nil, nameLabel(err, added)
	}
	classifier, err := extender.Extend(corpus)
	if err != nil {
		return nil, nameLabel(err, added)
	}
	return &Model{newDetector(set.names, scripts, classifier), m.definition, m.settings, classifier}, nil
}

// Method returns the name of the model's method.
func (m *Model) Method() string { return m.definition.name }

// Settings returns the options that the model was trained with, as a JSON object.
func (m *Model) Settings() string { return m.settings }

// CanAdd reports whether the method can learn more labels.
func (m *Model) CanAdd() bool {
	_, ok := m.classifier.(method.Extender)
	return ok
}

// Explain returns the method's own explanation, with the top labels and at most limit terms.
func (m *Model) Explain(text string, top, limit int) any {
	ranked, results := m.rank(text, max(top, 2))
	header := method.Header{Method: m.Method(), Result: results[0]}
	if ranked == nil {
		return m.definition.blank(header)
	}
	header.RunnerUp = &results[1]
	return m.classifier.Explain(method.ExplainRequest{Header: header, Text: text, Names: m.labels, Ranked: ranked, Top: min(top, len(ranked)), Limit: limit})
}

// Features returns what most marks a label, strongest first.
func (m *Model) Features(label string, top int) ([]method.Feature, error) {
	place := slices.Index(m.labels, label)
	if place < 0 {
		return nil, bounds.Errorf("the model has no label %.200q", label)
	}
	return m.classifier.Features(place, top), nil
}
