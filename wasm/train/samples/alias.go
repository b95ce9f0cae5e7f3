package samples

import "math/rand/v2"

// aliasTable draws an index by weight in constant time, by Walker's alias method.
type aliasTable []aliasEntry

type aliasEntry struct {
	keep  float32
	alias int32
}

func newAliasTable(weights []float64) aliasTable {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	if total == 0 {
		return nil
	}
	entries, shares := make(aliasTable, len(weights)), make([]float64, len(weights))
	var under, over []int32
	place := func(i int32) {
		if shares[i] < 1 {
			under = append(under, i)
		} else {
			over = append(over, i)
		}
	}
	for i, weight := range weights {
		shares[i], entries[i] = weight*float64(len(weights))/total, aliasEntry{1, int32(i)}
		place(int32(i))
	}
	for len(under) > 0 && len(over) > 0 {
		small, large := under[len(under)-1], over[len(over)-1]
		under, over = under[:len(under)-1], over[:len(over)-1]
		entries[small] = aliasEntry{float32(shares[small]), large}
		shares[large] -= 1 - shares[small]
		place(large)
	}
	return entries
}

func (t aliasTable) draw(random *rand.Rand) int { return t.pick(random.Uint64()) }

func (t aliasTable) place(bits uint64) int        { return int(bits >> 32 * uint64(len(t)) >> 32) }
func (t aliasTable) entry(bits uint64) aliasEntry { return t[t.place(bits)] }

func (t aliasTable) pick(bits uint64) int {
	if entry := t.entry(bits); float32(uint32(bits)>>8)/(1<<24) >= entry.keep {
		return int(entry.alias)
	}
	return t.place(bits)
}

// Sampler draws indices in proportion to weights.
func Sampler(weights []float64) func(*rand.Rand) int { return newAliasTable(weights).draw }
