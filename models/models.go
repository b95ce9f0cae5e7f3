// Package models holds the shipped models and their recipes.
package models

import (
	_ "embed"

	"isogloss/wasm/train"
)

// BaseRecipe has the settings that every other recipe starts from.
//
//go:embed base.toml
var BaseRecipe string

// Base returns BaseRecipe parsed.
func Base() *train.Recipe {
	recipe, err := train.ParseRecipe(BaseRecipe)
	if err != nil {
		panic(err)
	}
	return recipe
}
