package unilid

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

// maxPooledBytes bounds the text from which the vocabulary is learnt.
const maxPooledBytes = 6 << 20

// A unit is a stretch of prepared text that no token may leave: a word, a punctuation mark, a tokenizer's piece or a whole row.
type unit struct {
	text   []byte
	weight float64
}

// A splitter prepares texts, and reuses its buffers.
type splitter struct {
	scanner  method.Scanner
	prepared []byte
	ends     []int32
}

// split returns the bytes that are cut into tokens, and where each unit of them ends.
func (s *splitter) split(text string, options Options) (prepared []byte, ends []int32) {
	if options.pipeline != nil {
		return s.splitBorrowed(text, options)
	}
	prepared, ends = s.prepared[:0], s.ends[:0]
	open := false // whether a unit is begun
	chars := s.scanner.Scan(text)
	for i := range chars {
		char := &chars[i]
		r := char.Rune
		if options.Fold {
			r = folded(char)
		}
		inside := !options.Words || char.Class == method.Letter || char.Folded == '\'' || open && r == '-'
		switch {
		case inside && !open:
			prepared = append(prepared, ' ')
		case open && !inside:
			prepared = append(prepared, ' ')
			ends = append(ends, int32(len(prepared)))
		}
		if open = inside; inside {
			prepared = utf8.AppendRune(prepared, r)
		} else if char.Class == method.Other {
			prepared = utf8.AppendRune(prepared, r)
			ends = append(ends, int32(len(prepared)))
		}
	}
	if open {
		if options.Words {
			prepared = append(prepared, ' ')
		}
		ends = append(ends, int32(len(prepared)))
	}
	s.prepared, s.ends = prepared, ends
	return prepared, ends
}

func folded(char *method.Char) rune {
	if char.Class == method.Digit {
		return '0'
	}
	return char.Folded
}

// splitBorrowed leaves the text to a borrowed tokenizer's steps, but for folding it first.
func (s *splitter) splitBorrowed(text string, options Options) (prepared []byte, ends []int32) {
	prepared, ends = s.prepared[:0], s.ends[:0]
	if options.Fold {
		for _, char := range s.scanner.Scan(text) {
			prepared = utf8.AppendRune(prepared, folded(&char))
		}
		text, prepared = string(prepared), prepared[:0]
	}
	for _, piece := range options.pipeline.pieces(text) {
		prepared = append(prepared, piece...)
		ends = append(ends, int32(len(prepared)))
	}
	s.prepared, s.ends = prepared, ends
	return prepared, ends
}

// collectUnits returns each label's distinct units, commonest first.
func collectUnits(corpus method.Corpus, options Options) [][]unit {
	var splitter splitter
	all := make([][]unit, corpus.Labels)
	for label, texts := range progress.Each(corpus.ByLabel()) {
		var units []unit
		places := map[string]int{}
		for _, text := range progress.Each(texts) {
			prepared, ends := splitter.split(text, options)
			start := int32(0)
			for _, end := range ends {
				place, seen := places[string(prepared[start:end])]
				if !seen {
					place = len(units)
					places[string(prepared[start:end])] = place
					units = append(units, unit{text: slices.Clone(prepared[start:end])})
				}
				units[place].weight++
				start = end
			}
		}
		progress.Sort(units, func(a, b unit) int { return cmp.Compare(b.weight, a.weight) })
		all[label] = units
	}
	return all
}

// pool gathers the commonest units of every label, with an equal allowance of bytes for each.
func pool(units [][]unit) []unit {
	var pooled []unit
	for _, own := range units {
		progress.Pause()
		for i, left := 0, maxPooledBytes/len(units); i < len(own) && left > 0; i++ {
			pooled = append(pooled, own[i])
			left -= len(own[i].text)
		}
	}
	return pooled
}
