package lab

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"reflect"

	"isogloss/wasm/method"
	"isogloss/wasm/method/bayes"
	"isogloss/wasm/method/cavnar"
	"isogloss/wasm/method/compositional"
	"isogloss/wasm/method/geometric"
	"isogloss/wasm/method/linear"
	"isogloss/wasm/method/logistic"
	"isogloss/wasm/method/svm"
	"isogloss/wasm/method/unilid"
	"isogloss/wasm/method/wire"
)

// A definition ties a method's name to its package.
type definition struct {
	name string
	// settings returns the method's options, as the paper has them or as they score best.
	settings func(published bool) settings
	decode   func(r *wire.Reader, labels int, meter method.Meter) (method.Classifier, error)
	// blank is the explanation of "und".
	blank func(verdict method.Verdict) any
}

// settings are one method's options, which JSON can be read into.
type settings interface {
	// train may change the settings to what a search chose.
	train(corpus method.Corpus, seed uint64, meter method.Meter) (method.Classifier, error)
}

var definitions = []definition{
	{
		name: "unilid",
		settings: func(published bool) settings {
			return &unilidSettings{pick(published, unilid.Published, unilid.Defaults)}
		},
		decode: decoder(unilid.Decode),
		blank:  func(verdict method.Verdict) any { return unilid.Explanation{Verdict: verdict} },
	},
	linearDefinition("svm", svm.Defaults, svm.Loss().Descend),
	{
		name: "geometric",
		settings: func(published bool) settings {
			return &geometricSettings{pick(published, geometric.Published, geometric.Defaults)}
		},
		decode: decoder(geometric.Decode),
		blank:  blankDistances,
	},
	{
		name: "compositional",
		settings: func(published bool) settings {
			return &compositionalSettings{Options: pick(published, compositional.Published, compositional.Defaults)}
		},
		decode: decoder(compositional.Decode),
		blank:  func(verdict method.Verdict) any { return compositional.Explanation{Verdict: verdict} },
	},
	{
		name: "cavnar-trenkle",
		settings: func(published bool) settings {
			return &cavnarSettings{pick(published, cavnar.Published, cavnar.Defaults)}
		},
		decode: decoder(cavnar.Decode),
		blank:  blankDistances,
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
		blank:  func(verdict method.Verdict) any { return linear.Explanation{Verdict: verdict} },
	}
}

func blankDistances(verdict method.Verdict) any { return method.DistanceExplanation{Verdict: verdict} }

func pick[T any](published bool, paper, best func() T) T {
	if published {
		return paper()
	}
	return best()
}

func decoder[M method.Classifier](decode func(*wire.Reader, int, method.Meter) (M, error)) func(*wire.Reader, int, method.Meter) (method.Classifier, error) {
	return func(r *wire.Reader, labels int, meter method.Meter) (method.Classifier, error) {
		return decode(r, labels, meter)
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
	return nil, method.OneOf("method", name, Methods()...)
}

// Options choose a method and its settings. In JSON they are one flat object, as in JavaScript.
type Options struct {
	// Method is one of Methods, or empty for the first.
	Method string `json:"method"`
	// Published starts from the paper's settings, not from those that score best.
	Published bool   `json:"published"`
	Seed      uint64 `json:"seed"`
	// Tokenizer is the text of a tokenizer.json, for UniLID.
	Tokenizer string `json:"-"`
	// Settings is a JSON object of the method's own options, or empty.
	Settings jsontext.Value `json:",embed"`
}

// ParseOptions reads options from JSON.
func ParseOptions(data []byte) (options Options, err error) {
	return options, optionError(json.Unmarshal(data, &options, jsontext.AllowInvalidUTF8(true)))
}

func optionError(err error) error {
	var problem *json.SemanticError
	switch {
	case err == nil:
		return nil
	case !errors.As(err, &problem) || problem.JSONPointer == "":
		return method.OutOfRange(`the options must be a JSON object, such as {"c": 0.5}`)
	case errors.Is(err, json.ErrUnknownName):
		return method.OutOfRange("this method has no option %q", problem.JSONPointer.LastToken())
	}
	return method.OutOfRange("the option %q has the wrong type; it takes %v", problem.JSONPointer.LastToken(), kindName(problem.GoType))
}

// kindName describes a type as a writer of JSON knows it.
func kindName(t reflect.Type) string {
	names := map[reflect.Kind]string{
		reflect.Bool: "true or false", reflect.String: "a string", reflect.Slice: "a list",
		reflect.Int: "a whole number", reflect.Uint64: "a whole number from 0 up", reflect.Float64: "a number",
	}
	if t != nil && names[t.Kind()] != "" {
		return names[t.Kind()]
	}
	return "an object"
}

// resolve returns the method, and its settings with the options applied.
func (o Options) resolve() (*definition, settings, error) {
	if o.Method == "" {
		o.Method = definitions[0].name
	}
	d, err := findDefinition(o.Method)
	if err != nil {
		return nil, nil, err
	}
	s := d.settings(o.Published)
	if len(o.Settings) > 0 {
		if err := json.Unmarshal(o.Settings, s, json.RejectUnknownMembers(true), jsontext.AllowInvalidUTF8(true)); err != nil {
			return nil, nil, optionError(err)
		}
	}
	if u, ok := s.(*unilidSettings); ok {
		u.Tokenizer = o.Tokenizer
	} else if o.Tokenizer != "" {
		return nil, nil, method.OutOfRange("this method has no option %q", "tokenizer")
	}
	return d, s, nil
}

type unilidSettings struct{ unilid.Options }

func (s *unilidSettings) train(corpus method.Corpus, _ uint64, meter method.Meter) (method.Classifier, error) {
	return unilid.Train(corpus, s.Options, meter)
}

type geometricSettings struct{ geometric.Options }

func (s *geometricSettings) train(corpus method.Corpus, _ uint64, meter method.Meter) (method.Classifier, error) {
	return geometric.Train(corpus, s.Options, meter)
}

type cavnarSettings struct{ cavnar.Options }

func (s *cavnarSettings) train(corpus method.Corpus, _ uint64, meter method.Meter) (method.Classifier, error) {
	return cavnar.Train(corpus, s.Options, meter)
}

type compositionalSettings struct{ compositional.Options }

func (s *compositionalSettings) train(corpus method.Corpus, _ uint64, meter method.Meter) (method.Classifier, error) {
	model, err := compositional.Train(corpus, s.Options, meter)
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

func (s *linearSettings) train(corpus method.Corpus, seed uint64, meter method.Meter) (method.Classifier, error) {
	if err := method.Within("search", s.Search, 0, maxSearch); err != nil {
		return nil, err
	}
	if s.Search > 0 {
		share := 1 - 1/float64(1+searchFolds*s.Search)
		if err := s.search(corpus, seed, meter.Part(0, share)); err != nil {
			return nil, err
		}
		meter = meter.Part(share, 1)
	}
	return linear.Train(corpus, s.Options, s.solve, seed, meter)
}
