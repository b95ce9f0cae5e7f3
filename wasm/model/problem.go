package model

// Problem is why a file cannot be loaded. The kernel hands the number to
// JavaScript, which has its own words for each.
type Problem int32

// The problems that Measure and Load find.
const (
	None Problem = iota
	NotAProfile
	LabModel
	NewerFormat
	Truncated
	Altered
	Malformed
)

func (p Problem) Error() string {
	return [...]string{
		None:        "no problem",
		NotAProfile: "not an Isogloss profile",
		LabModel:    "a lab model, not a profile: open it with the lab",
		NewerFormat: "a profile in a newer format: update Isogloss",
		Truncated:   "the profile is truncated",
		Altered:     "the profile was altered: its checksum does not match",
		Malformed:   "the profile is malformed",
	}[p]
}
