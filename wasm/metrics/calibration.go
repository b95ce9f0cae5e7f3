package metrics

import "math"

// A Bin sums the predictions in a tenth of the range of confidence.
type Bin struct{ Count, Confidence, Right float64 }

// Bins sorts predictions by confidence.
func Bins(predictions []Prediction) (bins [10]Bin) {
	for _, p := range predictions {
		bin := &bins[min(9, int(p.Confidence*10))]
		bin.Count++
		bin.Confidence += p.Confidence
		if p.IsRight() {
			bin.Right++
		}
	}
	return bins
}

// CalibrationError returns the expected calibration error over ten bins.
func CalibrationError(predictions []Prediction) (total float64) {
	for _, bin := range Bins(predictions) {
		total += math.Abs(bin.Confidence - bin.Right)
	}
	return total / float64(len(predictions))
}
