// Package bot plays the thief through ordinary inputs. It is a sparring partner
// and not a champion: it sneaks for the loot, picks fights and runs from them,
// so that a long run takes the guards through all that they can do.
package bot

import (
	"cmp"
	"slices"
	"strings"

	"offguard/ai/random"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

type mood uint8

const (
	steal mood = iota // make for the loot, and then the exit
	prowl             // walk up to a guard
	fight
	flee
	hide
)

// quarries are the kinds that it picks on, in turn.
var quarries = []string{"archer", "swordsman", "captain", "swordsman", "hound"}

// Bot is the bot's memory. It is plain data, and no part of the simulated state.
type Bot struct {
	Random random.Stream
	Mood   mood
	Until  int64 // when it tires of this mood
	Prowls int   // how many it has begun, which decides the kind of guard that it seeks
	// Until it has seen one whole attack, it seeks out swordsmen and lets them swing.
	SawAttack bool
	Refuge    geom.Vec
	Path      []geom.Vec
	Replan    int64
}

// New returns a bot whose whims follow from seed.
func New(seed uint64) *Bot {
	b := &Bot{Random: random.New(seed, uint64(world.ThiefBody))}
	b.become(steal, 0, 10, 25)
	return b
}

// Clone returns a bot with the same memory.
func (b *Bot) Clone() *Bot {
	twin := *b
	twin.Path = slices.Clone(b.Path)
	return &twin
}

func (b *Bot) become(m mood, now int64, minSeconds, maxSeconds int) {
	b.Mood, b.Replan = m, now
	b.Until = now + int64(b.Random.Between(minSeconds*world.Second, maxSeconds*world.Second))
}

// Input decides the next tick's input. It does not change the simulated state.
func (b *Bot) Input(s *sim.Sim) world.Input {
	input := b.decide(s)
	switch s.World.Hands.AtHand().Act {
	case world.OpenDoor:
		input.Use = b.Mood != flee && b.Mood != hide
	case world.LiftKey:
		input.Use = true
	case world.TakeDown:
		input.Use = b.Mood == steal
	case world.Douse:
		input.Use = b.Mood != fight
	case world.Hide:
		input.Use = b.Mood == hide
	case world.Emerge:
		input.Use = b.Mood != hide
	default:
	}
	if input.Throw != world.Nothing && s.World.Thief.Stock[input.Throw] == 0 {
		input.Throw = world.Nothing
	}
	return input
}

func (b *Bot) decide(s *sim.Sim) world.Input {
	w := s.World
	if !w.ThiefAbout() {
		b.become(steal, w.Tick, 5, 20)
		return world.Input{Respawn: true}
	}
	me := &w.Bodies[world.ThiefBody]
	foe := nearest(s, func(g *guard.Guard) bool { return g.Mode() == guard.Engage })
	fit := nearest(s, func(g *guard.Guard) bool { return !g.Facts().Wounded.Value })
	b.reconsider(s, foe)
	if !b.SawAttack {
		if fencer := nearest(s, func(g *guard.Guard) bool { return g.Kind().Costume == "swordsman" && g.Mode() == guard.Engage }); fencer != nil {
			b.SawAttack = strings.HasSuffix(fencer.Activity(), "Cooldown")
			return world.Input{Move: b.steer(w, fencer.Body().Pos)}
		}
	}

	switch {
	case b.Mood == fight && foe != nil:
		return b.duel(s, foe)
	case b.Mood == flee:
		return b.escape(w, foe)
	case b.Mood == hide:
		return world.Input{Sneak: true}
	case b.Mood == prowl && fit != nil:
		kind := quarries[b.Prowls%len(quarries)]
		if !b.SawAttack {
			kind = "swordsman"
		}
		quarry := nearest(s, func(g *guard.Guard) bool { return g.Kind().Costume == kind && !g.Facts().Wounded.Value })
		return world.Input{Move: b.steer(w, cmp.Or(quarry, fit).Body().Pos)}
	}
	input := world.Input{Move: b.steer(w, w.Thief.Goal())}
	if fit != nil && me.Pos.Within(fit.Body().Pos, 6*geom.Tile) {
		input.Sneak = true
		if b.Random.Below(4*world.Second) == 0 {
			input.Throw, input.Aim = world.Pebble, fit.Body().Pos.Sub(me.Pos).Add(input.Move.Right().Resize(3*geom.Tile))
		}
	}
	return input
}

func (b *Bot) reconsider(s *sim.Sim, foe *guard.Guard) {
	w, me := s.World, &s.World.Bodies[world.ThiefBody]
	tired := w.Tick >= b.Until
	switch {
	case b.Mood == fight && (foe == nil || tired):
		b.runAway(s)
	case b.Mood == flee && (tired || me.Pos.Within(b.Refuge, geom.Tile/2)):
		b.become(hide, w.Tick, 6, 14)
	case b.Mood == fight || b.Mood == flee:
	case foe != nil && b.Random.Below(3) == 0:
		b.runAway(s)
	case foe != nil:
		b.become(fight, w.Tick, 8, 12)
	case tired && (b.Mood == steal || b.Random.Below(2) == 0):
		b.become(prowl, w.Tick, 20, 30)
		b.Prowls++
	case tired:
		b.become(steal, w.Tick, 10, 25)
	}
}

// nearest looks only as far as a mission's map goes, so that a crowd does not slow it.
func nearest(s *sim.Sim, matches func(*guard.Guard) bool) (best *guard.Guard) {
	const farthest = 64 * geom.Tile
	me := s.World.ThiefPos()
	for reach := 4 * geom.Tile; best == nil && reach <= farthest; reach *= 4 {
		least := reach
		for id := range s.World.Near(me, min(reach+1, farthest)) { // distances are rounded down
			g, distance := s.Guard(id), me.Dist(s.World.Bodies[id].Pos)
			if g != nil && (distance < least || distance == least && (best == nil || id < best.BodyID)) && g.Mind.Mode.Active && matches(g) {
				best, least = g, distance
			}
		}
	}
	return best
}
