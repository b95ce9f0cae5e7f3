package detect_test

import (
	"strings"
	"testing"

	"isogloss/scripts/model/detector"
	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/profile"
)

func shipped(t testing.TB, name string) *detector.Detector {
	t.Helper()
	d, err := detector.ReadFile("../../../models/" + name + ".isogloss.gz")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func newEngine(p *profile.Profile) (*detect.Engine, *detect.CompiledOptions) {
	options := new(detect.CompiledOptions)
	options.Compile(p, new(detect.OptionTags), false)
	return new(detect.Engine), options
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
		var tags detect.OptionTags
		tags.Add(d.Profile, detect.Only, []byte(tag))
		for label := range d.Profile.LabelCount {
			if tags.Has(label, detect.Only) {
				got = append(got, d.Tag(label))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q means %q, want %q", tag, got, want)
		}
	}
}

func TestAllocatesNothing(t *testing.T) {
	d := shipped(t, "standard")
	engine, options := newEngine(d.Profile)
	length := engine.Scanner.Load("Wo ist der <b>Bahnhof</b>? Он вон там, за углом.")
	if allocations := testing.AllocsPerRun(10, func() {
		engine.Rank(d.Profile, options, length, 5)
		engine.Explain(d.Profile, options, length)
		engine.Segment(d.Profile, options, length, true)
	}); allocations > 0 {
		t.Errorf("detecting allocates %v times", allocations)
	}
}
