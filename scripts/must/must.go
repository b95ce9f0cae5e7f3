// Package must ends a command on an error. It is for the steps of tools that can do nothing else about one.
package must

import (
	"fmt"
	"os"
	"path/filepath"
)

// Do prints an error as the commands' parser does, and exits.
func Do(err error) {
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: error: %v\n", filepath.Base(os.Args[0]), err)
		os.Exit(1)
	}
}

// Get returns the value, unless there is an error.
func Get[T any](value T, err error) T {
	Do(err)
	return value
}
