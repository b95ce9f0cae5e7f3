// Package labels is the project's table of languages and scripts: their tags,
// aliases and names, and what the corpus calls them. Native names are from the
// Unicode CLDR where it has them.
package labels

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed labels.tsv
var table string

// Label is one answer that a model can give.
type Label struct {
	Corpus  string // its name in the corpus, such as "gom-Deva"
	Tag     string // BCP 47
	Script  string // ISO 15924
	ISO6393 string
	// Aliases are other language subtags that mean it, such as "iw".
	Aliases []string
	// Qualifiers are the later subtags, besides the script, that pick it among
	// the labels of its language, such as "tw". They are in lower case.
	Qualifiers []string
	// Popularity is a rough, model-labelled rank of how much it is written online, from 0 to 6.
	Popularity       int
	Name, NativeName string
}

// LanguageOf returns a tag's first subtag.
func LanguageOf(tag string) string {
	language, _, _ := strings.Cut(tag, "-")
	return language
}

// All returns the table. A language's usual script comes before its others.
var All = sync.OnceValue(func() []Label {
	var all []Label
	_, rows, _ := strings.Cut(table, "\n")
	for line := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		popularity, _ := strconv.Atoi(cells[6])
		all = append(all, Label{cells[0], cells[1], cells[2], cells[3],
			strings.Fields(cells[4]), strings.Fields(cells[5]), popularity, cells[7], cells[8]})
	}
	return all
})

// Find looks a label up by its tag or by its name in the corpus.
func Find(name string) (Label, bool) {
	at := slices.IndexFunc(All(), func(l Label) bool {
		return strings.EqualFold(l.Tag, name) || l.Corpus == name
	})
	if at < 0 {
		return Label{}, false
	}
	return All()[at], true
}
