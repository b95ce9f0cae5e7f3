package lab

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"reflect"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/unilid"
)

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
		return bounds.Errorf(`the options must be a JSON object, such as {"c": 0.5}`)
	case errors.Is(err, json.ErrUnknownName):
		return bounds.Errorf("this method has no option %q", problem.JSONPointer.LastToken())
	}
	return bounds.Errorf("the option %q has the wrong type; it takes %v", problem.JSONPointer.LastToken(), kindName(problem.GoType))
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
	if u, ok := s.(*plainSettings[unilid.Options, *unilid.Model]); ok {
		u.Options.Tokenizer = o.Tokenizer
	} else if o.Tokenizer != "" {
		return nil, nil, bounds.Errorf("this method has no option %q", "tokenizer")
	}
	return d, s, nil
}
