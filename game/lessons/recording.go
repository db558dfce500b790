package lessons

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"io"
	"iter"
	"slices"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/assets/art"
)

// Words is how the lessons' events are worded: as the overlay words them.
var Words = inspect.Words{Agent: "guard"}

// Recording is all that happened in one run of a lesson.
type Recording struct {
	Set     Set
	Clock   string // what the rounds are counted in: "Tick" or "Snapshot"
	Trace   []trace.Event
	Moments []Moment // the first is before anything has run
	Steps   []Step
}

// Step is a caption, and the moment that it speaks of.
type Step struct {
	Caption string
	Moment  int
	Cue     trace.Event // the zero Event if it waited only for a tick
}

// Moment is the state at the end of a tick, or at a hook or a phase within one.
type Moment struct {
	Tick    int64
	Events  int // how much of the trace there was
	Figures []Figure
	Props   []Prop
	Guards  []*inspect.Agent // in the order of the first figures
}

// Figure is a body on the stage.
type Figure struct {
	Who    art.Figure
	At     image.Point // in tiles
	Side   art.Side
	Pose   art.Pose
	Hidden bool
}

// Playback is a recording at one of its moments, as the overlay reads it.
type Playback struct {
	*Recording
	At int
}

// Moment returns the moment on show.
func (p *Playback) Moment() *Moment { return &p.Moments[p.At] }

// Now is for [inspect.Target].
func (p *Playback) Now() int64 { return p.Moment().Tick }

// TickRate is for [inspect.Target].
func (*Playback) TickRate() int64 { return tickRate }

// Events is for [inspect.Target].
func (p *Playback) Events() []trace.Event { return p.Trace[:p.Moment().Events] }

// Agents is for [inspect.Target].
func (p *Playback) Agents() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, g := range p.Moment().Guards {
			if !yield(g.Name) {
				return
			}
		}
	}
}

// Inspect is for [inspect.Target].
func (p *Playback) Inspect(name string) *inspect.Agent {
	guards := p.Moment().Guards
	if i := slices.IndexFunc(guards, func(g *inspect.Agent) bool { return g.Name == name }); i >= 0 {
		return guards[i]
	}
	return nil
}

// Glance is for [inspect.Target].
func (p *Playback) Glance(name string) (inspect.Summary, bool) {
	if g := p.Inspect(name); g != nil {
		return g.Summary, true
	}
	return inspect.Summary{}, false
}

// Print writes each step's events, what each guard is then doing, and its caption.
func (r *Recording) Print(w io.Writer) error {
	const columns = 76
	out, nameWidth, told := bufio.NewWriter(w), 0, 0
	if guards := r.Moments[0].Guards; len(guards) > 1 {
		for _, g := range guards {
			nameWidth = max(nameWidth, len(g.Name)+2)
		}
	}
	line := func(tick int64, agent, text string) {
		_, _ = fmt.Fprintf(out, "%s %d  %-*.*s%s\n", r.Clock, tick, nameWidth, nameWidth, agent, text)
	}
	for i, step := range r.Steps {
		if m := &r.Moments[step.Moment]; i > 0 {
			for ; told < m.Events; told++ {
				line(r.Trace[told].Tick, r.Trace[told].Agent, Words.Describe(&r.Trace[told]))
			}
			for _, g := range m.Guards {
				line(m.Tick, g.Name, "("+strings.TrimSuffix("running "+cmp.Or(g.Activity, "nothing")+"; "+g.Remark, "; ")+")")
			}
			_, _ = fmt.Fprintln(out)
		}
		row := fmt.Sprintf("%2d.", i+1)
		for word := range strings.FieldsSeq(step.Caption) {
			if len(row)+1+len(word) > columns {
				_, _ = fmt.Fprintln(out, row)
				row = "   "
			}
			row += " " + word
		}
		_, _ = fmt.Fprint(out, row, "\n\n")
	}
	return out.Flush() // it reports the first failed write
}
