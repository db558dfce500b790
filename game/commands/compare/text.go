package compare

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"offguard/ai/inspect"
	"offguard/game/simulation/thief"
)

// Number writes a value of a figure, to about three digits of the figure's largest.
func (f Figure) Number(value float64) string {
	var size float64
	for _, e := range []*Estimate{f.A, f.B} {
		if e != nil {
			size = max(size, e.Value)
		}
	}
	decimals := 2
	if f.Unit == OfRuns && f.A.Runs <= 100 || f.Unit != OfTime && f.Unit != OfRuns && size >= 100 {
		decimals = 0
	} else if size >= 10 || f.Unit == OfRuns {
		decimals = 1
	}
	if math.Abs(value) < 0.5*math.Pow10(-decimals) {
		value = 0 // never -0
	}
	return fmt.Sprintf("%.*f", decimals, value)
}

// Range writes an estimate's interval, or nothing if no run strayed from its value.
func (f Figure) Range(e *Estimate) string {
	if e.Runs == 1 && f.Unit != OfRuns {
		return "one run"
	}
	if e.Low == e.High {
		return ""
	}
	return f.Number(e.Low) + " to " + f.Number(e.High)
}

// Change writes the difference, with its sign.
func (f Figure) Change() string {
	text := f.Number(f.Difference.Value)
	if f.Difference.Value > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// Verdict says in a word or two what the difference amounts to.
func (f Figure) Verdict() string {
	switch d := f.Difference; {
	case d == nil && (f.A != nil || f.B != nil):
		return "one side only"
	case d == nil || d.Low == 0 && d.High == 0:
		return "same"
	case !f.Differs:
		return "noise"
	case d.Value > 0:
		return "higher in B"
	default:
		return "lower in B"
	}
}

// Heading says what was played.
func (c *Comparison) Heading() string {
	level := c.Map.Name
	if !c.sharesMap {
		level = "a level for each seed, from " + level
	}
	seeds := fmt.Sprintf("seeds %d to %d", c.First, c.First+uint64(c.Seeds-1))
	if c.Seeds == 1 {
		seeds = fmt.Sprint("seed ", c.First)
	}
	if c.Chaos {
		seeds += ", with chaos"
	}
	return fmt.Sprintf("%s, played by the %s at %v, %s", level, c.Player, c.Difficulty, seeds)
}

// Verdict sums the comparison up: in a few words, and then in a sentence.
func (c *Comparison) Verdict() (verdict, reason string) {
	var differing []string
	for _, f := range c.Figures {
		if f.Differs {
			differing = append(differing, f.Name)
		}
	}
	parted := fmt.Sprintf("They played differently on %d of %s", c.Parted, inspect.Count(int64(c.Seeds), "seed"))
	switch {
	case differing != nil:
		return "A and B differ.", "The difference is more than noise in: " + strings.Join(differing, ", ") + "."
	case c.Parted == 0:
		return "No difference.", "A and B played every seed alike."
	case c.Seeds < FewestSeeds:
		return "Too few seeds to tell.", fmt.Sprintf("%s, but it takes at least %d to tell a difference from noise.", parted, FewestSeeds)
	case c.Parted*4 < c.Seeds && c.Player == thief.Rival:
		return "No difference beyond noise.", parted + ", and chance alone could give these figures. The rival avoids guards, " +
			"so a change to how they fight shows sooner with --player brawler or sprinter."
	default:
		return "No difference beyond noise.", parted + ", but chance alone could give these figures. More seeds would show a smaller difference."
	}
}

// short has the units as a narrow table does.
var short = map[Unit]string{OfRuns: "%", OfTime: "%", Seconds: "s", PerRun: "a run", PerMinute: "a minute"}

// WriteText writes the figures as a table, and then the verdict.
func (c *Comparison) WriteText(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nA is %s, and B is %s.\n\n", c.Heading(), c.Name(0), c.Name(1))
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tA\tB\tB - A\tverdict")
	for _, f := range c.Figures {
		cells := []string{"-", "-", "-"}
		for i, e := range []*Estimate{f.A, f.B} {
			if e != nil {
				cells[i] = f.Number(e.Value) + bracketed(f.Range(e))
			}
		}
		if f.Difference != nil {
			cells[2] = f.Change() + bracketed(f.Range(f.Difference))
		}
		fmt.Fprintf(table, "%s, %s\t%s\t%s\n", f.Name, short[f.Unit], strings.Join(cells, "\t"), f.Verdict())
	}
	if err := table.Flush(); err != nil {
		return err
	}
	text.WriteString("\nIn brackets are 95% confidence intervals; those of the differences hold all together.\n")
	if p := c.Parting; p != nil {
		fmt.Fprintf(&text, "On seed %d they first part on tick %d, at %s:\n  A  %s\n  B  %s\n", p.Seed, p.Tick, p.Title, p.Choices[0].Decision, p.Choices[1].Decision)
	}
	verdict, reason := c.Verdict()
	fmt.Fprintf(&text, "\n%s %s\n", verdict, reason)
	_, err := io.WriteString(w, text.String())
	return err
}

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// WriteJSON writes one object on one line.
func (c *Comparison) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Level      string   `json:"level"`
		Player     string   `json:"player"`
		Difficulty string   `json:"difficulty"`
		First      uint64   `json:"first_seed"`
		Seeds      int      `json:"seeds"`
		A          string   `json:"a"`
		B          string   `json:"b"`
		Differs    bool     `json:"differs"`
		Parted     int      `json:"parted"`
		Parting    *Parting `json:"parting"`
		Figures    []Figure `json:"figures"`
	}{c.Map.Name, c.Player, c.Difficulty.String(), c.First, c.Seeds, c.Folders[0], c.Folders[1], c.Differs(), c.Parted, c.Parting, c.Figures})
}
