package main

import (
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// spelledWasm imports wasm as ASCII in which a byte is always spelt the same way. Base64
// spells it by its place, which hides repeats from the compressor and adds a quarter to the download.
// web/src/spelling.ts reads it back.
var spelledWasm = api.Plugin{
	Name: "spelled-wasm",
	Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.wasm$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			wasm, err := os.ReadFile(args.Path)
			return api.OnLoadResult{Contents: new(spell(wasm)), Loader: api.LoaderText}, err
		})
	},
}

// spell writes a byte as one of the 87 characters from "(" to "~", after "%" if it is from 87 up, or "&" from 174 up.
func spell(data []byte) string {
	const first, count = '(', 87
	var text []byte
	for _, b := range data {
		if b >= count {
			text = append(text, '$'+b/count)
		}
		text = append(text, first+b%count)
	}
	return string(text)
}
