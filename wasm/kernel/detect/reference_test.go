package detect_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
	"isogloss/wasm/train/draft"
)

// reference scores some classes for a short text of different words, in plain floating point and in bits.
func reference(table *draft.Table, weights [][profile.Width]float64, scanner *text.Scanner, classes []int32) map[int32]float64 {
	words := scanner.Found()
	sums, wordWeights, weightedKeys := make([][profile.Width]float64, len(words)), make([]float64, len(words)), 0.0
	for i, word := range words {
		keys := scanner.Keys[word.FirstKey:word.EndKey]
		wordWeights[i] = float64(word.Weight)
		if len(keys) > 9 && !word.HasIdeograph() {
			wordWeights[i] = max(1, math.Round(wordWeights[i]*9/float64(len(keys))))
		}
		weightedKeys += wordWeights[i] * float64(len(keys))
		for _, key := range keys {
			for lookUp, bits := range table.KeyBits {
				row := table.Rows[profile.RowOf(key, profile.Factor(lookUp, bits), uint32(len(table.Rows)))]
				for bit := range profile.Width {
					sums[i][bit] += 2*float64(row>>bit&1) - 1
				}
			}
		}
	}
	keys := weightedKeys / slices.Max(wordWeights)
	knot := max(0, int(math.Log2(keys/4)))
	low, high := float64(table.Scales[knot]), float64(table.Scales[knot+1])
	scale := (low + (high-low)*(keys/float64(int(4)<<knot)-1)) / slices.Max(wordWeights)

	prior := func(class int32) float64 { return float64(table.Classes[class].Prior) / profile.PriorUnit }
	scores := map[int32]float64{}
	for _, class := range classes {
		scores[class] = prior(class)
	}
	for i, word := range words {
		evidence := func(class int32) float64 { return scale * wordWeights[i] * floats.Dot(sums[i][:], weights[class][:]) }
		gain, floor := 1.0, math.Inf(-1)
		if len(words) > 1 {
			gain = 1.125
			limit, lender := 2*float64(word.Weight), 0.0
			if word.Weight == text.Plain {
				limit, lender = 8, 1.5
			}
			if len(words) == 2 {
				limit *= 2
			}
			for _, class := range classes {
				floor = max(floor, gain*evidence(class)+lender*prior(class)-limit)
			}
		}
		for _, class := range classes {
			scores[class] += max(gain*evidence(class), floor)
		}
	}
	return scores
}

func TestKernelScoresLikeTheReference(t *testing.T) {
	vocabularies := []string{
		"the house casa Haus maison dom talo water agua Wasser eau iPhone Paris a og och nie que di yang dan",
		"дом вода Москва не і що это на са је",
		"水 學校 学校 駅 电话 我 的",
		"घर पानी है आहे और",
	}
	for _, name := range []string{"tiny", "standard", "large"} {
		d, random, compared := shipped(t, name), rand.New(rand.NewPCG(1, 1)), 0
		engine, options := newEngine(d.Profile)
		for _, vocabulary := range vocabularies {
			words, scanner := strings.Fields(vocabulary), new(text.Scanner)
			scanner.Scan(&d.Profile.Alphabet, scanner.Load(words[0]))
			table, weights := draft.TableOf(d.Profile, &d.Profile.Tables[scanner.Words[0].Script])
			for range 100 {
				random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
				content := strings.Join(words[:1+random.IntN(5)], " ")
				answers := engine.Answers[:engine.Rank(d.Profile, options, engine.Scanner.Load(content), 3)]
				classOf := func(answer detect.Answer) int32 {
					return int32(slices.IndexFunc(table.Classes, func(class draft.Class) bool { return int32(class.Label) == answer.Label }))
				}
				classes := slices.DeleteFunc(slices.Clone(engine.Shortlist()), func(class int32) bool { return int(class) >= len(table.Classes) })
				if engine.Scanner.WordCount == 1 && answers[0].Label != detect.Und {
					classes = []int32{classOf(answers[0]), classOf(answers[len(answers)-1])}
				}
				scores := reference(&table, weights, &engine.Scanner, classes)
				for _, answer := range answers[1:] {
					best, hasBest := scores[classOf(answers[0])]
					if own, hasOwn := scores[classOf(answer)]; hasOwn && hasBest {
						// The sum of one word is rounded to about 7 bits.
						if lead := math.Log2(answers[0].Confidence / answer.Confidence); math.Abs(lead-(best-own)) > 0.15+0.02*lead {
							t.Errorf("%s puts %s %.2f bits behind for %q, want %.2f", name, d.Tag(answer.Label), lead, content, best-own)
						}
						compared++
					}
				}
			}
		}
		if compared < 400 {
			t.Errorf("only %d answers of %s were compared", compared, name)
		}
	}
}
