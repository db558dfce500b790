package guard

import (
	"slices"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Reading the thief: how he fights, where he is making for, and what he has taken.

// flurryGap is the longest pause between two strikes that a guard takes for one flurry.
const flurryGap = 2 * world.Second

// Flurry counts the strikes that a guard has seen the thief make in a row.
type Flurry struct {
	Strikes int32
	Last    int32 // the tick of the last
	Event   trace.ID
}

// isKnown reports whether he has ever seen a strike, or been warned of one.
func (f *Flurry) isKnown() bool { return f.Strikes > 0 }

var readingWords = []Word{
	number("thief_strikes", "The strikes that he has seen or felt in a row, each within 2 s of the last", func(g *Guard) float64 { return float64(g.Senses.strikes()) }),
	truth("thief_repeats", "That is enough for him to expect another: 4 on easy, 2 on normal and 1 on hard", func(g *Guard) bool {
		return g.Senses.strikes() >= g.env.World.Difficulty.Pick(4, 2, 1)
	}),
	truth("thief_is_armed", "He has seen the thief strike, or been warned by one who has. Never on easy", func(g *Guard) bool {
		g.Log().Read(&g.Senses.Flurry, g.Senses.Flurry.Event)
		return g.Senses.Flurry.isKnown() && g.env.World.Difficulty != world.Easy
	}).steady(),
	truth("thief_is_open", "He has just seen the thief strike, and could land a blow before the next", func(g *Guard) bool {
		return g.Senses.strikes() > 0 && g.Now()-int64(g.Senses.Flurry.Last) < world.Second/5
	}),
	truth("thief_rushes", "The thief is coming at him, and will be in reach with his dagger before a swing could land", func(g *Guard) bool {
		last, pos := g.Facts().LastKnown.Read(g.Log()).Pos, g.Body().Pos
		soon := g.Arms.anticipate(g.Arms.nextWindUp() / 2)
		return g.targetWithin(3*geom.Tile) && soon.Dist(pos) < last.Dist(pos) && soon.Within(pos, 2*geom.Tile)
	}),
	truth("parries", "His weapon can parry", func(g *Guard) bool { return g.kind.weapon.parries }).steady(),
	truth("parried", "He has turned a blow aside in the last third of a second", func(g *Guard) bool {
		hit := g.lastParry()
		if hit != nil {
			g.Log().Read(&g.Body().Parrying, hit.Event)
		}
		return hit != nil
	}),
	truth("startled", "He has just heard steps within 3, or been bumped into. Never on easy", func(g *Guard) bool {
		if g.Facts().Lead.Read(g.Log()); g.hasJustSensedHim() {
			restless(g, 0)
		}
		return g.isStartled()
	}).steady(),
	truth("lost_in_smoke", "He lost the thief in smoke, which still hangs", func(g *Guard) bool {
		tracking := &g.Facts().Tracking
		return !tracking.Read(g.Log()) && tracking.Source == bySmoke && tracking.Age(g.Now()) < world.CloudTime && len(g.env.World.Clouds) > 0
	}),
	truth("loot_missed", "He has seen that the loot is gone, or been told", func(g *Guard) bool { return g.Facts().Theft.Read(g.Log()) }).steady(),
	number("loot_missed_for", "Seconds since he learnt that", func(g *Guard) float64 {
		if theft := &g.Facts().Theft; theft.Read(g.Log()) {
			return seconds(theft.Age(g.Now()))
		}
		return never
	}).timed(),
}

// lastParry returns the blow that he has turned aside in the last third of a second, or nil.
func (g *Guard) lastParry() *world.Hit {
	hits := g.env.World.Hits
	for i := len(hits) - 1; i >= 0 && g.Now()-hits[i].Tick < world.Second/3; i-- {
		if hits[i].On == g.BodyID && hits[i].Parried {
			return &hits[i]
		}
	}
	return nil
}

// isAtHisBack reports whether steps at a place are near enough to make him spin round.
func (g *Guard) isAtHisBack(steps geom.Vec) bool {
	return g.env.World.Difficulty != world.Easy && g.Body().Pos.Within(steps, 3*geom.Tile)
}

// hasJustSensedHim reports whether his lead is a step or a bump of a moment ago.
func (g *Guard) hasJustSensedHim() bool {
	lead := &g.Facts().Lead
	return lead.Value.Known && lead.Age(g.Now()) < world.Second*2/3 && (lead.Source == string(world.Footsteps) || lead.Source == byTouch)
}

func (g *Guard) isStartled() bool {
	return g.hasJustSensedHim() && g.isAtHisBack(g.Facts().Lead.Value.Pos)
}

func (s *Senses) strikes() int {
	if s.g.Log().Read(&s.Flurry, s.Flurry.Event); s.g.Now()-int64(s.Flurry.Last) > flurryGap {
		return 0
	}
	return int(s.Flurry.Strikes)
}

// watchThief is for a guard who is tracking the thief. It counts his strikes, and sees what he carries.
func (s *Senses) watchThief(facts *Facts) {
	thief, now := &s.g.env.World.Thief, s.g.Now()
	if thief.Struck == now && (facts.Visible.Value || facts.Tracking.Source == byBlow && facts.Tracking.Updated == now) {
		count := s.strikes()
		s.g.Perceive("he saw the player strike")
		s.Flurry = Flurry{int32(count + 1), int32(now), s.g.Log().Cause()}
	}
	if thief.HasLoot && facts.Visible.Value && !facts.Theft.Value {
		s.g.Perceive("he saw that the player has the loot")
		facts.Theft.Write("theft", true, s.g.Stamp(bySight))
	}
}

// seeLoot notices that it is gone, or back.
func (s *Senses) seeLoot(facts *Facts) {
	w := s.g.env.World
	if w.Thief.HasLoot == facts.Theft.Value || !s.g.makesOut(w.Level().Loot) {
		return
	}
	if !w.Thief.HasLoot {
		s.g.Perceive("he saw that the loot is in its place")
		facts.Theft.Write("theft", false, s.g.Stamp(bySight))
		return
	}
	s.g.Perceive("he saw that the loot is gone")
	facts.Theft.Write("theft", true, s.g.Stamp(byTheft))
	s.suspect(facts, w.Level().Loot, s.g.Stamp(byTheft))
}

// thiefsGoal is the nearer of the places that the thief must still come to.
func thiefsGoal(g *Guard) Place {
	exit := Place{true, g.env.World.Level().Exit}
	if g.Facts().Theft.Read(g.Log()) {
		return exit
	}
	return nearer(g.Body().Pos, exit, g.env.World.Level().Loot)
}

// beyondSmoke is where the thief must come out, if he keeps on as he was last seen going, or else away from the guard.
func beyondSmoke(g *Guard) Place {
	const stride, strides = geom.Tile / 2, 16
	w, last := g.env.World, g.Facts().LastKnown.Read(g.Log())
	way, at := g.Senses.Drift, last.Pos
	if way.IsZero() {
		way = at.Sub(g.Body().Pos)
	}
	inSmoke := func(c world.Cloud) bool { return c.Pos.Within(at, world.Smoke.Radius()+geom.Tile) }
	for i := 0; i < strides && (i < strides/2 || slices.ContainsFunc(w.Clouds, inSmoke)); i++ {
		if next := at.Add(way.Resize(stride)); w.Paths.Walkable(at, next) {
			at = next
		}
	}
	return Place{last.Known, at}
}

// headOff is where a guard at a run would meet a thief who keeps on as he is going, at most a second from now.
func (a *Arms) headOff() geom.Vec {
	last := a.g.Facts().LastKnown.Value.Pos
	ahead := a.anticipate(min(world.Second, int64(a.g.Body().Pos.Dist(last)/Run.Speed())))
	if a.g.env.World.Paths.Walkable(last, ahead) {
		return ahead
	}
	return last
}

// encircling is the bearing from the thief at which he would stand: his own, turned away from the others who are close
// to him. It stays as it is once they are spread out, or if there is no room, so that he does not shuffle to and fro.
func (a *Arms) encircling(thief geom.Vec, distance geom.Length) geom.Angle {
	const room, slack, most = 100 * geom.Degree, 25 * geom.Degree, 2
	g, w := a.g, a.g.env.World
	own, push, others := g.Body().Pos.Sub(thief).Angle(), 0, 0
	for id := range w.Near(thief, 4*geom.Tile) {
		if !g.isAwareOf(id) {
			continue
		}
		if others++; others > most {
			return own
		}
		if bearing := w.Bodies[id].Pos.Sub(thief).Angle(); own.Gap(bearing) < room && own-bearing < geom.West {
			push += int(room - own.Gap(bearing))
		} else if own.Gap(bearing) < room {
			push -= int(room - own.Gap(bearing))
		}
	}
	push -= max(-int(slack), min(push, int(slack)))
	if turned := own + geom.Angle(push/2); w.Paths.Walkable(g.Body().Pos, thief.Add(turned.Vec(distance))) {
		return turned
	}
	return own
}
