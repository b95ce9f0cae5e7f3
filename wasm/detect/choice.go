package detect

import "isogloss/wasm/model"

// Role is what an option does with a tag.
type Role int32

// The roles. LookUp only finds the label.
const (
	Only Role = iota
	Exclude
	Prefer
	LookUp
)

// favourite marks the label that a preferred tag means first of all.
const favourite = 1 << (LookUp + 1)

const (
	// RuledOutBits is how much less likely a language is once ruled out. It
	// stays in the softmax, so text that is clearly in it leaves the best
	// candidate little confidence.
	RuledOutBits = 6
	ruledOutCost = RuledOutBits * oneBit
	// preferGain is less than the lead of a reliable answer.
	preferGain = 7 * oneBit / 2
)

// Wishes collects the tags of a caller's options.
type Wishes struct {
	roles   [model.MaxLabels]uint8
	hasOnly bool
}

// Add gives a role to every label that a tag means. It returns the first, or Und.
func (w *Wishes) Add(p *model.Profile, role Role, tag []byte) int32 {
	first, query := int32(Und), parseTag(p, tag)
	for label := range p.LabelCount {
		if !query.matches(p, label) {
			continue
		}
		if w.roles[label] |= 1 << role; first == Und {
			first = label
		}
	}
	if role == Prefer && first != Und {
		w.roles[first] |= favourite
	}
	w.hasOnly = w.hasOnly || role == Only
	return first
}

// Choice is a caller's options, in the form that scoring wants.
type Choice struct {
	priors [model.MaxClasses / 4][4]int32
	// bars is 0 for a candidate, and barred otherwise: first for text with an ideograph, then for text without.
	bars [2][model.MaxClasses / 4][4]int32
	// scripts has a bit for each script that has a candidate.
	scripts uint64
	// This fills a cache line, so that choices in an array stay aligned.
	_ [7]uint64
}

// Settle works out a choice, and returns the number of candidates.
func (c *Choice) Settle(p *model.Profile, wishes *Wishes, isUniform bool) (candidates int) {
	c.scripts = 0
	for script := range p.ScriptCount {
		table := &p.Tables[script]
		for number := range table.Classes {
			at := table.FirstClass + number
			class := &p.Classes[at]
			prior, isCandidate := wishes.prior(class, isUniform)
			c.priors[at/4][at%4] = neutral + prior + number
			c.bars[0][at/4][at%4], c.bars[1][at/4][at%4] = barred, barred
			if !isCandidate {
				continue
			}
			candidates++
			c.scripts |= 1 << script
			if c.bars[0][at/4][at%4] = 0; !class.NeedsIdeograph {
				c.bars[1][at/4][at%4] = 0
			}
		}
	}
	return candidates
}

func (w *Wishes) prior(class *model.Class, isUniform bool) (prior int32, isCandidate bool) {
	prior = int32(class.Prior) * (oneBit / model.PriorUnit)
	switch {
	case class.Label == model.Padding:
		return -400 * oneBit, false
	case class.Label < 0 && w.hasOnly:
		return prior - ruledOutCost, false
	case class.Label < 0:
		return prior, false
	}
	roles := w.roles[class.Label]
	if roles&(1<<Exclude) != 0 || w.hasOnly && roles&(1<<Only) == 0 {
		return prior - ruledOutCost, false
	}
	// A language is not rare for someone who names it.
	if isUniform || prior < 0 && roles&favourite != 0 {
		prior = 0
	}
	if roles&(1<<Prefer) != 0 {
		prior += preferGain
	}
	return prior, true
}
