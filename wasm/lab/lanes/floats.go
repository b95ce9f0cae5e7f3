package lanes

import "simd/archsimd"

// Group is how many weights a Floats holds.
const Group = 8

// Floats holds a weight for each of Group labels or dimensions.
type Floats [Group]float32

// An Entry is one feature of a sparse vector.
type Entry struct {
	Feature int32
	Value   float32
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
