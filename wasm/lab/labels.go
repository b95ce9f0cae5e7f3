package lab

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

// A labelSet numbers labels in the order of their first use.
type labelSet struct {
	names  []string
	places map[string]int
	alike  map[string]string // by labelKey
}

// newLabelSet starts from labels that are known to be sound.
func newLabelSet(names []string) *labelSet {
	set := &labelSet{places: map[string]int{}, alike: map[string]string{}}
	for _, name := range names {
		set.add(name)
	}
	return set
}

// labelKey is the same for labels that a reader would take for one.
func labelKey(label string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(label)), ""))
}

func (s *labelSet) add(label string) int {
	s.places[label], s.alike[labelKey(label)] = len(s.names), label
	s.names = append(s.names, label)
	return len(s.names) - 1
}

// place returns a label's number, and checks and adds a new one. NFC and NFD spell one label.
func (s *labelSet) place(label string) (int, error) {
	if place, known := s.places[label]; known {
		return place, nil
	}
	if len(label) > MaxLabelBytes {
		return 0, bounds.Errorf("the label %.30q… is over the limit of %d bytes; are the label and the text swapped?", label, MaxLabelBytes)
	}
	switch other, clash := s.alike[labelKey(label)]; {
	case labelKey(label) == "" || !utf8.ValidString(label):
		return 0, bounds.Errorf("the label %q is empty or not UTF-8", label)
	case clash && norm.NFC.String(other) == norm.NFC.String(label):
		s.places[label] = s.places[other]
		return s.places[other], nil
	case clash:
		return 0, bounds.Errorf("the labels %q and %q differ only in case or spaces; spell them alike", other, label)
	case len(s.names) == MaxLabels:
		return 0, bounds.Errorf("there are more than the limit of %d labels; is the right column taken for them?", MaxLabels)
	}
	return s.add(label), nil
}

// number checks samples, and gives each as a row with the numbers of its labels.
func (s *labelSet) number(samples []Sample) ([]method.Row, error) {
	progress.Stage("checking the samples")
	var limits LimitChecker
	rows := make([]method.Row, len(samples))
	for i, sample := range samples {
		progress.Tick(1)
		if err := limits.Add(sample); err != nil {
			return nil, err
		}
		rows[i].Text = sample.Text
		for _, label := range sample.Labels {
			place, err := s.place(label)
			if err != nil {
				return nil, SampleError{i, err}
			}
			if !slices.Contains(rows[i].Labels, place) {
				rows[i].Labels = append(rows[i].Labels, place)
			}
		}
	}
	return rows, nil
}
