package evaluate

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"

	"isogloss/models"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Kind is a way in which people write, as a change to clean rows.
type Kind struct {
	Name    string
	Rewrite Rewriter
}

// Kinds lists the kinds of text that detectors are known to fail on.
var Kinds = []Kind{
	{"Capitals", whole(strings.ToUpper)},
	{"NFD", whole(norm.NFD.String)},
	{"Full-width letters", whole(width.Widen.String)},
	{"Styled letters", letters(bold)},
	{"Soft hyphens and zero-width characters", letters(sprinkle(unicode.Letter, "\u00AD", "\u200B", "\u200D", "\u2060"))},
	{"Tatweel and Arabic vowel marks", letters(sprinkle(unicode.Arabic, "\u0640", "\u064E", "\u064F", "\u0650"))},
	{"HTML", framed(`<div class="post-body text-muted"><style>.note { color: red }</style><p>%s</p><br/>&nbsp;</div>`)},
	{"HTML entities", letters(entity)},
	{"Markdown and code spans", framed("## **%s** `npm install --save-dev some-tool` [1](https://example.org/read-more)")},
	{"Links", framed("%s https://www.example.com/news/latest-stories?page=two")},
	{"Links without a scheme", framed("%s example.com/photos/summer-holiday")},
	{"E-mail addresses", framed("%s customer.support@example-company.com")},
	{"Identifiers", framed("%s getElementById max_retry_count 9f86d081a4c7")},
	{"Handles", framed("@morning_person @thebestfriend %s")},
	{"Hashtags", framed("%s #weekendvibes #photooftheday")},
	{"Emoji", framed("🎉 %s 👍🏽 ❤️ :-D :thumbs_up:")},
	{"Dropped accents", whole(withoutAccents)},
	{"A typo in each third word", words(typo)},
	{"Stretched letters", words(stretch)},
	{"Latin brand names in other scripts", brand},
	{"Japanese in kanji alone", kanji},
	{"Romanised Russian", romanise},
	{"Repeated to 20,000 bytes", whole(func(text string) string { return strings.Repeat(text+" ", 20000/len(text)) })},
}

func whole(change func(string) string) Rewriter {
	return func(row Row, _ *rand.Rand) string {
		if changed := change(row.Text); changed != row.Text {
			return changed
		}
		return ""
	}
}

func framed(frame string) Rewriter {
	return whole(func(text string) string { return fmt.Sprintf(frame, text) })
}

func pieces(separator string, change func([]rune, *rand.Rand) string) Rewriter {
	return func(row Row, random *rand.Rand) string {
		return whole(func(text string) string {
			parts := strings.Split(text, separator)
			for i, part := range parts {
				parts[i] = change([]rune(part), random)
			}
			return strings.Join(parts, separator)
		})(row, random)
	}
}

func words(change func([]rune, *rand.Rand) string) Rewriter { return pieces(" ", change) }

func letters(change func(rune, *rand.Rand) string) Rewriter {
	return pieces("", func(letter []rune, random *rand.Rand) string { return change(letter[0], random) })
}

func bold(letter rune, _ *rand.Rand) string {
	if letter >= 'a' && letter <= 'z' {
		letter += '𝐚' - 'a'
	}
	return string(letter)
}

func entity(letter rune, _ *rand.Rand) string {
	if letter > unicode.MaxASCII {
		return fmt.Sprintf("&#%d;", letter)
	}
	return string(letter)
}

func sprinkle(after *unicode.RangeTable, extras ...string) func(rune, *rand.Rand) string {
	return func(letter rune, random *rand.Rand) string {
		if unicode.Is(after, letter) && random.IntN(3) == 0 {
			return string(letter) + extras[random.IntN(len(extras))]
		}
		return string(letter)
	}
}

func withoutAccents(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= 0x300 && r < 0x370 {
			return -1
		}
		return r
	}, norm.NFD.String(text)))
}

func typo(word []rune, random *rand.Rand) string {
	if len(word) > 3 && random.IntN(3) == 0 {
		at := 1 + random.IntN(len(word)-2)
		word[at], word[at+1] = word[at+1], word[at]
	}
	return string(word)
}

func stretch(word []rune, random *rand.Rand) string {
	if len(word) == 0 {
		return ""
	}
	at := random.IntN(len(word))
	return string(word[:at]) + strings.Repeat(string(word[at]), 4) + string(word[at:])
}

func brand(row Row, random *rand.Rand) string {
	if strings.ContainsFunc(row.Text, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		return ""
	}
	brands := []string{"Samsung Galaxy Watch", "iPhone 15 Pro", "Microsoft Office", "YouTube Premium", "google maps"}
	return row.Text + " " + brands[random.IntN(len(brands))]
}

func kanji(row Row, _ *rand.Rand) string {
	if row.Language != "ja" {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Han, r) {
			return r
		}
		return -1
	}, row.Text)
}

var romaniseRussian = models.Base().Romanised["ru-Latn"].Rewriter()

func romanise(row Row, _ *rand.Rand) string {
	if row.Language != "ru" {
		return ""
	}
	return romaniseRussian(row.Index, row.Text)
}
