package text

// weighWords sets the weights that depend on more than a word's own capitals.
func (s *Scanner) weighWords(alphabet *Alphabet) {
	words := s.Found()
	var names, singles, longest, mostSingles, scripts, end uint16
	for i := range words {
		word := &words[i]
		letters := uint16(word.Letters())
		word.StartsSentence = i == 0 || (word.Start > end+1 || s.Input[end] != ' ') && s.SentenceStart(alphabet, end, word.Start) != 0
		word.FollowsPause = word.StartsSentence || word.Start > end+1
		singles = (singles + 1) * ((letters - 2) >> 15)
		longest, mostSingles, scripts, end = max(longest, letters), max(mostSingles, singles), scripts|uint16(word.Script^words[0].Script), word.End
		names += uint16(word.Weight) / Name & 1
		// A quick test for noise: three letters near the end of the word come again, or its first ones have accents.
		last, shift := word.EndKey-3, (64-3*alphabet.SymbolBits[word.Script%MaxScripts])%64
		if (s.Keys[last]^s.Keys[last-2])<<shift == 0 || (s.Keys[last]^s.Keys[last-3])<<shift == 0 || (s.Keys[word.FirstKey+2]^s.Keys[word.FirstKey+4])<<shift == 0 ||
			(s.Input[word.Start]&s.Input[word.Start+1]&s.Input[word.Start+2])>>6 == 3 {
			s.markNoise(alphabet, word)
		}
	}
	s.IsList = false
	if mostSingles >= minSpacedLetters {
		s.joinSpacedLetters(alphabet)
	}
	if longest <= maxFaceLetters || scripts != 0 {
		s.markFaces(alphabet)
	}
	if names > 0 {
		s.weighCapitals(int(names))
	}
}

// weighCapitals tells names from the words that have a capital for another reason.
func (s *Scanner) weighCapitals(names int) {
	words := s.Found()
	s.IsList = names >= len(words) && len(words) >= 3 && s.isList()
	if s.IsList {
		return
	}
	for i := 0; i < len(words); i++ {
		word := &words[i]
		if word.Weight != Name {
			continue
		}
		// Words in capitals are acronyms, unless they go on.
		end := i
		for end < len(words) && words[end].Weight == Name && !words[end].has(Lower) {
			end++
		}
		switch {
		case end-i >= 3 || end-i == len(words):
			// The outer loop then passes over the rest of them.
			for j := i; j < end; j++ {
				words[j].Weight = Plain
			}
		case word.has(Upper):
		case i == 0 || i+1 < len(words) && words[i+1].Weight == Plain && word.StartsSentence:
			word.Weight = Plain
		case words[i-1].Weight <= Name && !word.StartsSentence && word.Start == words[i-1].End+1:
			// The rest of a name says little more than its start.
			word.Weight = Identifier
		default:
			joinParticles(words[:i+1])
		}
	}
}

// joinParticles takes one or two short words between capitalised ones for part of a name: "Rio de Janeiro".
// In German they are prose, so some other prose must come first.
func joinParticles(words []Word) {
	const maxParticles, maxParticleLetters, minProse = 2, 3, 2
	last := len(words) - 1
	first := last
	for first > 0 && last-first < maxParticles && words[first-1].Weight == Plain && words[first-1].Letters() <= maxParticleLetters && !words[first].FollowsPause {
		first--
	}
	if first <= minProse || words[first-1].Weight == Plain || words[first].FollowsPause {
		return
	}
	for ; first < last; first++ {
		words[first].Weight = Name
	}
}

// isList tells a list from a title, when every word has a capital: it has no short word, or many commas.
func (s *Scanner) isList() bool {
	words, commas, hasShort := s.Found(), 0, false
	for i := range words {
		if words[i].has(Upper) && words[i].Letters() > 3 {
			return false
		}
		hasShort = hasShort || words[i].Letters() <= 3
		if s.Input[words[i].End] == ',' {
			commas++
		}
	}
	return !hasShort && commas != 1 || 2*commas >= len(words)
}

// HasCapital reports whether a word starts with a capital, and has no other.
func (s *Scanner) HasCapital(alphabet *Alphabet, word *Word) bool {
	first, _ := s.read(alphabet, word.Start)
	return first&Upper != 0 && !word.has(Upper)
}
