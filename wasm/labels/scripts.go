package labels

import (
	"slices"
	"unicode"
)

// Writing is a script, or several that mix within words. Labels compete only
// with others of the same writing.
type Writing struct {
	// Codes are ISO 15924. The first names the writing.
	Codes  []string
	Ranges []*unicode.RangeTable
	// Density is how much a letter counts when a text mixes writings. Latin
	// counts least, because it turns up in all others as names and jargon.
	Density     uint8
	RightToLeft bool
}

func alphabet(code string, ranges *unicode.RangeTable) Writing {
	return Writing{Codes: []string{code}, Ranges: []*unicode.RangeTable{ranges}, Density: 5}
}

func rightToLeft(code string, ranges *unicode.RangeTable) Writing {
	writing := alphabet(code, ranges)
	writing.RightToLeft = true
	return writing
}

// Writings lists the writings that a model can have, Latin first.
var Writings = []Writing{
	{Codes: []string{"Latn"}, Ranges: []*unicode.RangeTable{unicode.Latin}, Density: 2},
	{Codes: []string{"Hani", "Hans", "Hant", "Jpan"}, Ranges: []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana}, Density: 10},
	{Codes: []string{"Kore"}, Ranges: []*unicode.RangeTable{unicode.Hangul}, Density: 12},
	rightToLeft("Arab", unicode.Arabic), rightToLeft("Hebr", unicode.Hebrew), rightToLeft("Nkoo", unicode.Nko),
	rightToLeft("Syrc", unicode.Syriac), rightToLeft("Thaa", unicode.Thaana), rightToLeft("Adlm", unicode.Adlam),
	alphabet("Armn", unicode.Armenian), alphabet("Beng", unicode.Bengali), alphabet("Cans", unicode.Canadian_Aboriginal),
	alphabet("Cher", unicode.Cherokee), alphabet("Cyrl", unicode.Cyrillic), alphabet("Deva", unicode.Devanagari),
	alphabet("Ethi", unicode.Ethiopic), alphabet("Geor", unicode.Georgian), alphabet("Grek", unicode.Greek),
	alphabet("Gujr", unicode.Gujarati), alphabet("Guru", unicode.Gurmukhi), alphabet("Khmr", unicode.Khmer),
	alphabet("Knda", unicode.Kannada), alphabet("Laoo", unicode.Lao), alphabet("Mlym", unicode.Malayalam),
	alphabet("Mong", unicode.Mongolian), alphabet("Mtei", unicode.Meetei_Mayek), alphabet("Mymr", unicode.Myanmar),
	alphabet("Olck", unicode.Ol_Chiki), alphabet("Orya", unicode.Oriya), alphabet("Sinh", unicode.Sinhala),
	alphabet("Taml", unicode.Tamil), alphabet("Telu", unicode.Telugu), alphabet("Tfng", unicode.Tifinagh),
	alphabet("Thai", unicode.Thai), alphabet("Tibt", unicode.Tibetan), alphabet("Vaii", unicode.Vai),
	alphabet("Yiii", unicode.Yi),
}

// Name returns the code that names the writing.
func (w Writing) Name() string { return w.Codes[0] }

// Writing returns the writing of a label's script.
func (l Label) Writing() Writing {
	return Writings[slices.IndexFunc(Writings, func(w Writing) bool { return slices.Contains(w.Codes, l.Script) })]
}

// WritingOf returns the writing that has most of a text's letters.
func WritingOf(text string) (Writing, bool) {
	counts := make([]int, len(Writings))
	for _, letter := range text {
		if at := slices.IndexFunc(Writings, func(w Writing) bool { return unicode.IsOneOf(w.Ranges, letter) }); at >= 0 {
			counts[at] += int(Writings[at].Density)
		}
	}
	most := slices.Max(counts)
	return Writings[slices.Index(counts, most)], most > 0
}
