package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/gzipfile"
	"isogloss/scripts/must"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/train/draft"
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
		_, err := detector.ReadFile(f.Output)
		return err
	})
}

const profileSuffix = ".isogloss.gz"

// writeFile writes beside the path first, so that a failure leaves an older model whole.
func writeFile(path string, content []byte) error {
	must.Do(os.WriteFile(path+".part", content, 0o644))
	return os.Rename(path+".part", path)
}

// writeProfile checks that a profile loads, and writes it gzipped.
func writeProfile(path string, p *draft.Profile) error {
	file := p.Encode()
	if _, err := profile.Open(file); err != nil {
		return fmt.Errorf("the model does not fit the format: %w", err)
	}
	return writeFile(path, gzipfile.Compress(file))
}
