package guard

import (
	"slices"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Noticing what is amiss: dark lamps, bodies, and a thief who ducks into hiding.

// Matter is something amiss that stays on a guard's mind until he has dealt with it.
type Matter uint8

// The matters.
const (
	darkLamp Matter = iota
	fallenMan
	takenCover

	matterCount
)

func (m Matter) in(f *Facts) *blackboard.Entry[Place] {
	return [...]*blackboard.Entry[Place]{darkLamp: &f.DarkLamp, fallenMan: &f.Body, takenCover: &f.Hideout}[m]
}

// matterLeaves registers the condition for a matter, and the instant that closes it.
func matterLeaves(m Matter, condition, closer string) node {
	register(bt.Condition(condition, func(g *Guard, _ *bt.Call) bool {
		m.in(g.Facts()).Read(g.Log())
		return g.Agenda.pending(m)
	}))
	return register(bt.Instant(closer, func(g *Guard, _ *bt.Call) bt.Status {
		g.Agenda.dealWith(m)
		return bt.Success
	}))
}

var (
	_ = matterLeaves(darkLamp, "DarkLamp", "LampDone")
	_ = matterLeaves(fallenMan, "FoundBody", "BodyDone")
	_ = matterLeaves(takenCover, "SawHimHide", "HideoutDone")
)

// disturbances lists, once a tick, the few things that every guard would otherwise have to look for.
type disturbances struct {
	tick   int64
	fallen []world.BodyID
	dark   []int
}

func (env *Env) disturbances() *disturbances {
	a, w := &env.amiss, env.World
	if a.tick == w.Tick {
		return a
	}
	a.tick, a.fallen, a.dark = w.Tick, a.fallen[:0], a.dark[:0]
	for id := world.ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		if body := &w.Bodies[id]; body.Lying() && !body.Found {
			a.fallen = append(a.fallen, id)
		}
	}
	for i, lamp := range w.Lamps.All {
		if lamp.Out && w.Tick-lamp.Since > world.Second {
			a.dark = append(a.dark, i)
		}
	}
	return a
}

// Fall is one fall of one guard.
type Fall struct {
	Guard world.BodyID
	Tick  int64
}

// lookOver notices bodies and dark lamps, a few times a second.
func (s *Senses) lookOver(facts *Facts) {
	const every = 8
	if (s.g.Now()+int64(s.g.BodyID))%every != 0 || facts.Tracking.Value || !s.g.CanSee() {
		return
	}
	if !s.g.Agenda.pending(fallenMan) {
		s.seeBodies(facts)
	}
	if !s.g.kind.Animal {
		s.seeLamps(facts)
	}
}

// seeBodies finds one at the end of his cone if it is lit, half as far off in the dark, and on any side at his feet.
func (s *Senses) seeBodies(facts *Facts) {
	w, pos := s.g.env.World, s.g.Body().Pos
	for _, id := range s.g.env.disturbances().fallen {
		body := &w.Bodies[id]
		fall := Fall{id, body.LastHit.Tick}
		underfoot := body.Pos.Within(pos, geom.Tile*3/2) && w.Terrain.InSight(pos, body.Pos)
		inView := w.Terrain.Covers(s.g.Cone(), body.Pos) && (body.Pos.Within(pos, s.g.Cone().Reach/2) || w.Lamps.Light(body.Pos) >= world.FullLight/8)
		if (underfoot || inView) && !slices.Contains(s.Falls[:], fall) {
			remember(s.Falls[:], fall)
			s.g.Perceive("he saw a body")
			renew(&facts.Body, "body", Place{true, body.Pos}, s.g.Stamp(byFallenMan))
			s.suspect(facts, body.Pos, s.g.Stamp(byFallenMan))
			return
		}
	}
}

func (s *Senses) seeLamps(facts *Facts) {
	w, cone, lamps := s.g.env.World, s.g.Cone(), s.g.env.World.Level().Lamps
	// A lamp may hang on a wall, so the line is drawn from it.
	inView := func(lamp geom.Vec) bool {
		return lamp.Within(cone.Origin, cone.Reach) && cone.Facing.Gap(lamp.Sub(cone.Origin).Angle()) <= cone.Spread && w.Terrain.InSight(lamp, cone.Origin)
	}
	if known := facts.DarkLamp.Value; known.Known {
		if inView(known.Pos) && !slices.ContainsFunc(s.g.env.disturbances().dark, func(i int) bool { return lamps[i].Pos == known.Pos }) {
			s.g.Perceive("he saw that the lamp is no longer out")
			facts.DarkLamp.Write("dark_lamp", Place{}, s.g.Stamp(bySight))
		}
		if s.g.Agenda.pending(darkLamp) {
			return
		}
	}
	for _, i := range s.g.env.disturbances().dark {
		// After one that he could not light, he leaves the lamps alone for a while.
		if inView(lamps[i].Pos) && (!facts.DarkLamp.Value.Known || facts.DarkLamp.Age(s.g.Now()) > memoryTime/4) {
			s.g.Perceive("he saw that a lamp is out")
			renew(&facts.DarkLamp, "dark_lamp", Place{true, lamps[i].Pos}, s.g.Stamp(bySight))
			return
		}
	}
}

// seeHimHide is for the tick on which the thief leaves his view. Only a guard who had already taken notice marks where.
func (s *Senses) seeHimHide(facts *Facts) {
	w := s.g.env.World
	thief := &w.Bodies[world.ThiefBody]
	if thief.Hideout == 0 || !facts.Suspicious.Value && !facts.Tracking.Value {
		return
	}
	s.g.Perceive("he saw the player hide")
	s.loseTrack(facts, byHiding)
	renew(&facts.Hideout, "hideout", Place{true, w.Hideouts.Point(thief.Hideout-1, thief.Pos)}, s.g.Stamp(byHiding))
	s.suspect(facts, thief.Pos, s.g.Stamp(byHiding))
}
