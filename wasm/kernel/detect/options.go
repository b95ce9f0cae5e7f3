package detect

import "isogloss/wasm/kernel/profile"

// Role is what an option does with a tag.
type Role int32

// The roles. LookUp only finds the label.
const (
	Only Role = iota
	Exclude
	Prefer
	LookUp
)

// firstPreferred marks the label that a preferred tag means first of all.
const firstPreferred = LookUp + 1

const (
	// RuledOutBits is how much less likely a language is once ruled out. It
	// stays in the softmax, so text that is clearly in it leaves the best
	// candidate little confidence.
	RuledOutBits = 6
	ruledOutCost = RuledOutBits * oneBit
	// preferGain is less than the lead of a reliable answer.
	preferGain = 7 * oneBit / 2
)

// OptionTags collects the tags of a caller's options.
type OptionTags struct {
	roles   [profile.MaxLabels]uint8
	hasOnly bool
}

// Add gives a role to every label that a tag means. It returns the first, or Und.
func (t *OptionTags) Add(p *profile.Profile, role Role, tag []byte) int32 {
	first, query := int32(Und), parseTag(p, tag)
	for label := range p.LabelCount {
		if !query.matches(p, label) {
			continue
		}
		t.roles[label] |= 1 << role
		if first == Und {
			first = label
		}
	}
	if role == Prefer && first != Und {
		t.roles[first] |= 1 << firstPreferred
	}
	t.hasOnly = t.hasOnly || role == Only
	return first
}

// CompiledOptions is a caller's options, in the form that scoring wants.
type CompiledOptions struct {
	priors [profile.MaxClasses / 4][4]int32
	// penalties is 0 for a candidate, and notCandidate otherwise: first for text with an ideograph, then for text without.
	penalties [2][profile.MaxClasses / 4][4]int32
	// preferences is what only, exclude and prefer add to a prior, in sixteenths of a bit.
	preferences [profile.MaxClasses]int8
}

// Compile replaces o by what the tags ask for, and returns the number of candidates.
func (o *CompiledOptions) Compile(p *profile.Profile, tags *OptionTags, isUniform bool) (candidates int) {
	for script := range p.ScriptCount {
		table := &p.Tables[script]
		for number := range table.Classes {
			at := table.FirstClass + number
			class := &p.Classes[at]
			prior, isCandidate := tags.prior(class, isUniform)
			o.priors[at/4][at%4] = scoreBias + prior + number
			o.preferences[at] = tags.preference(class, isCandidate)
			o.penalties[0][at/4][at%4], o.penalties[1][at/4][at%4] = notCandidate, notCandidate
			if !isCandidate {
				continue
			}
			candidates++
			o.penalties[0][at/4][at%4] = 0
			if !class.NeedsIdeograph {
				o.penalties[1][at/4][at%4] = 0
			}
		}
	}
	return candidates
}

func (t *OptionTags) prior(class *profile.Class, isUniform bool) (prior int32, isCandidate bool) {
	prior = int32(class.Prior) * (oneBit / profile.PriorUnit)
	switch {
	case class.Label == profile.Padding:
		return -400 * oneBit, false
	case class.Label < 0 && t.hasOnly:
		return prior - ruledOutCost, false
	case class.Label < 0:
		return prior, false
	}
	label := int32(class.Label)
	if t.Has(label, Exclude) || t.hasOnly && !t.Has(label, Only) {
		return prior - ruledOutCost, false
	}
	// A language is not rare for someone who names it.
	if isUniform || prior < 0 && t.Has(label, firstPreferred) {
		prior = 0
	}
	if t.Has(label, Prefer) {
		prior += preferGain
	}
	return prior, true
}

// Has reports whether a label was given a role.
func (t *OptionTags) Has(label int32, role Role) bool { return t.roles[label]&(1<<role) != 0 }

func (t *OptionTags) preference(class *profile.Class, isCandidate bool) int8 {
	switch {
	case isCandidate && t.Has(int32(class.Label), Prefer):
		return preferGain / preferenceUnit
	case !isCandidate && (class.Label >= 0 || t.hasOnly):
		return -ruledOutCost / preferenceUnit
	}
	return 0
}

const preferenceUnit = oneBit / 16

// prior returns the prior of a class, as a score.
func (o *CompiledOptions) prior(table *profile.Table, class int32) int32 {
	at := uint32(table.FirstClass+class) % profile.MaxClasses
	return o.priors[at/4][at%4]
}

func (o *CompiledOptions) penaltiesFor(hasIdeograph bool) *[profile.MaxClasses / 4][4]int32 {
	if hasIdeograph {
		return &o.penalties[0]
	}
	return &o.penalties[1]
}
