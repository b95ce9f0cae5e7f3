package unilid

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// These bound the work and the memory that a pipeline can ask for.
const (
	maxSteps        = 12
	maxPatternBytes = 1024
)

// An action is a kind of step. The numbers are part of the file format.
type action int

const (
	toNFC action = iota
	toNFD
	toNFKC
	toNFKD
	toLower
	prepend        // the argument
	ensurePrefix   // prepends the argument to a piece that lacks it
	markSpaces     // replaces each with the argument
	isolateMatches // of the argument, so that each match and each gap is a piece
	keepMatches    // of the argument, and drops the gaps
)

// A step rewrites or splits each piece of a text.
type step struct {
	action   action
	argument string
	pattern  *pattern // the argument, where it is one
}

// A pipeline is a borrowed tokenizer's normaliser and pre-tokeniser. Its pieces are the units.
type pipeline []step

// add checks a step, and appends it.
func (p *pipeline) add(action action, argument string) (err error) {
	s := step{action: action, argument: argument}
	switch {
	case len(*p) == maxSteps:
		return fmt.Errorf("it has more than %d steps", maxSteps)
	case action >= isolateMatches:
		s.pattern, err = compilePattern(argument)
	case action >= prepend && (utf8.RuneCountInString(argument) != 1 || !utf8.ValidString(argument)):
		err = fmt.Errorf("it inserts %.20q, which is not one character", argument)
	}
	if err == nil {
		*p = append(*p, s)
	}
	return err
}

// pieces returns what the steps make of a text. None is empty.
func (p pipeline) pieces(text string) []string {
	pieces := appendPiece(nil, strings.ToValidUTF8(text, "\ufffd"))
	for _, s := range p {
		var next []string
		for _, piece := range pieces {
			if s.pattern != nil {
				next = s.pattern.split(next, piece, s.action == isolateMatches)
			} else {
				next = append(next, s.rewrite(piece))
			}
		}
		pieces = next
	}
	return pieces
}

func appendPiece(pieces []string, piece string) []string {
	if piece == "" {
		return pieces
	}
	return append(pieces, piece)
}

func (s step) rewrite(piece string) string {
	switch s.action {
	case toLower:
		// İ is the one letter whose lower case is two characters.
		return strings.ToLower(strings.ReplaceAll(piece, "İ", "i\u0307"))
	case prepend:
		return s.argument + piece
	case ensurePrefix:
		return s.argument + strings.TrimPrefix(piece, s.argument)
	case markSpaces:
		return strings.ReplaceAll(piece, " ", s.argument)
	}
	return [...]norm.Form{toNFC: norm.NFC, toNFD: norm.NFD, toNFKC: norm.NFKC, toNFKD: norm.NFKD}[s.action].String(piece)
}

// A pattern is a tokenizer's regular expression, which is written for Oniguruma.
type pattern struct {
	expression *regexp.Regexp
	// leavesSpace is set if the last group stands for spaceRule.
	leavesSpace bool
}

// spaceRule ends nearly every tokenizer's pattern. It takes a run of white space, but leaves the last
// of several to the word that follows. Go has no look-ahead, so split does that part.
const spaceRule = `|\s+(?!\S)|\s+`

func compilePattern(source string) (*pattern, error) {
	if len(source) > maxPatternBytes {
		return nil, fmt.Errorf("a pattern is over the limit of %d bytes", maxPatternBytes)
	}
	head, leavesSpace := strings.CutSuffix(source, spaceRule)
	if leavesSpace {
		head += `|(\s+)`
	}
	translated, err := translate(head)
	p := &pattern{leavesSpace: leavesSpace}
	if err == nil {
		p.expression, err = regexp.Compile(translated)
	}
	if err == nil && p.expression.MatchString("") {
		err = errors.New("it matches an empty text")
	}
	if err != nil {
		return nil, fmt.Errorf("the pattern %.60q cannot be run: %w", source, err)
	}
	return p, nil
}

// translate spells out the classes that are Unicode in Oniguruma and ASCII in Go,
// and refuses what the two would both accept but read differently.
func translate(source string) (string, error) {
	classes := map[string]string{`\s`: `\t-\r\x{85}\p{Z}`, `\d`: `\p{Nd}`}
	var out strings.Builder
	inClass := false
	for i := 0; i < len(source); i++ {
		item := source[i : i+1]
		if item == `\` && i+1 < len(source) {
			item = source[i : i+2]
			i++
		}
		switch class, known := classes[item]; {
		case known && inClass:
			item = class
		case known:
			item = "[" + class + "]"
		case len(item) == 2 && strings.Contains("SDwWbBAz", item[1:]),
			!inClass && (item == "^" || item == "$"),
			inClass && (item == "[" || strings.HasPrefix(source[i:], "&&")):
			return "", fmt.Errorf("it has %s", item)
		case item == "[" || item == "]":
			inClass = item == "["
		}
		out.WriteString(item)
	}
	return out.String(), nil
}

// split appends the matches in a text, and the gaps between them if those are wanted.
func (p *pattern) split(pieces []string, text string, gaps bool) []string {
	for text != "" {
		match := p.expression.FindStringSubmatchIndex(text)
		if match == nil || match[1] == 0 {
			match = []int{len(text), len(text)}
		}
		start, end := match[0], match[1]
		if p.leavesSpace && end < len(text) && match[len(match)-1] == end {
			if _, size := utf8.DecodeLastRuneInString(text[:end]); end-size > start {
				end -= size
			}
		}
		if gaps {
			pieces = appendPiece(pieces, text[:start])
		}
		pieces, text = appendPiece(pieces, text[start:end]), text[end:]
	}
	return pieces
}
