package main

import (
	"cmp"
	"errors"
	"slices"

	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// picture is taken on the first tick on which ready is true of some guard, who
// is then pinned. Without ready, it is the level's opening.
type picture struct {
	file, level string
	page        string   // of the overlay, if it is open
	workshop    []string // the controls to click there, if it is open
	solved      int64    // ticks of the level's solution to play first
	ready       func(*world.World, *guard.Guard) bool
}

const title, editor, animation = "title.png", "editor.png", "play.gif"

// The animation begins a while before its scene.
const filmBefore, filmLength = 4 * world.Second, 7 * world.Second

var pictures = []picture{
	{file: title},
	{file: editor},
	{file: "start.png", level: "orchard"},
	{file: "fight.png", ready: func(w *world.World, g *guard.Guard) bool {
		return w.Tick-g.Body().LastHit.Tick == 5 && lit(w) && sideBySide(w, g) && inOpenOrder(w, 1) && !w.Thief.HasLoot
	}},
	{file: "overlay.png", page: "Tree", ready: swinging},
	{file: animation, page: "Tree", ready: swinging},
	{file: "mind.png", page: "Mind", ready: func(w *world.World, g *guard.Guard) bool {
		return twoThirdsThrough(w, g, guard.TaskAim) && g.Facts().Visible.Value && lit(w) &&
			!g.Body().Pos.Within(w.ThiefPos(), 4*geom.Tile) && inOpenOrder(w, 2)
	}},
	{file: "workshop.png", workshop: []string{"workshop.page.Modes", "workshop.mode.engage"}, ready: swinging},
	{file: "machine.png", workshop: []string{"workshop.page.Work", "workshop.file", "menu.attack.scxml", "machine.line.Approaching.2"}, ready: swinging},
	{file: "ferry.png", level: "ferry", page: "Tree", ready: func(w *world.World, g *guard.Guard) bool {
		return g.Doing(guard.TaskWinch) != nil && w.Platforms.All[0].Turns == 60
	}},
	postcard("orchard", 18), postcard("courtyard", 20), postcard("ferry", 12),
	postcard("crypt", 19), postcard("lodge", 50), postcard("palace", 42),
}

func swinging(w *world.World, g *guard.Guard) bool {
	return twoThirdsThrough(w, g, guard.TaskSwing) && g.Kind().Name == "swordsman" && lit(w) && inOpenOrder(w, 1) &&
		w.Terrain.Covers(g.Arms.Ground, w.ThiefPos()) && w.Bodies[world.ThiefBody].Health > 1
}

func sideBySide(w *world.World, g *guard.Guard) bool {
	gap := w.ThiefPos().Sub(g.Body().Pos)
	return max(gap.X, -gap.X) > geom.Tile*9/10 && max(gap.Y, -gap.Y) < geom.Tile*3/4
}

// inOpenOrder wants at least so many guards near the thief, and each clear of the others.
func inOpenOrder(w *world.World, least int) bool {
	var near []geom.Vec
	for id := range w.Bodies {
		if body := &w.Bodies[id]; body.Alive() && body.Pos.Within(w.ThiefPos(), 7*geom.Tile) {
			if slices.ContainsFunc(near, func(p geom.Vec) bool { return p.Within(body.Pos, geom.Tile*9/10) }) {
				return false
			}
			near = append(near, body.Pos)
		}
	}
	return len(near) > least
}

// unhurt wants the screen free of the red flash of the thief's being hit.
func unhurt(w *world.World) bool {
	return w.ThiefAbout() && w.Tick-w.Bodies[world.ThiefBody].LastHit.Tick > world.Second
}

func lit(w *world.World) bool { return w.Thief.Light > world.LitFrom && unhurt(w) }

func twoThirdsThrough(w *world.World, g *guard.Guard, task guard.Task) bool {
	return g.Doing(task) != nil && w.Tick-g.Arms.Began == g.WindUp()*2/3
}

// moment is where in the bot's runs a picture's scene comes about.
type moment struct {
	seed  uint64
	tick  int64
	guard world.BodyID
	place geom.Vec // the middle of the thief's way, while he is filmed
}

func (p picture) open(seed uint64) (*session.Session, error) {
	level, err := levels.Open(cmp.Or(p.level, "courtyard"))
	if err != nil {
		return nil, err
	}
	if p.solved > 0 {
		return solve(level, p.solved)
	}
	return session.New(level, sim.Options{Seed: seed}, p.ready != nil)
}

func (p picture) find(seed uint64) (moment, error) {
	const seeds = 200
	if p.ready == nil {
		return moment{seed: seed}, nil
	}
	for last := seed + seeds; seed < last; seed++ {
		s, err := p.open(seed)
		if err != nil {
			return moment{}, err
		}
		if at, found, err := p.findIn(s); found || err != nil {
			at.seed = seed
			return at, err
		}
	}
	return moment{}, errors.New("the scene never came about")
}

// findIn plays a run until the scene comes about. One that is filmed must also stay in view of a still camera.
func (p picture) findIn(s *session.Session) (at moment, found bool, err error) {
	const patience = 2 * 60 * world.Second
	var trail []geom.Vec
	for w := s.Sim.World; err == nil && w.Tick < patience && w.ThiefAbout(); err = s.Step(world.Input{}) {
		trail = append(trail, w.ThiefPos())
		if i := slices.IndexFunc(s.Sim.Guards, func(g *guard.Guard) bool { return p.ready(w, g) }); i >= 0 && at.tick == 0 && w.Tick > filmBefore {
			if at.tick, at.guard = w.Tick, s.Sim.Guards[i].BodyID; p.file != animation {
				return at, true, nil
			}
		}
		if at.tick > 0 && w.Tick == at.tick-filmBefore+filmLength {
			if at.place, found = framed(trail[at.tick-filmBefore:]); found {
				return at, true, nil
			}
			at.tick = 0
		}
	}
	return at, false, err
}

// framed returns the middle of a trail, and whether all of it would be seen beside the overlay.
func framed(trail []geom.Vec) (geom.Vec, bool) {
	const width, height = 18 * geom.Tile, 8 * geom.Tile
	low, high := trail[0], trail[0]
	for _, p := range trail {
		low, high = geom.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, geom.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low.Add(high).Scale(1, 2), high.X-low.X <= width && high.Y-low.Y <= height
}
