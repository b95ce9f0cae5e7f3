package figures

import (
	"io/fs"
	"os"
	"testing"
	"testing/fstest"
)

func TestTheDocsShowTheSavedFigures(t *testing.T) {
	root := os.DirFS("../../..")
	pages, err := Pages(root)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range pages {
		if got, _ := fs.ReadFile(root, path); string(got) != want {
			t.Errorf("%s is stale: run go run ./scripts/model docs", path)
		}
	}
}

func TestFillsInTablesAndCells(t *testing.T) {
	pagesOf := func(readme string) (map[string]string, error) {
		return Pages(fstest.MapFS{"README.md": {Data: []byte(readme)}, "docs/figures/size.csv": {Data: []byte("Model,KB\n`tiny`,\"1,000\"\n")}})
	}
	pages, err := pagesOf("<!-- size -->old<!-- / --> and <!-- size; tiny; KB -->old<!-- / -->")
	if want := "<!-- size -->\n| Model | KB |\n| --- | ---: |\n| `tiny` | 1,000 |\n<!-- / --> and <!-- size; tiny; KB -->1,000<!-- / -->"; err != nil || pages["README.md"] != want {
		t.Errorf("got %q, %v", pages, err)
	}
	for _, address := range []string{"speed", "size; huge; KB", "size; tiny; MB"} {
		if _, err := pagesOf("<!-- " + address + " --><!-- / -->"); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
}
