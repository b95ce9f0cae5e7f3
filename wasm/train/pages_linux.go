package train

import (
	"syscall"
	"unsafe"
)

// useHugePages spares random reads of a large table most of their page walks.
func useHugePages(table []float32) {
	// It is only advice, so a refusal changes nothing but the speed.
	_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), 4*len(table)), syscall.MADV_HUGEPAGE)
}
