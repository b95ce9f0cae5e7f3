package lab

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json/v2"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"isogloss/scripts/model/gzipfile"
	. "isogloss/wasm/lab/methodtest"
	"isogloss/wasm/metrics"
)

func saved(t testing.TB, model *Model) []byte {
	var file bytes.Buffer
	if err := model.Save(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func inflated(file []byte) []byte {
	return Must(io.ReadAll(Must(gzip.NewReader(bytes.NewReader(file)))))
}

func TestSavingLosesNothing(t *testing.T) {
	eachMethod(t, func(t *testing.T, model *Model) {
		file := saved(t, model)
		if retrained := Must(Train(made(0, 20, 0, 1, 2), Options{Method: model.Method()})); !bytes.Equal(saved(t, retrained), file) {
			t.Error("training again gives another file")
		}
		// A loaded model must also go on learning as the first would.
		behaviour := func(m *Model) string {
			if m.CanAdd() {
				m = Must(m.Add(made(0, 5, 3)))
			}
			return string(Must(json.Marshal([]any{m.Settings(), m.Explain(Sentence(3, 9, 3), 4, 50), Must(m.Features("L2", 9))})))
		}
		for _, data := range [][]byte{file, inflated(file)} {
			if again := Must(load(t, data)); behaviour(again) != behaviour(model) || !bytes.Equal(saved(t, again), file) {
				t.Errorf("it was %s, and is now %s", behaviour(model), behaviour(again))
			}
		}
	})
}

// version1 returns a file that the first release saved. These files must never be made again.
func version1(name string) []byte { return Must(os.ReadFile("testdata/v1/" + name + ".lab.gz")) }

func TestVersion1StillOpens(t *testing.T) {
	var want map[string]map[string]metrics.Result // by method, then text
	if err := json.Unmarshal(Must(os.ReadFile("testdata/v1/answers.json")), &want); err != nil || len(want) != 7 {
		t.Fatal(err, want)
	}
	for name, answers := range want {
		model := Must(load(t, version1(name)))
		for text, answer := range answers {
			if got := model.Detect(text); got != answer {
				t.Errorf("%s, %q: got %v, want %v", name, text, got, answer)
			}
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	file := version1("geometric")
	plain := inflated(file)
	changed := func(at int) []byte {
		data := slices.Clone(plain)
		data[at]++
		return data
	}
	var bomb bytes.Buffer
	zipped := Must(gzip.NewWriterLevel(&bomb, gzip.BestSpeed))
	Must(zipped.Write(append([]byte(magic), make([]byte, MaxFileBytes)...)))
	Must(0, zipped.Close())
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a lab model"},
		{[]byte("<!doctype html>"), "not a lab model"},
		{[]byte("ISOGLOSS\x01"), "loadDetector"},
		{file[:len(file)/2], "truncated"},
		{plain[:len(plain)-1], "truncated"},
		{plain[:12], "truncated"},
		{changed(len(plain) - 5), "checksum"},
		{changed(len(magic)), "newer format 2"},
		{mended(append(slices.Clone(plain[headerSize:]), 0)), "bytes follow its end"},
		{bomb.Bytes(), "over the limit of 64 MB"},
	} {
		_, err := load(t, c.data)
		wantError(t, err, c.want)
	}
}

// mended puts a sound header on any body, so that the checksum hides no fault.
func mended(body []byte) []byte {
	data := []byte(magic)
	for _, field := range []uint32{version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		data = binary.LittleEndian.AppendUint32(data, field)
	}
	return append(data, body...)
}

// FuzzDecode checks that whatever loads also works.
func FuzzDecode(f *testing.F) {
	for _, name := range Methods() {
		f.Add(inflated(version1(name))[headerSize:], "Wo ist the station, 語?")
	}
	f.Fuzz(func(t *testing.T, body []byte, text string) {
		model, err := Decode(mended(body))
		if err != nil {
			return
		}
		if result := model.Detect(text); !(result.Confidence >= 0 && result.Confidence <= 1) {
			t.Fatalf("got %v", result)
		}
		// Marshalling fails on a number that is not finite.
		Must(json.Marshal([]any{model.Explain(text, 3, 9), Must(model.Features(model.Labels()[1], 3))}))
		if again := Must(load(t, saved(t, model))); again.Detect(text) != model.Detect(text) {
			t.Fatal("saving it changed its answer")
		}
		if grown, err := model.Add([]Sample{sample("ist the ist", "another")}); err == nil {
			Must(load(t, saved(t, grown))).Detect(text)
		}
	})
}

// load reads a model as the tools do, gzipped or not.
func load(t testing.TB, file []byte) (*Model, error) {
	path := filepath.Join(t.TempDir(), "model")
	Must(0, os.WriteFile(path, file, 0o600))
	data, err := gzipfile.ReadAtMost(path, MaxFileBytes+1)
	if err != nil {
		return nil, err
	}
	return Decode(data)
}
