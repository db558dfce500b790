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

var pictures = []picture{
	{file: title},
	{file: editor},
	{file: "start.png", level: "orchard"},
	{file: "fight.png", ready: func(w *world.World, g *guard.Guard) bool {
		return w.Tick-g.Body().LastHit.Tick == 5 && lit(w) && sideBySide(w, g)
	}},
	{file: "overlay.png", page: "Tree", ready: swinging},
	{file: animation, page: "Tree", ready: swinging},
	{file: "mind.png", page: "Mind", ready: func(w *world.World, g *guard.Guard) bool {
		return twoThirdsThrough(w, g, guard.TaskAim) && g.Facts().Visible.Value && unhurt(w)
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
	return twoThirdsThrough(w, g, guard.TaskSwing) && g.Kind().Name == "swordsman" && lit(w) && sideBySide(w, g) &&
		w.Bodies[world.ThiefBody].Health == world.ThiefHealth
}

func sideBySide(w *world.World, g *guard.Guard) bool {
	gap := w.ThiefPos().Sub(g.Body().Pos)
	return max(gap.X, -gap.X) > geom.Tile*9/10 && max(gap.Y, -gap.Y) < geom.Tile*3/4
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
	place geom.Vec // the middle of the thief's last few seconds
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
	const seeds, patience = 40, 2 * 60 * world.Second
	if p.ready == nil {
		return moment{seed: seed}, nil
	}
	for last := seed + seeds; seed < last; seed++ {
		var trail []geom.Vec
		s, err := p.open(seed)
		for ; err == nil && s.Sim.World.Tick < patience; err = s.Step(world.Input{}) {
			w := s.Sim.World
			trail = append(trail, w.ThiefPos())
			if i := slices.IndexFunc(s.Sim.Guards, func(g *guard.Guard) bool { return p.ready(w, g) }); i >= 0 {
				ends := trail[w.Tick].Add(trail[max(0, w.Tick-3*world.Second)])
				return moment{seed, w.Tick, s.Sim.Guards[i].BodyID, geom.Vec{X: ends.X / 2, Y: ends.Y / 2}}, nil
			}
		}
		if err != nil {
			return moment{}, err
		}
	}
	return moment{}, errors.New("the scene never came about")
}
