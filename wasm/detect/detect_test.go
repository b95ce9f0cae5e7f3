package detect_test

import (
	"fmt"
	"strings"
	"testing"

	"isogloss/wasm/detect"
	"isogloss/wasm/model"
)

func shipped(t testing.TB, name string) *detect.Detector {
	t.Helper()
	profile, err := model.ReadFile("../../models/" + name + ".isogloss.gz")
	if err != nil {
		t.Fatal(err)
	}
	return detect.New(profile)
}

func Example() {
	profile, err := model.ReadFile("../../models/standard.isogloss.gz")
	if err != nil {
		panic(err)
	}
	d := detect.New(profile)
	fmt.Println(d.Tag(d.Detect("Wo ist der Bahnhof?").Label))
	// Output: de
}

func TestTagsAsPeopleHaveThem(t *testing.T) {
	d := shipped(t, "standard")
	for tag, want := range map[string]string{
		"en": "en", "EN": "en", "en-US": "en", "eng": "en", "en_GB.UTF-8": "en", "de-CH-1996": "de", "ger": "de",
		"pt_BR": "pt", "iw": "he", "tl": "fil", "in": "id", "gom": "kok kok-Latn", "no": "nb nn", "nb-NO": "nb",
		"zh": "zh-Hans zh-Hant", "zh-TW": "zh-Hant", "zh-CN": "zh-Hans", "zh-Hans-HK": "zh-Hans", "cmn-Hant": "zh-Hant",
		"sr": "sr sr-Latn", "sr-RS": "sr sr-Latn", "sr-Cyrl": "sr", "sr-latn-RS": "sr-Latn", "ja-Jpan": "ja", "es-419": "es",
		"en-u-nu-latn": "en", "en-Cyrl": "", "": "", "-": "", "e": "", "xx": "", "und": "", "no nor": "", "english": "",
	} {
		var got []string
		for _, label := range detect.LabelsOf(d.Profile, tag) {
			got = append(got, d.Tag(label))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q means %q, want %q", tag, got, want)
		}
	}
}

func TestAllocatesNothing(t *testing.T) {
	d := shipped(t, "standard")
	length := d.Engine.Scanner.Load("Wo ist der <b>Bahnhof</b>? Он вон там, за углом.")
	if allocations := testing.AllocsPerRun(10, func() {
		d.Engine.Rank(d.Profile, d.Choice, length, 5)
		d.Engine.Explain(d.Profile, d.Choice, length)
		d.Engine.Segment(d.Profile, d.Choice, length, true)
	}); allocations > 0 {
		t.Errorf("detecting allocates %v times", allocations)
	}
}
