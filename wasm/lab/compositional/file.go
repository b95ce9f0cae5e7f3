package compositional

import (
	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/lab/wire"
)

const maxDiacriticBytes = 16_000

// Encode writes the settings, each label's diacritics, and the counts of letters and of bigrams.
func (m *Model) Encode(w *wire.Writer) {
	o := m.options
	w.Int(o.Letters)
	w.Int(o.Bigrams)
	for _, setting := range []float64{o.Delta, o.LetterWeight, o.BigramWeight, o.Alpha, o.Beta} {
		w.Double(setting)
	}
	w.String(o.Distance)
	for _, diacritics := range m.diacritics {
		w.String(diacritics)
	}
	for _, s := range []*space{m.letters, m.bigrams} {
		w.Double(s.length)
		s.counts.Encode(w)
	}
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int) (*Model, error) {
	m := &Model{}
	o := &m.options
	o.Letters, o.Bigrams = r.Int(0, maxProfileSize), r.Int(0, maxProfileSize)
	for _, setting := range []*float64{&o.Delta, &o.LetterWeight, &o.BigramWeight, &o.Alpha, &o.Beta} {
		*setting = r.Double(0, maxSetting)
	}
	o.Distance = r.Text(len(Aitchison))
	r.Require(o.check() == nil, "a setting is out of range")
	for range labels {
		m.diacritics = append(m.diacritics, r.Text(maxDiacriticBytes))
	}
	for _, s := range []**space{&m.letters, &m.bigrams} {
		length := r.Double(0, ngram.MaxValue)
		counts, err := ngram.Decode(r, labels)
		if err != nil {
			return nil, err
		}
		*s = newSpace(counts, length, *o)
	}
	return m, nil
}
