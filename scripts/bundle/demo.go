package main

import (
	"bytes"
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

	"isogloss/scripts/model/gzipfile"
	"isogloss/scripts/must"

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
	assets := readAssets()
	shell := bundleShell(assets)
	page := readPage()
	single := singlePage(page, shell, assets)
	hosted := hostedPage(page, shell, assets, len(single))

	maps.Copy(assets, shell)
	serviceWorker := bundleDemo("service-worker.ts", map[string]any{"FILES": assets.list(), "RELEASE": fingerprint(hosted)})
	site := demoFiles{"index.html": hosted, "offline.html": single, "service-worker.js": serviceWorker}
	for name, contents := range assets {
		site[assets.path(name)] = contents
	}
	must.Do(os.RemoveAll(demoOutput))
	for path, contents := range site {
		must.Do(writeFile(filepath.Join(demoOutput, path), contents))
	}
	return nil
}

// readAssets gathers what the page loads on demand.
func readAssets() demoFiles {
	worker := bundleDemo("worker/main.ts", nil)
	assets := demoFiles{"worker.js": worker}
	models, _ := filepath.Glob("models/*.gz") // only a malformed pattern fails
	for _, path := range models {
		assets[filepath.Base(path)] = must.Get(os.ReadFile(path))
	}
	for _, path := range demoCredits {
		text := must.Get(os.ReadFile(path))
		assets["credits.txt"] = fmt.Appendf(assets["credits.txt"], "==== %s ====\n\n%s\n", filepath.Base(path), text)
	}
	return assets
}

// bundleShell makes what the page needs to start.
func bundleShell(assets demoFiles) demoFiles {
	script := bundleDemo("main.ts", map[string]any{"FILES": assets.list()})
	style := bundleDemo("main.css", nil)
	icon := must.Get(os.ReadFile(filepath.Join(demoSource, "icon.svg")))
	return demoFiles{"main.js": script, "main.css": style, "icon.svg": icon}
}

func bundleDemo(entry string, constants map[string]any) []byte {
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
		text := must.Get(json.Marshal(value))
		options.Define[name] = string(text)
	}
	result := must.Get(runEsbuild(options))
	return result.OutputFiles[0].Contents
}

// readPage returns index.html with the files that it includes.
func readPage() string {
	page := must.Get(os.ReadFile(filepath.Join(demoSource, "index.html")))
	for _, match := range include.FindAllSubmatch(page, -1) {
		part := must.Get(os.ReadFile(filepath.Join(demoSource, string(match[1]))))
		page = bytes.Replace(page, match[0], part, 1)
	}
	return string(page)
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
			contents = gzipfile.Compress(contents)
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
