// Command model trains, measures and cuts Isogloss's models.
//
//	go run ./scripts/model --help
package main

import "github.com/alecthomas/kong"

type commands struct {
	Train  trainCommand  `cmd:"" help:"Train a profile from the corpus, by a recipe."`
	Eval   evalCommand   `cmd:"" help:"Measure a profile on the evaluation sets."`
	Report reportCommand `cmd:"" help:"Measure the shipped profiles and the peers, and put the figures in the docs."`
	Sets   setsCommand   `cmd:"" help:"Print the evaluation sets as JSON, for the benchmarks."`
	Docs   docsCommand   `cmd:"" help:"Rewrite the docs' figures and plots from docs/figures."`
	Cut    cutCommand    `cmd:"" help:"Cut a profile down to some of its languages. It needs no corpus."`
	Learn  learnCommand  `cmd:"" help:"Train a profile from your own file of labelled texts."`
	Lab    labCommands   `cmd:"" help:"Train and run the published methods."`
}

func main() {
	context := kong.Parse(&commands{}, kong.Name("model"), kong.Description("Trains, measures and cuts Isogloss's models."))
	context.FatalIfErrorf(context.Run())
}
