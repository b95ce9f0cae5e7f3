package detect

import "isogloss/wasm/kernel/profile"

// query is a tag as people have it: "en-US", "pt_BR.UTF-8", "iw", "zh-TW".
type query struct {
	tag, language []byte
	// qualifier is the first later subtag that picks among the language's labels.
	qualifier []byte
	// isUnknown is set when the tag names a script that the language has no label for.
	isUnknown bool
}

func parseTag(p *profile.Profile, tag []byte) query {
	language, rest := cutSubtag(tag)
	q := query{tag: tag, language: language}
	// A single letter opens an extension, and a dot a locale's encoding.
	for len(rest) > 0 && rest[0] != '.' && rest[0] != '@' {
		var subtag []byte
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

func cutSubtag(tag []byte) (subtag, rest []byte) {
	for at, char := range tag {
		if char == '-' || char == '_' || char == '.' || char == '@' {
			return tag[:at], tag[at:]
		}
	}
	return tag, nil
}

func (q *query) matches(p *profile.Profile, label int32) bool {
	// A profile of one's own may have labels that are not tags.
	return isAt(p.Field(label, profile.FieldTag), 0, q.tag, 0) || !q.isUnknown && q.matchesSubtags(p, label)
}

func (q *query) matchesSubtags(p *profile.Profile, label int32) bool {
	tag := p.Field(label, profile.FieldTag)
	isLanguage := isAt(tag, 0, q.language, '-') ||
		isListed(p.Field(label, profile.FieldISO6393), q.language, ' ') ||
		isListed(p.Field(label, profile.FieldAliases), q.language, ' ')
	return isLanguage && (q.qualifier == nil ||
		isListed(tag, q.qualifier, '-') ||
		isListed(p.Field(label, profile.FieldScript), q.qualifier, ' ') ||
		isListed(p.Field(label, profile.FieldQualifiers), q.qualifier, ' '))
}

func isListed(list []byte, word []byte, separator byte) bool {
	for at := range list {
		if (at == 0 || list[at-1] == separator) && isAt(list, at, word, separator) {
			return true
		}
	}
	return false
}

// isAt reports whether the item of a list at an offset is word, in any case.
func isAt(list []byte, at int, word []byte, separator byte) bool {
	end := at + len(word)
	if len(word) == 0 || end > len(list) || end < len(list) && list[end] != separator {
		return false
	}
	for i, char := range word {
		if char == separator || char|0x20 != list[at+i]|0x20 {
			return false
		}
	}
	return true
}
