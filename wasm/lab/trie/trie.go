// Package trie numbers sequences of symbols, such as the bytes of tokens or the characters of
// n-grams. Extending a sequence by one symbol is one look-up in a flat hash table, which has no
// pointers for the garbage collector to follow.
package trie

import "isogloss/wasm/progress"

// Root is the node of the empty sequence. As an answer from Child it means that there is none.
const Root = 0

type slot struct{ parent, symbol, child int32 }

// A Trie numbers its nodes from 1, in the order of their adding.
type Trie struct {
	slots []slot // a power of two, at most half full
	shift uint8  // takes a 64-bit hash to a slot
	homes []int32
}

// New returns an empty trie.
func New() *Trie {
	const bits = 10
	return &Trie{slots: make([]slot, 1<<bits), shift: 64 - bits, homes: []int32{-1}}
}

// Len returns the number of nodes, the root included.
func (t *Trie) Len() int { return len(t.homes) }

// find returns the slot of an edge, or the empty slot where it belongs.
func (t *Trie) find(parent, symbol int32) int {
	at := int((uint64(parent)<<21 + uint64(symbol)) * 0x9e3779b97f4a7c15 >> (t.shift & 63))
	for s := &t.slots[at]; s.child != Root && (s.parent != parent || s.symbol != symbol); s = &t.slots[at] {
		at = (at + 1) & (len(t.slots) - 1)
	}
	return at
}

// Child returns the node after a symbol, or Root.
func (t *Trie) Child(parent, symbol int32) int32 { return t.slots[t.find(parent, symbol)].child }

// Add returns the node after a symbol, and makes it if need be.
func (t *Trie) Add(parent, symbol int32) int32 {
	at := t.find(parent, symbol)
	if child := t.slots[at].child; child != Root {
		return child
	}
	child := int32(len(t.homes))
	t.slots[at] = slot{parent, symbol, child}
	t.homes = append(t.homes, int32(at))
	if 2*len(t.homes) > len(t.slots) {
		t.grow()
	}
	return child
}

func (t *Trie) grow() {
	old := t.slots
	t.slots, t.shift = make([]slot, 2*len(old)), t.shift-1
	for _, s := range old {
		progress.Tick(1)
		if s.child != Root {
			at := t.find(s.parent, s.symbol)
			t.slots[at], t.homes[s.child] = s, int32(at)
		}
	}
}

// Edge returns a node's parent and last symbol.
func (t *Trie) Edge(node int32) (parent, symbol int32) {
	s := t.slots[t.homes[node]]
	return s.parent, s.symbol
}

// Spell appends a node's symbols to prefix.
func (t *Trie) Spell(prefix []int32, node int32) []int32 {
	if node == Root {
		return prefix
	}
	parent, symbol := t.Edge(node)
	return append(t.Spell(prefix, parent), symbol)
}
