package labels

import (
	"slices"
	"unicode"
)

// ScriptGroup is a script, or several that mix within words. Labels compete only
// with others of the same group.
type ScriptGroup struct {
	// Codes are ISO 15924. The first names the group.
	Codes  []string
	Ranges []*unicode.RangeTable
	// Density is how much a letter counts when a text mixes groups. Latin
	// counts least, because it turns up in all others as names and jargon.
	Density     uint8
	RightToLeft bool
}

func alphabet(code string, ranges *unicode.RangeTable) ScriptGroup {
	return ScriptGroup{Codes: []string{code}, Ranges: []*unicode.RangeTable{ranges}, Density: 5}
}

func rightToLeft(code string, ranges *unicode.RangeTable) ScriptGroup {
	group := alphabet(code, ranges)
	group.RightToLeft = true
	return group
}

// ScriptGroups lists the groups that a model can have, Latin first.
var ScriptGroups = []ScriptGroup{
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

// Name returns the code that names the group.
func (w ScriptGroup) Name() string { return w.Codes[0] }

// ScriptGroup returns the group of a label's script.
func (l Label) ScriptGroup() ScriptGroup {
	return ScriptGroups[slices.IndexFunc(ScriptGroups, func(w ScriptGroup) bool { return slices.Contains(w.Codes, l.Script) })]
}

// ScriptGroupOf returns the group that has most of a text's letters.
func ScriptGroupOf(text string) (ScriptGroup, bool) {
	counts := make([]int, len(ScriptGroups))
	for _, letter := range text {
		if at := slices.IndexFunc(ScriptGroups, func(w ScriptGroup) bool { return unicode.IsOneOf(w.Ranges, letter) }); at >= 0 {
			counts[at] += int(ScriptGroups[at].Density)
		}
	}
	most := slices.Max(counts)
	return ScriptGroups[slices.Index(counts, most)], most > 0
}
