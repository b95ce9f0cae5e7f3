// Package methodtest makes up languages, for the tests of the methods.
package methodtest

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"isogloss/wasm/lab/method"
)

// Letters has characters of every length in UTF-8.
const Letters = "abcdefgéñжя語𐌰"

// Sentence returns words in a made-up language. All languages use the same letters, but favour
// different successions of them. Equal arguments give equal sentences.
func Sentence(language, seed, words int) string {
	letters, random := []rune(Letters), rand.New(rand.NewPCG(uint64(language), uint64(seed)))
	sentence := make([]string, words)
	for i := range sentence {
		at := random.IntN(len(letters))
		for range 2 + random.IntN(5) {
			sentence[i] += string(letters[at])
			habit := rand.New(rand.NewPCG(uint64(language), uint64(at*2+random.IntN(2))))
			if at = habit.IntN(len(letters)); random.IntN(8) == 0 {
				at = random.IntN(len(letters))
			}
		}
	}
	return strings.Join(sentence, " ")
}

// Corpus returns so many sentences in each of so many languages.
func Corpus(labels, rows int) method.Corpus {
	corpus := method.Corpus{Labels: labels}
	for label := range labels {
		for row := range rows {
			corpus.Rows = append(corpus.Rows, method.Row{Text: Sentence(label, row, 3+row%7), Labels: []int{label}})
		}
	}
	return corpus
}

// Request asks about all of a text's labels, in their own order.
func Request(text string, labels int) method.ExplainRequest {
	request := method.ExplainRequest{Text: text, Names: make([]string, labels), Top: labels, Limit: math.MaxInt}
	for label := range labels {
		request.Ranked = append(request.Ranked, label)
	}
	return request
}

// Near fails the test unless two numbers agree to a tolerance.
func Near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Must returns the value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
