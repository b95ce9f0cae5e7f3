// Package cut shrinks a profile to some of its labels, without a corpus.
//
// A few classes span only a few of a row's dimensions. So each row is projected
// onto those, and stored as a few small binary numbers, whose digits are the
// signs of the new, shorter row.
package cut

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
	"isogloss/wasm/train/draft"
)

type vector = [profile.Width]float64

// Keep returns a draft with only the labels that the tags mean.
func Keep(p *profile.Profile, tags []string) (*draft.Profile, error) {
	if len(tags) == 0 {
		return nil, errors.New("name at least one language to keep")
	}
	var named detect.OptionTags
	for _, tag := range tags {
		if named.Add(p, detect.Only, []byte(tag)) == detect.Und {
			return nil, fmt.Errorf("the model has no label for %q", tag)
		}
	}
	var kept []int32
	result := &draft.Profile{Reliable: p.Reliable, Alphabet: &p.Alphabet}
	for label := range p.LabelCount {
		if named.Has(label, detect.Only) {
			kept, result.Names = append(kept, label), append(result.Names, draft.NamesOf(p, label))
		}
	}
	for script := int32(text.Latin); script < p.ScriptCount; script++ {
		table, weights := draft.TableOf(p, &p.Tables[script])
		result.Tables = append(result.Tables, cutTable(table, weights, kept, script == text.Latin))
	}
	return result, nil
}

func cutTable(table draft.Table, weights []vector, kept []int32, isLatin bool) draft.Table {
	var labels []draft.Class
	for i := range table.Classes {
		class := &table.Classes[i]
		if number := slices.Index(kept, int32(class.Label)); number >= 0 {
			class.Label = int16(number)
			labels = append(labels, *class)
		} else if class.Label != profile.Junk {
			class.Label = profile.Other
			class.Prior = max(class.Prior-detect.RuledOutBits*profile.PriorUnit, -15*profile.PriorUnit)
		}
	}
	// One label needs no rows, but Latin keeps them to tell words from junk.
	if len(labels) == 0 || len(labels) == 1 && !isLatin || len(table.Rows) == 0 {
		return draft.Table{Density: table.Density, Classes: labels}
	}
	classes, vectors := mergeClasses(table.Classes, weights)
	digits := digitsFor(len(labels), len(classes))
	table.WeightBits = 8
	if rowBytes := (sum(digits) + 7) / 8; rowBytes < table.RowBytes {
		table.Classes, table.RowBytes = classes, rowBytes
		weights = project(table.Rows, vectors, digits)
	}
	unit := table.SetWeights(weights)
	for knot := range table.Scales {
		table.Scales[knot] *= float32(unit)
	}
	return table
}

// mergeClasses returns the labels, and then one class for junk and one for all
// other languages where there are any, each the mean of those it stands for.
func mergeClasses(all []draft.Class, weights []vector) (classes []draft.Class, vectors []vector) {
	for i, class := range all {
		if class.Label >= 0 {
			classes, vectors = append(classes, class), append(vectors, weights[i])
		}
	}
	for _, kind := range []int16{profile.Junk, profile.Other} {
		var mean vector
		totalOdds := 0.0
		for i, class := range all {
			if odds := math.Exp2(float64(class.Prior) / profile.PriorUnit); class.Label == kind {
				floats.AddScaled(mean[:], odds, weights[i][:])
				totalOdds += odds
			}
		}
		if totalOdds > 0 {
			floats.Scale(1/totalOdds, mean[:])
			merged := profile.Class{Label: kind, Prior: int16(math.Log2(totalOdds) * profile.PriorUnit)}
			classes, vectors = append(classes, draft.Class{Class: merged}), append(vectors, mean)
		}
	}
	return classes, vectors
}

// digitsFor returns the binary digits of each dimension: one dimension for
// each class after the first. Those that part labels get the spare digits.
func digitsFor(labels, classes int) []int {
	const forLabel, forRest, most = 4, 3, 6
	digits := slices.Concat(slices.Repeat([]int{forLabel}, labels-1), slices.Repeat([]int{forRest}, classes-labels))
	for i := 0; sum(digits)%8 != 0 && i < len(digits)*most; i++ {
		if at := i % len(digits); digits[at] < most && (at < labels-1 || labels == 1) {
			digits[at]++
		}
	}
	return digits
}

func sum(numbers []int) (total int) {
	for _, number := range numbers {
		total += number
	}
	return total
}
