package text_test

import (
	"fmt"
	"go/build"
	"html"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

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
		"ok.no se.lo sé":                          "ok no se lo sé",
		"ve best-weather.online ya":               "ve ya",
		"see https://x.example/a_(b)#c?d[]=e now": "see now",
		"to mailto:a@b.example?subject=hi-there":  "to",
		"на www.пример.рф/каталог сайте":          "на сайте",
		"Home &rsaquo; Shop &ndash; Shoes":        "Home Shop Shoes",
		"see Ð¡Ð¿Ð°Ñ\u0081Ð¸Ð±Ð¾ now":             "see now",
		"«café» and été…":                         "café and été",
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
		"final café":    {"FINAL CAFÉ", "ﬁnal cafe\u0301", "ｆｉｎａｌ　ｃａｆé", "𝐟𝐢𝐧𝐚𝐥 𝐜𝐚𝐟é", "fi\u00ADnal ca\u200Bfé", "final caf&eacute;", "&#102;inal caf&#xE9;", "fiiiinal cafééé"},
		"việt":          {"vie\u0323\u0302t", "vie\u0302\u0323t", "viê\u0323t"},
		"it's":          {"it’s", "it&#39;s", "it&rsquo;s"},
		"please verify": {"рlеаsе vеrifу", "p l e a s e  v e r i f y", "p-l-e-a-s-e v-e-r-i-f-y"},
		"новый холод":   {"нoвый xoлoд", "&ncy;&ocy;&vcy;&ycy;&jcy; &#1093;олод"},
		"οδος":          {"ΟΔΟΣ"},
		"كتب":           {"كَتَبَ", "كـــتب", "ﻛﺘﺐ"},
		"ガス":            {"ｶﾞｽ", "カ\u3099ス"},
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
	const p, c, b = text.Plain, text.Name, text.Identifier
	for content, want := range map[string][]uint8{
		"Meet Anna there":       {p, c, p},
		"NATO said":             {c, p},
		"ALL IN CAPITALS":       {p, p, p},
		"thanks Anna Maria":     {p, c, b},
		"Oslo Bergen Tromsø":    {c, c, c},
		"好的……谢谢――再见😀😀":          {p, p, p},
		"fly to Rio de Janeiro": {p, p, c, c, c},
		"ein Haus mit Hof":      {p, c, p, c},
		"so hahahaha (ಥ﹏ಥ)":     {p, b, b, b},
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
	random, letters := rand.New(rand.NewPCG(1, 2)), []rune("fffbFé\u0301\u0323яЯ中か्क3 ,")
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

func unitsOf(content string) []uint16 { return utf16.Encode([]rune(content)) }

func sampledWords() map[string]int {
	scanner.ScanProse(alphabet(), int(scanner.Sample.Length))
	counts := map[string]int{}
	for _, word := range scanner.Found() {
		counts[string(utf16.Decode(scanner.Input[word.Start:word.End]))]++
	}
	return counts
}

func TestWindowsCutNoWordAndNoticeMarkup(t *testing.T) {
	for content, isMarkup := range map[string]bool{"whole words: 5 < 6 ": false, "whole <b>words</b> ": true, "a{b:c}d=e; ": true} {
		units := unitsOf(strings.Repeat(content, 1000))
		for window := range text.Windows {
			copy(scanner.Input[window*text.WindowUnits:], units[text.WindowStart(len(units), window):][:text.WindowUnits])
		}
		if scanner.SampleWindows(alphabet(), len(units)) != isMarkup {
			t.Errorf("%q is taken for markup: %v", content, !isMarkup)
		}
	}
	units := unitsOf(strings.Repeat("whole words ", 1000))
	for window := range text.Windows {
		copy(scanner.Input[window*text.WindowUnits:], units[text.WindowStart(len(units), window):][:text.WindowUnits])
	}
	scanner.SampleWindows(alphabet(), len(units))
	if counts := sampledWords(); len(counts) != 2 || counts["whole"] < 150 {
		t.Errorf("the windows have %v", counts)
	}
}

func TestProseIsSampledEvenlyWhereverItLies(t *testing.T) {
	gap := strings.Repeat("\x00", 50_000)
	units := unitsOf(gap + strings.Repeat("early\x00\x00", 6000) + gap + strings.Repeat("later ", 2000) + gap)
	scanner.SampleProse(units)
	if counts := sampledWords(); len(counts) != 2 || math.Abs(float64(counts["early"])/float64(counts["later"])-3) > 0.5 {
		t.Errorf("the sample has %v", counts)
	}
	for _, word := range scanner.Found() {
		if shift := scanner.Sample.Shift(word.Start); !slices.Equal(units[int32(word.Start)+shift:int32(word.End)+shift], scanner.Input[word.Start:word.End]) {
			t.Fatalf("%+v is not at its offset in the text", word)
		}
	}
}

// Package html has the standard's list.
func TestEntitiesAreTheirCharacterOrNothing(t *testing.T) {
	source, err := os.ReadFile(filepath.Join(build.Default.GOROOT, "src/html/entity.go"))
	if err != nil {
		t.Fatal(err)
	}
	var references []string
	for _, match := range regexp.MustCompile(`"(\w+;)":`).FindAllSubmatch(source, -1) {
		references = append(references, "&"+string(match[1]))
	}
	if len(references) < 2000 {
		t.Fatalf("found only %d entities", len(references))
	}
	for number := 0x80; number < 0x500; number++ {
		references = append(references, fmt.Sprintf("&#%d;", number), fmt.Sprintf("&#x%X;", number))
	}
	for _, reference := range references {
		character := html.UnescapeString(reference)
		first, _ := utf8.DecodeRuneInString(character)
		// The letters of the common alphabets may not be skipped. Others are symbols in formulas.
		isNeeded := unicode.IsLetter(first) && (first >= 0xC0 && first < 0x180 || unicode.Is(unicode.Cyrillic, first) || first >= 'Α' && first <= 'ω')
		got := keysOf(reference)
		if !slices.Equal(got, keysOf(character)) && (isNeeded || len(got) > 0) {
			t.Errorf("%s is not read as %q", reference, character)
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
