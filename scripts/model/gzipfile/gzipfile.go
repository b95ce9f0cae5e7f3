// Package gzipfile reads and makes gzipped files.
package gzipfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"os"
)

// Read returns a file's content, inflated if it is gzipped.
func Read(path string) ([]byte, error) { return ReadAtMost(path, math.MaxInt64) }

// ReadAtMost is Read, but stops after limit bytes.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	in, content := io.Reader(buffered), []byte(nil)
	if start, _ := buffered.Peek(2); string(start) == "\x1f\x8b" {
		in, err = gzip.NewReader(buffered)
	}
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(in, limit))
	}
	if err != nil {
		return nil, fmt.Errorf("%s is truncated or altered: %w", path, err)
	}
	return content, nil
}

// Compress returns content gzipped as small as it goes.
func Compress(content []byte) []byte {
	var compressed bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	deflater, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_, _ = deflater.Write(content)
	_ = deflater.Close()
	return compressed.Bytes()
}
