package main

import (
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// asciiWasm imports wasm as ASCII in which a byte is always encoded the same way. Base64
// encodes it by its place, which hides repeats from the compressor and adds a quarter to the download.
// web/src/ascii.ts reads it back.
var asciiWasm = api.Plugin{
	Name: "ascii-wasm",
	Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.wasm$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			wasm, err := os.ReadFile(args.Path)
			return api.OnLoadResult{Contents: new(encodeASCII(wasm)), Loader: api.LoaderText}, err
		})
	},
}

const asciiFirst, asciiCount, asciiNoPrefix = '(', 87, '$'

// encodeASCII writes a byte as one of the 87 characters from "(" to "~", after "%" if it is from 87 up, or "&" from 174 up.
func encodeASCII(data []byte) string {
	var text []byte
	for _, b := range data {
		if b >= asciiCount {
			text = append(text, asciiNoPrefix+b/asciiCount)
		}
		text = append(text, asciiFirst+b%asciiCount)
	}
	return string(text)
}
