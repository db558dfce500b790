package guard

import (
	"slices"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Noticing what is amiss: dark lamps, bodies, open doors, empty posts, and a thief who ducks into hiding.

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
	}).Steady())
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
	fallen []world.BodyID
	dark   []int
	ajar   []int          // doors that the thief has left open
	absent []world.BodyID // sentries who have fallen
}

func (a *disturbances) survey(env *Env) {
	w := env.World
	a.fallen, a.dark, a.ajar, a.absent = a.fallen[:0], a.dark[:0], a.ajar[:0], a.absent[:0]
	for id := world.ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		body := &w.Bodies[id]
		if body.Alive() || body.Gone || body.Found {
			continue
		}
		if body.Lying() {
			a.fallen = append(a.fallen, id)
		}
		if post := env.guard(id).post; len(post.Route) == 0 && post.Crew == 0 && !env.guard(id).kind.paired {
			a.absent = append(a.absent, id)
		}
	}
	for i := range w.Doors.All {
		if door := &w.Doors.All[i]; door.LeftOpen && w.Tick-door.Since > 2*world.Second {
			a.ajar = append(a.ajar, i)
		}
	}
	for i, lamp := range w.Lamps.All {
		if lamp.Out && w.Tick-lamp.Since > world.Second {
			a.dark = append(a.dark, i)
		}
	}
}

// Fall is one fall of one guard. His ID is negated if it is only his empty post that was seen.
type Fall struct {
	Guard world.BodyID
	Tick  int64
}

// looksOver reports whether a guard looks for what is amiss on a tick, as he does a few times a second.
func looksOver(id world.BodyID, tick int64) bool { return (tick+int64(id))%8 == 0 }

func (s *Senses) lookOver(facts *Facts) {
	if !looksOver(s.g.BodyID, s.g.Now()) || facts.Tracking.Value || !s.g.CanSee() {
		return
	}
	if !s.g.Agenda.pending(fallenMan) {
		s.seeBodies(facts)
	}
	if s.g.kind.Animal {
		return
	}
	s.seeLamps(facts)
	if s.g.env.World.Difficulty != world.Easy {
		s.seeLoot(facts)
		s.seeSigns(facts)
	}
}

// makesOut reports whether he would notice something amiss at a place: at the end of his cone if it is lit, and half as far off in the dark.
func (g *Guard) makesOut(p geom.Vec) bool {
	w, cone := g.env.World, g.Cone()
	return w.Terrain.Covers(cone, p) && (p.Within(cone.Origin, cone.Reach/2) || w.Lamps.Light(p) >= world.FullLight/8)
}

// seeSigns gives a guard on patrol a lead at a door that was shut, or at a post that has no sentry.
func (s *Senses) seeSigns(facts *Facts) {
	w, amiss := s.g.env.World, &s.g.env.amiss
	if s.g.Mode() != Patrol || !s.wantsLead(facts) {
		return
	}
	for _, i := range amiss.ajar {
		if at := w.Level().Doors[i].Centre(); w.Doors.All[i].LeftOpen && s.g.makesOut(at) {
			s.g.Perceive("he saw that a door has been opened")
			w.Doors.All[i].LeftOpen = false // it puzzles only the first who sees it
			s.offerLead(facts, at, byOpenDoor)
			return
		}
	}
	for _, id := range amiss.absent {
		absence := Fall{-id, w.Bodies[id].LastHit.Tick}
		if post := s.g.env.guard(id).post.Pos; s.g.makesOut(post) && !slices.Contains(s.Falls[:], absence) {
			remember(s.Falls[:], absence)
			s.g.Perceive("he saw that a post is empty")
			s.offerLead(facts, post, byEmptyPost)
			return
		}
	}
}

// seeBodies also finds one on any side at his feet.
func (s *Senses) seeBodies(facts *Facts) {
	w, pos := s.g.env.World, s.g.Body().Pos
	for _, id := range s.g.env.amiss.fallen {
		body := &w.Bodies[id]
		fall := Fall{id, body.LastHit.Tick}
		underfoot := body.Pos.Within(pos, geom.Tile*3/2) && w.Terrain.InSight(pos, body.Pos)
		if (underfoot || s.g.makesOut(body.Pos)) && !slices.Contains(s.Falls[:], fall) {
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
		if inView(known.Pos) && !slices.ContainsFunc(s.g.env.amiss.dark, func(i int) bool { return lamps[i].Pos == known.Pos }) {
			s.g.Perceive("he saw that the lamp is no longer out")
			facts.DarkLamp.Write("dark_lamp", Place{}, s.g.Stamp(bySight))
		}
		if s.g.Agenda.pending(darkLamp) {
			return
		}
	}
	for _, i := range s.g.env.amiss.dark {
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
