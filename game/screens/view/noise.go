package view

import (
	"image"
	"iter"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// earshot is how far, in tiles, one noise had come on each tile near the screen that it reached.
type earshot struct {
	tiles []image.Point
	area  image.Rectangle
	grid  []float64 // row by row over the area; the travel plus 1, or 0 where it is not heard
}

func (e *earshot) cell(tile image.Point) *float64 {
	return &e.grid[(tile.Y-e.area.Min.Y)*e.area.Dx()+tile.X-e.area.Min.X]
}

func (e *earshot) at(tile image.Point) (travel float64, heard bool) {
	if !tile.In(e.area) {
		return 0, false
	}
	return *e.cell(tile) - 1, *e.cell(tile) > 0
}

// tileCorners go clockwise from the top left, and tileSides are across the edge that follows each.
var (
	tileCorners = [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	tileSides   = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
)

// atCorner is how far the noise had come at the top left of a tile.
func (e *earshot) atCorner(p image.Point) float64 {
	const centreToCorner = 0.6
	nearest := 1e9
	for _, offset := range tileCorners {
		if travel, heard := e.at(p.Sub(offset)); heard && travel < nearest {
			nearest = travel
		}
	}
	return nearest + centreToCorner
}

// wave is the front of a noise.
type wave struct {
	front  float64 // in tiles travelled
	ink    ui.Color
	dashed bool
}

// addNoises draws each noise as a wave that rolls over exactly the tiles on which it is heard,
// and leaves their border behind it. Noises that guards make are dashed.
func (v *View) addNoises() {
	const lifetime = 44
	w := v.sim.World
	for i, noise := range w.Noises.All {
		age := float64(w.Tick-noise.Tick+1) / lifetime
		if age >= 1 || !v.Camera.Sees(noise.Pos, noise.Radius+geom.Tile) {
			continue
		}
		if noise.Sound == world.Bang && age < 0.3 {
			v.addGlow(mapPixel(noise.Pos), 1.4*world.Flash.Radius().Tiles()*art.TileSize, ui.Fade(ui.Bright, (1.2-4*age)*v.flashing()))
		}
		reach, fading := noise.Radius.Tiles(), min(1, 1.8*(1-age))
		front := wave{front: (reach + 1.2) * 2.2 * age * (1 - age/3), ink: ui.Fade(ui.Bright, fading*min(0.75, 0.32+0.07*reach))}
		if noise.Word.Speaker != 0 {
			front.ink, front.dashed = ui.Fade(ui.Amber, fading*0.6), true
		}
		v.survey(w.Noises.Earshot(i))
		for _, tile := range v.earshot.tiles {
			travel, _ := v.earshot.at(tile)
			v.addWave(tile, front.front-travel, front)
			if travel < front.front {
				v.addBorder(tile, ui.Fade(front.ink, 0.8*min(1, front.front-travel)), front.dashed)
			}
		}
	}
}

// survey fills v.earshot with those of a noise's tiles that are on screen or near it.
func (v *View) survey(tiles iter.Seq2[image.Point, geom.Length]) {
	e := &v.earshot
	for _, tile := range e.tiles {
		*e.cell(tile) = 0
	}
	e.tiles, e.area = e.tiles[:0], cellsOver(v.Camera.visible(3*art.TileSize), art.TileSize)
	if cells := e.area.Dx() * e.area.Dy(); cells > len(e.grid) {
		e.grid = make([]float64, cells)
	}
	for tile, travel := range tiles {
		if tile.In(e.area) {
			e.tiles, *e.cell(tile) = append(e.tiles, tile), travel.Tiles()+1
		}
	}
}

func (v *View) tileCorner(tile image.Point, i int) ui.Point {
	return v.Camera.window(fromImage(tile.Add(tileCorners[i%4]).Mul(art.TileSize)))
}

// addWave draws the part of a wave, and of the wash behind it, that is on a tile some way behind its front.
func (v *View) addWave(tile image.Point, behind float64, w wave) {
	const wash = 1.5 // tiles
	if behind < -5 || behind > wash+1 {
		return
	}
	var travel [4]float64
	for i, offset := range tileCorners {
		travel[i] = v.earshot.atCorner(tile.Add(offset))
	}
	washed, crossings := make([]corner, 0, 8), make([]ui.Point, 0, 4)
	for i, here := range travel {
		at, next := v.tileCorner(tile, i), travel[(i+1)%4]
		if here < w.front {
			washed = append(washed, corner{at, ui.Fade(w.ink, 0.3*(1-(w.front-here)/wash))})
		}
		if here < w.front != (next < w.front) {
			crossing := at.Add(v.tileCorner(tile, i+1).Sub(at).Mul((w.front - here) / (next - here)))
			washed, crossings = append(washed, corner{crossing, ui.Fade(w.ink, 0.3)}), append(crossings, crossing)
		}
	}
	v.mesh.polygon(washed...)
	for i := 1; i < len(crossings); i += 2 {
		v.addStroke(crossings[i-1], crossings[i], w.ink, w.dashed)
	}
}

// addBorder marks the edges of a tile beyond which the noise has died away.
func (v *View) addBorder(tile image.Point, ink ui.Color, dashed bool) {
	for i, side := range tileSides {
		beyond := tile.Add(side)
		if _, heard := v.earshot.at(beyond); ink.A > 0 && !heard && !v.level.At(beyond.X, beyond.Y).Opaque {
			v.addStroke(v.tileCorner(tile, i), v.tileCorner(tile, i+1), ink, dashed)
		}
	}
}

func (v *View) addStroke(from, to ui.Point, ink ui.Color, dashed bool) {
	if gap := to.Sub(from).Mul(0.25); dashed {
		from, to = from.Add(gap), to.Sub(gap)
	}
	v.mesh.edge(from, to, 0.9*v.Camera.zoom, ink)
}
