package unilid

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// A stage is a normaliser or a pre-tokeniser, as a tokenizer.json describes it.
type stage struct {
	Type          string  `json:"type"`
	Normalizers   []stage `json:"normalizers"`
	Pretokenizers []stage `json:"pretokenizers"`
	Pattern       struct {
		String, Regex string
	} `json:"pattern"`
	Behavior         string `json:"behavior"`
	Invert           bool   `json:"invert"`
	Content          string `json:"content"`
	Prepend          string `json:"prepend"`
	Replacement      string `json:"replacement"`
	PrependScheme    string `json:"prepend_scheme"`
	IndividualDigits bool   `json:"individual_digits"`
	// These three hold unless they are false.
	AddPrefixSpace *bool `json:"add_prefix_space"`
	UseRegex       *bool `json:"use_regex"`
	Split          *bool `json:"split"`
}

func holds(flag *bool) bool { return flag == nil || *flag }

// byteLevelPattern is GPT-2's, which a ByteLevel stage applies without naming it.
const byteLevelPattern = `'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+` + spaceRule

// A stageReader turns stages into steps.
type stageReader struct {
	pipeline
	byteLevel bool // the tokens are spelt in GPT-2's alphabet of bytes
	marked    bool // spaces are replaced, as by SentencePiece's ▁
}

func (r *stageReader) read(stages ...stage) error {
	for _, s := range stages {
		if s.Type == "" || s.Type == "Sequence" {
			if err := r.read(slices.Concat(s.Normalizers, s.Pretokenizers)...); err != nil {
				return err
			}
		} else if err := r.readOne(s); err != nil {
			return fmt.Errorf("the tokenizer's %.40q stage is not supported: %w", s.Type, err)
		}
	}
	return nil
}

func (r *stageReader) readOne(s stage) error {
	if r.byteLevel {
		return errors.New("it follows ByteLevel")
	}
	if form := slices.Index([]string{toNFC: "NFC", toNFD: "NFD", toNFKC: "NFKC", toNFKD: "NFKD", toLower: "Lowercase"}, s.Type); form >= 0 {
		return r.add(action(form), "")
	}
	switch s.Type {
	case "Prepend":
		return r.add(prepend, s.Prepend)
	case "Replace":
		if r.marked = true; s.Pattern.String != " " {
			return errors.New("it replaces something other than a space")
		}
		return r.add(markSpaces, s.Content)
	case "Digits":
		if s.IndividualDigits {
			return r.add(isolateMatches, `\p{N}`)
		}
		return r.add(isolateMatches, `\p{N}+`)
	case "Split":
		return r.readSplit(s)
	case "ByteLevel":
		r.byteLevel = true
		return cmp.Or(r.addIf(holds(s.AddPrefixSpace), ensurePrefix, " "), r.addIf(holds(s.UseRegex), isolateMatches, byteLevelPattern))
	case "Metaspace":
		if s.PrependScheme == "first" && slices.ContainsFunc(r.pipeline, func(s step) bool { return s.pattern != nil }) {
			return errors.New("it marks only the first of several pieces")
		}
		r.marked = true
		mark := regexp.QuoteMeta(s.Replacement)
		return cmp.Or(
			r.add(markSpaces, s.Replacement),
			r.addIf(holds(s.AddPrefixSpace) && s.PrependScheme != "never", ensurePrefix, s.Replacement),
			r.addIf(holds(s.Split), isolateMatches, mark+"[^"+mark+"]*"),
		)
	}
	return errors.New("use a tokenizer made of NFC, NFD, NFKC, NFKD, Lowercase, Prepend, Replace, Digits, Split, ByteLevel and Metaspace")
}

func (r *stageReader) readSplit(s stage) error {
	source := cmp.Or(s.Pattern.Regex, regexp.QuoteMeta(s.Pattern.String))
	switch {
	case s.Behavior == "Isolated":
		return r.add(isolateMatches, source)
	case s.Behavior == "Removed" && s.Invert:
		return r.add(keepMatches, source)
	case r.marked && s.Pattern.String == " " && !s.Invert:
		return nil // no space is left to split at
	}
	return fmt.Errorf("it has the behavior %.40q", s.Behavior)
}

func (r *stageReader) addIf(wanted bool, action action, argument string) error {
	if !wanted {
		return nil
	}
	return r.add(action, argument)
}
