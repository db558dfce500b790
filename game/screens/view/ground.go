package view

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/levels"
	"offguard/overlay/ui"
)

var multiply = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

const (
	chunkTiles = 8
	chunkSize  = chunkTiles * art.TileSize
	// How many pictures are kept once they are out of sight.
	keptChunks, keptPools = 600, 200
)

// ground holds the floor and the lamps' pools, each baked when it first comes into view.
type ground struct {
	*brush
	lighting uint64 // what it was lit for
	chunks   bakings[image.Point]
	pools    bakings[levels.Lamp]
	frame    int
	painted  image.Rectangle // chunks that need no more painting

	lit, intensity, lightmap scratch
	litArea                  image.Rectangle // the map pixels that lit holds; empty once it is out of date
	litOn                    int             // the frame
}

// forget frees all that was baked for some rectangles of tiles.
func (g *ground) forget(tiles ...image.Rectangle) {
	stale := func(b *baking) bool {
		return slices.ContainsFunc(tiles, func(r image.Rectangle) bool { return scaled(r, art.TileSize).Overlaps(b.area) })
	}
	g.litArea, g.painted = image.Rectangle{}, image.Rectangle{}
	g.chunks.drop(stale)
	g.pools.drop(stale)
}

func scaled(r image.Rectangle, by int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(by), Max: r.Max.Mul(by)}
}

// cellsOver returns the squares of a size that cover an area.
func cellsOver(area image.Rectangle, size int) image.Rectangle {
	cell := func(a int) int { return int(math.Floor(float64(a) / float64(size))) }
	return image.Rect(cell(area.Min.X), cell(area.Min.Y), cell(area.Max.X-1)+1, cell(area.Max.Y-1)+1)
}

func translated(p image.Point) *ebiten.DrawImageOptions {
	options := &ebiten.DrawImageOptions{}
	options.GeoM.Translate(float64(p.X), float64(p.Y))
	return options
}

// draw scales up the lit floor. That is lit afresh when the view or the light has changed, and every few frames for the flicker.
func (g *ground) draw() {
	const grain, flickerEvery = 16, 6 // map pixels, and frames
	g.noticeLighting()
	area := scaled(cellsOver(g.Camera.visible(0), grain), grain)
	if g.frame++; area != g.litArea || g.frame-g.litOn >= flickerEvery {
		g.litArea, g.litOn = area, g.frame
		g.lightGround(area)
	} else {
		g.paintAhead(area)
	}
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(g.Camera.zoom, g.Camera.zoom)
	at := g.Camera.window(fromImage(area.Min))
	options.GeoM.Translate(at.X, at.Y)
	g.screen.DrawImage(g.lit.sized(area.Size()), options)
}

// lightGround multiplies the light over an area of the floor, at the art's own resolution.
func (g *ground) lightGround(area image.Rectangle) {
	lit, chunks := g.lit.sized(area.Size()), cellsOver(area, chunkSize)
	for cell := range levels.TilesIn(chunks) {
		chunk := g.chunk(cell, chunkTiles)
		options := translated(chunk.area.Min.Sub(area.Min))
		options.Blend = ebiten.BlendCopy
		lit.DrawImage(chunk.picture, options)
	}
	if g.mood.Air == art.Mist {
		g.drawMist(lit, area)
	}
	options := &ebiten.DrawImageOptions{Blend: multiply}
	options.GeoM.Scale(lightCell, lightCell)
	lit.DrawImage(g.paintLightmap(area), options)
	g.chunks.trim(keptChunks, g.frame)
	g.pools.trim(keptPools, g.frame)
}

// chunk returns a square of the floor, with up to so many more rows of tiles painted.
func (g *ground) chunk(at image.Point, rows int) *baking {
	tiles, chunk := image.Rect(0, 0, chunkTiles, chunkTiles).Add(at.Mul(chunkTiles)), g.chunks[at]
	if chunk == nil {
		chunk = &baking{picture: ebiten.NewImage(chunkSize, chunkSize), area: scaled(tiles, art.TileSize)}
		g.chunks[at] = chunk
	}
	if tiles = tiles.Intersect(image.Rect(0, chunk.rows, chunkTiles, chunk.rows+rows).Add(tiles.Min)); !tiles.Empty() {
		strip := art.Ground(g.level, tiles)
		chunk.picture.SubImage(strip.Rect.Sub(chunk.area.Min)).(*ebiten.Image).WritePixels(strip.Pix)
		chunk.rows += tiles.Dy()
	}
	chunk.used = g.frame
	return chunk
}

// paintAhead paints one row of the floor just out of view, so that no frame has to paint whole chunks as the camera moves.
func (g *ground) paintAhead(seen image.Rectangle) {
	const margin = 5 * art.TileSize
	cells := cellsOver(seen.Inset(-margin), chunkSize)
	if cells == g.painted || cells.Dx()*cells.Dy() > keptChunks {
		return
	}
	for cell := range levels.TilesIn(cells) {
		if chunk := g.chunks[cell]; chunk == nil || chunk.rows < chunkTiles {
			g.chunk(cell, 1)
			return
		}
	}
	g.painted = cells
}

// drawMist lays two layers of mist on the unlit ground, so that the lamps light it too. area is in map pixels.
func (g *ground) drawMist(ground *ebiten.Image, area image.Rectangle) {
	haze := g.sprites.texture(g.sprites.haze())
	size := haze.Bounds().Dx()
	for _, drift := range [...]ui.Point{{X: 0.11, Y: 0.01}, {X: -0.06, Y: 0.025}} {
		moved := area.Sub(image.Pt(int(g.clock*drift.X), int(g.clock*drift.Y+drift.X*900)))
		squares := cellsOver(moved, size)
		for cell := range levels.TilesIn(squares) {
			options := translated(cell.Mul(size).Sub(moved.Min))
			options.ColorScale.ScaleAlpha(0.55)
			ground.DrawImage(haze, options)
		}
	}
}
