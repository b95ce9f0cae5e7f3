// Package profile is the profile format: the file that the kernel runs.
// docs/profiles.md gives its layout.
//
//	p, err := profile.Open(file)
//
// Measure and Load allocate nothing, and check every value that a later index
// depends on, so that no file can make the detector trap, hang or overrun.
package profile

import (
	"unsafe"

	"isogloss/wasm/kernel/text"
)

// Limits of a profile.
const (
	// Width is the number of one-bit weights in a row.
	Width     = 64
	MaxLabels = 1000
	// MaxTableClasses leaves a class's number room in the low bits of its score.
	MaxTableClasses = 512
	MaxClasses      = 2048
	MaxRows         = 1 << 22
	MaxLookUps      = 9
	MaxNames        = 1 << 17
	// MaxFileSize is above what the other limits allow.
	MaxFileSize = 40_000_000
)

const (
	// ClassGroup classes are scored at a time, so tables are padded to a multiple.
	ClassGroup = 16
	// Knots is the number of lengths, 4 keys and its doublings, at which a table stores its scale.
	Knots = 12
)

// What a class answers, when it is not a label.
const (
	// Junk is text in no language. When it wins, the answer is und.
	Junk = -1
	// Other is a language with no label. It only takes confidence from the labels.
	Other = -2
	// Padding fills a table's last group.
	Padding = -3
)

// Profile is a loaded model. It has no pointers, and its rows follow it in memory.
type Profile struct {
	// ByPlace has, for each table and then each Place, the weights of its classes. ByClass has the same by class.
	// They are first, so that aligning the profile keeps their loads within cache lines.
	ByPlace [MaxClasses * Width]int16
	ByClass [MaxClasses][Width]int16
	// Reliable is the least confidence that is safe to act on.
	Reliable    float32
	LabelCount  int32
	ScriptCount int32
	ClassCount  int32
	NamesLength int32
	// Tables is indexed by script. That of text.UnknownScript has no classes.
	Tables  [text.MaxScripts]Table
	Classes [MaxClasses]Class
	Labels  [MaxLabels]Label
	// Names has a line for each label, whose fields are parted by tabs.
	Names    [MaxNames]byte
	Alphabet text.Alphabet
}

// Table scores the text of one script.
type Table struct {
	// Factors hash a key once for each look-up. LookUps is a multiple of 3.
	Factors [MaxLookUps]uint64
	LookUps int32
	// MaxWordKeys is how many keys a byte can count the rows of.
	MaxWordKeys uint16
	// A table without rows has one class at most: the script alone decides.
	FirstLane, Rows uint32
	// RowBytes is the size of a row in the file. Classes have no weights for the rest.
	RowBytes int32
	// A row takes 1<<RowShift bytes in memory.
	RowShift uint8
	// FirstClass and Classes, which counts padding, are multiples of ClassGroup.
	FirstClass, Classes int32
	// Popular is the label's class with the greatest prior. Other languages borrow most from it.
	Popular int32
	// Density is how much a letter counts when a text mixes scripts.
	Density int32
	// Scales turn a class's sum into a log-likelihood in bits. They fall with
	// length, since the words of a text are not independent evidence.
	Scales [Knots]float32
	// MaxClassNorm is the greatest Euclidean norm of a class's weights.
	MaxClassNorm float32
}

// Class is one outcome of a table.
type Class struct {
	Label int16 // or Junk, Other or Padding
	// Prior is a logarithm, in 1/PriorUnit bits.
	Prior int16
	// NeedsIdeograph keeps Chinese from being answered for kana alone.
	NeedsIdeograph bool
	// WeightSum is the sum of its weights.
	WeightSum int16
}

// PriorUnit is the Class.Prior of one bit.
const PriorUnit = 256

// Label locates a label's class, and its line in Profile.Names.
type Label struct{ Class, Line int32 }

// The fields of a line in Profile.Names. Lists are parted by spaces.
const (
	FieldTag = iota
	FieldScript
	FieldISO6393
	FieldAliases
	FieldQualifiers
	FieldDirection
	FieldName
	FieldNativeName
	FieldCount
)

// Field returns a field of a label's line.
func (p *Profile) Field(label int32, field int) []byte {
	start := p.Labels[label].Line
	for ; field > 0; start++ {
		if p.Names[start] == '\t' {
			field--
		}
	}
	end := start
	for p.Names[end] != '\t' && p.Names[end] != '\n' {
		end++
	}
	return p.Names[start:end]
}

// In memory each bit of a row has a field of two bits, so that three rows can be
// added before any field overflows. So 16 bits make a lane of 4 bytes, and a row
// takes 1, 2 or 4 lanes. The scorer always loads 4, and ignores those of later rows.
const (
	laneBytes = 4
	rowLanes  = Width / 16
)

// rowsOffset is the size of a Profile, rounded up to whole cache lines.
const rowsOffset = (unsafe.Sizeof(Profile{}) + 63) &^ 63

// RowsOf returns the address of a table's first row.
func (p *Profile) RowsOf(table *Table) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(p), rowsOffset+uintptr(table.FirstLane)*laneBytes)
}

// LanesOf returns a table's rows, as lanes.
func (p *Profile) LanesOf(table *Table) []uint32 {
	return unsafe.Slice((*uint32)(p.RowsOf(table)), table.Rows*table.Lanes())
}

// Lanes returns how many lanes a row takes.
func (t *Table) Lanes() uint32 { return 1 << t.RowShift / laneBytes }

// WeightsOf returns a table's weights by place: Classes of them for each.
func (p *Profile) WeightsOf(table *Table) []int16 {
	return p.ByPlace[table.FirstClass*Width:][:table.Classes*Width]
}

// Place returns where the scorer's counts have a given bit of a row in the file. A narrow row has the first of each eight.
func Place(bit int32) int32 { return bit%8/2*16 + bit/8%2*8 + bit/16*2 + bit%2 }

// Interleaved returns the lane of one of eight classes. The scorer widens even lanes and then odd ones.
func Interleaved(class int32) int32 { return class&^7 | class%4*2 + class/4%2 }
