package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	demoSource = "web/demo"
	demoOutput = "dist/demo"

	// commonPolicy allows nothing, and has the browser refuse any string given to it as markup.
	commonPolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
	hostedPolicy = commonPolicy + "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'"
	singlePolicy = commonPolicy + "script-src '%s' 'wasm-unsafe-eval'; style-src '%s'; img-src data:; worker-src blob:"
)

// demoCredits must go wherever the code and the models do.
var demoCredits = []string{"models/CREDITS.md", "models/lab-credits.md", "LICENSE", "dist/LICENSE-go.txt"}

var include = regexp.MustCompile(`<!-- include (\S+) -->`)

// demoFiles holds contents by plain name, such as "tiny.isogloss.gz".
type demoFiles map[string][]byte

// A listing tells the page and the service worker where a file is.
type listing struct {
	Path  string `json:"path"`
	Bytes int    `json:"bytes"`
}

type demoCommand struct{}

// Run writes the demo twice: as a site, and as the single file offline.html.
func (demoCommand) Run() error {
	assets, err := readAssets()
	if err != nil {
		return err
	}
	shell, err := bundleShell(assets)
	if err != nil {
		return err
	}
	page, err := readPage()
	if err != nil {
		return err
	}
	single := singlePage(page, shell, assets)
	hosted := hostedPage(page, shell, assets, len(single))

	maps.Copy(assets, shell)
	serviceWorker, err := bundleDemo("service-worker.ts", map[string]any{"FILES": assets.list(), "RELEASE": fingerprint(hosted)})
	if err != nil {
		return err
	}
	site := demoFiles{"index.html": hosted, "offline.html": single, "service-worker.js": serviceWorker}
	for name, contents := range assets {
		site[assets.path(name)] = contents
	}
	if err := os.RemoveAll(demoOutput); err != nil {
		return err
	}
	for path, contents := range site {
		if err := writeFile(filepath.Join(demoOutput, path), contents); err != nil {
			return err
		}
	}
	return nil
}

// readAssets gathers what the page loads on demand.
func readAssets() (demoFiles, error) {
	worker, err := bundleDemo("worker/main.ts", nil)
	if err != nil {
		return nil, err
	}
	assets := demoFiles{"worker.js": worker}
	models, _ := filepath.Glob("models/*.gz") // only a malformed pattern fails
	for _, path := range models {
		if assets[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	for _, path := range demoCredits {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		assets["credits.txt"] = fmt.Appendf(assets["credits.txt"], "==== %s ====\n\n%s\n", filepath.Base(path), text)
	}
	return assets, nil
}

// bundleShell makes what the page needs to start.
func bundleShell(assets demoFiles) (demoFiles, error) {
	script, err := bundleDemo("main.ts", map[string]any{"FILES": assets.list()})
	if err != nil {
		return nil, err
	}
	style, err := bundleDemo("main.css", nil)
	if err != nil {
		return nil, err
	}
	icon, err := os.ReadFile(filepath.Join(demoSource, "icon.svg"))
	return demoFiles{"main.js": script, "main.css": style, "icon.svg": icon}, err
}

func bundleDemo(entry string, constants map[string]any) ([]byte, error) {
	options := baseOptions()
	options.EntryPoints = []string{filepath.Join(demoSource, entry)}
	options.Write = false
	options.Format = api.FormatIIFE
	options.Platform = api.PlatformBrowser
	options.Engines = []api.Engine{{Name: api.EngineSafari, Version: "16.4"}}
	// Without tsconfig.json's paths, "isogloss/core" resolves as it does for users: through the package's exports.
	options.TsconfigRaw = `{"compilerOptions": {"strict": true}}`
	options.Define = map[string]string{}
	for name, value := range constants {
		text, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		options.Define[name] = string(text)
	}
	result, err := runEsbuild(options)
	if err != nil {
		return nil, err
	}
	return result.OutputFiles[0].Contents, nil
}

// readPage returns index.html with the files that it includes.
func readPage() (string, error) {
	page, err := os.ReadFile(filepath.Join(demoSource, "index.html"))
	if err != nil {
		return "", err
	}
	for _, match := range include.FindAllSubmatch(page, -1) {
		part, err := os.ReadFile(filepath.Join(demoSource, string(match[1])))
		if err != nil {
			return "", err
		}
		page = bytes.Replace(page, match[0], part, 1)
	}
	return string(page), nil
}

func hostedPage(page string, shell, assets demoFiles, singleSize int) []byte {
	head := policyTag(hostedPolicy) + fmt.Sprintf(`
    <link rel="icon" href="%s">
    <link rel="stylesheet" href="%s">
    <link rel="preload" as="fetch" crossorigin href="%s">
    <script type="module" src="%s"></script>`,
		shell.path("icon.svg"), shell.path("main.css"), assets.path("tiny.isogloss.gz"), shell.path("main.js"))
	link := fmt.Sprintf(`<a href="offline.html" download="isogloss.html">Save as one file (%.0f MB)</a>`, float64(singleSize)/1e6)
	return []byte(strings.NewReplacer("<!-- head -->", head, "<!-- single file -->", link, "<!-- assets -->", "").Replace(page))
}

// singlePage puts each asset in a data block, as base64 of its gzip. page/assets.ts reads them.
func singlePage(page string, shell, assets demoFiles) []byte {
	encode := base64.StdEncoding.EncodeToString
	allow := func(name string) string {
		digest := sha256.Sum256(shell[name])
		return "sha256-" + encode(digest[:])
	}
	head := policyTag(fmt.Sprintf(singlePolicy, allow("main.js"), allow("main.css"))) + fmt.Sprintf(`
    <link rel="icon" href="data:image/svg+xml;base64,%s">
    <style>%s</style>
    <script type="module">%s</script>`, encode(shell["icon.svg"]), shell["main.css"], shell["main.js"])
	var blocks strings.Builder
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		contents := assets[name]
		if !strings.HasSuffix(name, ".gz") {
			contents = deflate(contents)
		}
		fmt.Fprintf(&blocks, "<script type=\"application/gzip\" id=%q>%s</script>\n", name, encode(contents))
	}
	return []byte(strings.NewReplacer("<!-- head -->", head, "<!-- single file -->", "", "<!-- assets -->", blocks.String()).Replace(page))
}

func policyTag(policy string) string {
	return fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">`, policy)
}

// path names a file by its contents, so that no cache can hand one release a file of another.
func (files demoFiles) path(name string) string {
	stem, extension, _ := strings.Cut(name, ".")
	return fmt.Sprintf("assets/%s-%s.%s", stem, fingerprint(files[name]), extension)
}

func (files demoFiles) list() map[string]listing {
	listings := map[string]listing{}
	for name, contents := range files {
		listings[name] = listing{files.path(name), len(contents)}
	}
	return listings
}

func fingerprint(contents []byte) string {
	return fmt.Sprintf("%.5x", sha256.Sum256(contents))
}

func deflate(contents []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(contents) // a Buffer takes every write
	writer.Close()
	return packed.Bytes()
}
