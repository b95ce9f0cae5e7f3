package trie

import (
	"slices"
	"testing"
)

func TestSequencesSurviveGrowth(t *testing.T) {
	trie, nodes := New(), map[int32][]int32{}
	for i := range int32(5000) {
		sequence, node := []int32{i % 7, i % 0x10ffff * 211, i}, int32(Root)
		for _, symbol := range sequence {
			node = trie.Add(node, symbol)
		}
		nodes[node] = sequence
	}
	if len(nodes) != 5000 {
		t.Fatalf("5000 sequences got %d nodes", len(nodes))
	}
	for node, sequence := range nodes {
		if got := trie.Spell(nil, node); !slices.Equal(got, sequence) {
			t.Fatalf("spelt %v, want %v", got, sequence)
		}
		if trie.Child(trie.Child(trie.Child(Root, sequence[0]), sequence[1]), sequence[2]) != node || trie.Child(node, 1) != Root {
			t.Fatalf("%v leads astray", sequence)
		}
	}
}
