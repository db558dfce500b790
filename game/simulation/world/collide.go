package world

import "offguard/levels/geom"

// maxStep is short enough that a body's centre never reaches a wall between two push-outs.
const maxStep = BodyRadius / 2

// physics moves the bodies, and keeps them out of walls and each other.
type physics struct {
	w     *World
	crowd crowd
}

// moveBodies applies velocities, then pushes overlapping bodies apart in ID order.
func (ph *physics) moveBodies() {
	if ph.crowd.outdated {
		ph.crowd.place(ph.w.Bodies)
	}
	for i := range ph.w.Bodies {
		body := &ph.w.Bodies[i]
		if !body.Alive() {
			body.Velocity = geom.Vec{}
		}
		if !body.Velocity.IsZero() || !body.Knock.IsZero() || body.Riding != 0 {
			ph.move(body)
		}
		ph.crowd.keepUp(BodyID(i), body.Pos)
	}
	ph.w.Hands.haul()
	ph.crowd.keepUp(ph.w.Thief.Dragging, ph.w.Bodies[ph.w.Thief.Dragging].Pos)
	for _, pair := range ph.crowd.touching() {
		ph.separate(pair.bodies())
	}
}

func (ph *physics) move(body *Body) {
	before := body.Pos
	ph.slide(body, body.Velocity.Add(body.Knock))
	body.Knock = body.Knock.Scale(13, 16)
	if !body.Velocity.IsZero() {
		body.Stride = (body.Stride + body.Pos.Dist(before)) % (12 * geom.Tile)
	}
}

func (ph *physics) separate(first, second BodyID) {
	a, b := &ph.w.Bodies[first], &ph.w.Bodies[second]
	const gap = 2 * BodyRadius
	if !a.Pos.Within(b.Pos, gap-1) || !a.upright() || !b.upright() {
		return
	}
	apart := b.Pos.Sub(a.Pos)
	overlap := gap - apart.Len()
	if first != ThiefBody {
		// Guards give a little at the shoulder, so that two can pass in a doorway.
		const give = 2*gap - geom.Tile
		overlap = max(overlap/4, overlap-give*3/4)
	}
	if apart.IsZero() {
		apart.X = 1
	}
	push := apart.Resize(min((overlap+1)/2, maxStep))
	if closing := a.Velocity.Sub(b.Velocity); first != ThiefBody && closing.Dot(apart) > 0 {
		// Guards who meet step round, the way that they already lean. The slower they close, the gentler the step.
		aside := push.Right().Limit(closing.Len())
		if closing.Dot(aside) > 0 {
			aside = aside.Scale(-1, 1)
		}
		push = push.Add(aside)
		if apart.Within(geom.Vec{}, BodyRadius*3/2) { // a crowd that ran on would squeeze them through each other
			a.Velocity, b.Velocity = a.Velocity.Scale(3, 4), b.Velocity.Scale(3, 4)
		}
	}
	ph.slide(a, push.Scale(-1, 1))
	ph.slide(b, push)
	ph.crowd.keepUp(first, a.Pos)
	ph.crowd.keepUp(second, b.Pos)
}

// slide moves a body in short steps, so that it follows walls and never crosses one.
func (ph *physics) slide(body *Body, move geom.Vec) {
	if body.Riding != 0 {
		body.Pos = ph.w.Platforms.keepAboard(int(body.Riding)-1, body.Pos.Add(move))
		return
	}
	for !move.IsZero() {
		step := move.Limit(maxStep)
		body.Pos, move = ph.w.Terrain.clearOfWalls(body.Pos.Add(step)), move.Sub(step)
	}
}

// nudgeClear moves bodies off the edge of tiles that have just become solid.
func (ph *physics) nudgeClear() {
	for i := range ph.w.Bodies {
		if body := &ph.w.Bodies[i]; body.Riding == 0 {
			body.Pos = ph.w.Terrain.clearOfWalls(body.Pos)
		}
	}
}

// clearOfWalls pushes a body whose centre is on an open tile out of the solid
// ones around it. Sides come before corners, or the seams of a wall would catch it.
func (t *Terrain) clearOfWalls(pos geom.Vec) geom.Vec {
	x, y := pos.Cell()
	centre := geom.Centre(x, y)
	const slack = geom.Tile/2 - BodyRadius
	dx, dy := beyond(pos.X-centre.X, slack), beyond(pos.Y-centre.Y, slack)
	beside, below, across := t.solidBit(x+dx, y), t.solidBit(x, y+dy), t.solidBit(x+dx, y+dy)
	if beside|below|across == 0 {
		return pos
	}
	if dx != 0 && beside != 0 {
		pos.X, dx = centre.X+geom.Length(dx)*slack, 0
	}
	if dy != 0 && below != 0 {
		pos.Y, dy = centre.Y+geom.Length(dy)*slack, 0
	}
	if dx != 0 && dy != 0 && across != 0 {
		corner := centre.Add(geom.Vec{X: geom.Length(dx) * geom.Tile / 2, Y: geom.Length(dy) * geom.Tile / 2})
		if pos == corner {
			return centre
		}
		if pos.Within(corner, BodyRadius) {
			pos = corner.Add(pos.Sub(corner).Resize(BodyRadius))
		}
	}
	return pos
}

// beyond returns the sign of offset if it is further than limit from zero, and otherwise 0.
func beyond(offset, limit geom.Length) int {
	return int((offset+limit)>>31 - (limit-offset)>>31) // with no branch, since none could be predicted
}
