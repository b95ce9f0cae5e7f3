// Package unilid implements UniLID, from "What Language is This? Ask Your Tokenizer".
//
// All labels share one vocabulary of byte strings. Each label has its own distribution over it,
// learnt by expectation-maximisation, and so its own likeliest way to cut a text into tokens.
// A text's score for a label is the probability of that cut. The tokens of a text are found once,
// and one Viterbi pass then scores all labels side by side.
package unilid

import (
	"cmp"
	"math"
	"slices"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

const (
	maxVocabulary = 1 << 18
	maxSmoothing  = 0.99
	// maxCells bounds tokens times labels, which is the size in bytes of the table of costs.
	maxCells = 1 << 27
	// floor is the paper's least probability of a token.
	floor = 1e-12
	// A cost is -ln(probability) in eighths, which fits a byte: the floor costs maxCost.
	costsPerNat = 8
	maxCost     = 221
)

// Options are the settings of training.
type Options struct {
	VocabularySize int `json:"vocabularySize"`
	// Tokenizer is the text of a tokenizer.json, whose tokens, normaliser and pre-tokeniser are borrowed.
	Tokenizer      string `json:"-"`
	MaxTokenLength int    `json:"maxTokenLength"`
	Rounds         int    `json:"rounds"`
	// Smoothing is the share of each label's probability that follows all labels together.
	Smoothing float64 `json:"smoothing"`
	// MinCount is the least expected count at which a label keeps its own cost for a token.
	MinCount float64 `json:"minCount"`
	Fold     bool    `json:"fold"`
	// Words keeps tokens inside words, and gives each word a space on both sides.
	Words bool `json:"words"`
	// Calibrate adds the authors' later step, for corpora in which some labels have far more rows than others.
	Calibrate bool `json:"calibrate"`

	pipeline pipeline // the tokenizer's, or nil
}

// Defaults returns the settings that score best.
func Defaults() Options {
	return Options{VocabularySize: 100_000, MaxTokenLength: 5, Rounds: 1, Smoothing: 0.3, Fold: true, Words: true}
}

// Published returns the paper's settings.
func Published() Options {
	return Options{VocabularySize: 100_000, MaxTokenLength: 16, Rounds: 20}
}

func (o Options) check() error {
	return cmp.Or(
		bounds.Within("vocabularySize", o.VocabularySize, 256, maxVocabulary),
		bounds.Within("maxTokenLength", o.MaxTokenLength, 1, maxTokenBytes),
		bounds.Within("rounds", o.Rounds, 1, 100),
		bounds.Within("smoothing", o.Smoothing, 0, maxSmoothing),
		bounds.Within("minCount", o.MinCount, 0, 1e3),
	)
}

// A distribution is one label's costs. A token that it does not list costs the shared cost.
type distribution struct {
	tokens []int32 // rising
	costs  []uint8
}

// A Model is a trained UniLID classifier.
type Model struct {
	options      Options // those that Extend and Score need
	vocabulary   *vocabulary
	shared       []uint8 // what each token costs a label that has not seen it
	labels       []distribution
	calibrations []labelCalibration // of each label, if the model is calibrated
	splitter     splitter
	table        *table
}

// Train learns a vocabulary, unless the options bring one, and a distribution for each label.
func Train(corpus method.Corpus, options Options) (*Model, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	var tokens []string
	if options.Tokenizer != "" {
		progress.Stage("reading the tokenizer")
		var err error
		if tokens, options.pipeline, err = borrow(options.Tokenizer); err != nil {
			return nil, err
		}
		options.Tokenizer, options.Words = "", false
	}
	next := progress.Split(3)
	next("reading the samples")
	units := collectUnits(corpus, options)
	pooled := pool(units)
	next("learning the vocabulary")
	if tokens == nil {
		tokens = learnTokens(pooled, options)
	}
	next("learning the labels")
	model := &Model{options: options, vocabulary: newVocabulary(tokens)}
	model.shared = sharedCosts(model.vocabulary, pooled, options)
	return model.with(corpus, units)
}

// Extend learns more labels over the same vocabulary.
func (m *Model) Extend(corpus method.Corpus) (method.Classifier, error) {
	next := progress.Split(2)
	next("reading the samples")
	units := collectUnits(corpus, m.options)
	next("learning the labels")
	return m.with(corpus, units)
}

// with returns a model that has one more label for each of the corpus, whose units are given.
func (m *Model) with(corpus method.Corpus, units [][]unit) (*Model, error) {
	if tokens, labels := len(m.shared), len(m.labels)+len(units); tokens*labels > maxCells {
		return nil, bounds.Errorf("%d tokens times %d labels is over the limit of %d; lower vocabularySize", tokens, labels, maxCells)
	}
	grown := &Model{options: m.options, vocabulary: m.vocabulary, shared: m.shared, labels: slices.Clone(m.labels), calibrations: slices.Clone(m.calibrations)}
	grown.options.MinCount = 0 // labels that are added later have few rows, and need all their tokens
	estimator := newEstimator(m.vocabulary)
	for label, own := range progress.Each(units) {
		if len(own) == 0 {
			return nil, method.UnreadableLabel(label)
		}
		grown.labels = append(grown.labels, m.learnBorrowing(estimator, own))
	}
	grown.table = newTable(grown)
	if m.options.Calibrate {
		grown.calibrate(corpus.ByLabel())
	}
	return grown, nil
}

// cost returns what a token costs a label.
func (m *Model) cost(label int, token int32) uint8 {
	own := &m.labels[label]
	if at, listed := slices.BinarySearch(own.tokens, token); listed {
		return own.costs[at]
	}
	return m.shared[token]
}

func costOf(probability float64) uint8 {
	return uint8(min(math.Round(-math.Log(max(probability, floor))*costsPerNat), maxCost))
}

func logProbability(cost int) float64 { return -float64(cost) / costsPerNat }

// probabilityTable returns the probability of each cost.
func probabilityTable() (probabilities [maxCost + 1]float64) {
	for cost := range probabilities {
		probabilities[cost] = math.Exp(logProbability(cost))
	}
	return probabilities
}

// Score gives each label the log probability of its likeliest cut. Calibration may swap two of them.
func (m *Model) Score(text string, scores []float64) bool {
	known := m.likelihoods(text, scores)
	if m.options.Calibrate {
		applyCalibration(scores, m.calibrations)
	}
	return known
}

func (m *Model) likelihoods(text string, scores []float64) bool {
	prepared, ends := m.splitter.split(text, m.options)
	for label, cost := range m.table.cheapest(prepared, ends)[:len(scores)] {
		scores[label] = logProbability(int(cost))
	}
	return len(ends) > 0
}
