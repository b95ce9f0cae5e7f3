package main

import (
	"errors"

	"github.com/evanw/esbuild/pkg/api"

	"isogloss/scripts/model/gzipfile"
)

// baseOptions returns the settings that every bundle starts from.
func baseOptions() api.BuildOptions {
	return api.BuildOptions{
		Bundle:            true,
		Write:             true,
		Format:            api.FormatESModule,
		Platform:          api.PlatformNeutral,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LogLevel:          api.LogLevelWarning,
		Loader:            map[string]api.Loader{".gz": api.LoaderBase64},
		Plugins:           []api.Plugin{inflatedProfiles, asciiWasm},
	}
}

// runEsbuild builds, and counts a warning as a failure. esbuild prints the messages itself.
func runEsbuild(options api.BuildOptions) (api.BuildResult, error) {
	result := api.Build(options)
	if len(result.Errors)+len(result.Warnings) > 0 {
		return result, errors.New("esbuild reported the problems above")
	}
	return result, nil
}

// inflatedProfiles imports a profile as base64 of its inflated bytes, since browsers cannot inflate synchronously.
var inflatedProfiles = api.Plugin{
	Name: "inflated-profiles",
	Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.isogloss\.gz$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			profile, err := gzipfile.Read(args.Path)
			contents := string(profile)
			return api.OnLoadResult{Contents: &contents, Loader: api.LoaderBase64}, err
		})
	},
}
