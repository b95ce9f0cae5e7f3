package model

import (
	"encoding/binary"
	"math"

	"isogloss/wasm/text"
)

// Version is the newest format that this code reads, and the one that it writes.
const Version = 1

const (
	magic    = 'I' | 'S'<<8 | 'O'<<16 | 'G'<<24 | 'L'<<32 | 'O'<<40 | 'S'<<48 | 'S'<<56
	labMagic = 'I' | 'S'<<8 | 'O'<<16 | 'G'<<24 | 'L'<<32 | 'L'<<40 | 'A'<<48 | 'B'<<56
	// HeaderSize covers the magic, the version, the file's length and the checksum.
	HeaderSize = 24
	// stepUnit is the step of a class whose stored weights are used as they are.
	stepUnit = 16
	// MaxClassLength bounds the Euclidean length of a class's weights, so that scores fit 16 bits.
	MaxClassLength = 400
)

// Measure checks a file's header and checksum, and returns the bytes that it takes once loaded.
func Measure(file []byte) (int, Problem) {
	if len(file) < 8 {
		return 0, NotAProfile
	}
	switch binary.LittleEndian.Uint64(file) {
	case magic:
	case labMagic:
		return 0, LabModel
	default:
		return 0, NotAProfile
	}
	if len(file) < HeaderSize {
		return 0, Truncated
	}
	version, length := binary.LittleEndian.Uint32(file[8:]), int(binary.LittleEndian.Uint32(file[12:]))
	switch {
	case version > Version:
		return 0, NewerFormat
	case len(file) < length:
		return 0, Truncated
	case version == 0 || len(file) > length || binary.LittleEndian.Uint64(file[16:]) != Checksum(file[HeaderSize:]):
		return 0, Altered
	}
	r := reader{file: file[HeaderSize:]}
	rows := r.rowTotal()
	if r.failed {
		return 0, Malformed
	}
	// Narrow rows leave some of this untouched. The extra row is for the last load.
	return int(rowsOffset) + int(rows+1)*rowLanes*laneBytes, None
}

// rowTotal reads the number of rows. Each takes a byte at least, so a small file cannot ask for much memory.
func (r *reader) rowTotal() int32 { return r.number(int32(min(len(r.file), MaxRows))) }

// Load fills p from a file that Measure accepted. p must begin that many zeroed bytes.
func (p *Profile) Load(file []byte) Problem {
	r := reader{file: file[HeaderSize:]}
	rowsLeft := r.rowTotal()
	p.Reliable = r.positive(1)
	p.loadNames(&r)
	p.ScriptCount = text.Latin + r.number(text.MaxScripts-text.Latin)
	p.Tables[text.Foreign].Density = foreignDensity
	firstLane := uint32(0)
	for script := int32(text.Latin); script < p.ScriptCount && !r.failed; script++ {
		table := &p.Tables[script]
		p.Alphabet.SymbolBits[script] = uint8(r.number(16))
		table.Density = 1 + r.number(63)
		table.FirstLane, table.Rows = firstLane, uint32(r.number(rowsLeft))
		rowsLeft -= int32(table.Rows)
		classes := p.loadClasses(&r, table)
		if table.Rows > 0 {
			table.RowBytes = 1 + r.number(Width/8-1)
			table.RowShift = 2 + uint8(min((table.RowBytes-1)/2, 2))
			firstLane += table.Rows * table.Lanes()
			p.loadWeights(&r, table, classes)
			p.loadRows(&r, table)
		}
	}
	for label := range p.LabelCount {
		r.require(int32(p.Classes[p.Labels[label].Class].Label) == label && p.ClassCount > 0)
	}
	p.loadAlphabet(&r)
	if r.failed || r.at != 8*len(r.file) || rowsLeft != 0 {
		return Malformed
	}
	return None
}

const foreignDensity = 5

func (p *Profile) loadNames(r *reader) {
	names := r.bytes(int(r.number(MaxNames)))
	p.NamesLength = int32(len(names))
	fields, lineStart := 0, 0
	for at, char := range names {
		p.Names[at] = char
		switch {
		case char == '\t':
			r.require(at > lineStart)
			fields++
		case char == '\n' && p.LabelCount < MaxLabels:
			r.require(fields == fieldCount-1)
			p.Labels[p.LabelCount].Line = int32(lineStart)
			p.LabelCount, fields, lineStart = p.LabelCount+1, 0, at+1
		default:
			r.require(char >= ' ')
		}
	}
	r.require(p.LabelCount > 0 && lineStart == len(names))
}

// loadClasses returns the number of classes before padding.
func (p *Profile) loadClasses(r *reader, table *Table) int32 {
	count := r.number(min(MaxTableClasses, MaxClasses-p.ClassCount))
	r.require(table.Rows > 0 && count > 0 || table.Rows == 0 && count <= 1)
	table.FirstClass, table.Classes = p.ClassCount, (count+ClassGroup-1)/ClassGroup*ClassGroup
	p.ClassCount += table.Classes
	for at := table.FirstClass; at < p.ClassCount; at++ {
		class := &p.Classes[at]
		if class.Label = Padding; at >= table.FirstClass+count {
			continue
		}
		answer := r.number(2*(p.LabelCount-Other) - 1)
		class.Label, class.NeedsIdeograph = int16(answer/2+Other), answer%2 == 1
		class.Prior = int16(int8(r.bits(8))) * priorStep
		if class.Label >= 0 {
			label := &p.Labels[class.Label]
			r.require(at == 0 || p.Classes[label.Class].Label != class.Label)
			label.Class = at
		}
	}
	return count
}

// priorStep is the precision of a prior in the file: an eighth of a bit.
const priorStep = PriorUnit / 8

func (p *Profile) loadWeights(r *reader, table *Table, classes int32) {
	table.LookUps = 3 + 3*r.number(MaxLookUps/3-1)
	for i := range table.LookUps {
		table.Factors[i] = Factor(int(i), 1+int(r.number(63)))
	}
	for knot := range table.Scales {
		table.Scales[knot] = r.positive(1e6)
	}
	weightBits := 1 + int(r.number(7))
	longest := int64(1)
	for class := range classes {
		step, length := r.number(1<<12), int64(0)
		for bit := range 8 * table.RowBytes {
			weight := Unpack(int32(r.bits(weightBits)<<(32-weightBits))>>(32-weightBits), step)
			*p.Weight(table, class, Place(bit)) = int16(weight)
			length += int64(weight) * int64(weight)
		}
		longest = max(longest, length)
	}
	r.require(longest <= MaxClassLength*MaxClassLength)
	table.LongestClass = float32(math.Sqrt(float64(longest)))
}

// Unpack returns the weight that a stored level stands for, in a class with the given step.
func Unpack(level, step int32) int32 { return (level*step + stepUnit/2) >> 4 }

// loadRows spreads rows of 1 to 8 bytes over their lanes.
func (p *Profile) loadRows(r *reader, table *Table) {
	const evenBits = 0x5555
	size, lanes := int(table.RowBytes), int(table.Lanes())
	packed := r.bytes(size * int(table.Rows))
	for spread := p.lanesOf(table); len(packed) >= size; packed, spread = packed[size:], spread[lanes:] {
		for at := 0; at < size; at += 2 {
			bits := uint32(packed[at])
			if at+1 < size {
				bits |= uint32(packed[at+1]) << 8
			}
			spread[at/2] = bits&evenBits | bits>>1&evenBits<<16
		}
	}
}
