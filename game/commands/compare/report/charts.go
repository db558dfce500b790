package report

import (
	"fmt"
	"math"

	"offguard/game/commands/compare"
)

// group is the charts of figures that belong together.
type group struct {
	Title  string
	Charts []chart
}

// chart is one figure: a bar for each side, and the difference about a line at zero.
type chart struct {
	compare.Figure
	Bars [2]*mark
	Gap  *mark
}

// mark is an estimate along a chart, in percentages of its width.
type mark struct {
	At, Low, High string
	Value, Range  string
}

func groups(c *compare.Comparison) []group {
	all := []group{{Title: "The thief"}, {Title: "The guards' time"}, {Title: "Signs of trouble"}}
	for _, f := range c.Figures {
		g := &all[map[compare.Unit]int{compare.OfTime: 1, compare.PerMinute: 2}[f.Unit]]
		g.Charts = append(g.Charts, chartOf(f))
	}
	return all
}

func chartOf(f compare.Figure) chart {
	place := func(e *compare.Estimate, value string, from, to float64) *mark {
		along := func(x float64) string { return fmt.Sprintf("%.2f%%", 100*(x-from)/(to-from)) }
		return &mark{along(e.Value), along(e.Low), along(e.High), value, f.Range(e)}
	}
	c, sides, most := chart{Figure: f}, []*compare.Estimate{f.A, f.B}, math.SmallestNonzeroFloat32
	if f.Unit == compare.OfRuns {
		most = 100
	}
	for _, e := range sides {
		if e != nil {
			most = max(most, e.High)
		}
	}
	for i, e := range sides {
		if e != nil {
			c.Bars[i] = place(e, f.Number(e.Value), 0, most)
		}
	}
	if d := f.Difference; d != nil {
		reach := 1.1 * max(-d.Low, d.High, most/2)
		c.Gap = place(d, f.Change(), -reach, reach)
	}
	return c
}
