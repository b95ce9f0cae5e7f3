package unilid

import (
	"unicode/utf8"

	"isogloss/wasm/method"
	"isogloss/wasm/method/trie"
)

// maxTokenBytes keeps the floor to the power of a token's length within a float64.
const maxTokenBytes = 24

const noToken = -1

// A vocabulary is a list of distinct tokens, the first 256 being the single bytes. It never changes.
type vocabulary struct {
	tokens  []string
	trie    *trie.Trie
	tokenAt []int32 // by node
	longest int     // in bytes
	// aligned holds when every token is whole characters or lies inside one character.
	aligned bool
}

// withBytes returns the 256 single bytes, then the longer tokens.
func withBytes(longer []string) []string {
	tokens := make([]string, 256, 256+len(longer))
	for b := range tokens {
		tokens[b] = string([]byte{byte(b)})
	}
	return append(tokens, longer...)
}

func newVocabulary(tokens []string, meter method.Meter) *vocabulary {
	v := &vocabulary{tokens: tokens, trie: trie.New(meter), tokenAt: []int32{noToken}, aligned: true}
	for token, spelling := range tokens {
		if token&1023 == 0 {
			meter.Pause()
		}
		node, whole := int32(trie.Root), utf8.ValidString(spelling)
		for i := range len(spelling) {
			if node = v.trie.Add(node, int32(spelling[i])); int(node) == len(v.tokenAt) {
				v.tokenAt = append(v.tokenAt, noToken)
			}
			v.aligned = v.aligned && (whole || i == 0 || !utf8.RuneStart(spelling[i]))
		}
		v.tokenAt[node], v.longest = int32(token), max(v.longest, len(spelling))
	}
	return v
}

// A span is a token at some position.
type span struct{ token, length int32 }

// appendSpans appends the tokens that begin text, shortest first. The first is a single byte.
func (v *vocabulary) appendSpans(spans []span, text []byte) []span {
	spans = append(spans, span{int32(text[0]), 1})
	node := int32(text[0]) + 1 // the single bytes were added first
	for i := 1; i < len(text); i++ {
		if node = v.trie.Child(node, int32(text[i])); node == trie.Root {
			break
		}
		if token := v.tokenAt[node]; token != noToken {
			spans = append(spans, span{token, int32(i + 1)})
		}
	}
	return spans
}

// A lattice holds every token of a text, by where it starts.
type lattice struct {
	spans []span
	first []int32 // into spans, for each position and for the end
}

func (l *lattice) fill(v *vocabulary, text []byte) {
	l.spans, l.first = l.spans[:0], append(l.first[:0], 0)
	for i := range text {
		l.spans = v.appendSpans(l.spans, text[i:])
		l.first = append(l.first, int32(len(l.spans)))
	}
}

func (l *lattice) at(position int) []span { return l.spans[l.first[position]:l.first[position+1]] }

// cheapestCut runs Viterbi for one set of costs, and returns the best cut and its cost.
func (l *lattice) cheapestCut(cost func(token int32) float64) (cut []span, total float64) {
	length := len(l.first) - 1
	rest, choice := make([]float64, length+1), make([]span, length)
	for i := length - 1; i >= 0; i-- {
		for n, s := range l.at(i) {
			if sum := cost(s.token) + rest[i+int(s.length)]; n == 0 || sum <= rest[i] {
				rest[i], choice[i] = sum, s
			}
		}
	}
	for i := 0; i < length; i += int(choice[i].length) {
		cut = append(cut, choice[i])
	}
	return cut, rest[0]
}
