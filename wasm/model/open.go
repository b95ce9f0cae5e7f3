package model

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"unsafe"

	"isogloss/wasm/gzipfile"
)

// MaxFileSize is above what the limits of a profile allow.
const MaxFileSize = 40e6

// Open loads a profile that is not compressed into new memory.
func Open(file []byte) (*Profile, error) {
	size, problem := Measure(file)
	if problem != None {
		return nil, problem
	}
	profile := (*Profile)(unsafe.Pointer(unsafe.SliceData(make([]uint64, size/8+1))))
	if problem = profile.Load(file); problem != None {
		return nil, problem
	}
	return profile, nil
}

// ReadFile loads a gzipped profile.
func ReadFile(path string) (*Profile, error) {
	file, err := gzipfile.ReadAtMost(path, MaxFileSize)
	if err != nil {
		return nil, err
	}
	profile, err := Open(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return profile, nil
}

// WriteFile checks that a draft loads, and writes it gzipped.
func (d *Draft) WriteFile(path string) error {
	file := d.Encode()
	if _, err := Open(file); err != nil {
		return fmt.Errorf("the model does not fit the format: %w", err)
	}
	var compressed bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	deflater, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_, _ = deflater.Write(file)
	_ = deflater.Close()
	return os.WriteFile(path, compressed.Bytes(), 0o644)
}
