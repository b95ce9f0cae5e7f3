package text

// SentenceStart returns where the last sentence to start between two offsets does, or 0.
func (s *Scanner) SentenceStart(alphabet *Alphabet, from, to uint16) (start uint16) {
	isAfterStop, isAfterDigit := false, false
	for at := from; at < to; at++ {
		char := alphabet.Chars[s.Input[at]]
		symbol := char.Symbol()
		switch char.Kind() {
		case Punctuation:
			// A dot after a digit may be an ordinal's: "am 3. Mai".
			if symbol == '!' || symbol == '?' || symbol == '.' && (!isAfterDigit || start == 0) {
				isAfterStop = true
				if s.Input[at] > 0x7F {
					start = at + 1
				}
			}
		case Space:
			isAfterStop = isAfterStop || symbol == '\n'
			if isAfterStop {
				start = at + 1
			}
		case Letter, Digit:
			isAfterStop = false
		default:
			isAfterStop = isAfterStop && start != at
		}
		isAfterDigit = char.Kind() == Digit
	}
	return start
}
