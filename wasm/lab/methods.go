package lab

import (
	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/bayes"
	"isogloss/wasm/lab/cavnar"
	"isogloss/wasm/lab/compositional"
	"isogloss/wasm/lab/geometric"
	"isogloss/wasm/lab/linear"
	"isogloss/wasm/lab/logistic"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/svm"
	"isogloss/wasm/lab/unilid"
	"isogloss/wasm/lab/wire"
)

// A definition ties a method's name to its package.
type definition struct {
	name string
	// settings returns the method's options, as the paper has them or as they score best.
	settings func(published bool) settings
	decode   func(r *wire.Reader, labels int) (method.Classifier, error)
	// blank is the explanation of "und".
	blank func(header method.Header) any
}

// settings are one method's options, which JSON can be read into.
type settings interface {
	// train may change the settings to what a search chose.
	train(corpus method.Corpus, seed uint64) (method.Classifier, error)
}

var definitions = []definition{
	{
		name:     "unilid",
		settings: plain(unilid.Published, unilid.Defaults, unilid.Train),
		decode:   decoder(unilid.Decode),
		blank:    func(header method.Header) any { return unilid.Explanation{Header: header} },
	},
	linearDefinition("svm", svm.Defaults, svm.Loss().Descend),
	{
		name:     "geometric",
		settings: plain(geometric.Published, geometric.Defaults, geometric.Train),
		decode:   decoder(geometric.Decode),
		blank:    blankDistances,
	},
	{
		name: "compositional",
		settings: func(published bool) settings {
			return &compositionalSettings{Options: pick(published, compositional.Published, compositional.Defaults)}
		},
		decode: decoder(compositional.Decode),
		blank:  func(header method.Header) any { return compositional.Explanation{Header: header} },
	},
	{
		name:     "cavnar-trenkle",
		settings: plain(cavnar.Published, cavnar.Defaults, cavnar.Train),
		decode:   decoder(cavnar.Decode),
		blank:    blankDistances,
	},
	linearDefinition("naive-bayes", bayes.Defaults, bayes.Solve),
	linearDefinition("logistic", logistic.Defaults, logistic.Loss().Descend),
}

func linearDefinition(name string, defaults func() linear.Options, solve linear.Solver) definition {
	return definition{
		name: name,
		settings: func(published bool) settings {
			return &linearSettings{Options: pick(published, linear.Published, defaults), solve: solve}
		},
		decode: decoder(linear.Decode),
		blank:  func(header method.Header) any { return linear.Explanation{Header: header} },
	}
}

func blankDistances(header method.Header) any { return method.DistanceExplanation{Header: header} }

func pick[T any](published bool, paper, best func() T) T {
	if published {
		return paper()
	}
	return best()
}

func decoder[M method.Classifier](decode func(*wire.Reader, int) (M, error)) func(*wire.Reader, int) (method.Classifier, error) {
	return func(r *wire.Reader, labels int) (method.Classifier, error) {
		return decode(r, labels)
	}
}

// Methods returns the names of the methods, the default first.
func Methods() []string {
	names := make([]string, len(definitions))
	for i, d := range definitions {
		names[i] = d.name
	}
	return names
}

func findDefinition(name string) (*definition, error) {
	for i := range definitions {
		if definitions[i].name == name {
			return &definitions[i], nil
		}
	}
	return nil, bounds.OneOf("method", name, Methods()...)
}

// plainSettings are those of a method whose training needs only its options.
type plainSettings[Options any, Model method.Classifier] struct {
	Options Options `json:",embed"`
	learn   func(method.Corpus, Options) (Model, error)
}

func (s *plainSettings[Options, Model]) train(corpus method.Corpus, _ uint64) (method.Classifier, error) {
	return s.learn(corpus, s.Options)
}

func plain[Options any, Model method.Classifier](paper, best func() Options, learn func(method.Corpus, Options) (Model, error)) func(bool) settings {
	return func(published bool) settings {
		return &plainSettings[Options, Model]{pick(published, paper, best), learn}
	}
}

type compositionalSettings struct{ compositional.Options }

func (s *compositionalSettings) train(corpus method.Corpus, _ uint64) (method.Classifier, error) {
	model, err := compositional.Train(corpus, s.Options)
	if err == nil {
		s.Options = model.Options()
	}
	return model, err
}

type linearSettings struct {
	linear.Options
	// Search is how many random settings to try.
	Search int `json:"search"`
	solve  linear.Solver
}

func (s *linearSettings) train(corpus method.Corpus, seed uint64) (method.Classifier, error) {
	if err := bounds.Within("search", s.Search, 0, maxSearch); err != nil {
		return nil, err
	}
	if s.Search > 0 {
		if err := s.search(corpus, seed); err != nil {
			return nil, err
		}
	}
	return linear.Train(corpus, s.Options, s.solve, seed)
}
