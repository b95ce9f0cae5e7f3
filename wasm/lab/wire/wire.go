// Package wire writes and reads the numbers and strings of a lab model.
//
// A Reader trusts nothing. Every read states its bounds, a count cannot exceed the bytes that are
// left, and after the first fault every read gives the least value allowed. So a decoder reads
// straight through, allocates in proportion to the file, and checks Err before it indexes.
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"unicode/utf8"
)

// A Writer appends to Data.
type Writer struct{ Data []byte }

// Int writes a number that is not negative, as a varint.
func (w *Writer) Int(value int) { w.Data = binary.AppendUvarint(w.Data, uint64(value)) }

// Bool writes 0 or 1.
func (w *Writer) Bool(value bool) {
	if value {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// Float writes 4 bytes.
func (w *Writer) Float(value float32) {
	w.Data = binary.LittleEndian.AppendUint32(w.Data, math.Float32bits(value))
}

// Double writes 8 bytes.
func (w *Writer) Double(value float64) {
	w.Data = binary.LittleEndian.AppendUint64(w.Data, math.Float64bits(value))
}

// Raw writes bytes without their length.
func (w *Writer) Raw(data []byte) { w.Data = append(w.Data, data...) }

// String writes a length and that many bytes.
func (w *Writer) String(value string) {
	w.Int(len(value))
	w.Data = append(w.Data, value...)
}

// A Reader reads what a Writer wrote.
type Reader struct {
	data []byte
	err  error
}

// NewReader reads from data.
func NewReader(data []byte) *Reader { return &Reader{data: data} }

// Err returns the first fault.
func (r *Reader) Err() error { return r.err }

// Left returns how many bytes are unread.
func (r *Reader) Left() int { return len(r.data) }

// Require records a fault unless ok holds, and reports whether the reader is still sound.
func (r *Reader) Require(ok bool, fault string) bool {
	if !ok && r.err == nil {
		r.data, r.err = nil, errors.New(fault)
	}
	return r.err == nil
}

// Int reads a number from low to high.
func (r *Reader) Int(low, high int) int {
	value, size := binary.Uvarint(r.data)
	if !r.Require(size > 0 && value <= math.MaxInt32 && int(value) >= low && int(value) <= high, "a number is out of range") {
		return low
	}
	r.data = r.data[size:]
	return int(value)
}

// Count reads the length of a list of at most high items, each of a byte or more.
func (r *Reader) Count(high int) int { return r.Int(0, min(high, len(r.data))) }

// Bool reads 0 or 1.
func (r *Reader) Bool() bool { return r.Int(0, 1) == 1 }

// Raw returns the next bytes without copying them, or nil if there are too few.
func (r *Reader) Raw(size int) []byte {
	if !r.Require(size <= len(r.data), "a list runs past the end") {
		return nil
	}
	raw := r.data[:size:size]
	r.data = r.data[size:]
	return raw
}

// Float reads 4 bytes: a number from low to high.
func (r *Reader) Float(low, high float32) float32 {
	if raw := r.Raw(4); raw != nil {
		return bounded(r, math.Float32frombits(binary.LittleEndian.Uint32(raw)), low, high)
	}
	return low
}

// Double reads 8 bytes: a number from low to high.
func (r *Reader) Double(low, high float64) float64 {
	if raw := r.Raw(8); raw != nil {
		return bounded(r, math.Float64frombits(binary.LittleEndian.Uint64(raw)), low, high)
	}
	return low
}

func bounded[T float32 | float64](r *Reader, value, low, high T) T {
	if r.Require(value >= low && value <= high, "a weight is out of range") {
		return value
	}
	return low
}

// String reads at most limit bytes of any kind.
func (r *Reader) String(limit int) string { return string(r.Raw(r.Count(limit))) }

// Text reads at most limit bytes of UTF-8.
func (r *Reader) Text(limit int) string {
	text := r.String(limit)
	if !r.Require(utf8.ValidString(text), "a text is not UTF-8") {
		return ""
	}
	return text
}
