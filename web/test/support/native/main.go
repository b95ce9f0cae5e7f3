// Command native answers a JSON array of texts with native Go, for agreement.test.js.
package main

import (
	"encoding/json"
	"log"
	"os"

	"isogloss/wasm/detect"
	"isogloss/wasm/model"
)

func main() {
	profile, err := model.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var texts []string
	if err := json.NewDecoder(os.Stdin).Decode(&texts); err != nil {
		log.Fatal(err)
	}
	d := detect.New(profile)
	var answers [][2][]detect.Answer
	for _, text := range texts {
		answers = append(answers, [2][]detect.Answer{d.Rank(text, 3), d.Segment(text)})
	}
	if err := json.NewEncoder(os.Stdout).Encode(answers); err != nil {
		log.Fatal(err)
	}
}
