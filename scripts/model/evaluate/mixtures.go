package evaluate

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/must"
	"isogloss/wasm/labels"
)

// ThreeWords returns the first three words of the Latin-script sentences of the common 54, without ms.
func ThreeWords(sentences []Row) []Row {
	return Rewrite(inLatin(sentences, true), func(row Row, _ *rand.Rand) string {
		if words := strings.Fields(row.Text); len(words) >= 3 {
			return strings.Join(words[:3], " ")
		}
		return ""
	})
}

func inLatin(rows []Row, isLatin bool) []Row {
	return slices.DeleteFunc(Confidence.Rows(rows), func(row Row) bool { return strings.HasSuffix(row.Label, "-Latn") != isLatin })
}

// Inserting puts something among a text's words, anywhere after the first.
func Inserting(draw Rewriter) Rewriter {
	return func(row Row, random *rand.Rand) string {
		words := strings.Fields(row.Text)
		return strings.Join(slices.Insert(words, 1+random.IntN(len(words)), draw(row, random)), " ")
	}
}

// ForeignWord draws a word of another language, in Latin letters or in others.
func ForeignWord(words []Row, isLatin bool) Rewriter {
	words = inLatin(words, isLatin)
	return func(row Row, random *rand.Rand) string {
		for {
			if word := words[random.IntN(len(words))]; word.Language != row.Language {
				return word.Text
			}
		}
	}
}

// PersonName draws two names from all over the world, in Latin letters. No model is trained on the list.
func PersonName(folder corpus.Folder) Rewriter {
	names := slices.DeleteFunc(must.Get(folder.Lines("train/names/people.txt.gz")), func(name string) bool {
		return !unicode.Is(unicode.Latin, []rune(name)[0])
	})
	return func(_ Row, random *rand.Rand) string {
		return names[random.IntN(len(names))] + " " + names[random.IntN(len(names))]
	}
}

// greetings are model-written. Each has a place for a name.
var greetings = []string{
	"en:Thanks, %s!", "en:Hi %s", "en:Hello %s,", "en:Dear %s,", "en:Good morning, %s", "en:Welcome back, %s!", "en:happy birthday %s",
	"de:Danke, %s!", "de:Guten Morgen, %s", "fr:Bonjour %s,", "fr:Merci %s !", "es:Hola %s", "es:Gracias, %s", "it:Ciao %s!", "it:Grazie, %s",
	"pt:Obrigado, %s!", "nl:Bedankt, %s!", "pl:Cześć, %s!", "tr:Merhaba %s", "sv:Tack, %s!", "fi:Kiitos, %s!", "ru:Привет, %s!",
}

// Greetings returns greetings, each with many names.
func Greetings(name Rewriter) []Row {
	var rows []Row
	for i := range 100 * len(greetings) {
		tag, text, _ := strings.Cut(greetings[i%len(greetings)], ":")
		rows = append(rows, Row{Index: i, Tag: tag, Language: tag, Text: text})
	}
	return Rewrite(rows, func(row Row, random *rand.Rand) string { return fmt.Sprintf(row.Text, name(row, random)) })
}

// Repeating says a text so many times.
func Repeating(times int) Rewriter {
	return func(row Row, _ *rand.Rand) string { return strings.TrimSpace(strings.Repeat(row.Text+" ", times)) }
}

// EqualHalves joins each sentence to one in another language whose number of characters is within 5% of its own.
func EqualHalves(sentences []Row) []Row {
	return Rewrite(sentences, func(row Row, random *rand.Rand) string {
		for range 200 {
			other := sentences[random.IntN(len(sentences))]
			ratio := float64(utf8.RuneCountInString(other.Text)) / float64(utf8.RuneCountInString(row.Text))
			if other.Language != row.Language && math.Abs(ratio-1) <= 0.05 {
				return row.Text + " " + other.Text
			}
		}
		return ""
	})
}

// Cases reads the inputs that are known to be hard. One without a tag wants only not to be reliable.
func Cases(folder corpus.Folder) (rows []Row) {
	for index, line := range must.Get(folder.Lines("../cases/real-text.jsonl")) {
		var row struct{ Kind, Text, Tag string }
		must.Do(json.Unmarshal([]byte(line), &row))
		rows = append(rows, Row{Index: index, Label: row.Kind, Tag: row.Tag, Language: labels.LanguageOf(row.Tag), Text: row.Text})
	}
	return rows
}
