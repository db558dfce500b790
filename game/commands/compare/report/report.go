// Package report writes a comparison as one web page, which needs no other file and has no script.
package report

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"offguard/game/commands/compare"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

//go:embed report.html
var source string

// IsOne reports whether a file is a report, which a newer one may replace.
func IsOne(file []byte) bool {
	return bytes.Contains(file[:min(len(file), 200)], []byte(`<meta name="generator" content="offguard compare">`))
}

// Write writes the page of a comparison that was made with Maps.
func Write(w io.Writer, c *compare.Comparison) error {
	page, err := template.New("report").Funcs(template.FuncMap{"clock": words.Clock, "capital": words.Capital}).Parse(source)
	if err != nil {
		return err
	}
	view := struct {
		*compare.Comparison
		Sides           [2]string
		Verdict, Reason string
		Groups          []group
		Strips          [2][]square
		Atlas           atlas
	}{Comparison: c, Sides: compare.Sides, Groups: groups(c), Strips: strips(c)}
	view.Verdict, view.Reason = c.Verdict()
	if view.Atlas, err = atlasOf(c); err != nil {
		return err
	}
	return page.Execute(w, view)
}

// square is one run in the strip of all the seeds.
type square struct{ Class, Title string }

// mostSquares keeps the strip short enough to take in.
const mostSquares = 400

func strips(c *compare.Comparison) (squares [2][]square) {
	for side, runs := range c.Runs {
		for i, run := range runs[:min(len(runs), mostSquares)] {
			class := map[world.Outcome]string{world.Won: "won", world.Lost: "caught", world.Playing: "unfinished"}[run.Outcome]
			if run.Outcome == world.Won && run.Unseen {
				class = "unseen"
			}
			squares[side] = append(squares[side], square{class, fmt.Sprintf("Seed %d: %s after %s", c.First+uint64(i), class, words.Clock(run.Ticks))})
		}
	}
	return squares
}
