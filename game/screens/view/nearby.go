package view

import (
	"image"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// nearby is the part of a level that is in the window or close to it, so that a frame's work does not grow with the level.
type nearby struct {
	area      image.Rectangle // in map pixels; empty once it is out of date
	lamps     []lamp
	doors     []int
	hideouts  []int
	furniture []furniture
}

type lamp struct {
	levels.Lamp
	index int
	flame ui.Point
	bare  bool // no prop holds the flame
}

func gather(level *levels.Level, pieces []art.Standing, area image.Rectangle) nearby {
	near, tiles := nearby{area: area}, cellsOver(area, art.TileSize)
	lit := tiles // with all that its lamps shine on, where a door may cut them off
	for i, l := range level.Lamps {
		if pool := (image.Rectangle{}).Add(image.Pt(l.Pos.Cell())).Inset(-int(l.Radius/geom.Tile) - 1); pool.Overlaps(tiles) {
			flame, bare := art.FlameAt(level, l)
			near.lamps, lit = append(near.lamps, lamp{l, i, fromImage(flame), bare}), lit.Union(pool)
		}
	}
	for i := range level.Doors {
		if level.Doors[i].Tiles.Overlaps(lit) {
			near.doors = append(near.doors, i)
		}
	}
	for i := range level.Hideouts {
		if level.Hideouts[i].Tiles.Overlaps(tiles) {
			near.hideouts = append(near.hideouts, i)
		}
	}
	for i := range pieces {
		if bounds := pieces[i].Piece.Bounds().Add(pieces[i].Foot); bounds.Overlaps(area) {
			near.furniture = append(near.furniture, furniture{Standing: pieces[i], bounds: bounds})
		}
	}
	return near
}

// Guards lists, in ID order, those who are in the window or whose cones and marks may reach into it.
func (c *Camera) Guards(s *sim.Sim) []*guard.Guard {
	const reach = 20 * geom.Tile
	seen := c.visible(0)
	low, high := fromMapPixel(fromImage(seen.Min)), fromMapPixel(fromImage(seen.Max))
	half := high.Sub(low).Scale(1, 2)
	return s.Around(low.Add(half), half.Len()+reach)
}
