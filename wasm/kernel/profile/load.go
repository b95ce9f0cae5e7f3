package profile

import (
	"encoding/binary"
	"math"
	"unsafe"

	"isogloss/wasm/kernel/text"
)

// Version is the newest format that this code reads, and the one that it writes.
const Version = 1

const (
	// Magic opens a profile, and LabMagic a lab model.
	Magic    = 'I' | 'S'<<8 | 'O'<<16 | 'G'<<24 | 'L'<<32 | 'O'<<40 | 'S'<<48 | 'S'<<56
	LabMagic = 'I' | 'S'<<8 | 'O'<<16 | 'G'<<24 | 'L'<<32 | 'L'<<40 | 'A'<<48 | 'B'<<56
	// HeaderSize covers the magic, the version, the file's length and the checksum.
	HeaderSize = 24
	// StepUnit is the step of a class whose stored weights are used as they are.
	StepUnit = 16
	// ClassNormLimit bounds the Euclidean norm of a class's weights, so that scores fit 16 bits.
	ClassNormLimit = 400
)

// Measure checks a file's header and checksum, and returns the bytes that it takes once loaded.
func Measure(file []byte) (int, Error) {
	if len(file) < 8 {
		return 0, NotAProfile
	}
	switch binary.LittleEndian.Uint64(file) {
	case Magic:
	case LabMagic:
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
	return int(rowsOffset) + int(rows+1)*rowLanes*laneBytes, OK
}

// rowTotal reads the number of rows. Each takes a byte at least, so a small file cannot ask for much memory.
func (r *reader) rowTotal() int32 { return r.number(int32(min(len(r.file), MaxRows))) }

// Open loads a file into new memory. It is for programs that have the Go runtime.
func Open(file []byte) (*Profile, error) {
	size, err := Measure(file)
	if err != OK {
		return nil, err
	}
	p := (*Profile)(unsafe.Pointer(unsafe.SliceData(make([]uint64, size/8+1))))
	if err := p.Load(file); err != OK {
		return nil, err
	}
	p.Alphabet.LoadKeywords()
	return p, nil
}

// Load fills p from a file that Measure accepted. p must begin that many zeroed bytes.
func (p *Profile) Load(file []byte) Error {
	r := reader{file: file[HeaderSize:]}
	rowsLeft := r.rowTotal()
	p.Reliable = r.positive(1)
	p.loadNames(&r)
	p.ScriptCount = text.Latin + r.number(text.MaxScripts-text.Latin)
	p.Tables[text.UnknownScript].Density = unknownScriptDensity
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
	return OK
}

const unknownScriptDensity = 5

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
			r.require(fields == FieldCount-1)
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
		class.Label = Padding
		if at >= table.FirstClass+count {
			continue
		}
		answer := r.number(2*(p.LabelCount-Other) - 1)
		class.Label, class.NeedsIdeograph = int16(answer/2+Other), answer%2 == 1
		class.Prior = int16(int8(r.bits(8))) * PriorStep
		if class.Label >= 0 {
			label := &p.Labels[class.Label]
			r.require(at == 0 || p.Classes[label.Class].Label != class.Label)
			label.Class = at
			if popular := &p.Classes[table.FirstClass+table.Popular]; class.Prior > popular.Prior || popular.Label < 0 {
				table.Popular = at - table.FirstClass
			}
		}
	}
	return count
}

// PriorStep is the precision of a prior in the file: an eighth of a bit.
const PriorStep = PriorUnit / 8

func (p *Profile) loadWeights(r *reader, table *Table, classes int32) {
	table.LookUps = 3 + 3*r.number(MaxLookUps/3-1)
	table.MaxWordKeys = math.MaxUint8 / uint16(table.LookUps)
	for i := range table.LookUps {
		table.Factors[i] = Factor(int(i), 1+int(r.number(63)))
	}
	for knot := range table.Scales {
		table.Scales[knot] = r.positive(1e6)
	}
	weightBits := 1 + int(r.number(7))
	maxSquare := int64(1)
	for class := range classes {
		step, length := r.number(1<<12), int64(0)
		for bit := range 8 * table.RowBytes {
			weight := Unpack(int32(r.bits(weightBits)<<(32-weightBits))>>(32-weightBits), step)
			p.WeightsOf(table)[Place(bit)*table.Classes+Interleaved(class)] = int16(weight)
			p.ByClass[table.FirstClass+class][Place(bit)] = int16(weight)
			p.Classes[table.FirstClass+class].WeightSum += int16(weight)
			length += int64(weight) * int64(weight)
		}
		maxSquare = max(maxSquare, length)
	}
	r.require(maxSquare <= ClassNormLimit*ClassNormLimit)
	table.MaxClassNorm = float32(math.Sqrt(float64(maxSquare)))
}

// Unpack returns the weight that a stored level stands for, in a class with the given step.
func Unpack(level, step int32) int32 { return (level*step + StepUnit/2) >> 4 }

// loadRows spreads rows of 1 to 8 bytes over their lanes.
func (p *Profile) loadRows(r *reader, table *Table) {
	const evenBits = 0x5555
	size, lanes := int(table.RowBytes), int(table.Lanes())
	packed := r.bytes(size * int(table.Rows))
	for spread := p.LanesOf(table); len(packed) >= size; packed, spread = packed[size:], spread[lanes:] {
		for at := 0; at < size; at += 2 {
			bits := uint32(packed[at])
			if at+1 < size {
				bits |= uint32(packed[at+1]) << 8
			}
			spread[at/2] = bits&evenBits | bits>>1&evenBits<<16
		}
	}
}
