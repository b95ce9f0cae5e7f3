//go:build goexperiment.simd && (wasm || amd64 || arm64)

package lanes

import (
	"simd/archsimd"
	"unsafe"
)

// Cheapest sets the row of sums at target to the least, over the steps, of costs plus sums.
// A row is blocks long, and there is at least one step.
func Cheapest(sums []Sums, costs []Costs, steps []Step, target, blocks int) {
	low := archsimd.BroadcastUint16x8(0xff)
	most := archsimd.BroadcastInt16x8(0x7fff)
	for block := range blocks {
		a, b, c, d := most, most, most, most
		for _, step := range steps {
			row := (*[2][8]uint16)(unsafe.Pointer(&costs[int(step.Costs)+block]))
			from := (*[4][8]int16)(unsafe.Pointer(&sums[int(step.Sums)+block]))
			first, second := archsimd.LoadUint16x8Array(&row[0]), archsimd.LoadUint16x8Array(&row[1])
			a = a.Min(archsimd.LoadInt16x8Array(&from[0]).Add(first.And(low).BitsToInt16()))
			b = b.Min(archsimd.LoadInt16x8Array(&from[1]).Add(first.ShiftAllRight(8).BitsToInt16()))
			c = c.Min(archsimd.LoadInt16x8Array(&from[2]).Add(second.And(low).BitsToInt16()))
			d = d.Min(archsimd.LoadInt16x8Array(&from[3]).Add(second.ShiftAllRight(8).BitsToInt16()))
		}
		to := (*[4][8]int16)(unsafe.Pointer(&sums[target+block]))
		a.StoreArray(&to[0])
		b.StoreArray(&to[1])
		c.StoreArray(&to[2])
		d.StoreArray(&to[3])
	}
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
