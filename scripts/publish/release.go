package main

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

const (
	cacheForever = "public, max-age=31536000, immutable"
	cacheBriefly = "public, max-age=300"
)

// contentTypes is fixed here because the system's table differs from one machine to the next.
// A .gz file gets no Content-Encoding: it arrives as stored, so its integrity hash holds.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".gz":          "application/gzip",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".md":          "text/markdown; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".tsv":         "text/tab-separated-values; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	"":             "text/plain; charset=utf-8",
}

// contents are the patterns of a release's files. Each must match, and a folder stands for all that it holds.
var contents = []string{
	"dist/index.js", "dist/tiny.js", "dist/large.js", "dist/romansh.js", "dist/core.js", "dist/polyfill.js",
	"dist/lab.js", "dist/isogloss.global.js", "dist/demo", "models/*.gz", "models/*.md",
	"LICENSE", "dist/LICENSE-go.txt",
}

var semanticVersion = regexp.MustCompile(`^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

type object struct {
	key          string
	body         []byte
	contentType  string
	cacheControl string
	integrity    string // as a script tag's integrity attribute takes it
}

func newObject(key string, body []byte, cacheControl string) object {
	contentType, known := contentTypes[path.Ext(key)]
	if !known {
		contentType = "application/octet-stream"
	}
	digest := sha512.Sum384(body)
	return object{key, body, contentType, cacheControl, "sha384-" + base64.StdEncoding.EncodeToString(digest[:])}
}

type release struct {
	version  string
	files    []object // never change; the manifest is last, so where it exists the rest does
	pointers []object // name the live version
}

type manifest struct {
	Version string                  `json:"version"`
	Files   map[string]manifestFile `json:"files"` // by path under the version's folder
}

type manifestFile struct {
	Integrity string `json:"integrity"`
	Bytes     int    `json:"bytes"`
}

// readRelease gathers a release from a built checkout.
func readRelease(root fs.FS) (release, error) {
	version, err := readVersion(root)
	if err != nil {
		return release{}, err
	}
	paths, err := listContents(root)
	if err != nil {
		return release{}, err
	}
	folder := "v" + version + "/"
	result := release{version: version}
	listing := manifest{version, map[string]manifestFile{}}
	for _, source := range paths {
		body, err := fs.ReadFile(root, source)
		if err != nil {
			return release{}, err
		}
		name := strings.TrimPrefix(source, "dist/")
		file := newObject(folder+name, body, cacheForever)
		result.files = append(result.files, file)
		listing.Files[name] = manifestFile{file.integrity, len(body)}
	}
	listingJSON, err := json.MarshalIndent(listing, "", "  ")
	if err != nil {
		return release{}, err
	}
	result.files = append(result.files, newObject(folder+"manifest.json", listingJSON, cacheForever))
	result.pointers = []object{
		newObject("latest.json", listingJSON, cacheBriefly),
		newObject("index.html", fmt.Appendf(nil, redirectPage, folder+"demo/index.html"), cacheBriefly),
	}
	return result, nil
}

const redirectPage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=%[1]s">
<title>Isogloss</title>
<a href="%[1]s">Open the Isogloss demo</a>
</html>
`

func readVersion(root fs.FS) (string, error) {
	text, err := fs.ReadFile(root, "package.json")
	if err != nil {
		return "", fmt.Errorf("run this in the repository's root, or give --root: %w", err)
	}
	var npmPackage struct{ Version string }
	if err := json.Unmarshal(text, &npmPackage); err != nil {
		return "", fmt.Errorf("package.json: %w", err)
	}
	if !semanticVersion.MatchString(npmPackage.Version) {
		return "", fmt.Errorf("the version in package.json must be like 1.2.3 or 1.2.3-beta.1, not %q", npmPackage.Version)
	}
	return npmPackage.Version, nil
}

func listContents(root fs.FS) ([]string, error) {
	var paths []string
	collect := func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, name)
		}
		return err
	}
	for _, pattern := range contents {
		matches, err := fs.Glob(root, pattern)
		if err != nil {
			return nil, err
		}
		before := len(paths)
		for _, match := range matches {
			if err := fs.WalkDir(root, match, collect); err != nil {
				return nil, err
			}
		}
		if len(paths) == before {
			return nil, fmt.Errorf("%s is missing; run ./build.sh first", pattern)
		}
	}
	return paths, nil
}
