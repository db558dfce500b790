package world

import (
	"errors"
	"image"
	"iter"
	"slices"

	"offguard/ai/nav"
	"offguard/levels/geom"
)

// Paths answers where a body can walk, and by what way.
type Paths struct {
	w      *World
	router *Router
}

// Walkable reports whether a body can go straight from one point to another.
func (ps *Paths) Walkable(from, to geom.Vec) bool {
	if raft := ps.w.Platforms.afloat(from); raft != 0 {
		return ps.w.Platforms.OnDeck(raft-1, to)
	}
	side := to.Sub(from).Right().Resize(BodyRadius * 9 / 10)
	_, left := ps.w.Terrain.cast(from.Sub(side), to.Sub(side), solid)
	if !left {
		return false
	}
	_, right := ps.w.Terrain.cast(from.Add(side), to.Add(side), solid)
	return right
}

// Standable returns the place nearest to p where a body fits, looking a few
// tiles around. If there is none it returns p.
func (ps *Paths) Standable(p geom.Vec) geom.Vec {
	const around = 3
	if raft := ps.w.Platforms.afloat(p); raft != 0 {
		return ps.w.Platforms.keepAboard(raft-1, p)
	}
	x, y := p.Cell()
	if ps.w.Terrain.grid.IsOpen(image.Pt(x, y)) {
		return ps.w.Terrain.clearOfWalls(p)
	}
	best, bestDistance := p, 2*around*geom.Tile
	for dy := -around; dy <= around; dy++ {
		for dx := -around; dx <= around; dx++ {
			centre := geom.Centre(x+dx, y+dy)
			if d := centre.Dist(p); d < bestDistance && ps.w.Terrain.grid.IsOpen(image.Pt(x+dx, y+dy)) && ps.w.Terrain.InSight(p, centre) {
				best, bestDistance = centre, d
			}
		}
	}
	return best
}

// Router finds paths for one goroutine. Several may work at once while the world is not changing. An edit of the level ends its use.
type Router struct {
	world    *World
	finder   *nav.Finder
	batterer *nav.Finder // made when a bar is first in the way
	cells    []image.Point
}

// NewRouter returns a router.
func (ps *Paths) NewRouter() *Router {
	return &Router{world: ps.w, finder: nav.NewFinder(&ps.w.Terrain.grid)}
}

// Find is [Router.Path], with the world's own router.
func (ps *Paths) Find(buffer []geom.Vec, from, to geom.Vec, budget int) ([]geom.Vec, error) {
	return ps.router.Path(buffer, from, to, budget)
}

// Path appends the corners of a way round the walls, ending at to. budget is the most tiles to expand.
func (r *Router) Path(buffer []geom.Vec, from, to geom.Vec, budget int) ([]geom.Vec, error) {
	return r.find(r.finder, buffer, from, to, budget)
}

// Route is [Router.Path] for a guard, who goes through barred doors if there is no other way.
// After [nav.ErrBudget], the same question with a larger budget goes on from where it stopped.
func (r *Router) Route(buffer []geom.Vec, from, to geom.Vec, budget int) ([]geom.Vec, error) {
	path, err := r.Path(buffer, from, to, budget)
	if !errors.Is(err, nav.ErrNoPath) || !slices.ContainsFunc(r.world.Doors.All, func(d Door) bool { return d.State == Barred }) {
		return path, err
	}
	if r.batterer == nil {
		r.batterer = nav.NewFinder(&r.world.Terrain.unbarred)
	}
	return r.find(r.batterer, buffer, from, to, budget)
}

func (r *Router) find(finder *nav.Finder, buffer []geom.Vec, from, to geom.Vec, budget int) ([]geom.Vec, error) {
	// Looking only so far ahead keeps straightening a long path linear in its length.
	const lookAhead = 16
	var err error
	if r.cells, err = finder.Path(r.cells[:0], image.Pt(from.Cell()), image.Pt(to.Cell()), budget); err != nil {
		return buffer, err
	}
	anchor, anchorIndex := from, 0
	for i, cell := range r.cells {
		next := to
		if i+1 < len(r.cells) {
			next = geom.Centre(r.cells[i+1].X, r.cells[i+1].Y)
		}
		if i-anchorIndex >= lookAhead || !r.world.Paths.Walkable(anchor, next) {
			anchor, anchorIndex = geom.Centre(cell.X, cell.Y), i
			buffer = append(buffer, anchor)
		}
	}
	return append(buffer, to), nil
}

// Around yields the centres of the tiles within a walk of p, nearest first, with the length of that walk.
func (ps *Paths) Around(p geom.Vec, walk geom.Length) iter.Seq2[geom.Vec, geom.Length] {
	return func(yield func(geom.Vec, geom.Length) bool) {
		for cell, cost := range ps.router.finder.Flood(image.Pt(p.Cell())) {
			distance := geom.Length(cost * int64(geom.Tile) / nav.Straight)
			if distance > walk || !yield(geom.Centre(cell.X, cell.Y), distance) {
				return
			}
		}
	}
}

// ForThief is [Paths.Find] for the thief, who needs the key of a locked door.
func (ps *Paths) ForThief(buffer []geom.Vec, from, to geom.Vec, budget int) ([]geom.Vec, error) {
	defer ps.w.retile()
	for i, door := range ps.w.level.Doors {
		ps.w.Terrain.alter(door.Tiles, func(t int, _ geom.Vec) {
			ps.w.Terrain.grid.Open[t] = !ps.w.Doors.keepsThiefOut(i) || ps.w.Doors.All[i].State == Open
		})
	}
	return ps.Find(buffer, from, to, budget)
}
