//go:build !linux

package train

func useHugePages([]float32) {}
