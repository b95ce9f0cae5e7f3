package unilid

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "isogloss/wasm/lab/methodtest"
	"isogloss/wasm/lab/wire"
)

// allCuts lists every way to spell a text in tokens.
func allCuts(tokens []string, text string) (cuts [][]int) {
	if text == "" {
		return [][]int{nil}
	}
	for token, spelling := range tokens {
		if rest, ok := strings.CutPrefix(text, spelling); ok {
			for _, cut := range allCuts(tokens, rest) {
				cuts = append(cuts, append(slices.Clone(cut), token))
			}
		}
	}
	return cuts
}

func TestExpectedCountsAgreeWithAllCuts(t *testing.T) {
	tokens := withBytes([]string{"aa", "aab", "ab", "abab", "b a", "ba", "bab", "é"})
	random, e := rand.New(rand.NewPCG(1, 1)), newEstimator(newVocabulary(tokens))
	for _, text := range []string{"a", "aababab", "bab aéaab", "xyz"} {
		for token := range tokens {
			e.probabilities[token] = math.Pow(floor, random.Float64()/4)
		}
		want, total := make([]float64, len(tokens)), 0.0
		for _, cut := range allCuts(tokens, text) {
			probability := 1.0
			for _, token := range cut {
				probability *= e.probabilities[token]
			}
			for _, token := range cut {
				want[token] += probability
			}
			total += probability
		}
		e.expect([]unit{{[]byte(text), 3}})
		for token, spelling := range tokens {
			Near(t, text+" "+spelling, e.counts[token], 3*want[token]/total, 1e-9)
		}
	}
}

func TestCountsOfALongTextDoNotUnderflow(t *testing.T) {
	long := strings.Repeat("z", maxTokenBytes)
	e := newEstimator(newVocabulary(withBytes([]string{long})))
	for token := range e.probabilities {
		e.probabilities[token] = floor
	}
	e.probabilities[256] = 1
	e.expect([]unit{{[]byte(strings.Repeat(long, 500)), 1}})
	Near(t, "count", e.counts[256], 500, 1e-6)
}

// plainViterbi scores one label with no trie, table or shortcut.
func plainViterbi(m *Model, label int, text string) (total float64) {
	tokens := map[string]int32{}
	for token, spelling := range m.vocabulary.tokens {
		tokens[spelling] = int32(token)
	}
	prepared, ends := new(splitter).split(text, m.options)
	start := int32(0)
	for _, end := range ends {
		best := map[int32]int{start: 0}
		for j := start + 1; j <= end; j++ {
			best[j] = math.MaxInt
			for i := max(start, j-maxTokenBytes); i < j; i++ {
				if token, ok := tokens[string(prepared[i:j])]; ok {
					best[j] = min(best[j], best[i]+int(m.cost(label, token)))
				}
			}
		}
		total, start = total+logProbability(best[end]), end
	}
	return total
}

// tokenizer has tokens that split characters and span words: "a", "ab", " a", the end of "é" with "b", and "b c".
const tokenizer = `{"pre_tokenizer": {"pretokenizers": [{"type": "ByteLevel", "use_regex": false}]}, "added_tokens": [{"content": "zz"}],
	"model": {"vocab": {"a": 0, "ab": 1, "Ġa": 2, "©b": 3, "Ã©": 4, "bĠc": 5, "語": 6}, "merges": ["a b"]}}`

func TestOnePassAgreesWithPlainViterbi(t *testing.T) {
	const labels = 35 // more than a block
	paper, borrowed, learnt := Published(), Published(), Defaults()
	paper.VocabularySize, paper.Rounds, borrowed.Tokenizer, learnt.VocabularySize = 900, 4, tokenizer, 1500
	for name, options := range map[string]Options{"published": paper, "borrowed": borrowed, "default": learnt} {
		m, scores := Must(Train(Corpus(labels, 4), options)), make([]float64, labels)
		if len(m.shared) > options.VocabularySize {
			t.Fatalf("%s: %d tokens", name, len(m.shared))
		}
		// The last two are long enough to overflow 16 bits many times.
		for _, text := range []string{"a", "éb", Sentence(2, 1, 4), "Ab, «Ωж» 12 a-b 語語 \xff", Sentence(33, 99, 150), strings.Repeat("ไทย", 300)} {
			m.Score(text, scores)
			cuts := m.Explain(Request(text, labels)).(Explanation).Cuts
			prepared, _ := new(splitter).split(text, m.options)
			for _, label := range []int{0, 2, 9, 17, 31, 33} {
				Near(t, name+" "+text, scores[label], plainViterbi(m, label, text), 0)
				spelt, sum := "", 0.0
				for _, token := range cuts[label].Tokens {
					spelt, sum = spelt+token.Text, sum+token.LogProbability
				}
				if spelt != string(prepared) || sum != scores[label] || cuts[label].LogProbability != sum {
					t.Fatalf("%s: the cut %q costs %v, but %q scores %v", name, spelt, sum, prepared, scores[label])
				}
			}
		}
	}
}

func TestMatchFindsEveryToken(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	var longer []string
	for range 3000 {
		token := make([]byte, 2+random.IntN(5))
		for i := range token {
			token[i] = byte(random.IntN(4) * 85 >> random.IntN(3))
		}
		longer = append(longer, string(token))
	}
	slices.Sort(longer)
	v := newVocabulary(withBytes(slices.Compact(longer)))
	for _, text := range v.tokens {
		text += "\x00\xff"
		var want []span
		for token, spelling := range v.tokens {
			if strings.HasPrefix(text, spelling) {
				want = append(want, span{int32(token), int32(len(spelling))})
			}
		}
		var found matches
		if got := found[:v.match([]byte(text), &found)]; !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestPruningKeepsTheUsefulTokens(t *testing.T) {
	options := Published()
	options.VocabularySize = 256 + 6
	var units []unit
	for _, text := range []string{"redblue", "bluegreen", "greenred", "blueblue", "redred", "greengreen"} {
		units = append(units, unit{[]byte(text), 5})
	}
	got := learnTokens(units, options)[256:]
	if !slices.Equal(got, []string{"blueblue", "bluegreen", "greengreen", "greenred", "redblue", "redred"}) {
		t.Errorf("got %q", got)
	}
}

func reloaded(m *Model) *Model {
	var w wire.Writer
	m.Encode(&w)
	return Must(Decode(wire.NewReader(w.Data), len(m.labels)))
}

func TestRoundingMovesAScoreByLittle(t *testing.T) {
	const labels = 4
	for _, options := range []Options{Defaults(), Published()} {
		m, reference := Must(Train(Corpus(labels, 10), options)), Must(TrainExact(Corpus(labels, 10), options))
		got, want := make([]float64, labels), make([]float64, labels)
		for seed := range 40 {
			text := Sentence(seed%labels, 100+seed, 6)
			m.Score(text, got)
			reference.Score(text, want)
			for label, cut := range m.Explain(Request(text, labels)).(Explanation).Cuts {
				// A cost is off by half a step, and by as much again for the rounded shared cost that is mixed into it.
				Near(t, text, got[label], want[label], float64(len(cut.Tokens))/costsPerNat)
			}
			if ranks(got, 1)[0] != ranks(want, 1)[0] || slices.Equal(got, want) {
				t.Errorf("%q: rounded %v, exact %v", text, got, want)
			}
		}
	}
}
