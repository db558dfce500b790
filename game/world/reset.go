package world

import "offguard/game/geom"

// ResetBody makes a body as good as new, in another place.
func (w *World) ResetBody(id BodyID, pos geom.Vec, facing geom.Angle, health int) {
	w.Bodies[id] = w.newBody(pos, facing, health)
}
