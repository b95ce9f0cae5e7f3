package profile

// Error is why a file cannot be loaded. It is a number, so that the kernel can return it.
type Error int32

// The results of Measure and Load.
const (
	OK Error = iota
	NotAProfile
	LabModel
	NewerFormat
	Truncated
	Altered
	Malformed
)

// Messages has the message of each Error. JavaScript shows them too.
var Messages = [...]string{
	NotAProfile: "it is not an Isogloss profile",
	LabModel:    "it is a lab model. Open it with loadModel from 'isogloss/lab'",
	NewerFormat: "it is in a newer format. Update isogloss",
	Truncated:   "it is truncated",
	Altered:     "it was altered: its checksum does not match",
	Malformed:   "it is malformed",
}

func (e Error) Error() string { return Messages[e] }
