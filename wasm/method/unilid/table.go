package unilid

import (
	"unicode/utf8"

	"isogloss/wasm/method"
	"isogloss/wasm/method/lanes"
)

const (
	// ringSize rows of sums reach further than any token.
	ringSize = 32
	// Sums are 16 bits. Rows within a token's reach differ by maxTokenBytes costs at most,
	// and each position adds one more, so they are rebased before they can overflow.
	rebaseEvery = 1<<15/maxCost - maxTokenBytes - 1
)

// A table scores all labels in one Viterbi pass, from the end of the text to its start.
//
// Two kinds of token are closed: whole words, and single characters of an aligned vocabulary.
// No other token overlaps them in part, so the table holds the cost of their best cut, and
// the pass skips their insides. The result is exactly that of the full lattice.
type table struct {
	vocabulary *vocabulary
	blocks     int           // in a row
	costs      []lanes.Costs // a row for each token
	// closedWords and closedChars are set once the rows of such tokens hold their best cut.
	closedWords, closedChars bool

	ring   []lanes.Sums // a row for each position: the cost from there to the end, less totals
	totals []int32
	spans  []span
	steps  []lanes.Step
	stops  []stop
}

// A stop is a position that some cut passes, with the steps that leave it.
type stop struct{ position, firstStep int32 }

func newTable(m *Model, meter method.Meter) *table {
	tokens, blocks := m.vocabulary.tokens, (len(m.labels)+lanes.Width-1)/lanes.Width
	t := &table{
		vocabulary: m.vocabulary,
		blocks:     blocks,
		costs:      make([]lanes.Costs, len(tokens)*blocks),
		ring:       make([]lanes.Sums, ringSize*blocks),
		totals:     make([]int32, blocks*lanes.Width),
	}
	var uniform [maxCost + 1]lanes.Costs
	for cost := range uniform {
		for lane := range lanes.Width {
			uniform[cost][lane] = uint8(cost)
		}
	}
	for token, shared := range m.shared {
		meter.Part(0, 0.2).Seldom(token, len(tokens))
		for block := range blocks {
			t.costs[token*blocks+block] = uniform[shared]
		}
	}
	for label, own := range m.labels {
		meter.Part(0.2, 0.6).At(label, len(m.labels))
		for i, token := range own.tokens {
			*t.cell(int(token), label) = own.costs[i]
		}
	}
	for token, spelling := range tokens {
		meter.Part(0.6, 1).Seldom(token, len(tokens))
		_, size := utf8.DecodeRuneInString(spelling)
		isChar, isWord := size == len(spelling), spelling[0] == ' ' && spelling[len(spelling)-1] == ' '
		if len(spelling) > 1 && (isChar || isWord) {
			for label, cost := range t.cheapest([]byte(spelling), []int32{int32(len(spelling))})[:len(m.labels)] {
				*t.cell(token, label) = uint8(cost)
			}
		}
	}
	t.closedWords, t.closedChars = m.options.Words, m.vocabulary.aligned
	return t
}

func (t *table) cell(token, label int) *uint8 {
	return &t.costs[token*t.blocks+label/lanes.Width][lanes.Slot(label%lanes.Width)]
}

// row returns the index in the ring of a position's sums.
func (t *table) row(position int32) int32 { return position & (ringSize - 1) * int32(t.blocks) }

// cheapest returns each label's cost for its best cut of the text, valid until the next call.
func (t *table) cheapest(text []byte, ends []int32) []int32 {
	t.findSteps(text, ends)
	clear(t.totals)
	clear(t.ring[t.row(int32(len(text))):][:t.blocks])
	lastStep := int32(len(t.steps))
	for i := len(t.stops) - 1; i >= 0; i-- {
		at := t.stops[i]
		lanes.Cheapest(t.ring, t.costs, t.steps[at.firstStep:lastStep], int(t.row(at.position)), t.blocks)
		lastStep = at.firstStep
		if i%rebaseEvery == 0 {
			t.rebase(at.position)
		}
	}
	return t.totals
}

// rebase moves the sums at a position into totals, and out of the rows that later steps can land on.
func (t *table) rebase(position int32) {
	for block := range t.blocks {
		base := t.ring[int(t.row(position))+block]
		totals := t.totals[block*lanes.Width:][:lanes.Width]
		for lane, sum := range &base {
			totals[lane] += int32(sum)
		}
		for ahead := int32(0); position > 0 && int(ahead) < t.vocabulary.longest; ahead++ {
			lanes.Subtract(&t.ring[int(t.row(position+ahead))+block], &base)
		}
	}
}

// findSteps lists the stops of a text, and their steps.
func (t *table) findSteps(text []byte, ends []int32) {
	steps, stops := t.steps[:0], t.stops[:0]
	position := int32(0)
	for _, end := range ends {
		for start := position; position < end; {
			t.spans = t.vocabulary.appendSpans(t.spans[:0], text[position:end])
			spans, advance := t.spans, int32(1)
			if last := len(spans) - 1; t.closedWords && position == start && spans[last].length == end-start {
				spans, advance = spans[last:], end-start
			} else if t.closedChars && text[position] >= 0xc0 {
				spans, advance = skipInsideChar(spans, text[position])
			}
			stops = append(stops, stop{position, int32(len(steps))})
			for _, s := range spans {
				steps = append(steps, lanes.Step{Costs: s.token * int32(t.blocks), Sums: t.row(position + s.length)})
			}
			position += advance
		}
	}
	t.steps, t.stops = steps, stops
}

// skipInsideChar drops the spans that end inside the first character, if that is a token itself.
func skipInsideChar(spans []span, lead byte) (kept []span, advance int32) {
	size := max(2, int32(lead>>4)-11) // of the character in UTF-8
	for i, s := range spans {
		if s.length == size {
			return spans[i:], size
		}
	}
	return spans, 1
}
