package compositional

import (
	"math"
	"slices"

	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/progress"
)

// A space holds the profiles over one inventory: the letters, or the bigrams.
//
// With u = ln(1 + count/δ), the centred log-ratio is u less its mean over the inventory, and u is
// 0 for an absent item. So sums over the inventory need only the items that are present.
type space struct {
	delta     float64
	distance  string
	counts    *ngram.Set
	inventory float64 // D
	// length is what every profile is rescaled to, or 0 if none is. Later labels leave it as it is.
	length     float64
	transforms []transform // by label
}

// A transform places a composition: an item's coordinate is scale × (logCount(count) - mean).
type transform struct {
	scale, mean float64
	square      float64 // of the vector's length
}

// with returns a space that has more profiles. The receiver is nil for the first, which fix the inventory.
func (s *space) with(profiles [][]ngram.Item, options Options) (*space, error) {
	first := s == nil
	if first {
		s = &space{}
	}
	counts, err := s.counts.With(profiles)
	if err != nil {
		return nil, err
	}
	if first && options.Equalise && options.Distance == Aitchison {
		for _, transform := range newSpace(counts, 0, options).transforms {
			s.length += math.Sqrt(transform.square) / float64(len(profiles))
		}
	}
	return newSpace(counts, s.length, options), nil
}

func newSpace(counts *ngram.Set, length float64, options Options) *space {
	s := &space{delta: options.Delta, distance: options.Distance, counts: counts, inventory: float64(counts.Grams()), length: length}
	for _, vector := range counts.Vectors {
		progress.Pause()
		transform := s.transform(vector)
		if length > 0 && transform.square > 1e-12 {
			transform.scale, transform.square = length/math.Sqrt(transform.square), length*length
		}
		s.transforms = append(s.transforms, transform)
	}
	return s
}

// within drops the items outside the inventory, in place. A nil space has yet to fix it.
func (s *space) within(items []ngram.Item) []ngram.Item {
	return slices.DeleteFunc(items, func(item ngram.Item) bool { return s != nil && s.counts.Postings(item.Gram) == nil })
}

func (s *space) logCount(count float64) float64 {
	if s.distance != Aitchison {
		return count
	}
	return math.Log(1 + count/s.delta)
}

func (s *space) transform(counts []ngram.Item) transform {
	var sum, squares float64
	for _, item := range counts {
		logged := s.logCount(item.Value)
		sum, squares = sum+logged, squares+logged*logged
	}
	switch {
	case sum < 1e-12:
		return transform{}
	case s.distance != Aitchison:
		return transform{scale: 1 / sum, square: squares / (sum * sum)}
	}
	return transform{scale: 1, mean: sum / s.inventory, square: max(0, squares-sum*sum/s.inventory)}
}

func (s *space) coordinate(of transform, count float64) float64 {
	return of.scale * (s.logCount(count) - of.mean)
}

// overlap is what an item that both have takes off the distance, or off its square.
func (s *space) overlap(text, label float64) float64 {
	if s.distance == Manhattan {
		return 2 * min(text, label)
	}
	return 2 * text * label
}

// distances returns the weighted distance from a text's counts to each profile.
func (s *space) distances(counts []ngram.Item, weight float64) []float64 {
	own, distances := s.transform(counts), make([]float64, len(s.transforms))
	for _, item := range counts {
		logged := own.scale * s.logCount(item.Value)
		for _, posting := range s.counts.Postings(item.Gram) {
			distances[posting.Label] -= s.overlap(logged, s.transforms[posting.Label].scale*s.logCount(float64(posting.Value)))
		}
	}
	for label, other := range s.transforms {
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
func (s transform) mass() float64 {
	if s.scale == 0 {
		return 0
	}
	return 1
}
