package text_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"

	"isogloss/wasm/kernel/text"
	"isogloss/wasm/labels"
	"isogloss/wasm/train/unicodedata"
)

var alphabet = sync.OnceValue(func() *text.Alphabet {
	var scripts []unicodedata.Script
	for _, group := range labels.ScriptGroups {
		scripts = append(scripts, unicodedata.Script{Ranges: group.Ranges, Folded: group.Name() != "Kore"})
	}
	return unicodedata.Build(scripts)
})

var scanner = new(text.Scanner)

func scan(content string) []text.Word {
	scanner.Scan(alphabet(), scanner.Load(content))
	return scanner.Found()
}

func wordsOf(content string) string {
	var words []string
	for _, word := range scan(content) {
		words = append(words, string(utf16.Decode(scanner.Input[word.Start:word.End])))
	}
	return strings.Join(words, " ")
}

func keysOf(content string) (keys []uint64) {
	for _, word := range scan(content) {
		keys = append(keys, scanner.Keys[word.FirstKey:word.EndKey]...)
	}
	return keys
}

func TestFindsWordsAndSkipsTheRest(t *testing.T) {
	for content, want := range map[string]string{
		"":                                      "",
		"Hello, wide world!":                    "Hello wide world",
		"l'homme n’a pas 'dit'":                 "l' homme n’ a pas dit",
		"well-known and/or rare":                "well known and or rare",
		"see https://example.org/a_b?c=d now":   "see now",
		"see www.example.museum now":            "see now",
		"see example.com, then shop.example.de": "see then",
		"see ru.example.org/wiki/Москва сейчас":   "see сейчас",
		"看https://t.example/abc我喜欢":               "看 我喜欢",
		"fine.Thanks.how are you":                 "fine Thanks how are you",
		"write to first.last+tag@example.org now": "write to now",
		"@someone@social.example hola amig@s":     "hola amig s",
		"open /usr/local/bin or C:\\Users\\me":    "open or",
		"set max_retry_count to 9f86d081a4c7":     "set to",
		"3ala y3y3 mp3":                           "ala y y mp",
		`<p class="a b">one</p><br/>two`:          "one two",
		"<script>var a < b</script>one<!-- a -->": "one",
		"a < b and c > d":                         "a b and c d",
		"<<bonjour à tous>>":                      "bonjour à tous",
		"one&nbsp;two &amp; three & four":         "one two three four",
		"run `npm install` now":                   "run now",
		"one\n```js\nlet a = `b`\n```\ntwo":       "one two",
		"don`t say I`m late":                      "don t say I m late",
		"great :-D :thumbs_up: :p Note:this":      "great Note this",
		"[read this](https://example.org) now":    "read this now",
		"a\x00b 😀 ™":                              "a b",
		"用iPhone拍":                                "用 iPhone 拍",
	} {
		if got := wordsOf(content); got != want {
			t.Errorf("%q has the words %q, want %q", content, got, want)
		}
	}
}

func TestFoldsFormsAlike(t *testing.T) {
	for plain, forms := range map[string][]string{
		"final café": {"FINAL CAFÉ", "ﬁnal cafe\u0301", "ｆｉｎａｌ　ｃａｆé", "𝐟𝐢𝐧𝐚𝐥 𝐜𝐚𝐟é", "fi\u00ADnal ca\u200Bfé", "final caf&eacute;", "&#102;inal caf&#xE9;", "fiiiinal cafééé"},
		"việt":       {"vie\u0323\u0302t", "vie\u0302\u0323t", "viê\u0323t"},
		"it's":       {"it’s", "it&#39;s", "it&rsquo;s"},
		"οδος":       {"ΟΔΟΣ"},
		"كتب":        {"كَتَبَ", "كـــتب", "ﻛﺘﺐ"},
		"ガス":         {"ｶﾞｽ", "カ\u3099ス"},
	} {
		for _, form := range forms {
			if !slices.Equal(keysOf(form), keysOf(plain)) {
				t.Errorf("%q is not read as %q", form, plain)
			}
		}
	}
	for _, pair := range [][2]string{{"cafe", "café"}, {"god", "good"}, {"ab", "ba"}, {"ta", "ta3"}} {
		if slices.Equal(keysOf(pair[0]), keysOf(pair[1])) {
			t.Errorf("%q is read as %q", pair[0], pair[1])
		}
	}
}

func TestEveryCharacterIsReadLikeItsDecomposition(t *testing.T) {
	for point := range rune(text.CodePoints) {
		composed := string(point)
		decomposed := norm.NFD.String(composed)
		// Letters of an unknown script are only counted, and may count differently.
		if char := alphabet().Chars[point]; composed == decomposed || char.Kind() == text.Letter && char.Script() == text.UnknownScript {
			continue
		}
		for _, before := range []string{"", "a", composed} {
			want, got := keysOf(before+composed), keysOf(before+decomposed)
			isFolded := !unicode.Is(unicode.Hangul, point)
			if len(got) != len(want) || isFolded && !slices.Equal(got, want) {
				t.Errorf("%U after %q is not read like its decomposition", point, before)
			}
		}
	}
}

func TestWeighsWordsByTheirShape(t *testing.T) {
	const p, c, b = text.Plain, text.Capitalised, text.Identifier
	for content, want := range map[string][]uint8{
		"Meet Anna there":       {p, c, p},
		"NATO said":             {c, p},
		"ALL IN CAPITALS":       {c, c, c},
		"my iPhone #so_good ok": {p, b, b, b, p},
	} {
		var got []uint8
		for _, word := range scan(content) {
			got = append(got, word.Weight)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has the weights %v, want %v", content, got, want)
		}
	}
}

// An invisible character sends a word down the general path, which must agree with the fast one.
func TestFastPathAgreesWithGeneralPath(t *testing.T) {
	random, letters := rand.New(rand.NewPCG(1, 2)), []rune("aaabAé\u0301\u0323яЯ中か्क3 ,")
	for range 20000 {
		var plain, hidden strings.Builder
		for range 1 + random.IntN(10) {
			letter := letters[random.IntN(len(letters))]
			plain.WriteRune(letter)
			if hidden.WriteRune(letter); unicode.IsLetter(letter) {
				hidden.WriteRune('\u200B')
			}
		}
		if strings.Count(plain.String(), "3") < 2 && !slices.Equal(keysOf(plain.String()), keysOf(hidden.String())) {
			t.Fatalf("the two paths differ on %q", plain.String())
		}
	}
}

func TestWindowsLoseOnlyCodeAndWhatTheirEdgesCut(t *testing.T) {
	content := utf16.Encode([]rune(strings.Repeat(`<a class="link">whole words</a> only `, 1000) + "<style>" + strings.Repeat("p { color: red } ", 500)))
	for window := range text.Windows {
		copy(scanner.Input[window*text.WindowUnits:], content[text.WindowStart(len(content), window):][:text.WindowUnits])
	}
	scanner.ScanWindows(alphabet())
	if scanner.WordCount < 200 {
		t.Errorf("only %d words are left", scanner.WordCount)
	}
	for _, word := range scanner.Found() {
		if got := string(utf16.Decode(scanner.Input[word.Start:word.End])); !slices.Contains([]string{"whole", "words", "only"}, got) {
			t.Fatalf("found %q", got)
		}
	}
}

func FuzzScan(f *testing.F) {
	for _, seed := range []string{"<a href='x'>l'été</a> &#x1D41A; `x` #a_b :p a@b.co/c 1a2b3c", "ﬃ", "a", "<", "<code>", "&", "a.", "#", "``", "ﷲ中a"} {
		f.Add(seed, uint16(1))
		f.Add(seed, uint16(text.MaxUnits))
	}
	f.Fuzz(func(t *testing.T, content string, repeats uint16) {
		content = content[:min(len(content), 300)]
		length := scanner.Load(strings.Repeat(content, 1+int(repeats)%(1+text.MaxUnits/max(1, len(content)/3))))
		scanner.Scan(alphabet(), length)
		var before text.Word
		for _, word := range scanner.Found() {
			if word.Start < before.End || word.End <= word.Start || int(word.End) > length || word.FirstKey != before.EndKey || word.Letters() < 1 {
				t.Fatalf("%+v cannot follow %+v", word, before)
			}
			before = word
		}
	})
}
