package lab

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"isogloss/wasm/method"
	"isogloss/wasm/table"
)

// The limits past which the lab refuses its input.
const (
	MaxLabels       = 1_000
	MaxLabelBytes   = 200
	MaxSamples      = 1_000_000
	MaxTextBytes    = 200_000
	MaxSamplesBytes = 50_000_000
)

// A Sample is a text and the labels that fit it: one, as a rule.
type Sample = table.Sample

// CheckText refuses a text that is over the limit.
func CheckText(size int) error {
	if size > MaxTextBytes {
		return method.OutOfRange("the text is over the limit of %d bytes; split it", MaxTextBytes)
	}
	return nil
}

// A SampleError is a fault in one sample.
type SampleError struct {
	Index int
	Err   error
}

func (e SampleError) Error() string { return fmt.Sprintf("sample %d: %v", e.Index+1, e.Err) }
func (e SampleError) Unwrap() error { return e.Err }

// CheckSamples returns the first fault that any method would find in a sample or in their number.
func CheckSamples(samples []Sample) error {
	_, err := newLabelSet(nil).number(samples, method.Meter{})
	return err
}

// A Budget counts samples against the limits, so that a stream of them can be refused early.
type Budget struct{ samples, bytes int }

// Spend checks the next sample.
func (b *Budget) Spend(sample Sample) error {
	b.samples, b.bytes = b.samples+1, b.bytes+len(sample.Text)
	var err error
	switch {
	case b.samples > MaxSamples:
		return method.OutOfRange("there are more than the limit of %d samples", MaxSamples)
	case b.bytes > MaxSamplesBytes:
		return method.OutOfRange("the samples hold more than the limit of %d MB of text", MaxSamplesBytes/1_000_000)
	case strings.TrimSpace(sample.Text) == "":
		err = method.OutOfRange("the text is empty; fill it in or remove the sample")
	case len(sample.Labels) == 0:
		err = method.OutOfRange("it has no label")
	default:
		err = CheckText(len(sample.Text))
	}
	if err != nil {
		return SampleError{b.samples - 1, err}
	}
	return nil
}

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
		return 0, method.OutOfRange("the label %.30q… is over the limit of %d bytes; are the label and the text swapped?", label, MaxLabelBytes)
	}
	switch other, clash := s.alike[labelKey(label)]; {
	case labelKey(label) == "" || !utf8.ValidString(label):
		return 0, method.OutOfRange("the label %q is empty or not UTF-8", label)
	case clash && norm.NFC.String(other) == norm.NFC.String(label):
		s.places[label] = s.places[other]
		return s.places[other], nil
	case clash:
		return 0, method.OutOfRange("the labels %q and %q differ only in case or spaces; spell them alike", other, label)
	case len(s.names) == MaxLabels:
		return 0, method.OutOfRange("there are more than the limit of %d labels; is the right column taken for them?", MaxLabels)
	}
	return s.add(label), nil
}

// number checks samples, and gives each as a row with the numbers of its labels.
func (s *labelSet) number(samples []Sample, meter method.Meter) ([]method.Row, error) {
	var budget Budget
	rows := make([]method.Row, len(samples))
	for i, sample := range samples {
		meter.Seldom(i, len(samples))
		if err := budget.Spend(sample); err != nil {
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

// respell returns rows as samples, with each label in its first spelling.
func respell(rows []method.Row, names []string, meter method.Meter) []Sample {
	samples := make([]Sample, len(rows))
	for i, row := range rows {
		meter.PauseSeldom(i)
		samples[i].Text = row.Text
		for _, label := range row.Labels {
			samples[i].Labels = append(samples[i].Labels, names[label])
		}
	}
	return samples
}

// scripts are the writing systems that a model has seen, by their names in package unicode.
type scripts struct {
	names  []string
	tables []*unicode.RangeTable
}

// has reports whether a text has a letter in one of the scripts.
func (s *scripts) has(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) && unicode.In(r, s.tables...) {
			return true
		}
	}
	return false
}

// with returns the scripts of s and of the rows. Every label must have a letter.
func (s scripts) with(corpus method.Corpus, meter method.Meter) (scripts, error) {
	s = scripts{slices.Clone(s.names), slices.Clone(s.tables)}
	lettered := make([]bool, corpus.Labels)
	seen := make([]bool, unicode.MaxRune+1)
	for i, row := range corpus.Rows {
		meter.At(i, len(corpus.Rows))
		for _, r := range row.Text {
			if !seen[r] && unicode.IsLetter(r) && !unicode.In(r, s.tables...) {
				for name, table := range unicode.Scripts {
					if unicode.Is(table, r) {
						s.names, s.tables = append(s.names, name), append(s.tables, table)
					}
				}
			}
			seen[r] = true
		}
		for _, label := range row.Labels {
			lettered[label] = lettered[label] || s.has(row.Text)
		}
	}
	if label := slices.Index(lettered, false); label >= 0 {
		return s, method.UnreadableLabel(label)
	}
	return s, nil
}
