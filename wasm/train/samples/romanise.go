package samples

import (
	"strings"
	"sync"
)

const cyrillic = "а:a б:b в:v г:g д:d е:e з:z и:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f "

// habits are the ways in which people write Russian in Latin letters.
var habits = []string{
	cyrillic + "ё:e ж:zh й:y х:kh ц:ts ч:ch ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya",
	cyrillic + "ё:yo ж:zh й:j х:h ц:c ч:ch ш:sh щ:sch ъ: ы:y ь:' э:e ю:ju я:ja",
	cyrillic + "ё:e ж:j й:i х:h ц:c ч:ch ш:sh щ:sh ъ: ы:i ь: э:e ю:u я:ya",
	cyrillic + "ё:e ж:zh й:y х:h ц:ts ч:ch ш:sh щ:sch ъ: ы:i ь: э:e ю:yu я:ya",
}

var romanisers = sync.OnceValue(func() (replacers []*strings.Replacer) {
	for _, habit := range habits {
		var pairs []string
		for pair := range strings.FieldsSeq(habit) {
			from, to, _ := strings.Cut(pair, ":")
			initial := min(1, len(to))
			pairs = append(pairs, from, to, strings.ToUpper(from), strings.ToUpper(to[:initial])+to[initial:])
		}
		replacers = append(replacers, strings.NewReplacer(pairs...))
	}
	return replacers
})

// RomaniseRussian writes the index'th line of a text in Latin letters, by one habit after another.
func RomaniseRussian(index int, line string) string {
	return romanisers()[index%len(habits)].Replace(line)
}
