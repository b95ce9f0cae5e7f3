// Package evaluate measures a detector on the corpus's evaluation sets.
// docs/accuracy.md defines its terms.
package evaluate

import (
	"encoding/json"
	"slices"
	"strings"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/detector"
	"isogloss/scripts/must"
	"isogloss/wasm/labels"
)

// The evaluation sets.
const (
	Words       = "lingua-words"
	Pairs       = "lingua-pairs"
	Sentences   = "lingua-sentences"
	Chat        = "chat"
	Flores      = "flores"
	UDHR        = "udhr"
	NotLanguage = "not-language"
	// These are JSON Lines.
	Pages, Interface, Markdown, MarkdownSections = "pages", "interface", "markdown", "markdown-sections"
	Switching                                    = "switching"
)

// Lingua lists Lingua's sets, shortest text first.
var Lingua = []string{Words, Pairs, Sentences}

// Half is a part of every set. Experiments are chosen on one, and figures reported on the other.
type Half string

// The halves.
const (
	Tuning Half = "tuning"
	Final  Half = "final"
	Both   Half = "both"
)

// Row is a text and its right answer.
type Row struct {
	Index int `json:"-"` // in its file
	// Label is the corpus's name for Tag.
	Label         string `json:"label"`
	Tag, Language string `json:"-"`
	Text          string `json:"text"`
	// Words are given for the set Switching, whose Label is the pair of languages.
	Words [][3]any `json:"-"`
}

// Sets holds the rows of each set.
type Sets map[string][]Row

// In returns one half of every set.
func (all Sets) In(half Half) Sets {
	sets := Sets{}
	for name, rows := range all {
		sets[name] = slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
			isTuning := uint32(row.Index)*2654435761>>31 == 0
			return half != Both && isTuning != (half == Tuning)
		})
	}
	return sets
}

// Load reads every set.
func Load(folder corpus.Folder) Sets {
	sets, tags := Sets{}, map[string]string{}
	add := func(name string, row Row) {
		if tags[row.Label] == "" {
			tags[row.Label] = tagOf(row.Label)
		}
		row.Tag, row.Language = tags[row.Label], labels.LanguageOf(tags[row.Label])
		sets[name] = append(sets[name], row)
	}
	for _, name := range []string{Words, Pairs, Sentences, Chat, Flores, UDHR, NotLanguage} {
		for index, row := range must.Get(folder.Rows("eval/" + name + ".tsv.gz")) {
			add(name, Row{Index: index, Label: row.Label, Text: row.Text})
		}
	}
	for _, name := range []string{Pages, Interface, Markdown, MarkdownSections, Switching} {
		for index, line := range must.Get(folder.Lines("eval/" + name + ".jsonl.gz")) {
			var row struct {
				Label, Pair, Text string
				Words             [][3]any
			}
			must.Do(json.Unmarshal([]byte(line), &row))
			add(name, Row{Index: index, Label: row.Label + row.Pair, Text: row.Text, Words: row.Words})
		}
	}
	return sets
}

func tagOf(corpusLabel string) string {
	if label, isKnown := labels.Find(corpusLabel); isKnown {
		return label.Tag
	}
	return corpusLabel
}

// Common lists the 54 languages that ELD, fastText, CLD3 and Lingua share.
var Common = strings.Fields(`ar az be bg bn ca cs da de el en es et eu fa fi fil fr gu he hi hr hu hy is it ja
	ka ko lt lv mr ms nb nl pa pl pt ro ru sk sl sq sr sv ta te th tr uk ur vi yo zh`)

// Ground is a choice of rows, and of the options to detect them with.
type Ground struct {
	Name string
	// Languages are those whose rows count. None means all.
	Languages []string
	// Only, when set, also makes the prior uniform.
	Only []string
	// Peer starts the ID of the peers whose own ground it is.
	Peer string
}

// The grounds.
var (
	Everything = Ground{Name: "all rows"}
	OutOfBox   = Ground{Name: "common 54, out of the box", Languages: Common}
	// Lingua's Malay rows are largely Indonesian, so they say nothing about confidence.
	Confidence   = Ground{Name: "common 54 without ms", Languages: slices.DeleteFunc(slices.Clone(Common), func(l string) bool { return l == "ms" })}
	ELDGround    = Ground{Name: "ELD's ground", Peer: "eld", Languages: Common, Only: slices.Concat(Common, strings.Fields("am kn ku lo ml or"))}
	LinguaGround = Ground{Name: "Lingua's ground", Peer: "lingua", Only: slices.Concat(Common, strings.Fields("af bs cy eo ga id kk la lg mi mk mn nn sn so st sw tn ts xh zu"))}
)

// Has reports whether a row counts on the ground.
func (g Ground) Has(row Row) bool {
	return g.Languages == nil || slices.Contains(g.Languages, row.Language)
}

// Rows returns the rows that count.
func (g Ground) Rows(rows []Row) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return !g.Has(row) })
}

// Options returns the ground's options. The peers know no romanised text, so
// their grounds leave out the labels for it.
func (g Ground) Options(d *detector.Detector) detector.Options {
	options := detector.Options{Uniform: g.Only != nil}
	for _, tag := range d.Tags() {
		if slices.Contains(g.Only, labels.LanguageOf(tag)) && strings.HasSuffix(tag, "-Latn") {
			options.Exclude = append(options.Exclude, tag)
		} else if slices.Contains(g.Only, labels.LanguageOf(tag)) {
			options.Only = append(options.Only, tag)
		}
	}
	return options
}
