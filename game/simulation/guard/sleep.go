package guard

import (
	"math"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/utility"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// longestSleep is far enough off to be never, and near enough to add to.
const longestSleep = 1 << 40

// leeway is how much can change before a guard's round might go otherwise. Each word that the round reads narrows it.
type leeway struct {
	ticks float64
	tiles float64 // of his own movement
	// His scores move by at most so many thousandths a tick, and so many more through rounding.
	drift, rounding float64
}

func anyLeeway() leeway { return leeway{ticks: longestSleep, tiles: 1 << 16} }

// The ways in which a word can change while none of his facts does.
func restless(g *Guard, _ float64) { g.env.leeway.ticks = 0 }
func byTime(g *Guard, seconds float64) {
	g.env.leeway.ticks = min(g.env.leeway.ticks, seconds*world.Second)
}
func byPlace(g *Guard, tiles float64) { g.env.leeway.tiles = min(g.env.leeway.tiles, tiles) }

// steady marks a word that changes only along with an event of his own.
func (w Word) steady() Word {
	w.Leeway = nil
	return w
}

// timed marks one that is steady but for counting seconds.
func (w Word) timed() Word {
	w.Leeway, w.isTimed = byTime, true
	return w
}

// placed marks a distance to something that is steady.
func (w Word) placed() Word {
	w.Leeway = byPlace
	return w
}

// Tether is how far a guard can go while he sleeps, and what his senses must wake for.
type Tether struct {
	From       geom.Vec    `json:",omitzero"`
	Length     geom.Length `json:",omitempty"`
	Patrolling bool        `json:",omitempty"`
	Minds      Signs       `json:",omitempty"`
}

func (env *Env) sleeper() *agent.Sleeper[*Guard] {
	return &agent.Sleeper[*Guard]{Mind: mindSleepsUntil, Senses: sensesSleepUntil, Disturbed: env.disturbed}
}

// mindSleepsUntil keeps awake a guard whose senses can renew a fact without changing it, since that changes its age.
func mindSleepsUntil(g *Guard) int64 {
	l, facts := &g.env.leeway, g.Facts()
	if facts.Visible.Value || facts.Visible.Pinned || facts.Tracking.Value || g.Senses.Suspicion > 0 || g.hearing() > 100 || g.Partner != nil || g.kind.paired {
		return 0
	}
	if l.drift > 0 {
		l.ticks = min(l.ticks, (float64(lead(g))-l.rounding)/l.drift)
	}
	const rounding = 4 // of a length
	g.env.Shared.Tethers[g.Identity.ID] = Tether{g.Body().Pos, max(0, geom.FromTiles(l.tiles)-rounding), g.Mode() == Patrol, g.minds()}
	return g.Now() + int64(max(0, l.ticks))
}

// lead is how far the scores would have to move for him to want another mode.
func lead(g *Guard) utility.Score {
	held := g.Mind.Scores[g.Agent.Mode()]
	least := held
	for mode, score := range g.Mind.Scores {
		if agent.ModeID(mode) != g.Agent.Mode() {
			least = min(least, held+g.kind.mind.Margin-score)
		}
	}
	return least
}

// sensesSleepUntil is the next tick on which he might forget something, calm down or look over his search.
func sensesSleepUntil(g *Guard) int64 {
	facts, until := g.Facts(), int64(longestSleep)
	if reach, _ := g.sight(); reach > sceneSide || facts.DarkLamp.Value.Known || facts.Struck.Value || facts.Staggered.Value {
		return 0
	}
	if facts.Wary.Value && !g.InCombat() {
		until = g.Senses.CalmAt
	}
	return min(until, g.env.fadesAt, g.Searcher.nextTending())
}

func (env *Env) disturbed(id action.AgentID, interval int) (mind, senses bool) {
	tether, pos := &env.Shared.Tethers[id], env.World.Bodies[id+1].Pos
	minds := tether.Minds
	if !looksOver(world.BodyID(id)+1, env.World.Tick) {
		minds &= scent
	}
	return !pos.Within(tether.From, tether.Length),
		interval == everyTick || interval != env.intervalAt(pos, tether.Patrolling) || minds != 0 && env.scenes.at(env, pos)&minds != 0
}

// slope is the most that a consideration's score moves, in thousandths, as a time that it reads goes on by a tick.
func slope(over, gives [2]float64) float64 {
	const steepest = 2 // of the curves
	return steepest * float64(utility.One) * math.Abs(gives[1]-gives[0]) / math.Abs(over[1]-over[0]) / world.Second
}
