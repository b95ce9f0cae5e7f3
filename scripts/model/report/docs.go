package report

import (
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"

	"github.com/andybalholm/brotli"

	"isogloss/wasm/corpus"
	"isogloss/wasm/detect"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/model"
)

// entrant is a row of the main table.
type entrant struct {
	name     string
	download float64
	answers  answerer
}

// WriteDocs rewrites the tables and plots of docs/accuracy.md, languages.md and profiles.md.
// It runs in the repository's root, with the package built.
func WriteDocs(folder corpus.Folder, peersFolder string) error {
	sets, err := evaluate.Load(folder, evaluate.Final)
	if err != nil {
		return err
	}
	var models []Model
	var ours, others []entrant
	for _, names := range [][2]string{{"tiny", "tiny"}, {"standard", "index"}, {"large", "large"}} {
		m, err := openShipped(names[0])
		if err != nil {
			return err
		}
		download, err := downloadOf("dist/" + names[1] + ".js")
		if err != nil {
			return err
		}
		models, ours = append(models, m), append(ours, entrant{m.Name, download, m.on(sets)})
	}
	peers, err := readPeers(peersFolder)
	if err != nil {
		return fmt.Errorf("%w: write the peers' answers with scripts/bench/run.sh CORPUS answers", err)
	}
	for _, p := range peers {
		others = append(others, entrant{p.name, p.download, p.on(sets)})
	}
	romanshModel, err := openShipped("romansh")
	if err != nil {
		return err
	}
	romansh, romanshErr := Romansh(romanshModel, folder, sets, evaluate.Final)
	languages, languagesErr := LanguagesTable(models, folder, sets, math.Inf(1))
	standard := models[1]
	cuts, cutErr := cutTable(standard, sets)
	if err := errors.Join(romanshErr, languagesErr, cutErr); err != nil {
		return err
	}
	return errors.Join(
		rewrite("docs/accuracy.md", map[string]string{
			"peers": peersTable(ours, others), "domains": domainsTable(ours, others), "typed": typedTable(models, sets),
			"confidence": confidenceTable(models, sets), "kinds": kindsTable(standard, sets),
			"segment": segmentTable(models, sets), "prefer": preferTable(models, sets), "romansh": romansh,
		}),
		rewrite("docs/languages.md", map[string]string{"languages": languages}),
		rewrite("docs/profiles.md", map[string]string{"cut": cuts}),
		plotLengths("docs/images/length.svg", models, sets),
		plotDownloads("docs/images/download.svg", ours, others),
		plotCalibration("docs/images/calibration.svg", standard, sets),
	)
}

func openShipped(name string) (Model, error) {
	profile, err := model.ReadFile("models/" + name + ".isogloss.gz")
	if err != nil {
		return Model{}, err
	}
	return Model{name, detect.New(profile)}, nil
}

type byteCount int

func (c *byteCount) Write(bytes []byte) (int, error) {
	*c += byteCount(len(bytes))
	return len(bytes), nil
}

func downloadOf(path string) (float64, error) {
	content, err := os.ReadFile(path)
	var size byteCount
	compressor := brotli.NewWriterOptions(&size, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 22})
	// Counting cannot fail.
	_, _ = compressor.Write(content)
	_ = compressor.Close()
	return float64(size), err
}

func peersTable(ours, others []entrant) string {
	t := accuracyColumns("Detector", "Download, KB")
	for i, e := range slices.Concat(ours, others) {
		if i < len(ours) {
			e.name = "**Isogloss " + e.name + "**"
		}
		t.row(append([]string{e.name, fmt.Sprintf("%.0f", e.download/1000)}, accuracyCells(e.answers)...)...)
	}
	return t.String()
}

// domainsTable compares on ELD's ground, on other kinds of text than Lingua's.
func domainsTable(ours, others []entrant) string {
	t := newTable("ELD's ground", "chat", "FLORES")
	for _, e := range slices.Concat(ours, others) {
		if chat := e.answers(evaluate.ELDGround, evaluate.Chat); len(chat) > 0 {
			t.row(e.name, percent(withoutRomanised(chat).Accuracy()), percent(withoutRomanised(e.answers(evaluate.ELDGround, evaluate.Flores)).Accuracy()))
		}
	}
	return t.String()
}

func withoutRomanised(outcomes evaluate.Outcomes) evaluate.Outcomes {
	return outcomes.Where(func(o evaluate.Outcome) bool { return o.Tag != o.Language+"-Latn" })
}

// rewrite replaces what stands between <!-- name --> and <!-- /name --> in a page.
func rewrite(path string, sections map[string]string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for name, content := range sections {
		section := regexp.MustCompile(`(?s)<!-- ` + name + ` -->.*<!-- /` + name + ` -->`)
		if !section.Match(page) {
			return fmt.Errorf("%s has no section %q", path, name)
		}
		page = section.ReplaceAllLiteral(page, fmt.Appendf(nil, "<!-- %s -->\n%s<!-- /%[1]s -->", name, content))
	}
	return os.WriteFile(path, page, 0o644)
}
