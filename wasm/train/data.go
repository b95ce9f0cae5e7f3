package train

import (
	"hash/fnv"
	"slices"

	"isogloss/wasm/labels"
	"isogloss/wasm/train/samples"
)

// TrainingSet is the text that a model is made from.
type TrainingSet struct {
	Labels []LabelData
	// Others has, by script group, the languages that the model has no label for.
	Others map[string][]*samples.Language
	// MixedIn and Names are those of samples.Generator. They may be empty.
	MixedIn *samples.Language
	Names   []*samples.Language
}

func (t *TrainingSet) labelsIn(group string) []LabelData {
	return slices.DeleteFunc(slices.Clone(t.Labels), func(s LabelData) bool { return s.ScriptGroup().Name() != group })
}

// LabelData is a label and its text.
type LabelData struct {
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

// LabelBuilder collects the sources of one label.
type LabelBuilder struct {
	CountExponent  float64
	prose, heldOut []*samples.Prose
	vocabularies   []*samples.Vocabulary
	keptLines      []string
	// HeldOutLines are never trained on.
	HeldOutLines []string
}

// AddLines adds a source of sentences.
func (b *LabelBuilder) AddLines(lines []string, weight float64) {
	var kept, heldOut []string
	for _, line := range lines {
		if isHeldOut(line) {
			heldOut = append(heldOut, line)
		} else {
			kept = append(kept, line)
		}
	}
	if prose := samples.NewProse(kept, weight); prose.Size() > 0 && weight > 0 {
		b.prose, b.keptLines = append(b.prose, prose), append(b.keptLines, kept...)
	}
	if prose := samples.NewProse(heldOut, weight); prose.Size() > 0 && weight > 0 {
		b.heldOut, b.HeldOutLines = append(b.heldOut, prose), append(b.HeldOutLines, heldOut...)
	}
}

// AddWords adds a word list.
func (b *LabelBuilder) AddWords(words []string, counts []float64, weight float64) {
	if len(words) > 0 && weight > 0 {
		b.vocabularies = append(b.vocabularies, samples.NewVocabulary(words, counts, b.CountExponent, weight))
	}
}

// language returns the language of some prose and word lists, or nil if they are empty.
func (b *LabelBuilder) language(prose []*samples.Prose, lines []string, lists []*samples.Vocabulary) *samples.Language {
	if own := samples.VocabularyOf(lines, b.CountExponent, 1); own.Size() > 0 {
		lists = append(lists, own)
	}
	if len(lists) == 0 {
		return nil
	}
	return samples.NewLanguage(prose, lists)
}

// Build returns the label's data.
func (b *LabelBuilder) Build(label labels.Label) LabelData {
	return LabelData{label, b.language(b.prose, b.keptLines, b.vocabularies), b.language(b.heldOut, b.HeldOutLines, nil)}
}
