package lab

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"unicode"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

// A file is gzip around: magic, version, the body's length, its CRC-32, and the body.
// The three numbers are 4 bytes each, little-endian.
const (
	magic        = "ISOGLLAB"
	profileMagic = "ISOGLOSS"
	version      = 1
	headerSize   = len(magic) + 12

	// MaxFileBytes bounds a model, both before and after inflating.
	MaxFileBytes = 64_000_000

	maxSettingsBytes = 4096
	// chunk is how much is hashed or compressed between reports.
	chunk = 1 << 15
)

// Save writes the model, gzipped.
func (m *Model) Save(out io.Writer) error {
	next := progress.Split(2)
	next("saving")
	w := wire.Writer{Data: append([]byte(magic), make([]byte, 12)...)}
	w.String(m.Method())
	w.String(m.settings)
	for _, names := range [][]string{m.labels, m.scripts.names} {
		w.Int(len(names))
		for _, name := range names {
			w.String(name)
		}
	}
	m.classifier.Encode(&w)
	if len(w.Data) > MaxFileBytes {
		return bounds.Errorf("the model is over the limit of %d MB; train it with fewer features or labels", MaxFileBytes/1_000_000)
	}
	body := w.Data[headerSize:]
	for i, field := range []uint32{version, uint32(len(body)), checksum(body)} {
		binary.LittleEndian.PutUint32(w.Data[len(magic)+4*i:], field)
	}
	next("saving")
	zipped := gzip.NewWriter(out)
	for done := 0; done < len(w.Data); done += chunk {
		progress.At(done, len(w.Data))
		if _, err := zipped.Write(w.Data[done:min(done+chunk, len(w.Data))]); err != nil {
			return err
		}
	}
	return zipped.Close()
}

func checksum(body []byte) (sum uint32) {
	for part := range slices.Chunk(body, chunk) {
		progress.Pause()
		sum = crc32.Update(sum, crc32.IEEETable, part)
	}
	return sum
}

// Decode reads a model that is already inflated. It checks every part before use.
func Decode(data []byte) (*Model, error) {
	progress.Stage("loading")
	switch {
	case bytes.HasPrefix(data, []byte(profileMagic)):
		return nil, errors.New("this is a profile, not a lab model; load it with loadDetector from isogloss/core")
	case !bytes.HasPrefix(data, []byte(magic)):
		return nil, errors.New("this is not a lab model; expected a .lab.gz file")
	case len(data) > MaxFileBytes:
		return nil, bounds.Errorf("the lab model is over the limit of %d MB", MaxFileBytes/1_000_000)
	case len(data) < headerSize:
		return nil, errors.New("the lab model is truncated")
	}
	field := func(i int) uint32 { return binary.LittleEndian.Uint32(data[len(magic)+4*i:]) }
	switch body := data[headerSize:]; {
	case field(0) > version:
		return nil, fmt.Errorf("the lab model has the newer format %d, and this release reads up to %d; update isogloss", field(0), version)
	case uint32(len(body)) < field(1):
		return nil, errors.New("the lab model is truncated")
	case field(0) == 0 || uint32(len(body)) != field(1) || checksum(body) != field(2):
		return nil, errors.New("the lab model is altered: its checksum does not match")
	}
	model, err := decodeBody(wire.NewReader(data[headerSize:]))
	if err != nil {
		return nil, fmt.Errorf("the lab model is not valid: %w", err)
	}
	return model, nil
}

func decodeBody(r *wire.Reader) (*Model, error) {
	definition, err := findDefinition(r.Text(MaxLabelBytes))
	if err != nil {
		return nil, err
	}
	settings := jsontext.Value(r.Text(maxSettingsBytes))
	r.Require(settings.Kind() == '{' && settings.IsValid(), "its settings are not a JSON object")
	set := newLabelSet(nil)
	for i := range r.Int(2, MaxLabels) {
		place, err := set.place(r.Text(MaxLabelBytes))
		r.Require(err == nil && place == i, "a label is empty or repeated")
	}
	var scripts scripts
	for range r.Count(len(unicode.Scripts)) {
		name := r.Text(MaxLabelBytes)
		r.Require(unicode.Scripts[name] != nil, "it names an unknown script")
		scripts.names, scripts.tables = append(scripts.names, name), append(scripts.tables, unicode.Scripts[name])
	}
	if r.Err() != nil {
		return nil, r.Err()
	}
	classifier, err := definition.decode(r, len(set.names))
	if err != nil {
		return nil, err
	}
	r.Require(r.Left() == 0, "bytes follow its end")
	return &Model{newDetector(set.names, scripts, classifier), definition, string(settings), classifier}, r.Err()
}
