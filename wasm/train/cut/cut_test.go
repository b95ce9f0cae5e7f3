package cut_test

import (
	"math"
	"strings"
	"testing"

	"isogloss/scripts/model/detector"
	"isogloss/wasm/train/cut"
)

func standard(t *testing.T) *detector.Detector {
	t.Helper()
	d, err := detector.ReadFile("../../../models/standard.isogloss.gz")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func cutTo(t *testing.T, whole *detector.Detector, tags string) (*detector.Detector, int) {
	t.Helper()
	kept, err := cut.Keep(whole.Profile, strings.Fields(tags))
	if err != nil {
		t.Fatal(err)
	}
	file := kept.Encode()
	d, err := detector.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return d, len(file)
}

func TestAnswersLikeTheWholeModelWithOnly(t *testing.T) {
	whole := standard(t)
	texts := strings.Split("good morning|kleine Häuser|petite maison|buenas noches|ciao ragazzi|water bottle|letzte Woche|chaque semaine|ciudad vieja|vecchia città", "|")
	for _, tags := range []string{"en de fr es it", "en de fr es it pt nl pl sv da nb fi cs hu ro tr id vi"} {
		small, _ := cutTo(t, whole, tags)
		limited := whole.With(detector.Options{Only: strings.Fields(tags)})
		for _, content := range texts {
			got, want := small.Detect(content), limited.Detect(content)
			if small.Tag(got.Label) != limited.Tag(want.Label) || math.Abs(got.Confidence-want.Confidence) > 0.2 {
				t.Errorf("cut to %s, %q is %s %.2f, want %s %.2f", tags, content, small.Tag(got.Label), got.Confidence, limited.Tag(want.Label), want.Confidence)
			}
		}
	}
}

func TestFiveLanguagesTakeAThird(t *testing.T) {
	whole := standard(t)
	_, wholeSize := cutTo(t, whole, strings.Join(whole.Tags(), " "))
	for _, tags := range []string{"en de fr es it", "en ru uk ar zh", "da nb sv fi en", "ja ko zh th vi"} {
		if _, size := cutTo(t, whole, tags); size > wholeSize/3 {
			t.Errorf("cut to %s it has %d bytes of %d", tags, size, wholeSize)
		}
	}
}

func TestScriptsWithoutALabelGiveUnd(t *testing.T) {
	d, _ := cutTo(t, standard(t), "el zh-Hant")
	for content, want := range map[string]string{"καλημέρα": "el", "郵局": "zh-Hant", "ありがとう": "und", "good morning": "und", "привет": "und"} {
		if got := d.Tag(d.Detect(content).Label); got != want {
			t.Errorf("%q is %s, want %s", content, got, want)
		}
	}
}

func TestNamesAnUnknownTag(t *testing.T) {
	if _, err := cut.Keep(standard(t).Profile, []string{"en", "klingon"}); err == nil || !strings.Contains(err.Error(), "klingon") {
		t.Errorf("got %v", err)
	}
}
