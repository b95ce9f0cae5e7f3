package train

import (
	"hash/fnv"
	"slices"

	"isogloss/wasm/labels"
	"isogloss/wasm/train/samples"
)

// Material is the text that a model is made from.
type Material struct {
	Subjects []Subject
	// Others has, by writing, the languages that the model has no label for.
	Others map[string][]*samples.Language
	// English and Names lend words to the subjects' spans. They may be empty.
	English *samples.Language
	Names   []*samples.Language
}

func (m *Material) subjectsIn(writing string) []Subject {
	return slices.DeleteFunc(slices.Clone(m.Subjects), func(s Subject) bool { return s.Writing().Name() != writing })
}

// Subject is a label and its text.
type Subject struct {
	labels.Label
	Text *samples.Language
	// HeldOut is never trained on. It is nil for a label with too few lines.
	HeldOut *samples.Language
}

// isHeldOut picks one line in 25 to calibrate and to measure on. It goes by the
// text, so that a line which two sources share is held out of both.
func isHeldOut(line string) bool {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(line))
	return hash.Sum32()>>8%25 == 0
}

// gathering collects the sources of one label.
type gathering struct {
	tag            string
	flatness       float64
	prose, heldOut []*samples.Prose
	vocabularies   []*samples.Vocabulary
	keptLines      []string
	heldOutLines   []string
}

func (g *gathering) addLines(lines []string, weight float64) {
	var kept, heldOut []string
	for _, line := range lines {
		if isHeldOut(line) {
			heldOut = append(heldOut, line)
		} else {
			kept = append(kept, line)
		}
	}
	if prose := samples.NewProse(kept, weight); prose.Size() > 0 && weight > 0 {
		g.prose, g.keptLines = append(g.prose, prose), append(g.keptLines, kept...)
	}
	if prose := samples.NewProse(heldOut, weight); prose.Size() > 0 && weight > 0 {
		g.heldOut, g.heldOutLines = append(g.heldOut, prose), append(g.heldOutLines, heldOut...)
	}
}

func (g *gathering) addWords(words []string, counts []float64, weight float64) {
	if len(words) > 0 && weight > 0 {
		g.vocabularies = append(g.vocabularies, samples.NewVocabulary(words, counts, g.flatness, weight))
	}
}

// language returns the language of some prose and word lists, or nil if they are empty.
func (g *gathering) language(prose []*samples.Prose, lines []string, lists []*samples.Vocabulary) *samples.Language {
	if own := samples.VocabularyOf(lines, g.flatness, 1); own.Size() > 0 {
		lists = append(lists, own)
	}
	if len(lists) == 0 {
		return nil
	}
	return samples.NewLanguage(prose, lists)
}

func (g *gathering) subject(label labels.Label) Subject {
	return Subject{label, g.language(g.prose, g.keptLines, g.vocabularies), g.language(g.heldOut, g.heldOutLines, nil)}
}
