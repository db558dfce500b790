package bot

import (
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// runAway makes for a place that is far from every guard.
func (b *Bot) runAway(s *sim.Sim) {
	const enough, furthest = 12 * geom.Tile, 28 * geom.Tile
	w := s.World
	b.become(flee, w.Tick, 6, 9)
	best := geom.Length(-1)
	for tile := range w.Paths.Around(w.ThiefPos(), furthest) {
		if b.Random.Below(8) != 0 {
			continue
		}
		room := enough
		for id := range w.Near(tile, enough) {
			if id != world.ThiefBody {
				room = min(room, tile.Dist(w.Bodies[id].Pos))
			}
		}
		if room >= best {
			b.Refuge, best = tile, room
		}
	}
}

// escape runs for the refuge, with smoke for a pursuer and a bar across any door that it has passed.
func (b *Bot) escape(w *world.World, foe *guard.Guard) world.Input {
	me := w.ThiefPos()
	input := world.Input{Move: b.steer(w, b.Refuge), Sprint: true}
	if foe != nil && b.Random.Below(3*world.Second) == 0 {
		input.Throw, input.Aim = world.Smoke, foe.Body().Pos.Sub(me).Scale(1, 2)
	}
	if h := w.Hands.AtHand(); h.Act == world.ShutDoor || h.Act == world.BarDoor {
		input.Use = w.Doors.Point(h.Index, me).Sub(me).Dot(input.Move) < 0
	}
	return input
}

// duel closes in and stabs, but never at a guard who is already badly hurt.
func (b *Bot) duel(s *sim.Sim, foe *guard.Guard) world.Input {
	w, me := s.World, s.World.ThiefPos()
	input := world.Input{Aim: foe.Body().Pos.Sub(me)}
	if !me.Within(foe.Body().Pos, geom.Tile*5/4) {
		input.Move = b.steer(w, foe.Body().Pos)
	} else {
		// Slow reflexes let the guard get his own blows in.
		input.Strike = !foe.Facts().Wounded.Value && b.Random.Below(20) == 0
	}
	if foe.Doing(guard.TaskSwing) != nil && b.Random.Below(200) == 0 {
		input.Throw = world.Flash
	}
	return input
}
