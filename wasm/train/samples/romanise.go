package samples

import "strings"

// Romanisation derives a label's text from another label's.
type Romanisation struct {
	From string
	// Schemes are the ways in which people spell, as pairs such as "ж:zh". Letters are the pairs that all share.
	Schemes []string
	Letters string
}

// Rewriter returns a function that writes the index'th line of a text in Latin letters. Lines take the schemes in turn.
func (r Romanisation) Rewriter() func(index int, line string) string {
	var replacers []*strings.Replacer
	for _, scheme := range r.Schemes {
		var pairs []string
		for pair := range strings.FieldsSeq(scheme + " " + r.Letters) {
			from, to, _ := strings.Cut(pair, ":")
			initial := min(1, len(to))
			pairs = append(pairs, from, to, strings.ToUpper(from), strings.ToUpper(to[:initial])+to[initial:])
		}
		replacers = append(replacers, strings.NewReplacer(pairs...))
	}
	return func(index int, line string) string { return replacers[index%len(replacers)].Replace(line) }
}
