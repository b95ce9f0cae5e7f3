//go:build goexperiment.simd && (wasm || amd64 || arm64)

package lanes

import (
	"simd/archsimd"
	"unsafe"
)

// Choose makes the choices from the last to the first, on rows that are blocks long.
//
// The inner loop is straight code on bare pointers, since Go's wasm back end sends every branch,
// a bounds check too, through a jump table. The callers' rows all lie within the slices.
func Choose(sums []Sums, costs []Costs, choices []Choice, blocks int) {
	low := archsimd.BroadcastUint16x8(0xff)
	allSums, allCosts := unsafe.Pointer(&sums[0]), unsafe.Pointer(&costs[0])
	const sumsSize, costsSize = int(unsafe.Sizeof(Sums{})), int(unsafe.Sizeof(Costs{}))
	for i := len(choices) - 1; i >= 0; i-- {
		choice := &choices[i]
		target := unsafe.Add(allSums, int(choice.Target)*sumsSize)
		s0, c0 := unsafe.Add(allSums, int(choice.Sums[0])*sumsSize), unsafe.Add(allCosts, int(choice.Costs[0])*costsSize)
		if choice.Single {
			for at := 0; at < blocks*costsSize; at += 16 {
				a := bytePairs(c0, at)
				plus(a.And(low), s0, 2*at).StoreArray((*[8]int16)(unsafe.Add(target, 2*at)))
				plus(a.ShiftAllRight(8), s0, 2*at+16).StoreArray((*[8]int16)(unsafe.Add(target, 2*at+16)))
			}
			continue
		}
		s1, c1 := unsafe.Add(allSums, int(choice.Sums[1])*sumsSize), unsafe.Add(allCosts, int(choice.Costs[1])*costsSize)
		s2, c2 := unsafe.Add(allSums, int(choice.Sums[2])*sumsSize), unsafe.Add(allCosts, int(choice.Costs[2])*costsSize)
		s3, c3 := unsafe.Add(allSums, int(choice.Sums[3])*sumsSize), unsafe.Add(allCosts, int(choice.Costs[3])*costsSize)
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

// Dot returns the product of a sparse vector with each lane of weights.
func Dot(weights []Floats, vector []Entry) (products Floats) {
	var a, b archsimd.Float32x4
	for _, entry := range vector {
		row, value := &weights[entry.Feature], archsimd.BroadcastFloat32x4(entry.Value)
		a = a.Add(archsimd.LoadFloat32x4(row[:4]).Mul(value))
		b = b.Add(archsimd.LoadFloat32x4(row[4:]).Mul(value))
	}
	a.Store(products[:4])
	b.Store(products[4:])
	return products
}

// AddScaled adds a sparse vector to each lane of weights, times that lane's scale.
func AddScaled(weights []Floats, vector []Entry, scales *Floats) {
	a, b := archsimd.LoadFloat32x4(scales[:4]), archsimd.LoadFloat32x4(scales[4:])
	for _, entry := range vector {
		row, value := &weights[entry.Feature], archsimd.BroadcastFloat32x4(entry.Value)
		archsimd.LoadFloat32x4(row[:4]).Add(a.Mul(value)).Store(row[:4])
		archsimd.LoadFloat32x4(row[4:]).Add(b.Mul(value)).Store(row[4:])
	}
}
