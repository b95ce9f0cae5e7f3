// Package detect names the language of a text, with a profile.
//
// The script with the most text picks a table. Every key of that script's words
// looks up rows of 64 signs, which are summed. One linear layer turns the sum
// into a log-likelihood for each class, a prior is added, and a softmax gives
// the confidence. The model is linear, so each word's part in it is exact.
//
//	d := detect.New(profile)
//	answer := d.Detect("Wo ist der Bahnhof?")
//
// Detector is for Go programs. It wraps Engine, which is what the kernel runs:
// that allocates nothing and holds no pointers.
package detect

import (
	"fmt"
	"slices"
	"unicode/utf16"

	"isogloss/wasm/model"
	"isogloss/wasm/text"
)

// Detector is a profile, a choice of labels, and room to work. It serves one goroutine.
type Detector struct {
	Profile *model.Profile
	Engine  *Engine
	Choice  *Choice
}

// Options are those of the npm package.
type Options struct {
	Only, Exclude, Prefer []string
	Uniform               bool
}

// New returns a detector with the default options.
func New(profile *model.Profile) *Detector {
	d := &Detector{profile, new(Engine), new(Choice)}
	d.Choice.Settle(profile, new(Wishes), false)
	return d
}

// Choose replaces the options.
func (d *Detector) Choose(options Options) error {
	wishes := new(Wishes)
	for role, tags := range [][]string{Only: options.Only, Exclude: options.Exclude, Prefer: options.Prefer} {
		for _, tag := range tags {
			if wishes.Add(d.Profile, Role(role), []byte(tag)) == Und && Role(role) != Prefer {
				return fmt.Errorf("the model has no label for %q", tag)
			}
		}
	}
	if d.Choice.Settle(d.Profile, wishes, options.Uniform) == 0 {
		return fmt.Errorf("the options leave no label to answer")
	}
	return nil
}

// Tag returns the tag of a label.
func (d *Detector) Tag(label int32) string {
	if label == Und {
		return "und"
	}
	return string(d.Profile.Field(label, model.FieldTag))
}

// Tags returns the tag of each label.
func (d *Detector) Tags() (tags []string) {
	for label := range d.Profile.LabelCount {
		tags = append(tags, d.Tag(label))
	}
	return tags
}

// load copies a text, or windows of it, to the engine, and returns its length.
func (d *Detector) load(content string) int {
	if len(content) <= text.MaxUnits {
		return d.Engine.Scanner.Load(content)
	}
	units := utf16.Encode([]rune(content))
	if len(units) <= text.MaxUnits {
		return copy(d.Engine.Scanner.Input[:], units)
	}
	for window := range text.Windows {
		copy(d.Engine.Scanner.Input[window*text.WindowUnits:], units[text.WindowStart(len(units), window):][:text.WindowUnits])
	}
	return len(units)
}

// Detect returns the best answer.
func (d *Detector) Detect(content string) Answer {
	d.Engine.Rank(d.Profile, d.Choice, d.load(content), 1)
	return d.Engine.Answers[0]
}

// Rank returns at most top answers, best first.
func (d *Detector) Rank(content string, top int) []Answer {
	return slices.Clone(d.Engine.Answers[:d.Engine.Rank(d.Profile, d.Choice, d.load(content), top)])
}

// Segment returns the spans of a text's first text.MaxUnits.
func (d *Detector) Segment(content string) []Answer {
	return slices.Clone(d.Engine.Answers[:d.Engine.Segment(d.Profile, d.Choice, d.Engine.Scanner.Load(content), true)])
}

// LabelsOf returns the labels that a tag means.
func LabelsOf(profile *model.Profile, tag string) (labels []int32) {
	query := parseTag(profile, []byte(tag))
	for label := range profile.LabelCount {
		if query.matches(profile, label) {
			labels = append(labels, label)
		}
	}
	return labels
}
