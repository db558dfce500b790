// Package brain is how the computer's thieves think. Each is one agent of ai/agent with a behaviour tree, whose
// executors press the keys that a player would. It is given only a [View], and imports neither the guards nor the run.
//
// Read view.go, trees.go and senses.go first. errand.go chooses where to go; dash.go goes there
// thoughtlessly, and stalk.go with care, by what tracks.go and lore.go remember and forecast.go expects.
// tricks.go is for when he is stuck, and escape.go for when he is chased.
package brain

import (
	"fmt"
	"strings"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/trace"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
)

// Name is his name in his trace.
const Name = "thief"

// firstEvent is where the IDs of his events begin, so that none is taken for one of the run's.
const firstEvent = 1 << 30

// Thief is one thief's mind. Its exported fields are all that he remembers.
type Thief struct {
	agent.Agent[*Thief, Order]
	Board blackboard.Board[Facts]

	Whims      Whims
	Edits      uint32 // of the map that he has learnt
	Errand     Errand
	Tracks     []Track `json:",omitempty"` // in order of ID
	Glanced    int64   // the tick of the last glance that he has taken in
	Lore       Lore
	Survey     Survey
	Course     Course
	Impatience int64 // about the ticks for which he has got nowhere
	Threw      int64 // the tick of his last throw
	Chance     int64 // the tick until which that throw should let him by
	NextTrick  int64 // the tick before which he tries no other

	view    *View
	input   world.Input `json:"-"`
	scratch *scratch
}

// scratch is worked out from his memory and the view, and is not saved.
type scratch struct {
	field    way.Field
	surveyed bool // field is that of the Survey
	planner  way.Planner
	forecast way.Forecast
	fixtures fixtures
	work     int
}

// Busy names the work of his legs, and that of his hands if they are busy.
func (t *Thief) Busy() string {
	var names []string
	for _, e := range t.Commands() {
		if e.Phase == action.Running {
			names = append(names, e.Action)
		}
	}
	return strings.Join(names, ", ")
}

// Brain runs one thief.
type Brain struct {
	runtime *agent.Runtime[*Thief, Order]
}

// New returns a thief of one of the kinds, whose whims follow from seed. If traced is set, his events are kept.
func New(kind string, seed uint64, traced bool) (*Brain, error) {
	runtime, err := agent.New(agent.Config[*Thief, Order]{
		TickRate: world.Second, Seed: seed, Kinds: kinds(), Resources: []string{legs, hands}, Executors: executors,
		Sense: (*Thief).sense, Workers: 1, Log: &trace.Log{Recording: traced, Last: firstEvent},
		Attach: func(t *Thief) error { t.scratch = &scratch{}; return nil },
	})
	if err != nil {
		return nil, err
	}
	whims := Whims{Caution: 768, Limit: 600, Patience: 5 * world.Second, Fancy: seed, Rough: kind == Rival}
	return &Brain{runtime}, runtime.Add(&Thief{Whims: whims}, Name, kind)
}

// Thief returns his mind, for reading.
func (b *Brain) Thief() *Thief { return b.runtime.Members()[0] }

// Think decides the input of the tick that follows the view's.
func (b *Brain) Think(view *View) world.Input {
	t, rt := b.Thief(), b.runtime
	t.view, t.input = view, world.Input{}
	rt.Log().Events = rt.Log().Events[:0]
	rt.Begin(view.Tick + 1)
	_, _ = rt.Think() // a fault stops him, and shows in his state and his trace
	rt.Answer()
	rt.Act()
	if move := t.input.Move; !move.IsZero() { // in 64 directions, so that it stays the same for a while and a replay is short
		t.input.Move = ((move.Angle() + 512) &^ 1023).Vec(100)
	}
	return t.input
}

// Events lists what happened in his mind on the last tick. Their IDs are not the run's.
func (b *Brain) Events() []trace.Event { return b.runtime.Events() }

// Work counts the moments that he has considered in his plans, and the tiles that he has surveyed, since he was last restored.
func (b *Brain) Work() int { s := b.Thief().scratch; return s.planner.Work + s.work }

// Save encodes his whole state as JSON.
func (b *Brain) Save() ([]byte, error) { return b.runtime.Save() }

// Load takes up what Save gave.
func (b *Brain) Load(state []byte) error {
	if err := b.runtime.Load(state); err != nil {
		return err
	}
	if count := len(b.runtime.Members()); count != 1 {
		return fmt.Errorf("it holds %d thieves", count)
	}
	return nil
}
