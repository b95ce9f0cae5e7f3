package unilid

import (
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"isogloss/wasm/method"
)

// borrowTokens returns the tokens of a Hugging Face tokenizer.json with a byte-level vocabulary.
// Scores and merges are dropped, and so are tokens over maxTokenBytes.
func borrowTokens(tokenizer string, meter method.Meter) ([]string, error) {
	spellings, byteLevel, err := readTokenizer(tokenizer, meter)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the tokenizer is not a tokenizer.json: %w", err)
	case len(spellings) == 0:
		return nil, errors.New("the tokenizer has no model.vocab; give the text of a tokenizer.json")
	case !byteLevel:
		return nil, errors.New("the tokenizer is not byte-level: it has no ByteLevel pre-tokenizer or decoder")
	case len(spellings) > maxVocabulary-256:
		return nil, method.OutOfRange("the tokenizer has %d tokens; the limit is %d", len(spellings), maxVocabulary-256)
	}
	alphabet := byteAlphabet()
	var longer []string
	for i, spelling := range spellings {
		meter.Seldom(i, len(spellings))
		token, valid := make([]byte, 0, len(spelling)), true
		for _, r := range spelling {
			b, known := alphabet[r]
			token, valid = append(token, b), valid && known
		}
		if valid && len(token) > 1 && len(token) <= maxTokenBytes {
			longer = append(longer, string(token))
		}
	}
	method.Sort(longer, meter, strings.Compare)
	return withBytes(slices.Compact(longer)), nil
}

// readTokenizer streams the file, which runs to megabytes. model.vocab is an object from
// token to number, or a list of [token, score].
func readTokenizer(tokenizer string, meter method.Meter) (spellings []string, byteLevel bool, err error) {
	decoder := jsontext.NewDecoder(strings.NewReader(tokenizer), jsontext.AllowDuplicateNames(true))
	var keys [3]string // of the open objects, by depth
	for n := 0; ; n++ {
		if n&1023 == 0 {
			meter.At(int(decoder.InputOffset()), len(tokenizer))
		}
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return spellings, byteLevel, nil
		} else if err != nil {
			return nil, false, err
		}
		if token.Kind() != '"' {
			continue
		}
		depth := decoder.StackDepth()
		kind, read := decoder.StackIndex(depth)
		switch {
		case depth < len(keys) && kind == '{' && read%2 == 1:
			keys[depth] = token.String()
		case depth >= len(keys) && keys[1] == "model" && keys[2] == "vocab":
			spellings = append(spellings, token.String())
		case keys[1] == "pre_tokenizer" || keys[1] == "decoder":
			byteLevel = byteLevel || token.String() == "ByteLevel"
		}
	}
}

// byteAlphabet undoes GPT-2's spelling of bytes: a visible Latin-1 character stands for itself,
// and the other bytes follow in order from U+0100.
func byteAlphabet() map[rune]byte {
	alphabet, next := map[rune]byte{}, rune(0x100)
	for b := range rune(256) {
		if b > ' ' && b < 0x7f || b > 0xa0 && b != 0xad {
			alphabet[b] = byte(b)
		} else {
			alphabet[next] = byte(b)
			next++
		}
	}
	return alphabet
}
