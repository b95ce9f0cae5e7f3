// Package lanes holds the SIMD loops that work on many labels at once.
package lanes

import (
	"simd/archsimd"
	"unsafe"
)

// Width is how many labels a block of costs holds.
const Width = 32

// Costs holds a byte for each of Width labels, at the place that Slot gives.
type Costs [Width]uint8

// Sums holds a running cost for each of Width labels, in order.
type Sums [Width]int16

// Slot returns the place in Costs of a lane. Read as 16-bit numbers, 16 bytes hold eight lanes in
// their low halves and the next eight in their high halves, so a mask and a shift widen them.
func Slot(lane int) int { return lane&16 | lane&7<<1 | lane>>3&1 }

// Edges is how many edges a Step has.
const Edges = 4

// A Step sets a row of sums to the least, over its edges, of a row of costs plus a row of sums.
// Each number is the index of a row's first block. An edge may be repeated, and may read the target.
type Step struct {
	Single      bool // whether all the edges are one
	Target      int32
	Costs, Sums [Edges]int32
}

// MinPlus takes the steps from the last to the first, on rows that are blocks long.
//
// The inner loop is straight code on bare pointers, since Go's wasm back end sends every branch,
// a bounds check too, through a jump table. The callers' rows all lie within the slices.
func MinPlus(sums []Sums, costs []Costs, steps []Step, blocks int) {
	low := archsimd.BroadcastUint16x8(0xff)
	allSums, allCosts := unsafe.Pointer(&sums[0]), unsafe.Pointer(&costs[0])
	const sumsSize, costsSize = int(unsafe.Sizeof(Sums{})), int(unsafe.Sizeof(Costs{}))
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		target := unsafe.Add(allSums, int(step.Target)*sumsSize)
		s0, c0 := unsafe.Add(allSums, int(step.Sums[0])*sumsSize), unsafe.Add(allCosts, int(step.Costs[0])*costsSize)
		if step.Single {
			for at := 0; at < blocks*costsSize; at += 16 {
				a := bytePairs(c0, at)
				plus(a.And(low), s0, 2*at).StoreArray((*[8]int16)(unsafe.Add(target, 2*at)))
				plus(a.ShiftAllRight(8), s0, 2*at+16).StoreArray((*[8]int16)(unsafe.Add(target, 2*at+16)))
			}
			continue
		}
		s1, c1 := unsafe.Add(allSums, int(step.Sums[1])*sumsSize), unsafe.Add(allCosts, int(step.Costs[1])*costsSize)
		s2, c2 := unsafe.Add(allSums, int(step.Sums[2])*sumsSize), unsafe.Add(allCosts, int(step.Costs[2])*costsSize)
		s3, c3 := unsafe.Add(allSums, int(step.Sums[3])*sumsSize), unsafe.Add(allCosts, int(step.Costs[3])*costsSize)
		// Each round serves 16 lanes: 16 bytes of costs, and 32 of sums.
		for at := 0; at < blocks*costsSize; at += 16 {
			a, b, c, d := bytePairs(c0, at), bytePairs(c1, at), bytePairs(c2, at), bytePairs(c3, at)
			first := plus(a.And(low), s0, 2*at).Min(plus(b.And(low), s1, 2*at)).
				Min(plus(c.And(low), s2, 2*at).Min(plus(d.And(low), s3, 2*at)))
			second := plus(a.ShiftAllRight(8), s0, 2*at+16).Min(plus(b.ShiftAllRight(8), s1, 2*at+16)).
				Min(plus(c.ShiftAllRight(8), s2, 2*at+16).Min(plus(d.ShiftAllRight(8), s3, 2*at+16)))
			first.StoreArray((*[8]int16)(unsafe.Add(target, 2*at)))
			second.StoreArray((*[8]int16)(unsafe.Add(target, 2*at+16)))
		}
	}
}

func bytePairs(costs unsafe.Pointer, at int) archsimd.Uint16x8 {
	return archsimd.LoadUint16x8Array((*[8]uint16)(unsafe.Add(costs, at)))
}

func plus(costs archsimd.Uint16x8, sums unsafe.Pointer, at int) archsimd.Int16x8 {
	return archsimd.LoadInt16x8Array((*[8]int16)(unsafe.Add(sums, at))).Add(costs.BitsToInt16())
}

// Subtract takes base from sums.
func Subtract(sums, base *Sums) {
	for lane := 0; lane < Width; lane += 8 {
		archsimd.LoadInt16x8(sums[lane:]).Sub(archsimd.LoadInt16x8(base[lane:])).Store(sums[lane:])
	}
}
