package lessons

import (
	"image"
	"slices"
	"time"

	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/assets/art"
)

// Scenes tick slowly, so that a walk is a handful of ticks.
const (
	tickRate    = 4
	cancelTicks = 3 // after which a cancel is a fault
)

// scene is a lesson's world. It records itself as it runs.
type scene struct {
	Recording
	now    int64
	guards []*guard
	extras []*body
	props  []*Prop
	script map[int64]func() // what befalls the guards before a tick

	config  agent.Config[*guard, order]
	runtime *agent.Runtime[*guard, order]
}

func newScene() *scene {
	return &scene{Recording: Recording{Clock: "Tick"}, script: map[int64]func(){}, config: agent.Config[*guard, order]{
		TickRate: tickRate, CancelTimeout: cancelTicks * time.Second / tickRate,
		Sense: func(g *guard) {
			for _, sense := range g.senses {
				sense()
			}
		},
	}}
}

// guard is the agent of every lesson.
type guard struct {
	agent.Agent[*guard, order]
	Board blackboard.Board[facts]
	Work  blackboard.Board[work] // which the runtime does not freeze, as it is not his first

	body
	scene  *scene
	senses []func()
	note   func() string // optional; a few words on what the panels do not show
}

type flag = blackboard.Entry[bool]

// facts are those of all the lessons. A guard's view has only the ones that have a source.
type facts struct {
	ThiefSeen, Wounded, Stunned, Alarm, Noise, AllQuiet flag
	DoorOpen, FrontOpen, SideOpen, Holding, OnStation   flag
}

// work is what leaves write, which they may not do to facts.
type work struct {
	Heading   blackboard.Entry[string]
	Whistling flag
}

func build(root node) *bt.Tree[*guard] { return bt.MustBuild(root, bt.Options{TickRate: tickRate}) }

// guard adds one who runs a single tree.
func (s *scene) guard(name string, x, y int, tree *bt.Tree[*guard]) *guard {
	return s.guardOf(agent.Kind[*guard]{Name: name, Tree: tree}, x, y)
}

// guardOf adds the one guard of a kind, who goes by its name.
func (s *scene) guardOf(kind agent.Kind[*guard], x, y int) *guard {
	g := &guard{scene: s, body: body{Figure: Figure{Who: art.Swordsman, At: image.Pt(x, y), Side: art.Right}}}
	g.Board.Snapshot = uint64(s.now)
	s.guards, s.config.Kinds = append(s.guards, g), append(s.config.Kinds, kind)
	return g
}

func (g *guard) fact(name string) *flag {
	for known, entry := range g.Board.All() {
		if known == name {
			return entry.(*flag)
		}
	}
	panic("there is no fact called " + name)
}

// watches gives him a fact that perception writes when it changes.
func (g *guard) watches(name, source string, sense func() bool) {
	fact := g.fact(name)
	fact.Value, fact.Source = sense(), source
	g.senses = append(g.senses, func() {
		if now := sense(); now != fact.Value {
			g.Log().Because(0)
			fact.Write(name, now, g.Stamp(source))
		}
	})
}

func (g *guard) believes(name string) bool { return g.fact(name).Read(g.Log()) }

// start puts the guards in a runtime, and follows the script's direction for the tick that the scene is on.
func (s *scene) start() (err error) {
	if s.runtime, err = agent.New(s.config); err != nil {
		return err
	}
	for i, g := range s.guards {
		if err := s.runtime.Add(g, s.config.Kinds[i].Name, s.config.Kinds[i].Name); err != nil {
			return err
		}
	}
	s.direct()
	s.capture()
	return nil
}

func (s *scene) direct() {
	s.runtime.Begin(s.now)
	if direction := s.script[s.now]; direction != nil {
		direction()
	}
}

// step runs one tick: the script, and then the runtime's phases, with a moment after the decisions and one at the end.
func (s *scene) step() {
	s.now++
	for _, g := range s.guards {
		g.Pose = art.Stand
	}
	for _, b := range s.extras {
		b.Pose = art.Stand
	}
	s.direct()
	for _, b := range s.extras {
		for range b.pace {
			b.stepTo(b.goal)
		}
	}
	_, _ = s.runtime.Think() // a tree's error is in the trace, and stops only its guard
	if s.config.Executors != nil {
		s.capture()
	}
	s.runtime.Answer()
	s.runtime.Act()
	s.capture()
}

// capture records the present moment. A leaf may call it, so that a caption can stop part of the way through a round.
func (s *scene) capture() {
	defer s.runtime.Log().Because(s.runtime.Log().Cause()) // a view reads facts
	s.Trace = s.runtime.Events()
	m := Moment{Tick: s.now, Events: len(s.Trace)}
	for _, g := range s.guards {
		view := inspect.Of(&g.Agent)
		written, _ := inspect.FactsOf(&g.Work)
		view.Probe = nil // it is the live one
		view.Facts = slices.DeleteFunc(append(view.Facts, written...), func(f inspect.Fact) bool { return f.Source == "" })
		if view.Remark = ""; g.note != nil {
			view.Remark = g.note()
		}
		m.Figures, m.Guards = append(m.Figures, g.Figure), append(m.Guards, view)
	}
	for _, b := range s.extras {
		m.Figures = append(m.Figures, b.Figure)
	}
	for _, p := range s.props {
		m.Props = append(m.Props, *p)
	}
	s.Moments = append(s.Moments, m)
}
