//go:build e2e

package e2e

import (
	"maps"
	"math"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// pilot steers the player with the keyboard, round the walls of whatever level is open.
type pilot struct {
	player
	world *world.World
	held  map[key]bool
}

func newPilot(p player) *pilot {
	p.t.Helper()
	level, err := levels.Open(p.status().Level)
	if err != nil {
		p.t.Fatal(err)
	}
	return &pilot{player: p, world: world.New(level, &trace.Log{})}
}

// hold presses the wanted keys and lets go of the others.
func (p *pilot) hold(wanted map[key]bool) {
	for k, down := range p.held {
		if down && !wanted[k] {
			p.setKey(k, false)
		}
	}
	for k, down := range wanted {
		if down && !p.held[k] {
			p.setKey(k, true)
		}
	}
	p.held = maps.Clone(wanted)
}

// approachGuard heads for the guard who is the shortest walk away. It sneaks up to
// corners, which slow frames would make it overshoot, and ends in a noisy sprint.
func (p *pilot) approachGuard(s status) {
	from := s.Player.vec()
	corner, walk := p.wayToGuard(from, s.Guards)
	heading := corner.Sub(from)
	aside := heading.Len() / 3
	near := walk < 5*geom.Tile
	p.hold(map[key]bool{
		keyLeft: heading.X < -aside, keyRight: heading.X > aside,
		keyUp: heading.Y < -aside, keyDown: heading.Y > aside,
		keySprint: near, keySneak: !near && heading.Len() < 2*geom.Tile,
	})
}

func (p *pilot) wayToGuard(from geom.Vec, guards []guardStatus) (firstCorner geom.Vec, shortest geom.Length) {
	firstCorner, shortest = from, math.MaxInt32
	for _, guard := range guards {
		path, err := p.world.Paths.Find(nil, from, guard.vec(), len(p.world.Level().Tiles))
		if err != nil {
			continue
		}
		walk := from.Dist(path[0])
		for i := 1; i < len(path); i++ {
			walk += path[i-1].Dist(path[i])
		}
		if walk < shortest {
			firstCorner, shortest = path[0], walk
		}
	}
	return firstCorner, shortest
}
