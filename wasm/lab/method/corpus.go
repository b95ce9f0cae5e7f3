package method

import "fmt"

// A Row is a training text and the labels that it fits, as indexes below Corpus.Labels.
type Row struct {
	Text   string
	Labels []int
}

// A Corpus is checked training data: every label has a row.
type Corpus struct {
	Labels int
	Rows   []Row
}

// ByLabel returns each label's texts. A row with two labels goes to both.
func (c Corpus) ByLabel() [][]string {
	texts := make([][]string, c.Labels)
	for _, row := range c.Rows {
		for _, label := range row.Labels {
			texts[label] = append(texts[label], row.Text)
		}
	}
	return texts
}

// UnreadableLabel is the error for a label whose texts hold nothing that the method reads.
// It is the label's index in the corpus.
type UnreadableLabel int

func (e UnreadableLabel) Error() string {
	return fmt.Sprintf("label %d has no letters that the model reads", int(e))
}
