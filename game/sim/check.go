package sim

import (
	"fmt"
	"slices"

	"offguard/game/guard"
	"offguard/game/world"
)

// Violations describes every invariant that the present state breaks.
func (s *Sim) Violations() []string {
	found := slices.Collect(s.env.Ledger.Audit())
	for id, body := range s.World.Bodies {
		if s.World.Level().At(body.Pos.Cell()).Solid {
			found = append(found, fmt.Sprintf("%s is inside something solid at %s", world.BodyID(id), body.Pos))
		}
	}
	for _, g := range s.Guards {
		if !g.Body().Velocity.IsZero() && g.Owner(guard.Mover) == nil {
			found = append(found, g.Name()+" is moving, but nothing owns his mover")
		}
		if _, running := g.RunningLeaf(); !running {
			for _, e := range g.Commands() {
				if !e.Phase.Stopping() {
					found = append(found, fmt.Sprintf("%s has no open leaf, but %s is %s", g.Name(), e.Action, e.Phase))
				}
			}
		}
	}
	return found
}
