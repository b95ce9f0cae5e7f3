package detect_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
	"isogloss/wasm/train/draft"
)

// reference scores a text of one script in plain floating point, and returns each
// label's probability. The kernel rounds the sum to about 7 bits, which may move
// a log-probability by the tolerance that it also returns.
func reference(p *profile.Profile, table *draft.Table, weights [][profile.Width]float64, scanner *text.Scanner) (map[int32]float64, float64) {
	var sum [profile.Width]float64
	weightedKeys, maxWeight := 0.0, 0.0
	for _, word := range scanner.Found() {
		maxWeight = max(maxWeight, float64(word.Weight))
		for _, key := range scanner.Keys[word.FirstKey:word.EndKey] {
			weightedKeys += float64(word.Weight)
			for lookUp, bits := range table.KeyBits {
				row := table.Rows[profile.RowOf(key, profile.Factor(lookUp, bits), uint32(len(table.Rows)))]
				for bit := range sum {
					sum[bit] += float64(word.Weight) * (2*float64(row>>bit&1) - 1)
				}
			}
		}
	}
	keys := weightedKeys / maxWeight
	knot := max(0, int(math.Log2(keys/4)))
	low, high := float64(table.Scales[knot]), float64(table.Scales[knot+1])
	scale := (low + (high-low)*(keys/float64(int(4)<<knot)-1)) / maxWeight
	// No class can be more than about 500 bits from the middle.
	length, longestClass := floats.Norm(sum[:8*table.RowBytes], 2), 0.0
	for class := range weights {
		longestClass = max(longestClass, floats.Norm(weights[class][:], 2))
	}
	scale = min(scale, 512*(1-5*longestClass/math.MaxInt16)/(length*longestClass))

	probabilities, total := map[int32]float64{}, 0.0
	for number, class := range table.Classes {
		score := float64(class.Prior) / profile.PriorUnit
		for bit := range sum {
			score += scale * sum[bit] * weights[number][bit]
		}
		probabilities[int32(class.Label)] = math.Exp2(score)
		total += math.Exp2(score)
	}
	for label := range p.LabelCount {
		probabilities[label] /= total
	}
	return probabilities, 0.005 + 1.5*scale*length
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
				content := ""
				for range 1 << random.IntN(7) {
					content += words[random.IntN(len(words))] + " "
				}
				scanner.Scan(&d.Profile.Alphabet, scanner.Load(content))
				want, tolerance := reference(d.Profile, &table, weights, scanner)
				for _, answer := range engine.Answers[:engine.Rank(d.Profile, options, engine.Scanner.Load(content), 3)] {
					if answer.Label == detect.Und {
						continue
					}
					if compared++; math.Abs(math.Log(answer.Confidence/want[answer.Label])) > tolerance {
						t.Errorf("%s gives %s %g for %q, want %g", name, d.Tag(answer.Label), answer.Confidence, content, want[answer.Label])
					}
				}
			}
		}
		if compared < 900 {
			t.Errorf("only %d answers of %s were compared", compared, name)
		}
	}
}
