package compositional

import (
	"math"
	"slices"

	"isogloss/wasm/method"
	"isogloss/wasm/method/profile"
)

// A space holds the profiles over one inventory: the letters, or the bigrams.
//
// With u = ln(1 + count/δ), the centred log-ratio is u less its mean over the inventory, and u is
// 0 for an absent item. So sums over the inventory need only the items that are present.
type space struct {
	delta     float64
	distance  string
	counts    *profile.Set
	inventory float64 // D
	// length is what every profile is rescaled to, or 0 if none is. Later labels leave it as it is.
	length float64
	shapes []shape // by label
}

// A shape places a composition: an item's coordinate is scale × (lift(count) - mean).
type shape struct {
	scale, mean float64
	square      float64 // of the vector's length
}

// with returns a space that has more profiles. The receiver is nil for the first, which fix the inventory.
func (s *space) with(profiles [][]profile.Item, options Options, meter method.Meter) (*space, error) {
	first := s == nil
	if first {
		s = &space{}
	}
	counts, err := s.counts.With(profiles, meter)
	if err != nil {
		return nil, err
	}
	if first && options.Equalise && options.Distance == Aitchison {
		for _, shape := range newSpace(counts, 0, options, meter).shapes {
			s.length += math.Sqrt(shape.square) / float64(len(profiles))
		}
	}
	return newSpace(counts, s.length, options, meter), nil
}

func newSpace(counts *profile.Set, length float64, options Options, meter method.Meter) *space {
	s := &space{delta: options.Delta, distance: options.Distance, counts: counts, inventory: float64(counts.Grams()), length: length}
	for _, vector := range counts.Vectors {
		meter.Pause()
		shape := s.shape(vector)
		if length > 0 && shape.square > 1e-12 {
			shape.scale, shape.square = length/math.Sqrt(shape.square), length*length
		}
		s.shapes = append(s.shapes, shape)
	}
	return s
}

// within drops the items outside the inventory, in place. A nil space has yet to fix it.
func (s *space) within(items []profile.Item) []profile.Item {
	return slices.DeleteFunc(items, func(item profile.Item) bool { return s != nil && s.counts.Postings(item.Gram) == nil })
}

func (s *space) lift(count float64) float64 {
	if s.distance != Aitchison {
		return count
	}
	return math.Log(1 + count/s.delta)
}

func (s *space) shape(counts []profile.Item) shape {
	var sum, squares float64
	for _, item := range counts {
		lifted := s.lift(item.Value)
		sum, squares = sum+lifted, squares+lifted*lifted
	}
	switch {
	case sum < 1e-12:
		return shape{}
	case s.distance != Aitchison:
		return shape{scale: 1 / sum, square: squares / (sum * sum)}
	}
	return shape{scale: 1, mean: sum / s.inventory, square: max(0, squares-sum*sum/s.inventory)}
}

func (s *space) coordinate(of shape, count float64) float64 {
	return of.scale * (s.lift(count) - of.mean)
}

// overlap is what an item that both have takes off the distance, or off its square.
func (s *space) overlap(text, label float64) float64 {
	if s.distance == Manhattan {
		return 2 * min(text, label)
	}
	return 2 * text * label
}

// distances returns the weighted distance from a text's counts to each profile.
func (s *space) distances(counts []profile.Item, weight float64) []float64 {
	own, distances := s.shape(counts), make([]float64, len(s.shapes))
	for _, item := range counts {
		lifted := own.scale * s.lift(item.Value)
		for _, posting := range s.counts.Postings(item.Gram) {
			distances[posting.Label] -= s.overlap(lifted, s.shapes[posting.Label].scale*s.lift(float64(posting.Value)))
		}
	}
	for label, other := range s.shapes {
		if s.distance == Manhattan {
			distances[label] = weight * (distances[label] + own.mass() + other.mass())
			continue
		}
		centring := 2 * s.inventory * own.mean * other.scale * other.mean
		distances[label] = weight * math.Sqrt(max(0, distances[label]+own.square+other.square+centring))
	}
	return distances
}

// mass is the sum of a vector of shares.
func (s shape) mass() float64 {
	if s.scale == 0 {
		return 0
	}
	return 1
}
