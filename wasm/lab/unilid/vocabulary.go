package unilid

import (
	"unicode/utf8"

	"isogloss/wasm/progress"
)

// maxTokenBytes keeps the floor to the power of a token's length within a float64.
const maxTokenBytes = 24

const (
	noToken  = -1
	rootBase = 1
)

// A vocabulary is the 256 single bytes, then the longer tokens in rising order. It never changes.
//
// It finds tokens with a double-array trie (Aoe 1989), which is small enough to stay in the
// cache: a node's child by a byte is the cell at the node's base plus that byte.
type vocabulary struct {
	tokens  []string
	cells   []cell
	longest int // in bytes
	// aligned holds when every token is whole characters or lies inside one character.
	aligned bool
}

// A cell is a node of the trie. No two nodes with children share a base, so the byte that leads
// to a cell proves whose child it is. Leaves have base 0.
type cell struct {
	base int32
	// tokenAndByte is the token that ends here, shifted by 9, and one more than the byte. It is 0 in a free cell.
	tokenAndByte int32
}

// A span is a token at some position.
type span struct{ token, length int32 }

// matches has room for every token that can begin at one position, and is a power of two long.
type matches [32]span

// match finds the tokens that begin text, shortest first, and returns how many. The first is a single byte.
//
//go:noinline
func (v *vocabulary) match(text []byte, found *matches) (count int) {
	cells, base := v.cells, rootBase
	for i, b := range text {
		at := cells[base+int(b)]
		if at.tokenAndByte&511 != int32(b)+1 {
			break
		}
		// Written always and kept for tokens only, since a branch here would be hard to predict.
		found[count&31] = span{at.tokenAndByte >> 9, int32(i + 1)}
		count += 1 + int(at.tokenAndByte>>31)
		base = int(at.base)
	}
	return count
}

// withBytes returns the 256 single bytes, then the longer tokens.
func withBytes(longer []string) []string {
	tokens := make([]string, 256, 256+len(longer))
	for b := range tokens {
		tokens[b] = string([]byte{byte(b)})
	}
	return append(tokens, longer...)
}

func newVocabulary(tokens []string) *vocabulary {
	v := &vocabulary{tokens: tokens, longest: 1, aligned: true}
	b := builder{tokens: tokens, cells: make([]cell, 1+2*256), taken: make([]bool, 1+2*256), free: 257}
	b.taken[0], b.taken[rootBase] = true, true
	first := 256
	for single := range 256 {
		last := b.run(first, len(tokens), 0, byte(single))
		b.cells[rootBase+single].tokenAndByte = int32(single<<9 | (single + 1))
		b.place(rootBase+single, first, last, 1)
		first = last
	}
	v.cells = b.cells
	for _, spelling := range tokens {
		progress.Tick(1)
		v.longest = max(v.longest, len(spelling))
		for i := 1; i < len(spelling) && v.aligned; i++ {
			if utf8.RuneStart(spelling[i]) {
				v.aligned = utf8.ValidString(spelling)
				break
			}
		}
	}
	return v
}

// A builder lays a trie out depth first, so that a word's nodes lie near each other.
type builder struct {
	tokens []string
	cells  []cell // reaching 256 past every base
	taken  []bool // by base
	free   int    // no cell before it is worth trying
}

// run returns the end of the tokens from first on that have a given byte at a depth.
func (b *builder) run(first, last, depth int, value byte) int {
	for first < last && b.tokens[first][depth] == value {
		first++
	}
	return first
}

// place gives a node its children: the tokens from first to last, which are longer than depth and agree up to it.
func (b *builder) place(node, first, last, depth int) {
	if first == last {
		return
	}
	progress.Tick(1)
	var buffer [8]int
	starts := buffer[:0] // of each child's tokens
	for start := first; start < last; start = b.run(start, last, depth, b.tokens[start][depth]) {
		starts = append(starts, start)
	}
	base := b.findBase(starts, depth)
	b.cells[node].base = int32(base)
	for _, start := range starts {
		token, value := int32(noToken), b.tokens[start][depth]
		if len(b.tokens[start]) == depth+1 {
			token = int32(start)
		}
		b.cells[base+int(value)].tokenAndByte = token<<9 | (int32(value) + 1)
	}
	for _, start := range starts {
		value := b.tokens[start][depth]
		end := b.run(start, last, depth, value)
		if len(b.tokens[start]) == depth+1 {
			start++
		}
		b.place(base+int(value), start, end, depth+1)
	}
}

// findBase takes the first base at which all the children's cells are free. It gives up on holes
// that lie far back, so that building takes linear time.
func (b *builder) findBase(starts []int, depth int) int {
	for b.free = max(b.free, len(b.cells)-400); b.cells[b.free].tokenAndByte != 0; {
		b.free++
	}
search:
	for base := b.free - int(b.tokens[starts[0]][depth]); ; base++ {
		for len(b.cells) <= base+256 {
			b.cells, b.taken = append(b.cells, cell{}), append(b.taken, false)
		}
		if b.taken[base] {
			continue
		}
		for _, start := range starts {
			if b.cells[base+int(b.tokens[start][depth])].tokenAndByte != 0 {
				continue search
			}
		}
		b.taken[base] = true
		return base
	}
}
