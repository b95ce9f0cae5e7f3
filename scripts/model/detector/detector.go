// Package detector runs the kernel on Go strings, for this repository's tools and tests.
// It is not a library: the npm package is the public interface.
package detector

import (
	"fmt"
	"slices"
	"unicode/utf16"

	"isogloss/scripts/model/gzipfile"
	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/markup"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// Detector is a profile with options. It and those that With makes of it serve one goroutine.
type Detector struct {
	Profile *profile.Profile
	engine  *detect.Engine
	options *detect.CompiledOptions
}

// Options are those of the npm package, but unknown tags are always ignored.
type Options struct {
	Only, Exclude, Prefer []string
	Uniform               bool
}

// Open returns a detector with the default options, given a profile that is not compressed.
func Open(file []byte) (*Detector, error) {
	p, err := profile.Open(file)
	if err != nil {
		return nil, err
	}
	return (&Detector{Profile: p, engine: new(detect.Engine)}).With(Options{}), nil
}

// ReadFile opens a gzipped profile.
func ReadFile(path string) (*Detector, error) {
	file, err := gzipfile.ReadAtMost(path, profile.MaxFileSize)
	if err != nil {
		return nil, err
	}
	d, err := Open(file)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return d, nil
}

// With returns a detector that has other options.
func (d *Detector) With(options Options) *Detector {
	var tags detect.OptionTags
	for role, list := range [][]string{detect.Only: options.Only, detect.Exclude: options.Exclude, detect.Prefer: options.Prefer} {
		for _, tag := range list {
			tags.Add(d.Profile, detect.Role(role), []byte(tag))
		}
	}
	compiled := new(detect.CompiledOptions)
	compiled.Compile(d.Profile, &tags, options.Uniform)
	return &Detector{d.Profile, d.engine, compiled}
}

// Tag returns the tag of a label.
func (d *Detector) Tag(label int32) string {
	if label == detect.Und {
		return "und"
	}
	return string(d.Profile.Field(label, profile.FieldTag))
}

// Tags returns the tag of each label.
func (d *Detector) Tags() (tags []string) {
	for label := range d.Profile.LabelCount {
		tags = append(tags, d.Tag(label))
	}
	return tags
}

// Detect returns the best answer.
func (d *Detector) Detect(content string) detect.Answer {
	units := utf16.Encode([]rune(content))
	if len(units) <= text.MaxUnits {
		copy(d.engine.Scanner.Input[:], units)
	} else {
		d.sample(units)
	}
	d.engine.Rank(d.Profile, d.options, len(units), 1)
	return d.engine.Answers[0]
}

// sample does for a long text what web/src/kernel.ts does.
func (d *Detector) sample(units []uint16) {
	scanner, alphabet := &d.engine.Scanner, &d.Profile.Alphabet
	for window := range text.Windows {
		copy(scanner.Input[window*text.WindowUnits:], units[text.WindowStart(len(units), window):][:text.WindowUnits])
	}
	if scanner.SampleWindows(alphabet, len(units)) {
		read := units[:min(len(units), text.MaxMarkupUnits)]
		markup.Strip(&alphabet.Keywords, read, markup.DropQuotes)
		scanner.SampleProse(read)
	}
}

// SegmentBlock returns the spans of a text's first text.MaxUnits.
func (d *Detector) SegmentBlock(content string) []detect.Answer {
	length := d.engine.Scanner.Load(content)
	markup.Strip(&d.Profile.Alphabet.Keywords, d.engine.Scanner.Input[:length], markup.KeepQuotes)
	return slices.Clone(d.engine.Answers[:max(1, d.engine.Segment(d.Profile, d.options, length, true))])
}
