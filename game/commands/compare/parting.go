package compare

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels/geom"
)

// Parting is the first tick of a seed on which a guard has another mode, or other orders for his body, on each side.
// The names of nodes play no part in that.
type Parting struct {
	Seed    uint64    `json:"seed"`
	Tick    int64     `json:"tick"`
	Guard   int       `json:"guard"`
	Title   string    `json:"title"`
	At      geom.Vec  `json:"-"`
	Choices [2]Choice `json:"sides"`
}

// Choice is what the guard did on one side.
type Choice struct {
	Decision string           `json:"decision"`
	Doings   []inspect.Detail `json:"-"`
	Barred   []inspect.Detail `json:"-"` // what kept him from the other side's choice
	Answers  []why.Answer     `json:"-"`
}

// decision is what a guard has settled on.
type decision struct {
	mode   string
	orders []order
}

// order is the part of a command that a body obeys.
type order struct {
	task   string
	place  geom.Vec
	within geom.Length
	pace   guard.Pace
	sweep  geom.Angle
	ticks  int64
	errand guard.Errand
}

func commandsOf(g *guard.Guard) []action.Entry[guard.Order] {
	return slices.DeleteFunc(slices.Clone(g.Commands()), func(e action.Entry[guard.Order]) bool { return e.Phase > action.Running })
}

func decisionOf(g *guard.Guard) decision {
	d := decision{mode: g.ModeName()}
	for _, e := range commandsOf(g) {
		o := e.Order
		d.orders = append(d.orders, order{g.ExecutorOf(&e), o.Place, o.Within, o.Pace, o.Sweep, o.Ticks, o.Errand})
	}
	return d
}

func (d decision) equal(other decision) bool {
	return d.mode == other.mode && slices.Equal(d.orders, other.orders)
}

func describe(g *guard.Guard) string {
	var actions []string
	for _, e := range commandsOf(g) {
		text, o := e.Action, e.Order
		if o.Place != (geom.Vec{}) {
			text += fmt.Sprintf(" at (%.1f, %.1f)", o.Place.X.Tiles(), o.Place.Y.Tiles())
		}
		if o.Pace != 0 {
			pace, _ := o.Pace.MarshalText() // every pace has a name
			text += ", pace " + string(pace)
		}
		if o.Ticks != 0 {
			text += " for " + inspect.Ticks(o.Ticks)
		}
		actions = append(actions, text)
	}
	if actions == nil {
		actions = []string{"no action"}
	}
	return g.ModeName() + ": " + strings.Join(actions, "; ")
}

// traced is one side's run of a seed, with its events.
type traced struct {
	*sim.Sim
	player *thief.Player
	events inspect.Events
}

// part plays a seed on both sides in step, until they decide differently. It returns nil if they never do.
func (c *Comparison) part(seed uint64) (*Parting, error) {
	level, err := c.Level(seed)
	if err != nil {
		return nil, err
	}
	trees, err := c.openTrees()
	var runs [2]traced
	for side := 0; side < len(runs) && err == nil; side++ {
		options := c.options(trees[side], seed)
		options.Trace = true
		if runs[side].Sim, err = sim.New(level, options); err == nil {
			runs[side].player, err = thief.New(c.Player, seed, false)
		}
	}
	a, b := &runs[0], &runs[1]
	for err == nil && a.World.Tick < c.Ticks && a.World.ThiefAbout() && b.World.ThiefAbout() {
		for side := 0; side < len(runs) && err == nil; side++ {
			r := &runs[side]
			err = r.Step(r.player.Input(r.Sim))
			r.events = session.KeepRecent(r.events, r.Events())
		}
		for i, g := range a.Guards {
			if !decisionOf(g).equal(decisionOf(b.Guards[i])) {
				return &Parting{seed, a.World.Tick, i + 1, session.GuardTitle(g), g.Body().Pos, [2]Choice{a.choice(i, b), b.choice(i, a)}}, err
			}
		}
	}
	return nil, err
}

func (t *traced) choice(i int, other *traced) Choice {
	a := session.Inspect(t.Guards[i], t.World)
	return Choice{describe(t.Guards[i]), a.Doings(), why.NotAs(a, session.Inspect(other.Guards[i], other.World), t.World.Tick), why.Now(a, t.events, words.Trace, world.Second)}
}
