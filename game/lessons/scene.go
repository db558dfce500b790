package lessons

import (
	"image"
	"slices"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/assets/art"
)

// Scenes tick slowly, so that a walk is a handful of ticks.
const (
	tickRate     = 4
	cancelBudget = 3 // the ticks after which a cancel is a fault
)

// scene is a lesson's world. It records itself as it runs.
type scene struct {
	Recording
	now    int64
	guards []*guard
	extras []*body
	props  []*Prop
	script map[int64]func() // what befalls the guards before a tick

	runner bt.Runner[*guard]
	ledger *action.Ledger[order]
	log    trace.Log

	told       int      // how many events are in Lines
	tickBegan  trace.ID // the last event of the tick before
	tellsAsked bool     // a condition has a line each time that it is asked, and not just the first
}

func newScene() *scene {
	s := &scene{Recording: Recording{Clock: "Tick"}, script: map[int64]func(){}, log: trace.Log{Recording: true}}
	s.runner.Trace, s.ledger = &s.log, action.NewLedger[order](cancelBudget, &s.log)
	return s
}

// guard is the agent of every tree.
type guard struct {
	body
	*scene
	name, note string
	board      blackboard.Board[[]Fact]
	senses     []func()
	tree       bt.Instance[*guard] // between modes, the last that was installed
	result     bt.Status           // of the root, when last ticked
	answers    map[string]bool
	aborted    []bt.NodeID

	*executor // nil in a lesson without the ledger
	*thinker  // nil in a lesson without a mind
}

func build(root node) *bt.Tree[*guard] { return bt.MustBuild(root, bt.Options{TickRate: tickRate}) }

func (s *scene) guard(name string, x, y int, tree *bt.Tree[*guard]) *guard {
	g := &guard{scene: s, name: name, tree: tree.NewInstance(0), answers: map[string]bool{}}
	g.Figure = Figure{Who: art.Swordsman, At: image.Pt(x, y), Side: art.Right}
	g.board.Snapshot = uint64(s.now)
	s.guards = append(s.guards, g)
	return g
}

// knows gives him a fact, with its first value.
func (g *guard) knows(name, source string, value any) {
	g.board.Facts = append(g.board.Facts, Fact{Name: name, Entry: blackboard.Entry[any]{Value: value, Source: source}})
}

// watches gives him a fact that perception writes before each round.
func (g *guard) watches(name, source string, sense func() bool) {
	g.knows(name, source, sense())
	g.senses = append(g.senses, func() { g.write(name, source, sense()) })
}

func (g *guard) fact(name string) *Fact {
	return &g.board.Facts[slices.IndexFunc(g.board.Facts, func(f Fact) bool { return f.Name == name })]
}

func (g *guard) write(name, source string, value any) {
	fact := *g.fact(name) // a copy, because two lessons write during a round
	fact.Write(name, value, blackboard.Stamp{Source: source, Tick: g.now, Log: &g.log})
	*g.fact(name) = fact
}

func (g *guard) believes(name string) bool { return g.fact(name).Read(&g.log) == true }

// step runs one tick: the script, and then for each guard perception, a round of decisions and the host's work.
func (s *scene) step() {
	s.now, s.tickBegan = s.now+1, s.log.Last
	for _, g := range s.guards {
		g.Pose, g.aborted = art.Stand, nil
	}
	for _, b := range s.extras {
		b.Pose = art.Stand
	}
	if direction := s.script[s.now]; direction != nil {
		direction()
	}
	for _, b := range s.extras {
		for range b.pace {
			b.stepTo(b.goal)
		}
	}
	for _, g := range s.guards {
		s.log.Begin(s.now, g.name)
		s.log.OnSnapshot(g.board.Snapshot + 1)
		for _, sense := range g.senses {
			sense()
		}
		g.catchUp()
		g.board.BeginRound()
		g.decide()
		g.board.EndRound()
		if g.catchUp(); g.executor != nil {
			g.execute()
		}
	}
	s.capture()
}

// decide ticks his tree. An error has its event in the trace already, and costs him only the tick.
func (g *guard) decide() {
	if g.thinker != nil {
		g.think()
		return
	}
	result, err := g.runner.Tick(g.tree, g, g.now)
	if err == nil && (result.Status != bt.Running || g.result != bt.Running) {
		g.log.Add(trace.Result).Status = result.Status.String()
	}
	g.result = result.Status
}
