package unilid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "isogloss/wasm/lab/methodtest"
)

func tokenizerOf(normalizer, preTokenizer string) string {
	return fmt.Sprintf(`{"normalizer": %s, "pre_tokenizer": %s, "model": {"vocab": [["▁a", -1], ["<0x41>", 0], ["ab", -2]]}}`, normalizer, preTokenizer)
}

func splitting(pattern, behavior string) string {
	return fmt.Sprintf(`{"type": "Sequence", "pretokenizers": [{"type": "Split", "pattern": {"Regex": %q}, "behavior": %s},
		{"type": "ByteLevel", "add_prefix_space": false, "use_regex": false}]}`, pattern, behavior)
}

const mistralNemoPattern = `[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+|` +
	`[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+`

// The pieces are those that Hugging Face's tokenizers library gives.
func TestPiecesAreTheTokenizers(t *testing.T) {
	for _, c := range []struct{ normalizer, preTokenizer, text, want string }{
		{"null", splitting(mistralNemoPattern, `"Isolated"`), "McCoy's   e\u0301 12\u00a0\u00a0!\n\n a  ", "Mc|Coy|'s|  | e\u0301| |1|2|\u00a0|\u00a0|!\n\n| a|  "},
		{`{"type": "NFKC"}`, `{"type": "ByteLevel", "add_prefix_space": true}`, "ﬁn we'll  2024!?", " fin| we|'ll| | 2024|!?"},
		{`{"type": "Lowercase"}`, splitting(`\p{L}+`, `"Removed", "invert": true`), "AB, İ", "ab|i"},
		{"null", splitting(`\d{1,3}`, `"Isolated"`), "a ١٢٣٤ b", "a |١٢٣|٤| b"},
		{`{"type": "NFD"}`, `{"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"}`, "é  b", "▁e\u0301|▁|▁b"},
		{
			`{"type": "Sequence", "normalizers": [{"type": "Prepend", "prepend": "▁"}, {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}]}`,
			`{"type": "Digits", "individual_digits": true}`, "a b 12", "▁a▁b▁|1|2",
		},
	} {
		_, steps, err := borrow(tokenizerOf(c.normalizer, c.preTokenizer))
		if got := strings.Join(steps.pieces(c.text), "|"); got != c.want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, c.want)
		}
	}
}

func TestBorrowedTokens(t *testing.T) {
	for file, want := range map[string][]string{
		"\ufeff" + tokenizer: {" a", "ab", "b c", "\xa9b", "é"},
		tokenizerOf("null", `{"type": "Metaspace", "replacement": "▁"}`): {"ab", "▁a"},
	} {
		if tokens, _, err := borrow(file); err != nil || !slices.Equal(tokens[256:], want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOtherTokenizersAreRefusedByName(t *testing.T) {
	for file, want := range map[string]string{
		`{"model": 3}`:                                              "no model.vocab",
		`{"model": {"vocab": {"a"`:                                  "not a tokenizer.json",
		tokenizerOf("null", "null"):                                 "neither byte-level nor",
		tokenizerOf(`{"type": "Precompiled"}`, "null"):              `"Precompiled" stage is not supported`,
		tokenizerOf("null", `{"type": "BertPreTokenizer"}`):         `"BertPreTokenizer" stage is not supported`,
		tokenizerOf("null", splitting(`a`, `"MergedWithPrevious"`)): `the behavior "MergedWithPrevious"`,
		tokenizerOf("null", splitting(`a(?=b)`, `"Isolated"`)):      `the pattern "a(?=b)" cannot be run`,
		tokenizerOf("null", splitting(`\w+`, `"Isolated"`)):         `it has \w`,
		tokenizerOf("null", splitting(`a*`, `"Isolated"`)):          "matches an empty text",
	} {
		if _, _, err := borrow(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASavedModelKeepsItsTokenizersSteps(t *testing.T) {
	options := Published()
	options.Tokenizer = tokenizerOf(`{"type": "NFKC"}`, splitting(`b|\p{L}+`, `"Removed", "invert": true`))
	m := reloaded(Must(Train(Corpus(2, 5), options)))
	if prepared, ends := m.splitter.split("ｂab, 12 ab", m.options); string(prepared) != "babab" || !slices.Equal(ends, []int32{1, 3, 5}) {
		t.Errorf("got %q, ending at %v", prepared, ends)
	}
}
