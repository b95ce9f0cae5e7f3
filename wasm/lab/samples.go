package lab

import (
	"fmt"
	"strings"

	"isogloss/wasm/bounds"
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
		return bounds.Errorf("the text is over the limit of %d bytes; split it", MaxTextBytes)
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
	_, err := newLabelSet(nil).number(samples)
	return err
}

// A LimitChecker counts samples against the limits, so that a stream of them can be refused early.
type LimitChecker struct{ samples, bytes int }

// Add checks the next sample.
func (b *LimitChecker) Add(sample Sample) error {
	b.samples, b.bytes = b.samples+1, b.bytes+len(sample.Text)
	var err error
	switch {
	case b.samples > MaxSamples:
		return bounds.Errorf("there are more than the limit of %d samples", MaxSamples)
	case b.bytes > MaxSamplesBytes:
		return bounds.Errorf("the samples hold more than the limit of %d MB of text", MaxSamplesBytes/1_000_000)
	case strings.TrimSpace(sample.Text) == "":
		err = bounds.Errorf("the text is empty; fill it in or remove the sample")
	case len(sample.Labels) == 0:
		err = bounds.Errorf("it has no label")
	default:
		err = CheckText(len(sample.Text))
	}
	if err != nil {
		return SampleError{b.samples - 1, err}
	}
	return nil
}
