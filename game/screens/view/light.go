package view

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

const lightCell = 2 // map pixels to a pixel of the lightmap

// paintLightmap sums the lamps in grey first, as the simulation does, so that overlaps stay warm.
// area is in map pixels.
func (g *ground) paintLightmap(area image.Rectangle) *ebiten.Image {
	size := area.Size().Div(lightCell)
	intensity, lightmap := g.intensity.sized(size), g.lightmap.sized(size)
	intensity.Clear()
	for _, lamp := range g.near.lamps {
		if g.sim.World.Lamps.All[lamp.index].Out || !g.Camera.Sees(lamp.Pos, lamp.Radius+3*geom.Tile) {
			continue
		}
		pool := g.pool(lamp.Lamp)
		options := translated(pool.area.Min.Sub(area.Min).Div(lightCell))
		options.Blend = ebiten.BlendLighter
		options.ColorScale.ScaleAlpha(float32(g.flicker(lamp.index)))
		intensity.DrawImage(pool.picture, options)
	}
	lightmap.Fill(g.mood.Ambient)
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendLighter}
	options.ColorScale.ScaleWithColor(g.mood.Lamplight)
	lightmap.DrawImage(intensity, options)
	return lightmap
}

// pool returns a lamp's light, baked afresh if a door in it has moved.
func (g *ground) pool(lamp levels.Lamp) *baking {
	doors, pool := g.shutDoorsNear(lamp), g.pools[lamp]
	if pool == nil || pool.doors != doors {
		g.pools.drop(func(b *baking) bool { return b == pool })
		pool = bakePool(g.sim.World, lamp)
		pool.doors, g.pools[lamp] = doors, pool
	}
	pool.used = g.frame
	return pool
}

// shutDoorsNear returns a hash of the doors that cut off a lamp's light.
func (g *ground) shutDoorsNear(lamp levels.Lamp) (hash uint64) {
	w := g.sim.World
	for _, i := range g.near.doors {
		if door := &g.level.Doors[i]; w.Doors.All[i].State != world.Open && w.Doors.Point(i, lamp.Pos).Within(lamp.Pos, lamp.Radius) {
			hash = mixed(hash, door.Tiles.Min.X, door.Tiles.Min.Y, door.Tiles.Max.X, door.Tiles.Max.Y)
		}
	}
	return hash
}

// noticeLighting forgets all that was lit, if a door has moved or a lamp has been put out or lit.
func (g *ground) noticeLighting() {
	if now := g.near.lighting(g.sim.World); now != g.lighting {
		g.lighting, g.litArea = now, image.Rectangle{}
		for i := range g.near.furniture {
			g.near.furniture[i].tint = nil
		}
	}
}

// lighting returns a hash of all that can change the light nearby.
func (n *nearby) lighting(w *world.World) (hash uint64) {
	for _, i := range n.doors {
		if w.Doors.All[i].State != world.Open {
			hash = mixed(hash, i)
		}
	}
	for _, lamp := range n.lamps {
		if w.Lamps.All[lamp.index].Out {
			hash = mixed(hash, len(w.Doors.All)+lamp.index)
		}
	}
	return hash
}

func mixed(hash uint64, values ...int) uint64 {
	for _, value := range values {
		hash = (hash ^ uint64(value+1)) * 0x100000001b3
	}
	return hash
}

// bakePool samples the light that the simulation gives to the thief.
func bakePool(w *world.World, lamp levels.Lamp) *baking {
	radius := int(lamp.Radius.Tiles()+2) * art.TileSize / lightCell
	centre := mapPixel(lamp.Pos).Mul(1.0 / lightCell)
	bounds := image.Rect(-radius, -radius, radius, radius).Add(image.Pt(int(centre.X), int(centre.Y)))
	picture := image.NewAlpha(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			p, share := litPoint(w.Level(), lamp, fromMapPixel(ui.Pt(float64(x)+0.5, float64(y)+0.5).Mul(lightCell)))
			picture.SetAlpha(x, y, color.Alpha{A: uint8(float64(min(255, w.Lamps.LightFrom(lamp, p))) * share)})
		}
	}
	return &baking{picture: ebiten.NewImageFromImage(picture), area: scaled(bounds, lightCell)}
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

// untinted leaves a sprite as it was painted.
var untinted ebiten.ColorScale
