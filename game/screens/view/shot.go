package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// shot is what a frame shows: the run, the part of it that is near the camera, and the time and the light.
// Every painter reads it.
type shot struct {
	Camera Camera
	// Calm stops the screen shaking and the lamps flickering, and softens every flash.
	Calm bool
	// Onlooker is set when the player is not the thief, so that signs neither address him as the thief nor show him the way.
	Onlooker bool

	sim       *sim.Sim
	level     *levels.Level // what the ground and the furniture were made for
	mood      art.Mood
	clock     float64 // ticks of flicker, which goes on before the run starts
	furniture []art.Standing
	near      nearby
	guards    []*guard.Guard // those who may show on this frame
}

// lookAround lists the guards who may show, and the level's things if the camera has left those listed behind.
func (s *shot) lookAround() {
	const margin, slack = 5 * art.TileSize, 8 * art.TileSize
	s.guards = s.Camera.Guards(s.sim)
	if seen := s.Camera.visible(margin); !seen.In(s.near.area) {
		s.near = gather(s.level, s.furniture, seen.Inset(-slack))
	}
}

// subject returns where the body that the camera follows is.
func (s *shot) subject() geom.Vec {
	bodies := s.sim.World.Bodies
	if id := s.Camera.subject; int(id) < len(bodies) && !bodies[id].Gone {
		return bodies[id].Pos
	}
	return bodies[world.ThiefBody].Pos
}

func (s *shot) above(pos geom.Vec, tiles float64) ui.Point {
	return s.Camera.Point(pos).Sub(ui.Pt(0, tiles*s.Camera.TileSize()))
}

func (s *shot) middleOf(g *guard.Guard) ui.Point { return s.above(g.Body().Pos, 0.4) }

// badgePlace is just over a guard's head.
func (s *shot) badgePlace(g *guard.Guard) ui.Point {
	return s.above(g.Body().Pos, costumeOf(g.Kind().Costume).height).Sub(ui.Pt(0, 9))
}

// tint is the colour of the light at a level, lifted towards white by lift.
func (s *shot) tint(light int, lift float64) (scale ebiten.ColorScale) {
	ambient, lamplight := s.mood.Ambient, s.mood.Lamplight
	channel := func(base, lamp uint8) float32 {
		lit := (float64(base) + float64(lamp)*float64(light)/world.FullLight) / 255
		return float32(lit + (1-lit)*lift)
	}
	scale.Scale(channel(ambient.R, lamplight.R), channel(ambient.G, lamplight.G), channel(ambient.B, lamplight.B), 1)
	return scale
}

func (s *shot) flicker(lamp int) float64 {
	if s.Calm {
		return 0.96
	}
	phase := float64(lamp) * 2.4
	return 0.96 + 0.025*math.Sin(s.clock*0.11+phase) + 0.015*math.Sin(s.clock*0.29+2*phase)
}

// flashing is the strength of flashes, from 0 to 1.
func (s *shot) flashing() float64 {
	if s.Calm {
		return 0.1
	}
	return 1
}

func (s *shot) swingAge(g *guard.Guard) (ticks float64, swinging bool) {
	return float64(s.sim.World.Tick - g.Arms.Began), g.Doing(guard.TaskSwing) != nil
}

// thumpAge returns how far, from 0 to 1, the shock of some blow on a barred door has died away.
func (s *shot) thumpAge(matches func(*world.Noise) bool) (age float64, found bool) {
	const settleTime = 14
	w := s.sim.World
	for i := range w.Noises.All {
		if n := &w.Noises.All[i]; n.Sound == world.Thump && w.Tick-n.Tick < settleTime && matches(n) {
			return float64(w.Tick-n.Tick) / settleTime, true
		}
	}
	return 0, false
}

// wobble is how far, in map pixels, a hiding place at a position has been knocked aside.
func (s *shot) wobble(pos geom.Vec) (aside float64) {
	const settleTime = 22
	for _, deed := range s.sim.World.RecentActs {
		if age := float64(s.sim.World.Tick - deed.Tick); deed.Pos == pos && age < settleTime {
			aside = 2 * math.Sin(age) * (1 - age/settleTime)
		}
	}
	return aside
}
