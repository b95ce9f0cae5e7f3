// Package gzipfile reads gzipped files from disk.
package gzipfile

import (
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"os"
)

// Read returns a file's inflated content.
func Read(path string) ([]byte, error) { return ReadAtMost(path, math.MaxInt64) }

// ReadAtMost is Read, but stops after limit bytes.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	compressed, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer compressed.Close()
	inflated, err := gzip.NewReader(compressed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	content, err := io.ReadAll(io.LimitReader(inflated, limit))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return content, nil
}
