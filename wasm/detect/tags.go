package detect

import "isogloss/wasm/model"

// query is a tag as people have it: "en-US", "pt_BR.UTF-8", "iw", "zh-TW".
type query struct {
	language []uint16
	// qualifier is the first later subtag that picks among the language's labels.
	qualifier []uint16
	// isUnknown is set when the tag names a script that the language has no label for.
	isUnknown bool
}

func parseTag(p *model.Profile, tag []uint16) query {
	language, rest := cutSubtag(tag)
	q := query{language: language}
	// A single letter opens an extension, and a dot a locale's encoding.
	for len(rest) > 0 && rest[0] != '.' && rest[0] != '@' {
		var subtag []uint16
		if subtag, rest = cutSubtag(rest[1:]); len(subtag) < 2 {
			break
		}
		q.qualifier = subtag
		for label := range p.LabelCount {
			if q.matchesSubtags(p, label) {
				return q
			}
		}
		q.qualifier = nil
		if q.isUnknown = len(subtag) == 4 && subtag[0] > '9'; q.isUnknown {
			break
		}
	}
	return q
}

func cutSubtag(tag []uint16) (subtag, rest []uint16) {
	for at, unit := range tag {
		if unit == '-' || unit == '_' || unit == '.' || unit == '@' {
			return tag[:at], tag[at:]
		}
	}
	return tag, nil
}

func (q *query) matches(p *model.Profile, label int32) bool {
	return !q.isUnknown && q.matchesSubtags(p, label)
}

func (q *query) matchesSubtags(p *model.Profile, label int32) bool {
	tag := p.Field(label, model.FieldTag)
	isLanguage := isAt(tag, 0, q.language, '-') ||
		isListed(p.Field(label, model.FieldISO6393), q.language, ' ') ||
		isListed(p.Field(label, model.FieldAliases), q.language, ' ')
	return isLanguage && (q.qualifier == nil ||
		isListed(tag, q.qualifier, '-') ||
		isListed(p.Field(label, model.FieldScript), q.qualifier, ' ') ||
		isListed(p.Field(label, model.FieldQualifiers), q.qualifier, ' '))
}

func isListed(list []byte, word []uint16, separator byte) bool {
	for at := range list {
		if (at == 0 || list[at-1] == separator) && isAt(list, at, word, separator) {
			return true
		}
	}
	return false
}

// isAt reports whether the item of a list at an offset is word, in any case.
func isAt(list []byte, at int, word []uint16, separator byte) bool {
	end := at + len(word)
	if len(word) == 0 || end > len(list) || end < len(list) && list[end] != separator {
		return false
	}
	for i, unit := range word {
		if unit <= ' ' || unit|0x20 != uint16(list[at+i]|0x20) {
			return false
		}
	}
	return true
}
