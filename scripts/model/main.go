// Command model trains, measures and cuts Isogloss's models.
//
//	go run ./scripts/model --help
package main

import "github.com/alecthomas/kong"

type commands struct {
	Train trainCommand `cmd:"" help:"Train a profile from the corpus, by a recipe."`
	Eval  evalCommand  `cmd:"" help:"Measure a profile on the evaluation sets."`
	Lab   labCommands  `cmd:"" help:"Train and run the published methods."`
}

func main() {
	context := kong.Parse(&commands{}, kong.Name("model"), kong.Description("Trains, measures and cuts Isogloss's models."))
	context.FatalIfErrorf(context.Run())
}
