package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"isogloss/scripts/must"
)

var relativeImport = regexp.MustCompile(`((?:from |import\()['"]\.\.?/[^'"]+?)(?:\.[jt]s)?(['"])`)

type typesCommand struct {
	Declarations string `arg:"" type:"existingdir" help:"The folder that tsc wrote."`
}

// Run writes each declaration file twice, since TypeScript takes a file's module system from its extension.
func (c typesCommand) Run() error {
	declarations := os.DirFS(c.Declarations)
	return fs.WalkDir(declarations, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text := must.Get(fs.ReadFile(declarations, path))
		stem := filepath.Join("dist/types", strings.TrimSuffix(path, ".d.ts"))
		for types, code := range map[string]string{".d.ts": ".js", ".d.cts": ".cjs"} {
			must.Do(writeFile(stem+types, relativeImport.ReplaceAll(text, []byte("${1}"+code+"${2}"))))
		}
		return nil
	})
}

// writeFile creates the file's folder too.
func writeFile(path string, contents []byte) error {
	must.Do(os.MkdirAll(filepath.Dir(path), 0o755))
	return os.WriteFile(path, contents, 0o644)
}
