package view

import (
	"image"
	"math"

	"offguard/ai/random"
	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

// air paints the weather.
type air struct{ *brush }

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
	add      func(air, speck)
}{
	art.Leaves:    {110, 300, air.addLeaf},
	art.Rain:      {30, 36, air.addRaindrop},
	art.Fireflies: {52, 260, air.addFirefly},
	art.Mist:      {90, 140, air.addDrip},
	art.Snowfall:  {23, 190, air.addSnowflake},
	art.Motes:     {44, 280, air.addMote},
}

func (a air) add() {
	const highest = 64 // map pixels
	weather := airs[a.mood.Air]
	squares := cellsOver(a.Camera.visible(highest), weather.spacing)
	for cell := range levels.TilesIn(squares) {
		square := mixed(0, cell.X, cell.Y)
		phase := random.New(square, 0)
		life, age := math.Modf(a.clock/weather.lifetime + float64(phase.Between(0, 999))/1000)
		dice := random.New(square, uint64(life)+1)
		home := fromImage(image.Pt(cell.X*weather.spacing+dice.Between(0, weather.spacing), cell.Y*weather.spacing+dice.Between(0, weather.spacing)))
		weather.add(a, speck{home, age, float64(dice.Between(0, 999)) / 1000})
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
func (a air) outdoors(p ui.Point) bool {
	tile := a.level.At(fromMapPixel(p).Cell())
	return tile.Wall || !art.Indoors(tile.Floor)
}

func (a air) addLeaf(s speck) {
	if at := s.falling(56); a.outdoors(at) {
		ink := ui.Fade(ui.Hex(0xb08848), 0.8*s.presence())
		a.addDot(at, 1.5, ink)
		a.addDot(at.Add(ui.Polar(s.age*16, 1.2)), 1, ink)
	}
}

func (a air) addSnowflake(s speck) {
	if at := s.falling(40 + 24*s.luck); a.outdoors(at) {
		a.addDot(at, 1+math.Floor(s.luck*2.6)/2, ui.Fade(ui.Hex(0xf0f4ff), (0.4+0.45*s.luck)*s.presence()))
	}
}

func (a air) addRaindrop(s speck) {
	if a.outdoors(s.home) {
		a.addDrop(s, ui.Pt(14, -60), ui.Hex(0xb8dcf0))
	}
}

func (a air) addDrip(s speck) {
	if s.age *= 3; s.age < 1 && !a.level.At(fromMapPixel(s.home).Cell()).Wall {
		a.addDrop(s, ui.Pt(0, -30), ui.Hex(0xb8f0d0))
	}
}

// addDrop lets water fall from an offset for half of a speck's life, and splash for the rest.
func (a air) addDrop(s speck, from ui.Point, ink ui.Color) {
	if left := 1 - 2*s.age; left > 0 {
		at := s.home.Add(from.Mul(left))
		a.mesh.line(a.Camera.window(at), a.Camera.window(at.Add(from.Mul(0.13))), 0.6*a.Camera.zoom, ui.Fade(ink, 0.4))
		return
	}
	spread := 2*s.age - 1
	for i := range 4 {
		out := ui.Polar(float64(i)*math.Pi/2, 1+2.5*spread)
		a.addDot(s.home.Add(ui.Pt(out.X, out.Y/2)), 1, ui.Fade(ink, 0.35*(1-spread)))
	}
}

func (a air) addFirefly(s speck) {
	if !a.outdoors(s.home) {
		return
	}
	at := s.home.Add(ui.Pt(11*math.Sin(s.age*5+s.luck*40), 7*math.Cos(s.age*7+s.luck*17)-8))
	ink := ui.Fade(ui.Hex(0xe0ff88), s.presence()*(0.65+0.35*math.Sin(s.age*19)))
	a.addGlow(at.Add(ui.Pt(0.5, 0.5)), 4.5, ui.Fade(ink, 0.45))
	a.addDot(at, 1, ink)
}

// addMote shows dust where the lamps catch it, and only there.
func (a air) addMote(s speck) {
	light := float64(a.sim.World.Lamps.Light(fromMapPixel(s.home))) / world.FullLight
	a.addDot(s.falling(14), 1, ui.Fade(ui.Hex(0xfff0b8), 2*light*s.presence()))
}
