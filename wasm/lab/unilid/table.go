package unilid

import (
	"slices"
	"unicode/utf8"

	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/progress"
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
	costs      []lanes.Costs // a row for each token, then a row of zeros
	// closedWords and closedChars are set once the rows of such tokens hold their best cut.
	closedWords, closedChars bool

	ring    []lanes.Sums // a row for each position: the cost from there to the end, less totals
	totals  []int32
	steps   []lanes.Step // in the order of the text, and made from the last
	rebases []rebasePoint
}

// A rebasePoint is a position at which the sums are rebased, and the first of its steps.
type rebasePoint struct{ position, step int32 }

func newTable(m *Model) *table {
	tokens, blocks := m.vocabulary.tokens, (len(m.labels)+lanes.Width-1)/lanes.Width
	t := &table{
		vocabulary: m.vocabulary,
		blocks:     blocks,
		costs:      make([]lanes.Costs, (len(tokens)+1)*blocks),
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
		progress.Tick(1)
		for block := range blocks {
			t.costs[token*blocks+block] = uniform[shared]
		}
	}
	for label, own := range m.labels {
		progress.Tick(len(own.tokens))
		for i, token := range own.tokens {
			*t.cell(int(token), label) = own.costs[i]
		}
	}
	for token, spelling := range tokens {
		progress.Tick(1)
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
	t.plan(text, ends)
	clear(t.totals)
	clear(t.ring[t.row(int32(len(text))):][:t.blocks])
	last := int32(len(t.steps))
	for _, at := range slices.Backward(t.rebases) {
		lanes.MinPlus(t.ring, t.costs, t.steps[at.step:last], t.blocks)
		t.rebase(at.position)
		last = at.step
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

// plan notes as steps the tokens at each position that a cut can pass.
func (t *table) plan(text []byte, ends []int32) {
	steps, rebases := t.steps[:0], t.rebases[:0]
	blocks, zeros := int32(t.blocks), int32(len(t.vocabulary.tokens))
	var found matches
	position, untilRebase := int32(0), 0
	for _, end := range ends {
		for start := position; position < end; untilRebase-- {
			if untilRebase == 0 {
				rebases, untilRebase = append(rebases, rebasePoint{position, int32(len(steps))}), rebaseEvery
			}
			spans := found[:t.vocabulary.match(text[position:end], &found)]
			// A closed token makes the shorter ones needless, and the positions inside it too.
			if last := len(spans) - 1; position == start && spans[last].length == end-start && t.closedWords {
				spans = spans[last:]
			} else if lead := text[position]; lead >= 0xc0 && t.closedChars {
				spans = fromWholeChar(spans, lead)
			}
			// Spare edges repeat a span. Where there are too few edges, the last is the target itself
			// at no cost, which the next step has set by then.
			for last := len(spans) - 1; ; last -= lanes.Edges - 1 {
				steps = append(steps, lanes.Step{})
				step, final := &steps[len(steps)-1], spans[0]
				if last >= lanes.Edges {
					final = span{token: zeros}
				}
				step.Single, step.Target = last == 0, t.row(position)
				setEdge(step, 0, spans[last], position, blocks)
				setEdge(step, 1, spans[max(last-1, 0)], position, blocks)
				setEdge(step, 2, spans[max(last-2, 0)], position, blocks)
				setEdge(step, 3, final, position, blocks)
				if last < lanes.Edges {
					break
				}
			}
			position += spans[0].length
		}
	}
	t.steps, t.rebases = steps, rebases
}

func setEdge(step *lanes.Step, edge int, s span, position, blocks int32) {
	step.Costs[edge], step.Sums[edge] = s.token*blocks, (position+s.length)&(ringSize-1)*blocks
}

// fromWholeChar drops the spans that end inside the first character, if that is a token itself.
func fromWholeChar(spans []span, lead byte) []span {
	size := max(2, int32(lead>>4)-11) // of the character in UTF-8
	for i, s := range spans {
		if s.length == size {
			return spans[i:]
		}
	}
	return spans
}
