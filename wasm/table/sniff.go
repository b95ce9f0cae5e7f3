package table

import (
	"slices"
	"strings"
)

const (
	separators   = "\t;,|" // the likelier first, given that it cuts the lines evenly
	sniffedBytes = 64 << 10
)

// sniffDialect finds the separator of a CSV or TSV file, or reports that the
// text is no such file.
func sniffDialect(text string, named Format) (dialect, bool) {
	if separator, ok := declaredSeparator(text); ok {
		return dialect{separator: separator}, true
	}
	sample := text
	if len(text) > sniffedBytes {
		sample = text[:sniffedBytes+strings.IndexByte(text[sniffedBytes:], '\n')+1]
	}
	var best dialect
	bestFit := 0.0
	for _, separator := range separators {
		candidate := dialect{separator: separator, spaced: isSpaced(sample, separator)}
		if fit := candidate.fit(sample, named); fit > bestFit {
			best, bestFit = candidate, fit
		}
	}
	if bestFit > 0 {
		return best, true
	}
	first, _, _ := strings.Cut(strings.TrimSpace(sample), "\n")
	if named == CSV || named == TSV || named == "" && isTextName(strings.Trim(first, "\"\r")) {
		return singleColumn(text, named), true
	}
	return dialect{}, false
}

// declaredSeparator reads the "sep=;" line that some programs write for Excel.
func declaredSeparator(text string) (rune, bool) {
	first, _, _ := strings.Cut(text, "\n")
	rest, ok := strings.CutPrefix(trimLineEnd(first), "sep=")
	if !ok || len(rest) != 1 || !strings.Contains(separators, rest) {
		return 0, false
	}
	return rune(rest[0]), true
}

// isSpaced reports whether a space follows every separator, as in prose and
// in tables typed by hand.
func isSpaced(sample string, separator rune) bool {
	for line := range strings.Lines(sample) {
		if _, rest, found := strings.Cut(strings.TrimSpace(line), string(separator)); found && rest != "" && rest[0] != ' ' {
			return false
		}
	}
	return separator != '\t'
}

// fit scores how well the dialect explains the sample; 0 is not at all.
func (d dialect) fit(sample string, named Format) float64 {
	records, err := d.split(sample)
	if err != nil && (d.separator == '\t' || len(records) < 2) {
		d.literal = true // the fault is reported later, if this dialect wins
		if records, err = d.split(sample); err != nil && !d.spaced && named != Text {
			return 1 // too many columns
		}
	}
	records = slices.DeleteFunc(records, func(r record) bool { return r.filled() == 0 })
	if len(records) == 0 {
		return 0
	}
	length, share := usualLength(records)
	for i, r := range records[:min(len(records), maxTitles)] {
		// One familiar word between commas also occurs in prose.
		if names := knownNames(r); len(r.cells) > 1 && (names > 1 || names == 1 && !d.spaced && (i == 0 || len(r.cells) == length)) {
			return float64(names) + share
		}
	}
	if length < 2 {
		return 0
	}
	titles := slices.IndexFunc(records, func(r record) bool { return len(r.cells) == length })
	if titles < maxTitles && titles*2 <= len(records)-titles {
		_, share = usualLength(records[titles:])
	}
	if !d.plausible(records[titles:], share, named) {
		return 0
	}
	return share
}

// plausible asks more evidence the less the file's name promises a table.
func (d dialect) plausible(records []record, share float64, named Format) bool {
	switch {
	case d.separator == '\t':
		return share > 0.5 && slices.ContainsFunc(records, func(r record) bool { return r.filled() > 1 })
	case startWithTags(records):
		return true
	case named == TSV:
		return false
	case d.spaced || named == Text:
		return share == 1 && startWithRepeats(records)
	case named == CSV:
		return true
	}
	return share > 0.5 && len(records) > 1
}

func startWithTags(records []record) bool {
	return len(records) > 1 && !slices.ContainsFunc(records[1:], func(r record) bool { return len(r.cells) < 2 || !looksLikeTag(r.cells[0]) })
}

// startWithRepeats reports whether the first cells repeat as labels do.
func startWithRepeats(records []record) bool {
	distinct := map[string]bool{}
	for _, r := range records[1:] {
		distinct[r.cells[0]] = true
	}
	return len(distinct) > 1 && 2*len(distinct) < len(records)
}

// singleColumn picks a separator that leaves each line whole. Where the list
// separator is a semicolon, spreadsheets do not quote commas.
func singleColumn(text string, named Format) dialect {
	if named != TSV {
		for _, separator := range ",;" {
			candidate := dialect{separator: separator}
			records, err := candidate.split(text)
			if err == nil && indexFunc(records, func(r record) bool { return len(r.cells) > 1 }) < 0 {
				return candidate
			}
		}
	}
	return dialect{separator: '\t'}
}
