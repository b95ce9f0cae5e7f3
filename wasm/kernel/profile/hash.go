package profile

import "encoding/binary"

// Factor returns the multiplier that hashes the low bits of a key and
// overflows the rest away. Each look-up of a key has its own.
func Factor(lookUp, bits int) uint64 {
	odd := uint64(2*lookUp+1) * 0xD6E8FEB86659FD93
	return odd << (64 - min(bits, 64))
}

// RowOf returns the row that a key finds under a factor, in a table of count rows.
func RowOf(key, factor uint64, count uint32) uint32 {
	return uint32(key * factor >> 32 * uint64(count) >> 32)
}

// Checksum hashes the body of a file. Every step is one to one, so a change to
// any single word of 8 bytes always changes the result.
func Checksum(body []byte) uint64 {
	hash := uint64(len(body))
	for ; len(body) >= 8; body = body[8:] {
		hash = mix(hash, binary.LittleEndian.Uint64(body))
	}
	for _, last := range body {
		hash = mix(hash, uint64(last))
	}
	return hash
}

func mix(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}
