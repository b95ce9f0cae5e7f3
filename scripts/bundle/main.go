// Command bundle turns web/ into dist/ with esbuild. build.sh runs it from the repository's root.
package main

import "github.com/alecthomas/kong"

type commands struct {
	Constants constantsCommand `cmd:"" help:"Write the constants that TypeScript shares with Go."`
	JS        jsCommand        `cmd:"" name:"js" help:"Bundle the package's entry points."`
	Types     typesCommand     `cmd:"" help:"Write tsc's declarations for ES modules and for CommonJS."`
	Demo      demoCommand      `cmd:"" help:"Bundle the demo, from the package already built."`
	Serve     serveCommand     `cmd:"" help:"Serve the demo on loopback."`
}

func main() {
	context := kong.Parse(&commands{}, kong.Name("bundle"), kong.Description("Bundles the npm package and the demo."))
	context.FatalIfErrorf(context.Run())
}
