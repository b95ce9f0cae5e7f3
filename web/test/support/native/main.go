// Command native makes calls to the kernel in native Go, for agreement.test.js.
package main

import (
	"encoding/json"
	"log"
	"os"
	"unsafe"

	"isogloss/scripts/model/gzipfile"
	"isogloss/wasm/kernel"
	"isogloss/wasm/kernel/keyword"
	"isogloss/wasm/kernel/text"
)

type call struct {
	Name  string
	Input []uint16
	Args  []int32
}

type result struct {
	Value   int32  `json:"value"`
	Answers []byte `json:"answers,omitempty"`
}

func main() {
	file, err := gzipfile.Read(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var calls []call
	if err := json.NewDecoder(os.Stdin).Decode(&calls); err != nil {
		log.Fatal(err)
	}
	size := kernel.Measure(file)
	s := (*kernel.State)(unsafe.Pointer(&make([]uint64, size/8+1)[0]))
	keywordUnits := int32(s.Engine.Scanner.Load(keyword.Source))
	results := []result{{Value: size}, {Value: kernel.Measure(file[:len(file)-1])}, {Value: s.Load(file, keywordUnits)}}
	var whole []uint16
	for _, c := range calls {
		if c.Name == "strip" {
			whole = c.Input
		} else {
			copy(s.Engine.Scanner.Input[:], c.Input)
		}
		results = append(results, run(s, c.Name, c.Args, whole))
	}
	if err := json.NewEncoder(os.Stdout).Encode(results); err != nil {
		log.Fatal(err)
	}
}

func run(s *kernel.State, name string, args []int32, whole []uint16) result {
	var count int32
	switch name {
	case "windowStart":
		return result{Value: int32(text.WindowStart(int(args[0]), int(args[1])))}
	case "addTag":
		return result{Value: s.AddTag(args[0], args[1])}
	case "compileOptions":
		return result{Value: s.CompileOptions(uint32(args[0]), args[1] == 1)}
	case "rank":
		count = s.Rank(uint32(args[0]), args[1], args[2])
	case "explain":
		count = s.Explain(uint32(args[0]), args[1])
	case "segment":
		count = s.Segment(uint32(args[0]), whole)
	case "rescore":
		s.Rescore(uint32(args[0]), args[1])
		count = 1
	case "sampleWindows":
		if s.SampleWindows(args[0]) {
			return result{Value: 1}
		}
	case "strip":
		s.Strip(whole, args[0] == 1)
	case "sampleProse":
		s.SampleProse(whole)
	}
	answers := unsafe.Slice((*byte)(unsafe.Pointer(&s.Engine.Answers)), uintptr(count)*unsafe.Sizeof(s.Engine.Answers[0]))
	return result{count, append([]byte(nil), answers...)}
}
