package figures

import (
	"io/fs"
	"os"
	"regexp"
	"strings"

	"isogloss/scripts/must"
)

// Publish saves tables, and rewrites the pages and plots from all that are saved. It runs in the repository's root.
func Publish(tables ...*Table) error {
	for _, t := range tables {
		t.save()
	}
	for path, page := range must.Get(Pages(os.DirFS("."))) {
		must.Do(os.WriteFile(path, []byte(page), 0o644))
	}
	return drawPlots(&store{root: os.DirFS(".")})
}

var placeholder = regexp.MustCompile(`(?s)<!-- (\w.*?) -->.*?<!-- / -->`)

// Pages returns the README and the docs, by path, with the saved figures filled in.
func Pages(root fs.FS) (map[string]string, error) {
	s, pages := &store{root: root}, map[string]string{}
	paths, _ := fs.Glob(root, "docs/*.md") // only a malformed pattern fails
	for _, path := range append(paths, "README.md") {
		page, err := fs.ReadFile(root, path)
		s.fail(err)
		pages[path] = placeholder.ReplaceAllStringFunc(string(page), func(old string) string {
			address := placeholder.FindStringSubmatch(old)[1]
			return "<!-- " + address + " -->" + s.lookUp(address) + "<!-- / -->"
		})
	}
	return pages, s.err
}

func (s *store) lookUp(address string) string {
	if parts := strings.Split(address, "; "); len(parts) == 3 {
		return s.cell(parts[0], parts[1], parts[2])
	}
	return "\n" + s.table(address).Markdown()
}

// headline joins the README's table from three measurements.
func (s *store) headline() *Table {
	t := New("headline", "Detector", "Download, KB", "Accuracy", "Chat, 31 languages", "FLORES-200", "µs a sentence")
	for _, name := range []string{"`isogloss/tiny`", "`isogloss`", "`isogloss/large`", "eld large", "Lingua", "fastText", "cld3-asm", "franc"} {
		t.Add(name, s.cell("download", name, "KB"), s.cell("peers", name, "Common 54, out of the box"),
			s.cell("peers", name, "chat, all"), s.cell("peers", name, "FLORES, all"), s.cell("calls-node", name, "sentences"))
	}
	return t
}
