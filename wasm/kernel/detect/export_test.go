package detect

// Shortlist returns the classes that were scored word by word, in a text of one part.
func (e *Engine) Shortlist() []int32 { return e.parts[0].classes[:] }
