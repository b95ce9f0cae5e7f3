package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"isogloss/wasm/model"
)

// outputFlag is the flag that says where a model goes.
type outputFlag struct {
	Output string `short:"o" required:"" type:"path" help:"Where to write the model, gzipped."`
}

// check refuses, before the work is done, a path that cannot take a model or that holds another kind of file.
func (f outputFlag) check(kind, suffix string, open func() error) error {
	if _, err := os.Stat(filepath.Dir(f.Output)); err != nil {
		return fmt.Errorf("cannot write %s: %w", f.Output, err)
	}
	info, err := os.Stat(f.Output)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if info.Mode().IsRegular() && (info.Size() == 0 || strings.HasSuffix(f.Output, suffix) || open() == nil) {
		return nil
	}
	return fmt.Errorf("%s exists and is not a %s; choose another path for -o", f.Output, kind)
}

func (f outputFlag) checkForProfile() error {
	return f.check("profile", profileSuffix, func() error {
		_, err := model.ReadFile(f.Output)
		return err
	})
}

const profileSuffix = ".isogloss.gz"
