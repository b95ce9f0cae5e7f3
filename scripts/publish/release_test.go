package main

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func TestReleaseMustBeWhole(t *testing.T) {
	unbuilt := checkout("1.0.0")
	delete(unbuilt, "dist/large.js")
	_, err := readRelease(unbuilt)
	wantError(t, err, "dist/large.js is missing; run ./build.sh")

	_, err = readRelease(checkout("../1"))
	wantError(t, err, "must be like 1.2.3")
}

// checkout is a small built checkout whose files all mention the version.
func checkout(version string) fstest.MapFS {
	files := fstest.MapFS{"package.json": {Data: fmt.Appendf(nil, `{"version": %q}`, version)}}
	for name := range strings.FieldsSeq(`dist/index.js dist/tiny.js dist/large.js dist/romansh.js dist/core.js
		dist/polyfill.js dist/lab.js dist/isogloss.global.js dist/index.cjs dist/cli.js dist/demo/index.html
		dist/demo/assets/app.css dist/demo/.DS_Store models/tiny.isogloss.gz models/CREDITS.md LICENSE dist/LICENSE-go.txt`) {
		files[name] = &fstest.MapFile{Data: []byte(name + " " + version)}
	}
	return files
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}
