package view

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/geom"
	"offguard/game/ui"
	"offguard/game/world"
	"offguard/levels"
)

// The night is ambient light plus lamplight, multiplied over pale ground.
var (
	ambient   = ui.Hex(0x465488)
	lamplight = ui.Hex(0xb97c00)
	multiply  = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
)

const (
	chunkTiles = 16
	chunkSize  = chunkTiles * art.TileSize
	lightCell  = 2 // map pixels to a pixel of the lightmap
)

// ground holds the floor and the lamps' pools, each baked when it first comes into view.
type ground struct {
	chunks map[image.Point]*ebiten.Image
	pools  map[int]pool
	doors  []bool // which were open when the pools were baked
	// Working images, the size of the view.
	lit, intensity, lightmap *ebiten.Image
}

type pool struct {
	picture *ebiten.Image
	corner  image.Point // in lightmap pixels
}

func newGround() ground {
	return ground{chunks: map[image.Point]*ebiten.Image{}, pools: map[int]pool{}}
}

func sized(picture *ebiten.Image, size image.Point) *ebiten.Image {
	if picture != nil && picture.Bounds().Size() == size {
		return picture
	}
	return ebiten.NewImage(size.X, size.Y)
}

func floorDiv(a, b int) int { return int(math.Floor(float64(a) / float64(b))) }

func translated(p image.Point) *ebiten.DrawImageOptions {
	options := &ebiten.DrawImageOptions{}
	options.GeoM.Translate(float64(p.X), float64(p.Y))
	return options
}

// drawGround lights the floor at the art's own resolution, and scales it up once.
func (v *View) drawGround() {
	g, seen := &v.ground, v.Camera.visible(lightCell)
	lightCorner := image.Pt(floorDiv(seen.Min.X, lightCell), floorDiv(seen.Min.Y, lightCell))
	lightSize := seen.Size().Div(lightCell).Add(image.Pt(1, 1))
	corner := lightCorner.Mul(lightCell)
	g.lit = sized(g.lit, lightSize.Mul(lightCell))

	for y := floorDiv(seen.Min.Y, chunkSize); y*chunkSize < seen.Max.Y; y++ {
		for x := floorDiv(seen.Min.X, chunkSize); x*chunkSize < seen.Max.X; x++ {
			chunk := image.Pt(x, y)
			options := translated(chunk.Mul(chunkSize).Sub(corner))
			options.Blend = ebiten.BlendCopy
			g.lit.DrawImage(g.chunk(v.sim.World.Level(), chunk), options)
		}
	}
	v.paintLightmap(lightCorner, lightSize)
	options := &ebiten.DrawImageOptions{Blend: multiply}
	options.GeoM.Scale(lightCell, lightCell)
	g.lit.DrawImage(g.lightmap, options)

	options = &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(v.Camera.zoom, v.Camera.zoom)
	at := v.Camera.window(fromImage(corner))
	options.GeoM.Translate(at.X, at.Y)
	v.screen.DrawImage(g.lit, options)
}

func (g *ground) chunk(level *levels.Level, chunk image.Point) *ebiten.Image {
	if g.chunks[chunk] == nil {
		tiles := image.Rect(0, 0, chunkTiles, chunkTiles).Add(chunk.Mul(chunkTiles))
		g.chunks[chunk] = ebiten.NewImageFromImage(art.Ground(level, tiles))
	}
	return g.chunks[chunk]
}

// paintLightmap sums the lamps in grey first, as the simulation does, so that overlaps stay warm.
func (v *View) paintLightmap(corner, size image.Point) {
	g, w := &v.ground, v.sim.World
	g.intensity, g.lightmap = sized(g.intensity, size), sized(g.lightmap, size)
	g.intensity.Clear()
	g.forgetPoolsAtMovedDoors(w)
	for i, lamp := range w.Level().Lamps {
		if !v.Camera.sees(lamp.Pos, lamp.Radius+geom.Tile) {
			continue
		}
		if _, baked := g.pools[i]; !baked {
			g.pools[i] = bakePool(w, lamp)
		}
		options := translated(g.pools[i].corner.Sub(corner))
		options.Blend = ebiten.BlendLighter
		options.ColorScale.ScaleAlpha(float32(v.flicker(i)))
		g.intensity.DrawImage(g.pools[i].picture, options)
	}
	g.lightmap.Fill(ambient)
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendLighter}
	options.ColorScale.ScaleWithColor(lamplight)
	g.lightmap.DrawImage(g.intensity, options)
}

func (g *ground) forgetPoolsAtMovedDoors(w *world.World) {
	for i, door := range w.Doors {
		if i == len(g.doors) {
			g.doors = append(g.doors, door.State == world.Open)
		}
		if g.doors[i] == (door.State == world.Open) {
			continue
		}
		g.doors[i] = !g.doors[i]
		for j, lamp := range w.Level().Lamps {
			if w.DoorPoint(i, lamp.Pos).Within(lamp.Pos, lamp.Radius) {
				delete(g.pools, j)
			}
		}
	}
}

func (v *View) flicker(lamp int) float64 {
	phase := float64(lamp) * 2.4
	return 0.96 + 0.025*math.Sin(v.clock*0.11+phase) + 0.015*math.Sin(v.clock*0.29+2*phase)
}

// bakePool samples the light that the simulation gives to the thief.
func bakePool(w *world.World, lamp levels.Lamp) pool {
	radius := int(lamp.Radius.Tiles()+2) * art.TileSize / lightCell
	centre := mapPixel(lamp.Pos).Mul(1.0 / lightCell)
	bounds := image.Rect(-radius, -radius, radius, radius).Add(image.Pt(int(centre.X), int(centre.Y)))
	picture := image.NewAlpha(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			p, share := litPoint(w.Level(), lamp, fromMapPixel(ui.Pt(float64(x)+0.5, float64(y)+0.5).Mul(lightCell)))
			picture.SetAlpha(x, y, color.Alpha{A: uint8(float64(min(255, w.LampLight(lamp, p))) * share)})
		}
	}
	return pool{ebiten.NewImageFromImage(picture), bounds.Min}
}

// litPoint returns the open ground whose light is shown at p. A wall's face
// takes it from the floor at its foot, and the floor under furniture from the side that faces the lamp.
func litPoint(level *levels.Level, lamp levels.Lamp, p geom.Vec) (ground geom.Vec, share float64) {
	const faceHeight = geom.Tile * 11 / 16 // of a thin wall; a thick one has a whole tile
	x, y := p.Cell()
	foot := geom.Length(y+1) * geom.Tile
	switch tile := level.At(x, y); {
	case !tile.Opaque:
		return p, 1
	case !tile.Wall:
		return p.Add(lamp.Pos.Sub(p).Limit(geom.Tile)), 0.8
	case !level.At(x, y+1).Wall && (foot-p.Y <= faceHeight || level.At(x, y-1).Wall):
		return geom.Vec{X: p.X, Y: foot + 1}, 1
	default:
		return p.Add(lamp.Pos.Sub(p).Limit(geom.Tile / 6)), 0.5
	}
}

// tint is the colour of the light at a level, lifted towards white by lift.
func tint(light int, lift float64) (scale ebiten.ColorScale) {
	channel := func(base, lamp uint8) float32 {
		lit := (float64(base) + float64(lamp)*float64(light)/world.FullLight) / 255
		return float32(lit + (1-lit)*lift)
	}
	scale.Scale(channel(ambient.R, lamplight.R), channel(ambient.G, lamplight.G), channel(ambient.B, lamplight.B), 1)
	return scale
}
