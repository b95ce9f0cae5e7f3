package draft

import (
	"encoding/binary"
	"slices"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

func appendAlphabet(file []byte, alphabet *text.Alphabet) []byte {
	var classes []text.Char
	var runs []byte
	for point := int32(0); point < text.CodePoints; {
		chars := alphabet.Chars[point:]
		class := chars[0] &^ 0xFFFF
		if !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
		pattern, length := bestRun(chars, point)
		runs = append(appendNumber(runs, int((length-1)*profile.RunPatterns+pattern)), byte(slices.Index(classes, class)))
		symbols := [profile.RunPatterns]int32{profile.RunCounting: 1, profile.RunPaired: 1, profile.RunListed: length}[pattern]
		for _, char := range chars[:symbols] {
			runs = binary.LittleEndian.AppendUint16(runs, char.Symbol())
		}
		point += length
	}
	file = appendNumber(file, len(classes))
	for _, class := range classes {
		file = binary.LittleEndian.AppendUint16(file, uint16(class>>16))
	}
	file = append(file, runs...)

	expansions := alphabet.Expansions[:max(0, slices.Index(alphabet.Expansions[:], [text.MaxExpansion]uint16{}))]
	file = appendNumber(file, len(expansions))
	for _, expansion := range expansions {
		parts, page := slices.DeleteFunc(expansion[:], func(unit uint16) bool { return unit == 0 }), expansion[0]>>8
		file = appendNumber(append(file, byte(page)), len(parts))
		for _, unit := range parts {
			file = appendNumber(file, int(unit-page<<8))
		}
	}
	return appendNumber(file, 0) // entities
}

// bestRun returns the run that covers the start of chars most cheaply.
func bestRun(chars []text.Char, point int32) (pattern, length int32) {
	pattern, length = patternedRun(chars, point)
	if length > 1 || pattern == profile.RunOwn {
		return pattern, length
	}
	for int(length) < len(chars) && chars[length]>>16 == chars[0]>>16 {
		if _, patterned := patternedRun(chars[length:], point+length); patterned > 2 {
			break
		}
		length++
	}
	return profile.RunListed, length
}

func patternedRun(chars []text.Char, point int32) (pattern, length int32) {
	for try := range int32(profile.RunListed) {
		first, count := chars[0].Symbol(), int32(0)
		if try == profile.RunOwn {
			first = uint16(point)
		}
		for int(count) < len(chars) && (chars[count] == profile.RunChar(try, chars[0]&^0xFFFF, first, count) || chars[0]|chars[count] == 0) {
			count++
		}
		if count > length {
			pattern, length = try, count
		}
	}
	return pattern, length
}
