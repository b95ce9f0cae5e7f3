// Package bounds has the error for input that is out of bounds, which JavaScript throws as a RangeError.
package bounds

import (
	"fmt"
	"slices"
)

// An Error reports an option or an input that is out of bounds.
type Error string

func (e Error) Error() string { return string(e) }

// Errorf formats an Error.
func Errorf(format string, values ...any) error {
	return Error(fmt.Sprintf(format, values...))
}

// Within checks that an option lies between two bounds, both included.
func Within[T int | float64](option string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return Errorf("%s must be from %v to %v, not %v", option, low, high, value)
}

// OneOf checks that an option is one of its choices.
func OneOf(option, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return Errorf("%s must be one of %q, not %q", option, choices, value)
}
