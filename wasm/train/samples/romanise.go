package samples

import (
	"strings"
	"unicode"
)

const cyrillic = "а:a б:b в:v г:g д:d е:e з:z и:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f "

// habits lists, for a label, the ways in which people write it in Latin letters.
var habits = map[string][]string{
	"ru-Cyrl": {
		cyrillic + "ё:e ж:zh й:y х:kh ц:ts ч:ch ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya",
		cyrillic + "ё:yo ж:zh й:j х:h ц:c ч:ch ш:sh щ:sch ъ: ы:y ь:' э:e ю:ju я:ja",
		cyrillic + "ё:e ж:j й:i х:h ц:c ч:ch ш:sh щ:sh ъ: ы:i ь: э:e ю:u я:ya",
		cyrillic + "ё:e ж:zh й:y х:h ц:ts ч:ch ш:sh щ:sch ъ: ы:i ь: э:e ю:yu я:ya",
	},
	"sr-Cyrl": {cyrillic + "ђ:đ ж:ž ј:j љ:lj њ:nj ћ:ć х:h ц:c ч:č џ:dž ш:š"},
}

// Romaniser returns a function that writes the index'th line of a label in
// Latin letters, by one habit after another. It is nil for other labels.
func Romaniser(label string) func(index int, line string) string {
	var replacers []*strings.Replacer
	for _, habit := range habits[label] {
		var pairs []string
		for pair := range strings.FieldsSeq(habit) {
			from, to, _ := strings.Cut(pair, ":")
			pairs = append(pairs, from, to, strings.ToUpper(from), title(to))
		}
		replacers = append(replacers, strings.NewReplacer(pairs...))
	}
	if replacers == nil {
		return nil
	}
	return func(index int, line string) string {
		return replacers[index%len(replacers)].Replace(line)
	}
}

func title(letters string) string {
	for _, first := range letters {
		return strings.Replace(letters, string(first), string(unicode.ToUpper(first)), 1)
	}
	return ""
}
