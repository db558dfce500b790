package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/random"
	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// speck is one of the things that drift in the air. Each square of the map has one, which lives
// over and over in a new place, so none has to be remembered.
type speck struct {
	home ui.Point // the map pixel where it lands or hovers
	age  float64  // from 0 to 1
	luck float64  // from 0 to 1, for this life
}

// airs says how far apart, in map pixels, the specks of each air are, and for how many ticks they live.
var airs = [...]struct {
	spacing  int
	lifetime float64
	add      func(*View, speck)
}{
	art.Leaves:    {110, 300, (*View).addLeaf},
	art.Rain:      {30, 36, (*View).addRaindrop},
	art.Fireflies: {52, 260, (*View).addFirefly},
	art.Mist:      {90, 140, (*View).addDrip},
	art.Snowfall:  {23, 190, (*View).addSnowflake},
	art.Motes:     {44, 280, (*View).addMote},
}

func (v *View) addAir() {
	const highest = 64 // map pixels
	air := airs[v.mood.Air]
	squares := cellsOver(v.Camera.visible(highest), air.spacing)
	for cell := range levels.TilesIn(squares) {
		square := mixed(0, cell.X, cell.Y)
		phase := random.New(square, 0)
		life, age := math.Modf(v.clock/air.lifetime + float64(phase.Between(0, 999))/1000)
		dice := random.New(square, uint64(life)+1)
		home := fromImage(image.Pt(cell.X*air.spacing+dice.Between(0, air.spacing), cell.Y*air.spacing+dice.Between(0, air.spacing)))
		air.add(v, speck{home, age, float64(dice.Between(0, 999)) / 1000})
	}
}

// presence fades a speck in and out.
func (s speck) presence() float64 { return min(1, 6*s.age, 6*(1-s.age)) }

// falling returns where a speck is on its swaying way down from a height.
func (s speck) falling(height float64) ui.Point {
	left := 1 - s.age
	return s.home.Add(ui.Pt(left*height*0.4+3*math.Sin(s.age*9+s.luck*20), -left*height))
}

// outdoors reports whether there is sky over a map pixel.
func (v *View) outdoors(p ui.Point) bool {
	tile := v.level.At(fromMapPixel(p).Cell())
	return tile.Wall || !art.Indoors(tile.Floor)
}

func (v *View) addLeaf(s speck) {
	if at := s.falling(56); v.outdoors(at) {
		ink := ui.Fade(ui.Hex(0xb08848), 0.8*s.presence())
		v.addDot(at, 1.5, ink)
		v.addDot(at.Add(ui.Polar(s.age*16, 1.2)), 1, ink)
	}
}

func (v *View) addSnowflake(s speck) {
	if at := s.falling(40 + 24*s.luck); v.outdoors(at) {
		v.addDot(at, 1+math.Floor(s.luck*2.6)/2, ui.Fade(ui.Hex(0xf0f4ff), (0.4+0.45*s.luck)*s.presence()))
	}
}

func (v *View) addRaindrop(s speck) {
	if v.outdoors(s.home) {
		v.addDrop(s, ui.Pt(14, -60), ui.Hex(0xb8dcf0))
	}
}

func (v *View) addDrip(s speck) {
	if s.age *= 3; s.age < 1 && !v.level.At(fromMapPixel(s.home).Cell()).Wall {
		v.addDrop(s, ui.Pt(0, -30), ui.Hex(0xb8f0d0))
	}
}

// addDrop lets water fall from an offset for half of a speck's life, and splash for the rest.
func (v *View) addDrop(s speck, from ui.Point, ink ui.Color) {
	if left := 1 - 2*s.age; left > 0 {
		at := s.home.Add(from.Mul(left))
		v.mesh.line(v.Camera.window(at), v.Camera.window(at.Add(from.Mul(0.13))), 0.6*v.Camera.zoom, ui.Fade(ink, 0.4))
		return
	}
	spread := 2*s.age - 1
	for i := range 4 {
		out := ui.Polar(float64(i)*math.Pi/2, 1+2.5*spread)
		v.addDot(s.home.Add(ui.Pt(out.X, out.Y/2)), 1, ui.Fade(ink, 0.35*(1-spread)))
	}
}

func (v *View) addFirefly(s speck) {
	if !v.outdoors(s.home) {
		return
	}
	at := s.home.Add(ui.Pt(11*math.Sin(s.age*5+s.luck*40), 7*math.Cos(s.age*7+s.luck*17)-8))
	ink := ui.Fade(ui.Hex(0xe0ff88), s.presence()*(0.65+0.35*math.Sin(s.age*19)))
	v.addGlow(at.Add(ui.Pt(0.5, 0.5)), 4.5, ui.Fade(ink, 0.45))
	v.addDot(at, 1, ink)
}

// addMote shows dust where the lamps catch it, and only there.
func (v *View) addMote(s speck) {
	light := float64(v.sim.World.Lamps.Light(fromMapPixel(s.home))) / world.FullLight
	v.addDot(s.falling(14), 1, ui.Fade(ui.Hex(0xfff0b8), 2*light*s.presence()))
}

// drawMist lays two layers of mist on the unlit ground, so that the lamps light it too. area is in map pixels.
func (v *View) drawMist(ground *ebiten.Image, area image.Rectangle) {
	haze := v.sprites.texture(v.sprites.haze())
	size := haze.Bounds().Dx()
	for _, drift := range [...]ui.Point{{X: 0.11, Y: 0.01}, {X: -0.06, Y: 0.025}} {
		moved := area.Sub(image.Pt(int(v.clock*drift.X), int(v.clock*drift.Y+drift.X*900)))
		squares := cellsOver(moved, size)
		for cell := range levels.TilesIn(squares) {
			options := translated(cell.Mul(size).Sub(moved.Min))
			options.ColorScale.ScaleAlpha(0.55)
			ground.DrawImage(haze, options)
		}
	}
}

// addFootprints presses the thief's trail into snow, for as long as a hound could follow it.
func (v *View) addFootprints() {
	w := v.sim.World
	for i := 1; i < len(w.Scents) && v.mood.Air == art.Snowfall; i++ {
		from, stride := w.Scents[i-1].Pos, w.Scents[i].Pos.Sub(w.Scents[i-1].Pos)
		if stride.Len() > 2*geom.Tile || !v.Camera.Sees(from, 2*geom.Tile) {
			continue
		}
		ink := ui.Fade(ui.Hex(0x202c58), 0.5*min(1, 3*(1-float64(w.Tick-w.Scents[i].Tick)/world.ScentTime)))
		for foot := range int64(2) {
			at := from.Add(stride.Scale(foot, 2)).Add(stride.Right().Scale(2*foot-1, 9))
			if v.level.At(at.Cell()).Floor == levels.Grass {
				v.addDot(mapPixel(at), 2, ink)
				v.addDot(mapPixel(at.Add(stride.Scale(1, 8))), 2, ink)
			}
		}
	}
}
