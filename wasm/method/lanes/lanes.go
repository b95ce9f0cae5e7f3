// Package lanes holds the loops that work on many labels at once. Each has a SIMD form and a
// plain one, which give the same bits.
package lanes

// Width is how many labels a block of costs holds.
const Width = 32

// Costs holds a byte for each of Width labels, at the place that Slot gives.
type Costs [Width]uint8

// Sums holds a running cost for each of Width labels, in order.
type Sums [Width]int16

// Slot returns the place in Costs of a lane. Read as 16-bit numbers, 16 bytes hold eight lanes in
// their low halves and the next eight in their high halves, so a mask and a shift widen them.
func Slot(lane int) int { return lane&16 | lane&7<<1 | lane>>3&1 }

// Ways is how many ways a Choice has.
const Ways = 4

// A Choice sets a row of sums to the least, over its ways, of a row of costs plus a row of sums.
// Each number is the index of a row's first block. A way may be repeated, and may read the target.
type Choice struct {
	Single      bool // whether all the ways are one
	Target      int32
	Costs, Sums [Ways]int32
}

// Group is how many weights a Floats holds.
const Group = 8

// Floats holds a weight for each of Group labels or dimensions.
type Floats [Group]float32

// An Entry is one feature of a sparse vector.
type Entry struct {
	Feature int32
	Value   float32
}
