package evaluate

import (
	"math/rand/v2"
	"strings"
)

// Rewriter changes a row's text. It returns "" for a row that it does not apply to.
type Rewriter func(row Row, random *rand.Rand) string

// Rewrite returns the rewritten rows.
func Rewrite(rows []Row, rewrite Rewriter) (rewritten []Row) {
	for _, row := range rows {
		if row.Text = rewrite(row, rand.New(rand.NewPCG(uint64(row.Index), 1))); row.Text != "" {
			rewritten = append(rewritten, row)
		}
	}
	return rewritten
}

// Typed keeps the first characters of a text.
func Typed(length int) Rewriter {
	return func(row Row, _ *rand.Rand) string {
		letters := []rune(row.Text)
		return string(letters[:min(length, len(letters))])
	}
}

// Queries stand for what people type: they are the whole words in the first 40 characters of sentences.
func Queries(sentences []Row) []Row {
	const length = 40
	return Rewrite(sentences, func(row Row, _ *rand.Rand) string {
		typed := Typed(length+1)(row, nil)
		if space := strings.LastIndex(typed, " "); space > 0 && typed != row.Text {
			return typed[:space]
		}
		return typed
	})
}
