package view

import (
	"image"
	"iter"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// noises paints where sounds are heard.
type noises struct {
	*brush
	earshot earshot
}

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

// add draws each noise as a wave that rolls over exactly the tiles on which it is heard,
// and leaves their border behind it. Noises that guards make are dashed.
func (n *noises) add() {
	const lifetime = 44
	w := n.sim.World
	for i, noise := range w.Noises.All {
		age := float64(w.Tick-noise.Tick+1) / lifetime
		if age >= 1 || !n.Camera.Sees(noise.Pos, noise.Radius+geom.Tile) {
			continue
		}
		if noise.Sound == world.Bang && age < 0.3 {
			n.addGlow(mapPixel(noise.Pos), 1.4*world.Flash.Radius().Tiles()*art.TileSize, ui.Fade(ui.Bright, (1.2-4*age)*n.flashing()))
		}
		reach, fading := noise.Radius.Tiles(), min(1, 1.8*(1-age))
		front := wave{front: (reach + 1.2) * 2.2 * age * (1 - age/3), ink: ui.Fade(ui.Bright, fading*min(0.75, 0.32+0.07*reach))}
		if noise.Word.Speaker != 0 {
			front.ink, front.dashed = ui.Fade(ui.Amber, fading*0.6), true
		}
		n.survey(w.Noises.Earshot(i))
		for _, tile := range n.earshot.tiles {
			travel, _ := n.earshot.at(tile)
			n.addWave(tile, front.front-travel, front)
			if travel < front.front {
				n.addBorder(tile, ui.Fade(front.ink, 0.8*min(1, front.front-travel)), front.dashed)
			}
		}
	}
}

// survey fills n.earshot with those of a noise's tiles that are on screen or near it.
func (n *noises) survey(tiles iter.Seq2[image.Point, geom.Length]) {
	e := &n.earshot
	for _, tile := range e.tiles {
		*e.cell(tile) = 0
	}
	e.tiles, e.area = e.tiles[:0], cellsOver(n.Camera.visible(3*art.TileSize), art.TileSize)
	if cells := e.area.Dx() * e.area.Dy(); cells > len(e.grid) {
		e.grid = make([]float64, cells)
	}
	for tile, travel := range tiles {
		if tile.In(e.area) {
			e.tiles, *e.cell(tile) = append(e.tiles, tile), travel.Tiles()+1
		}
	}
}

func (n *noises) tileCorner(tile image.Point, i int) ui.Point {
	return n.Camera.window(fromImage(tile.Add(tileCorners[i%4]).Mul(art.TileSize)))
}

// addWave draws the part of a wave, and of the wash behind it, that is on a tile some way behind its front.
func (n *noises) addWave(tile image.Point, behind float64, w wave) {
	const wash = 1.5 // tiles
	if behind < -5 || behind > wash+1 {
		return
	}
	var travel [4]float64
	for i, offset := range tileCorners {
		travel[i] = n.earshot.atCorner(tile.Add(offset))
	}
	washed, crossings := make([]corner, 0, 8), make([]ui.Point, 0, 4)
	for i, here := range travel {
		at, next := n.tileCorner(tile, i), travel[(i+1)%4]
		if here < w.front {
			washed = append(washed, corner{at, ui.Fade(w.ink, 0.3*(1-(w.front-here)/wash))})
		}
		if here < w.front != (next < w.front) {
			crossing := at.Add(n.tileCorner(tile, i+1).Sub(at).Mul((w.front - here) / (next - here)))
			washed, crossings = append(washed, corner{crossing, ui.Fade(w.ink, 0.3)}), append(crossings, crossing)
		}
	}
	n.mesh.polygon(washed...)
	for i := 1; i < len(crossings); i += 2 {
		n.addStroke(crossings[i-1], crossings[i], w.ink, w.dashed)
	}
}

// addBorder marks the edges of a tile beyond which the noise has died away.
func (n *noises) addBorder(tile image.Point, ink ui.Color, dashed bool) {
	for i, side := range tileSides {
		beyond := tile.Add(side)
		if _, heard := n.earshot.at(beyond); ink.A > 0 && !heard && !n.level.At(beyond.X, beyond.Y).Opaque {
			n.addStroke(n.tileCorner(tile, i), n.tileCorner(tile, i+1), ink, dashed)
		}
	}
}

func (n *noises) addStroke(from, to ui.Point, ink ui.Color, dashed bool) {
	if gap := to.Sub(from).Mul(0.25); dashed {
		from, to = from.Add(gap), to.Sub(gap)
	}
	n.mesh.edge(from, to, 0.9*n.Camera.zoom, ink)
}
