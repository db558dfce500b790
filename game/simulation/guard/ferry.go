package guard

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// EventStation is the trace event for a hold's station being taken, lost, regained or given up.
const EventStation trace.Kind = "station"

// Hold is the instance that keeps a guard on station. It belongs to his mode, and not to a leaf.
type Hold struct {
	Command action.CommandID
	Station
	Event trace.ID // the last change to Station
}

// Station says whether a hold has him in place. Hand work is bound to one generation of it.
type Station struct {
	Hold       action.InstanceID // zero if there is no hold
	Generation uint32            // advances when the hold is lost, regained or ended
	Valid      bool
}

func (s Station) String() string {
	if s.Hold == 0 {
		return "none"
	}
	state := "lost"
	if s.Valid {
		state = "held"
	}
	return fmt.Sprintf("#%d gen %d %s", s.Hold, s.Generation, state)
}

// He loses his station further out than he regains it.
const (
	onStation  = geom.Tile / 8
	offStation = geom.Tile / 3
)

// knockTicks is about how far knockback will carry a body, in ticks at its present speed.
const knockTicks = 5

var (
	_ = register(command("Board", func(*Guard, *bt.Call) Order { return Order{Task: TaskBoard, Pace: Hurry} }))

	_ = register(command("Winch", func(g *Guard, _ *bt.Call) Order {
		return Order{Task: TaskWinch, Ticks: 4 * world.Second, Station: g.Facts().Station.Value}
	}))

	_ = register(bt.Condition("Holding", func(g *Guard, _ *bt.Call) bool { return g.Facts().Station.Read(g.env.log).Hold != 0 }))
	_ = register(bt.Condition("OnStation", func(g *Guard, _ *bt.Call) bool { return g.Facts().Station.Read(g.env.log).Valid }))
)

func (g *Guard) platform() int { return g.post.Crew - 1 }

// stationPos is just west of the winch, wherever the platform is now.
func (g *Guard) stationPos() geom.Vec {
	return g.env.World.Platforms.Winch(g.platform()).Sub(geom.Vec{X: geom.Tile * 3 / 4})
}

func refuseBoard(g *Guard, _ *entry) string {
	if g.post.Crew == 0 {
		return "he is not a platform's crew"
	}
	return ""
}

// boardingGoal is his station if he can get to it, and otherwise his post on the shore.
func (g *Guard) boardingGoal() (goal geom.Vec, aboard bool) {
	w := g.env.World
	platform := &w.Platforms.All[g.platform()]
	if w.Platforms.OnDeck(g.platform(), g.Body().Pos) || platform.Docked && platform.Dock == 0 {
		return g.stationPos(), true
	}
	return g.post.Pos, false
}

// runBoard is a move that ends by handing the mover to a hold. It waits on the shore for the platform.
func runBoard(g *Guard, e *entry) progress {
	goal, aboard := g.boardingGoal()
	switch pos := g.Body().Pos; {
	case aboard && pos.Within(goal, offStation):
		g.takeStation(e)
		return ongoing
	case !aboard && pos.Within(goal, geom.Tile):
		g.halt()
		g.turnTowards(g.env.World.Platforms.Winch(g.platform()))
		return ongoing
	}
	if p := runMove(g, e); p.failure != "" {
		return p
	} else if p.over {
		startMove(g, e)
	}
	return ongoing
}

func (g *Guard) takeStation(move *entry) {
	g.Motion.Path = g.Motion.Path[:0]
	g.Motion.Query.Withdraw()
	command, instance := g.env.Ledger.Handoff(g.Agent, move.Instance, g.now(), "Hold", Order{Task: TaskHold})
	g.Hold.Command, g.Hold.Hold = command, instance
	g.changeStation(true, "taken")
}

func (g *Guard) changeStation(valid bool, what string) {
	g.Hold.Generation++
	g.Hold.Valid = valid
	if event := g.env.log.Add(EventStation); event != nil {
		event.Instance, event.Generation, event.Status = uint64(g.Hold.Hold), g.Hold.Generation, what
	}
	g.Hold.Event = g.env.log.Cause()
}

// checkStation runs before any executor, so that hand work stops on the very tick that he is shoved.
func (g *Guard) checkStation() {
	if g.Hold.Hold == 0 {
		return
	}
	g.env.log.Because(0)
	pos, station := g.Body().Pos, g.stationPos()
	landing := pos.Add(g.Body().Knock.Scale(knockTicks, 1))
	steady := pos.Within(station, offStation+onStation) && landing.Within(station, offStation+onStation)
	switch {
	case g.Hold.Valid && !steady:
		g.notePerception("he was shoved off his station")
		g.changeStation(false, "lost")
	case !g.Hold.Valid && steady && pos.Within(station, onStation):
		g.env.log.Because(g.Hold.Event)
		g.changeStation(true, "regained")
	}
}

// runHold keeps correcting his position. It gives up only if the platform has left without him.
func runHold(g *Guard, _ *entry) progress {
	body := g.Body()
	if _, aboard := g.boardingGoal(); !aboard && !body.Pos.Within(g.stationPos(), 3*geom.Tile) {
		g.endHold()
		return ongoing
	}
	correction := g.stationPos().Sub(body.Pos)
	if correction.Within(geom.Vec{}, onStation/2) || g.Facts().Staggered.Value {
		correction = geom.Vec{}
	}
	g.accelerate(correction.Scale(1, 4).Limit(Walk.Speed()))
	body.Facing = body.Facing.Turn(geom.East, calmTurn)
	return ongoing
}

func (g *Guard) endHold() {
	if g.Hold.Hold == 0 {
		return
	}
	g.env.Ledger.Cancel(g.Agent, g.Hold.Command, g.now())
	g.changeStation(false, "ended")
	g.Hold.Command, g.Hold.Hold = 0, 0
}

func refuseWinch(g *Guard, e *entry) string {
	if !g.Hold.Valid || e.Order.Station != g.Hold.Station {
		return "he is off his station"
	}
	return ""
}

func runWinch(g *Guard, e *entry) progress {
	if reason := refuseWinch(g, e); reason != "" {
		g.env.log.Because(g.Hold.Event)
		return progress{true, reason}
	}
	if w := g.env.World; !w.Platforms.All[g.platform()].Docked {
		g.effect(e, Hands, "winch")
		w.Platforms.WorkWinch(g.platform())
	}
	return runTimed(g, e)
}
