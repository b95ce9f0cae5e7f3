package unilid

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"isogloss/wasm/bounds"
	"isogloss/wasm/progress"
)

// tokenizerFile is what UniLID takes from a Hugging Face tokenizer.json.
type tokenizerFile struct {
	spellings                []string
	normalizer, preTokenizer stage
}

// borrow returns a tokenizer's tokens, and the steps that it takes before it cuts a text.
// Scores, merges and added tokens are dropped, and so are tokens over maxTokenBytes.
func borrow(tokenizer string) ([]string, pipeline, error) {
	file, err := readTokenizer(tokenizer)
	if err != nil {
		return nil, nil, fmt.Errorf("the tokenizer is not a tokenizer.json: %w", err)
	}
	if len(file.spellings) == 0 {
		return nil, nil, errors.New("the tokenizer has no model.vocab; give the text of a tokenizer.json")
	}
	stages := stageReader{pipeline: pipeline{}}
	if err := stages.read(file.normalizer, file.preTokenizer); err != nil {
		return nil, nil, err
	}
	if !stages.byteLevel && !stages.marked {
		return nil, nil, errors.New("the tokenizer is neither byte-level nor SentencePiece's kind: no stage is ByteLevel, or marks spaces")
	}
	alphabet := byteAlphabet()
	var longer []string
	for _, token := range file.spellings {
		progress.Tick(1)
		if stages.byteLevel {
			token = decodeByteLevel(token, alphabet)
		} else if len(token) == len("<0x00>") && strings.HasPrefix(token, "<0x") {
			continue // a single byte
		}
		if len(token) > 1 && len(token) <= maxTokenBytes {
			longer = append(longer, token)
		}
	}
	progress.Sort(longer, strings.Compare)
	if longer = slices.Compact(longer); len(longer) > maxVocabulary-256 {
		return nil, nil, bounds.Errorf("the tokenizer has %d tokens; the limit is %d", len(longer)+256, maxVocabulary)
	}
	return withBytes(longer), stages.pipeline, nil
}

// readTokenizer streams the file, which runs to megabytes. model.vocab is an object from
// token to number, or a list of [token, score].
func readTokenizer(tokenizer string) (file tokenizerFile, err error) {
	tokenizer = strings.TrimPrefix(tokenizer, "\ufeff")
	decoder := jsontext.NewDecoder(strings.NewReader(tokenizer), jsontext.AllowDuplicateNames(true))
	stages := map[string]*stage{"normalizer": &file.normalizer, "pre_tokenizer": &file.preTokenizer}
	var keys [3]string // of the open objects, by depth
	for {
		progress.Tick(1)
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return file, nil
		} else if err != nil {
			return file, err
		}
		if token.Kind() != '"' {
			continue
		}
		depth := decoder.StackDepth()
		kind, read := decoder.StackIndex(depth)
		switch {
		case depth < len(keys) && kind == '{' && read%2 == 1:
			if keys[depth] = token.String(); depth == 1 && stages[keys[1]] != nil {
				if err := json.UnmarshalDecode(decoder, stages[keys[1]]); err != nil {
					return file, err
				}
			}
		case depth >= len(keys) && keys[1] == "model" && keys[2] == "vocab":
			file.spellings = append(file.spellings, token.String())
		}
	}
}

// decodeByteLevel returns the bytes of a byte-level token, or none if it has a character outside the alphabet.
func decodeByteLevel(spelling string, alphabet map[rune]byte) string {
	token := make([]byte, 0, len(spelling))
	for _, r := range spelling {
		b, known := alphabet[r]
		if !known {
			return ""
		}
		token = append(token, b)
	}
	return string(token)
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
