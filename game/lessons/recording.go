package lessons

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/trace"
	"offguard/ai/utility"
	"offguard/assets/art"
)

// Recording is all that happened in one run of a lesson.
type Recording struct {
	Set     Set
	Clock   string // what the rounds are counted in: "Tick" or "Snapshot"
	Lines   []Line
	Moments []Moment // the first is before anything has run
	Steps   []Step
}

// Line is one line of the readable trace. For what is no event, such as a
// leaf's return, Event has only the tick, the agent and the snapshot.
type Line struct {
	Text  string
	Event trace.Event
}

// Step is a caption, and the moment that it speaks of.
type Step struct {
	Caption string
	Moment  int
}

// Moment is the state at the end of a tick, or at a hook or a phase within one.
type Moment struct {
	Tick    int64
	Lines   int // how many have been written
	Figures []Figure
	Props   []Prop
	Guards  []Guard // in the order of the first figures
}

// Figure is a body on the stage.
type Figure struct {
	Who    art.Figure
	At     image.Point // in tiles
	Side   art.Side
	Pose   art.Pose
	Hidden bool
}

// Guard is what one guard has in mind.
type Guard struct {
	Name, Note string
	Doing      string // the running leaf or, with a ledger, the newest running instance
	Nodes      []bt.NodeInfo
	States     []bt.NodeState
	Aborted    []bt.NodeID // so far in this tick
	Facts      []Fact
	Snapshot   uint64

	// These are empty unless the lesson has a machine leaf, a mind or a ledger.
	Chart     *fsm.Chart
	State     string
	Modes     []Mode
	Resources []Resource
	Commands  []Command
}

// Fact is one entry of a blackboard.
type Fact struct {
	Name string
	blackboard.Entry[any]
	Fresh bool // it changed in this tick
}

// Mode is one of a mind's modes.
type Mode struct {
	Name   string
	Score  utility.Score
	Active bool
}

// Resource is one slot of the ledger. Owner is "" while it is free.
type Resource struct {
	Name, Owner string
	Generation  uint32
	Stopping    bool
}

// Command is one entry of the ledger. Instance is zero until it is admitted.
type Command struct {
	ID       action.CommandID
	Instance action.InstanceID
	Action   string
	Phase    action.Phase
}

func (r *Recording) momentOf(line int) int {
	return slices.IndexFunc(r.Moments, func(m Moment) bool { return m.Lines > line })
}

// roundOff lets the last step of each tick run to the end of that tick.
func (r *Recording) roundOff() {
	for i := 1; i < len(r.Steps); i++ {
		step := &r.Steps[i]
		tick := r.Moments[step.Moment].Tick
		if i+1 < len(r.Steps) && r.Moments[r.Steps[i+1].Moment].Tick == tick {
			continue
		}
		for step.Moment+1 < len(r.Moments) && r.Moments[step.Moment+1].Tick == tick {
			step.Moment++
		}
	}
}

// Print writes each step's lines of the trace, and then its caption.
func (r *Recording) Print(w io.Writer) error {
	const columns = 76
	out, nameWidth, told := bufio.NewWriter(w), 0, 0
	if guards := r.Moments[0].Guards; len(guards) > 1 {
		for _, g := range guards {
			nameWidth = max(nameWidth, len(g.Name)+2)
		}
	}
	for i, step := range r.Steps {
		lines := r.Lines[told:r.Moments[step.Moment].Lines]
		for _, line := range lines {
			_, _ = fmt.Fprintf(out, "%s %d  %-*.*s%s\n", r.Clock, line.Event.Tick, nameWidth, nameWidth, line.Event.Agent, line.Text)
		}
		if told += len(lines); len(lines) > 0 {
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
