package profile_test

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/gzipfile"
	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
	"isogloss/wasm/train/draft"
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
	d, err := detector.ReadFile(saved)
	if err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]string{
		"the children are playing in the garden": "en", "die Kinder spielen im Garten": "de", "дети играют в саду": "ru", "12345": "und",
	} {
		if got := d.Tag(d.Detect(content).Label); got != want {
			t.Errorf("%q is %s, want %s", content, got, want)
		}
	}
}

func TestDraftSurvivesEncoding(t *testing.T) {
	before, err := profile.Open(inflated(t, "../../../models/tiny.isogloss.gz"))
	if err != nil {
		t.Fatal(err)
	}
	copied := &draft.Profile{Reliable: before.Reliable, Alphabet: &before.Alphabet}
	for label := range before.LabelCount {
		copied.Names = append(copied.Names, draft.NamesOf(before, label))
	}
	for script := int32(text.Latin); script < before.ScriptCount; script++ {
		table, weights := draft.TableOf(before, &before.Tables[script])
		table.WeightBits = 8
		for class := range weights {
			table.Classes[class].Step = 16
			for bit, weight := range weights[class] {
				table.Classes[class].Levels[bit] = int8(weight)
			}
		}
		copied.Tables = append(copied.Tables, table)
	}
	after, err := profile.Open(copied.Encode())
	if err != nil {
		t.Fatal(err)
	}
	latin, _ := draft.TableOf(after, &after.Tables[text.Latin])
	if after.Alphabet != before.Alphabet || after.Names != before.Names || after.Classes != before.Classes || !slices.Equal(latin.Rows, copied.Tables[0].Rows) {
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
		want profile.Error
	}{
		"empty":         {nil, profile.NotAProfile},
		"a page":        {[]byte("<!doctype html><title>Not found</title>"), profile.NotAProfile},
		"a lab model":   {[]byte("ISOGLLAB and the rest of a lab model"), profile.LabModel},
		"half a header": {file[:12], profile.Truncated},
		"cut short":     {file[:len(file)-1], profile.Truncated},
		"lengthened":    {append(slices.Clone(file), 0), profile.Altered},
		"a bit flipped": {changed(func(f []byte) { f[len(f)/2] ^= 1 }), profile.Altered},
		"newer":         {changed(func(f []byte) { binary.LittleEndian.PutUint32(f[8:], profile.Version+1) }), profile.NewerFormat},
		"too many rows": {changed(func(f []byte) { copy(f[profile.HeaderSize:], "\xff\xff\xff\x01"); draft.Seal(f) }), profile.Malformed},
	} {
		if _, err := profile.Open(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// exercise runs every function on a file whose checksum is mended. It reports whether the file loaded.
func exercise(t *testing.T, e *detect.Engine, file []byte) bool {
	t.Helper()
	if len(file) < profile.HeaderSize {
		return false
	}
	draft.Seal(file)
	p, err := profile.Open(file)
	if err != nil {
		return false
	}
	options, tags := new(detect.CompiledOptions), new(detect.OptionTags)
	tags.Add(p, detect.Prefer, []byte("de-Latn-CH"))
	options.Compile(p, tags, false)
	length := e.Scanner.Load("Die Kinder's ﬁne &eacute; <b>x</b> `y` a@b.co #z 𝐚 дети. 中文 한 \x00 ááá 12a")
	answers := slices.Clone(e.Answers[:e.Rank(p, options, length, 20)])
	for _, answer := range append(answers, e.Answers[:e.Segment(p, options, length, true)]...) {
		if answer.Label < detect.Und || answer.Label >= p.LabelCount || !(answer.Confidence >= 0 && answer.Confidence <= 1) {
			t.Fatalf("answered %+v", answer)
		}
		p.Field(max(answer.Label, 0), profile.FieldNativeName)
	}
	e.Explain(p, options, length)
	e.Rank(p, options, 1e6, 1)
	return true
}

func TestNoDamageMakesTheDetectorFail(t *testing.T) {
	file, random, e, loaded := inflated(t, saved), rand.New(rand.NewPCG(1, 1)), new(detect.Engine), 0
	const tries = 1500
	for range tries {
		damaged := slices.Clone(file)
		// The first bytes hold most of the structure.
		for _, reach := range []int{400, len(file) - profile.HeaderSize}[random.IntN(2):] {
			damaged[profile.HeaderSize+random.IntN(reach)] = byte(random.Uint32())
		}
		if exercise(t, e, damaged) {
			loaded++
		}
	}
	if loaded == 0 || loaded == tries {
		t.Errorf("%d of %d damaged files loaded, so only one side was tested", loaded, tries)
	}
}

// FuzzLoad writes a patch over a saved profile, so that inputs stay small and reach every part of it.
func FuzzLoad(f *testing.F) {
	file, e := inflated(f, saved), new(detect.Engine)
	f.Add(uint16(0), []byte{0}, uint16(0), byte(0))
	f.Add(uint16(100), []byte{0xFF, 0xFF, 0x03}, uint16(len(file)-2000), byte(0x7F))
	f.Fuzz(func(t *testing.T, at uint16, patch []byte, flipAt uint16, flip byte) {
		damaged := slices.Clone(file)
		body := damaged[profile.HeaderSize:]
		copy(body[int(at)%len(body):], patch)
		body[int(flipAt)%len(body)] ^= flip
		exercise(t, e, damaged)
	})
}
