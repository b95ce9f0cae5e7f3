// Package models holds the shipped models and their recipes.
package models

import _ "embed"

// BaseRecipe has the settings that every other recipe starts from.
//
//go:embed base.toml
var BaseRecipe string
