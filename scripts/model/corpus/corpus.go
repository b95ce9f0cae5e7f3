// Package corpus reads the training and evaluation data, which is kept outside
// the repository. docs/architecture.md describes its layout.
package corpus

import (
	"path/filepath"
	"strconv"
	"strings"

	"isogloss/scripts/model/gzipfile"
)

// Folder is the path of the corpus.
type Folder string

// Lines returns the lines of a gzip file under the folder.
func (f Folder) Lines(path string) ([]string, error) {
	content, err := gzipfile.Read(filepath.Join(string(f), path))
	if err != nil {
		return nil, err
	}
	return strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' }), nil
}

// Row is a line of the form "label TAB text".
type Row struct{ Label, Text string }

// Rows returns the rows of a gzip file under the folder.
func (f Folder) Rows(path string) ([]Row, error) {
	lines, err := f.Lines(path)
	rows := make([]Row, len(lines))
	for i, line := range lines {
		rows[i].Label, rows[i].Text, _ = strings.Cut(line, "\t")
	}
	return rows, err
}

// Counts splits lines of the form "word TAB count".
func Counts(lines []string) (words []string, counts []float64, err error) {
	words, counts = make([]string, len(lines)), make([]float64, len(lines))
	for i, line := range lines {
		word, count, _ := strings.Cut(line, "\t")
		words[i] = word
		if counts[i], err = strconv.ParseFloat(count, 64); err != nil {
			return nil, nil, err
		}
	}
	return words, counts, nil
}

// File is a label's sentences or word list from one source.
type File struct {
	Source, Path string
	IsWordList   bool
}

// Files lists the training files of a label.
func (f Folder) Files(label string) []File {
	// The pattern is well formed, so Glob cannot fail.
	paths, _ := filepath.Glob(filepath.Join(string(f), "train", "*", "*", label+".*.gz"))
	var files []File
	for _, path := range paths {
		relative, _ := filepath.Rel(string(f), path)
		files = append(files, File{filepath.Base(filepath.Dir(path)), relative, strings.HasSuffix(path, ".tsv.gz")})
	}
	return files
}
