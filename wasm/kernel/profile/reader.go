package profile

import "math"

// reader reads bits, the lowest of each byte first. Past the end, or past a
// value's limit, it gives zeros and remembers that it failed.
type reader struct {
	file   []byte
	at     int // in bits
	failed bool
}

//go:noinline
func (r *reader) bits(count int) uint32 {
	if r.at+count > 8*len(r.file) {
		r.failed = true
		return 0
	}
	var window uint64
	for i := (r.at + count - 1) / 8; i >= r.at/8; i-- {
		window = window<<8 | uint64(r.file[i])
	}
	window >>= r.at % 8
	r.at += count
	return uint32(window & (1<<count - 1))
}

// number reads a number of at most limit, stored 7 bits a byte.
//
//go:noinline
func (r *reader) number(limit int32) int32 {
	var value int64
	for shift := 0; shift < 35; shift += 7 {
		part := r.bits(8)
		value |= int64(part&0x7F) << shift
		if value > int64(limit) {
			break
		}
		if part < 0x80 {
			return int32(value)
		}
	}
	r.failed = true
	return 0
}

// positive reads a float32 above 0 and at most limit.
func (r *reader) positive(limit float32) float32 {
	value := math.Float32frombits(r.bits(32))
	r.require(value > 0 && value <= limit)
	return value
}

// bytes takes whole bytes. It gives none when there are too few.
func (r *reader) bytes(count int) []byte {
	start := r.at / 8
	if start+count > len(r.file) {
		r.failed = true
		return nil
	}
	r.at += 8 * count
	return r.file[start : start+count]
}

func (r *reader) require(condition bool) {
	if !condition {
		r.failed = true
	}
}
