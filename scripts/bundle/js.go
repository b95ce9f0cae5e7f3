package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"isogloss/scripts/must"

	"github.com/evanw/esbuild/pkg/api"
)

const sourceDir = "web/src"

// kernelEntries are the entry points that run the kernel, and so have a build for workerd.
var kernelEntries = []string{"index", "tiny", "large", "romansh", "core", "polyfill"}

type jsCommand struct{}

// Run bundles each entry point into one file that stands alone, so that a CDN serves it in one request.
func (jsCommand) Run() error {
	libraries := append([]string{"lab"}, kernelEntries...)

	modules := entryOptions("dist", ".js", libraries...)

	commonJS := entryOptions("dist", ".cjs", libraries...)
	commonJS.Format = api.FormatCommonJS
	commonJS.Platform = api.PlatformNode // lists the exports where Node's `import` finds them
	commonJS.Supported = map[string]bool{"dynamic-import": false}

	workerd := entryOptions("dist/workerd", ".js", kernelEntries...)
	workerd.Plugins = append(workerd.Plugins, precompiledKernel)

	command := entryOptions("dist", ".js", "cli")
	command.Platform = api.PlatformNode

	global := entryOptions("dist", ".js", "index")
	global.EntryNames = "isogloss.global"
	global.Format = api.FormatIIFE
	global.GlobalName = "isogloss"

	for _, options := range []api.BuildOptions{modules, commonJS, workerd, command, global} {
		must.Get(runEsbuild(options))
	}
	kernel := must.Get(os.ReadFile("build/kernel.wasm"))
	return writeFile("dist/workerd/kernel.wasm", kernel)
}

func entryOptions(outDir, extension string, names ...string) api.BuildOptions {
	options := baseOptions()
	for _, name := range names {
		options.EntryPoints = append(options.EntryPoints, filepath.Join(sourceDir, name+".ts"))
	}
	options.Outdir = outDir
	options.OutExtension = map[string]string{".js": extension}
	options.Plugins = append(options.Plugins, siblingEntries(extension))
	return options
}

// siblingEntries leaves one entry point's import of another to run time, so that each model is shipped and loaded once.
func siblingEntries(extension string) api.Plugin {
	return api.Plugin{
		Name: "sibling-entries",
		Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: `^\./\w+\.ts$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
				name := strings.TrimSuffix(filepath.Base(args.Path), ".ts")
				if args.Kind != api.ResolveJSDynamicImport || !slices.Contains(kernelEntries, name) {
					return api.OnResolveResult{}, nil
				}
				return api.OnResolveResult{Path: "./" + name + extension, External: true}, nil
			})
		},
	}
}

// precompiledKernel swaps the embedded kernel for an import of the .wasm file, as workerd compiles nothing at run time.
var precompiledKernel = api.Plugin{
	Name: "precompiled-kernel",
	Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `[/\\]kernel-module\.ts$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			contents := `import kernel from './kernel.wasm'; export const kernelModule = () => kernel;`
			return api.OnLoadResult{Contents: &contents}, nil
		})
		build.OnResolve(api.OnResolveOptions{Filter: `^\./kernel\.wasm$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		})
	},
}
