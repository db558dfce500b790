package world

import (
	"image"
	"iter"
	"math"
	"slices"

	"offguard/levels/geom"
)

// Sound goes from tile to tile. A wall stops it; a shut door or tall furniture counts as a longer way.
const (
	muffling = 3 * geom.Tile
	diagonal = geom.Tile * 1393 / 985
	unheard  = geom.Length(math.MaxInt32)
)

// echo is how far one noise travelled to each tile round it. It is a cache, worked out when first wanted.
type echo struct {
	known  bool
	tiles  image.Rectangle
	travel []geom.Length // row by row
}

func (e *echo) at(p image.Point) *geom.Length {
	return &e.travel[(p.Y-e.tiles.Min.Y)*e.tiles.Dx()+p.X-e.tiles.Min.X]
}

// Hears reports whether Noises[noise] reached p.
func (ns *Noises) Hears(noise int, p geom.Vec) bool {
	if n := &ns.All[noise]; !n.Pos.Within(p, n.Radius+geom.Tile) {
		return false
	}
	return ns.echo(noise).reaches(p)
}

// HeardAt is [Noises.Hears] for a listener to whom every noise carries some percent as far.
func (ns *Noises) HeardAt(noise int, p geom.Vec, percent int) bool {
	n := ns.All[noise]
	switch n.Radius = n.Radius * geom.Length(percent) / 100; {
	case percent == 0 || !n.Pos.Within(p, n.Radius+geom.Tile):
		return false
	case percent <= 100:
		e := ns.echo(noise)
		return e.reaches(p) && *e.at(image.Pt(p.Cell())) <= n.Radius
	default:
		ns.spread(&ns.rehearsal, &n)
		return ns.rehearsal.reaches(p)
	}
}

func (e *echo) reaches(p geom.Vec) bool {
	tile := image.Pt(p.Cell())
	return tile.In(e.tiles) && *e.at(tile) != unheard
}

// Earshot yields exactly the tiles on which Noises[noise] can be heard, row by row,
// each with how far the sound had come, from 0 to the noise's radius.
func (ns *Noises) Earshot(noise int) iter.Seq2[image.Point, geom.Length] { return ns.echo(noise).all }

// WouldReach is [Noises.Earshot] for a noise that is yet to be made. It lasts until the next call of it or of WouldHear.
func (ns *Noises) WouldReach(pos geom.Vec, radius geom.Length) iter.Seq2[image.Point, geom.Length] {
	return ns.rehearse(pos, radius).all
}

// WouldHear is [Noises.WouldReach] as a test of places.
func (ns *Noises) WouldHear(pos geom.Vec, radius geom.Length) func(geom.Vec) bool {
	return ns.rehearse(pos, radius).reaches
}

func (ns *Noises) rehearse(pos geom.Vec, radius geom.Length) *echo {
	ns.spread(&ns.rehearsal, &Noise{Tick: ns.w.Tick, Pos: pos, Radius: radius})
	return &ns.rehearsal
}

func (e *echo) all(yield func(image.Point, geom.Length) bool) {
	for i, travel := range e.travel {
		if travel != unheard && !yield(e.tiles.Min.Add(image.Pt(i%e.tiles.Dx(), i/e.tiles.Dx())), travel) {
			return
		}
	}
}

func (ns *Noises) echo(noise int) *echo {
	for len(ns.echoes) <= noise {
		ns.echoes = append(ns.echoes, echo{})
	}
	e := &ns.echoes[noise]
	if !e.known {
		ns.spread(e, &ns.All[noise])
	}
	return e
}

// dropEchoes follows the loss of the oldest noises, and keeps their memory for reuse.
func (ns *Noises) dropEchoes(count int) {
	const usual = 32 * 32 // tiles; only a bell or an order needs more
	count = min(count, len(ns.echoes))
	for i := range count {
		if ns.echoes[i].known = false; cap(ns.echoes[i].travel) > usual {
			ns.echoes[i].travel = nil
		}
	}
	slices.Reverse(ns.echoes[:count])
	slices.Reverse(ns.echoes[count:])
	slices.Reverse(ns.echoes)
}

var neighbours = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func (ns *Noises) spread(e *echo, n *Noise) {
	origin := image.Pt(n.Pos.Cell())
	e.known, e.tiles = true, image.Rectangle{origin, origin.Add(image.Pt(1, 1))}.Inset(-int(n.Radius/geom.Tile)-1)
	e.travel = slices.Grow(e.travel[:0], e.tiles.Dx()*e.tiles.Dy())[:e.tiles.Dx()*e.tiles.Dy()]
	for i := range e.travel {
		e.travel[i] = unheard
	}
	*e.at(origin) = 0
	ns.cells = append(ns.cells[:0], origin)
	for next := 0; next < len(ns.cells); next++ {
		from := ns.cells[next]
		sofar, open := *e.at(from), 0 // open has a bit for each side that takes nothing from the sound
		if next > 0 && sofar+geom.Tile > n.Radius {
			continue
		}
		for i, step := range &neighbours {
			to, loss, length := from.Add(step), geom.Length(0), geom.Tile
			if i >= 4 {
				if length = diagonal; open>>(i-4)&(open>>((i-3)%4))&1 == 0 {
					continue // it cuts no corners
				}
			}
			if ns.w.Terrain.blocksAt(to.X, to.Y)&muffled != 0 {
				loss = ns.damping(to, n.Tick)
			}
			if loss == 0 {
				open |= 1 << i
			}
			if next == 0 {
				length = n.Pos.Dist(geom.Centre(to.X, to.Y))
			}
			if travel := sofar + length + loss; loss != unheard && travel <= n.Radius && to.In(e.tiles) && travel < *e.at(to) {
				*e.at(to), ns.cells = travel, append(ns.cells, to)
			}
		}
	}
}

// damping is what a tile took from sound on a tick of the last second.
func (ns *Noises) damping(p image.Point, tick int64) geom.Length {
	tile := ns.w.level.At(p.X, p.Y)
	if tile.Wall {
		return unheard
	}
	if door := ns.w.Terrain.doorways[p.Y*ns.w.level.Width+p.X]; tile.Opaque || door != 0 && ns.w.Doors.All[door-1].WasShut>>(ns.w.Tick-tick)&1 != 0 {
		return muffling
	}
	return 0
}
