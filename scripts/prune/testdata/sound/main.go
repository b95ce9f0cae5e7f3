// Command sound is a kernel that keeps the contract, in many shapes of Go.
// Each export works on the n bytes at an address, and returns a digest.
package main

import (
	"math"
	"math/bits"
	"simd/archsimd"
	"unsafe"
)

func main() { <-make(chan struct{}) }

func bytesAt(address, n uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(uintptr(address))), n)
}

type scorer struct {
	fold    [256]uint8
	rows    [1024][16]int8
	text    []byte
	sums    [8]int16
	weights [4]int32
}

//go:noinline
func (s *scorer) word(from int) (end int, sum archsimd.Int16x8) {
	hash := uint32(0)
	for end = from; end < len(s.text) && s.text[end]%8 != 0; end++ {
		hash = hash<<5 ^ uint32(s.fold[s.text[end]])
		row := archsimd.LoadInt8x16Array(&s.rows[hash*0x9E3779B1>>22])
		sum = sum.Add(row.ExtendLo8ToInt16())
	}
	return end + 1, sum
}

//go:wasmexport score
func score(address, n uint32) int32 {
	s := (*scorer)(unsafe.Pointer(uintptr(address)))
	s.text = bytesAt(address, n) // a write barrier
	var total archsimd.Int16x8
	for at := 0; at < len(s.text); {
		end, sum := s.word(at)
		weight := archsimd.BroadcastInt16x8(int16(s.weights[end%4]))
		at, total = end, total.Add(sum.Mul(weight))
	}
	s.text = nil
	total.StoreArray(&s.sums)
	return int32(s.sums[0]) + int32(s.sums[7])<<8
}

type mixed struct {
	a uint8
	b int16
	c float32
}

//go:noinline
func twist(m mixed, flip bool, scale float64) (mixed, int8, float64) {
	if flip {
		m.b = -m.b
	}
	return mixed{m.a + 1, m.b * 3, m.c / 2}, int8(m.a), math.Sqrt(scale) + float64(m.c)
}

//go:wasmexport narrowValues
func narrowValues(address, n uint32) int32 {
	digest := int64(0)
	for _, b := range bytesAt(address, n) {
		m, small, root := twist(mixed{b, int16(b) << 7, float32(b)}, b&1 == 0, float64(b))
		digest = digest*31 + int64(m.a) + int64(m.b) + int64(m.c) + int64(small) + int64(root*100)
		digest += digest / (int64(small) | 1)
	}
	return int32(digest ^ digest>>32)
}

//go:wasmexport overflows
func overflows(address, n uint32) int32 {
	small, medium, large, digest := uint8(250), uint16(65000), uint32(1<<32-9), uint64(0)
	for _, b := range bytesAt(address, n) {
		small += b>>4 + 1
		medium = medium*3 + uint16(small)<<(b%16)
		large -= uint32(medium) * uint32(b) << 9
		if small<<1 < b || medium+uint16(b)<<8 < 999 {
			large = large>>3 | uint32(int8(small))
		}
		digest = digest*33 + uint64(small) + uint64(medium>>2) + uint64(large/7) + uint64(int16(large))
	}
	return int32(digest ^ digest>>32)
}

//go:noinline
func rotate(values [9]uint32, by int) (rotated [9]uint32) {
	for i := range values {
		rotated[(i+by)%9] = values[i] + 1
	}
	return rotated
}

//go:noinline
func swapHalves(pair [4]uint16) [4]uint16 {
	return [4]uint16{pair[2], pair[3], pair[0] + 1, pair[1]}
}

//go:noinline
func bump(counter *uint32, by uint8) { *counter += uint32(by) }

//go:noinline
func bumpArgument(counter uint32) uint32 {
	bump(&counter, 3)
	return counter
}

//go:wasmexport stackObjects
func stackObjects(address, n uint32) int32 {
	var values [9]uint32
	var pair [4]uint16
	var counts [256]uint32
	counter := uint32(1)
	for _, b := range bytesAt(address, n) {
		values[b%9] += counter
		values = rotate(values, int(b))
		pair[1] += uint16(b)
		pair = swapHalves(pair)
		bump(&counter, b)
		bump(&counts[b], 1)
		counter = bumpArgument(counter) + counts[7]
	}
	return int32(values[0] + values[8]*3 + counter + uint32(pair[0]) + uint32(pair[3])<<9)
}

// tangled jumps into the middle of a loop, which no nest of loops can express.
//
//go:wasmexport tangled
func tangled(address, n uint32) int32 {
	text, at, digest := bytesAt(address, n), 0, uint32(0)
	if n%2 == 1 {
		goto odd
	}
even:
	digest = bits.RotateLeft32(digest, 3)
odd:
	if at == len(text) {
		return int32(digest)
	}
	switch text[at] % 5 {
	case 0:
		digest += 7
	case 1, 3:
		digest ^= uint32(bits.Len8(text[at]))
	default:
		digest *= 3
	}
	at++
	goto even
}

//go:wasmexport builtins
func builtins(address, n uint32) int32 {
	text := bytesAt(address, n)
	half := len(text) / 2
	copied := copy(text[half:], text[:half])
	if string(text[:half]) == string(text[half:]) {
		copied += 1000
	}
	clear(text[:half/2])
	return int32(copied + min(half, 5))
}

//go:wasmexport byteAt
func byteAt(address, n, index uint32) uint32 {
	if index == 1<<30 {
		panic("a message in static data")
	}
	return uint32(bytesAt(address, n)[index])
}
