package model_test

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"isogloss/wasm/detect"
	"isogloss/wasm/gzipfile"
	"isogloss/wasm/model"
	"isogloss/wasm/text"
)

// saved is a profile as users saved it in format 1. It must never be written again.
const saved = "testdata/version1.isogloss.gz"

func inflated(t testing.TB, path string) []byte {
	t.Helper()
	file, err := gzipfile.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFormatOneStillOpens(t *testing.T) {
	profile, err := model.ReadFile(saved)
	if err != nil {
		t.Fatal(err)
	}
	d := detect.New(profile)
	for content, want := range map[string]string{
		"the children are playing in the garden": "en", "die Kinder spielen im Garten": "de", "дети играют в саду": "ru", "12345": "und",
	} {
		if got := d.Tag(d.Detect(content).Label); got != want {
			t.Errorf("%q is %s, want %s", content, got, want)
		}
	}
}

func TestDraftSurvivesEncoding(t *testing.T) {
	before, err := model.ReadFile("../../models/tiny.isogloss.gz")
	if err != nil {
		t.Fatal(err)
	}
	draft := &model.Draft{Reliable: before.Reliable, Alphabet: &before.Alphabet}
	for label := range before.LabelCount {
		draft.Names = append(draft.Names, before.NamesOf(label))
	}
	for script := int32(text.Latin); script < before.ScriptCount; script++ {
		table, weights := before.DraftOf(&before.Tables[script])
		table.WeightBits = 8
		for class := range weights {
			table.Classes[class].Step = 16
			for bit, weight := range weights[class] {
				table.Classes[class].Levels[bit] = int8(weight)
			}
		}
		draft.Tables = append(draft.Tables, table)
	}
	after, err := model.Open(draft.Encode())
	if err != nil {
		t.Fatal(err)
	}
	latin, _ := after.DraftOf(&after.Tables[text.Latin])
	if after.Alphabet != before.Alphabet || after.Names != before.Names || after.Classes != before.Classes || !slices.Equal(latin.Rows, draft.Tables[0].Rows) {
		t.Error("the profile changed")
	}
}

func TestNamesWhatIsWrong(t *testing.T) {
	file := inflated(t, saved)
	changed := func(change func([]byte)) []byte {
		copied := slices.Clone(file)
		change(copied)
		return copied
	}
	for name, c := range map[string]struct {
		file []byte
		want model.Problem
	}{
		"empty":         {nil, model.NotAProfile},
		"a page":        {[]byte("<!doctype html><title>Not found</title>"), model.NotAProfile},
		"a lab model":   {[]byte("ISOGLLAB and the rest of a lab model"), model.LabModel},
		"half a header": {file[:12], model.Truncated},
		"cut short":     {file[:len(file)-1], model.Truncated},
		"lengthened":    {append(slices.Clone(file), 0), model.Altered},
		"a bit flipped": {changed(func(f []byte) { f[len(f)/2] ^= 1 }), model.Altered},
		"newer":         {changed(func(f []byte) { binary.LittleEndian.PutUint32(f[8:], model.Version+1) }), model.NewerFormat},
		"too many rows": {changed(func(f []byte) { copy(f[model.HeaderSize:], "\xff\xff\xff\x01"); model.Seal(f) }), model.Malformed},
	} {
		if _, err := model.Open(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// exercise runs every function on a file whose checksum is mended. It reports whether the file loaded.
func exercise(t *testing.T, d *detect.Detector, file []byte) bool {
	t.Helper()
	if len(file) < model.HeaderSize {
		return false
	}
	model.Seal(file)
	profile, err := model.Open(file)
	if err != nil {
		return false
	}
	d.Profile = profile
	d.Choice.Settle(profile, new(detect.Wishes), false)
	detect.LabelsOf(profile, "de-Latn-CH")
	const content = "Die Kinder's ﬁne &eacute; <b>x</b> `y` a@b.co #z 𝐚 дети. 中文 한 \x00 ááá 12a"
	for _, answer := range append(d.Rank(content, 20), d.Segment(content)...) {
		if answer.Label < detect.Und || answer.Label >= profile.LabelCount || !(answer.Confidence >= 0 && answer.Confidence <= 1) {
			t.Fatalf("answered %+v", answer)
		}
		d.Tag(answer.Label)
	}
	d.Engine.Explain(profile, d.Choice, d.Engine.Scanner.Load(content))
	d.Engine.Rank(profile, d.Choice, 1e6, 1)
	return true
}

func idleDetector() *detect.Detector {
	return &detect.Detector{Engine: new(detect.Engine), Choice: new(detect.Choice)}
}

func TestNoDamageMakesTheDetectorFail(t *testing.T) {
	file, random, d, loaded := inflated(t, saved), rand.New(rand.NewPCG(1, 1)), idleDetector(), 0
	const tries = 1500
	for range tries {
		damaged := slices.Clone(file)
		// The first bytes hold most of the structure.
		for _, reach := range []int{400, len(file) - model.HeaderSize}[random.IntN(2):] {
			damaged[model.HeaderSize+random.IntN(reach)] = byte(random.Uint32())
		}
		if exercise(t, d, damaged) {
			loaded++
		}
	}
	if loaded == 0 || loaded == tries {
		t.Errorf("%d of %d damaged files loaded, so only one side was tested", loaded, tries)
	}
}

// FuzzLoad writes a patch over a saved profile, so that inputs stay small and reach every part of it.
func FuzzLoad(f *testing.F) {
	file, d := inflated(f, saved), idleDetector()
	f.Add(uint16(0), []byte{0}, uint16(0), byte(0))
	f.Add(uint16(100), []byte{0xFF, 0xFF, 0x03}, uint16(len(file)-2000), byte(0x7F))
	f.Fuzz(func(t *testing.T, at uint16, patch []byte, flipAt uint16, flip byte) {
		damaged := slices.Clone(file)
		body := damaged[model.HeaderSize:]
		copy(body[int(at)%len(body):], patch)
		body[int(flipAt)%len(body)] ^= flip
		exercise(t, d, damaged)
	})
}
