package classroom

import (
	"image"
	"math"

	"offguard/ai/action"
	"offguard/ai/inspect"
	"offguard/assets/art"
	"offguard/game/lessons"
	"offguard/levels"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// variant is the key of a sprite that has frames or states.
type variant struct {
	name   string
	number int
}

// moonlight tints the props, which the art leaves pale.
var moonlight = ui.Hex(0xb4b0c4)

func (s *stage) addFrame(name string, paint func(int) art.Sprite, frame int, at ui.Point, depth float64) *placed {
	return s.add(variant{name, frame}, func() art.Sprite { return paint(frame) }, at, depth)
}

func (s *stage) addFlames() {
	for i, lamp := range s.level.Lamps {
		at, _ := art.FlameAt(s.level, lamp)
		s.addFrame("flame", art.Flame, (s.clock/7+2*i)%art.FlameFrames, ui.Pt(float64(at.X), float64(at.Y)), floorDepth)
	}
}

func (s *stage) addProp(p lessons.Prop, at ui.Point) {
	const half = art.TileSize / 2
	whileBusy := func(frame int) int {
		if p.Busy {
			return frame
		}
		return 0
	}
	switch {
	case p.Kind == lessons.Door:
		door := func(int) art.Sprite { return art.Door(image.Pt(1, 2), true, p.Door) }
		corner := doorway(p).Sub(ui.Pt(half, art.TileSize))
		s.addFrame("door", door, int(p.Door), corner, corner.Y).tint = moonlight
	case p.Kind == lessons.Bell:
		s.addFrame("bell", art.Bell, whileBusy(int(math.Round(math.Sin(float64(s.clock)/4)))), at.Add(ui.Pt(0, 5)), at.Y).tint = moonlight
	case p.Kind == lessons.Raft:
		deck := func() art.Sprite { return art.Deck(lessons.RaftSize, lessons.RaftSize) }
		s.add("deck", deck, at.Sub(ui.Pt(half, half).Mul(lessons.RaftSize)), floorDepth).tint = moonlight
		s.addFrame("winch", art.Winch, whileBusy(s.clock/7%art.WinchFrames), at.Add(ui.Pt(14, 4)), at.Y).tint = moonlight
	case p.Kind == lessons.Crates:
		s.add("crates", crates, at.Add(ui.Pt(0, half-1)), at.Y+half).tint = moonlight
	case p.Kind == lessons.Pebble && p.Busy:
		s.add("pebble", art.Pebble, centre(p.At), at.Y)
	case p.Kind == lessons.Smoke && p.Busy:
		for i := range 6 {
			drift := ui.Polar(float64(i)*math.Pi/3+float64(s.clock)/90, 7)
			s.addFrame("puff", art.Puff, i, centre(p.At).Add(drift).Sub(ui.Pt(0, 4)), airDepth).tint = ui.Fade(moonlight, 0.55)
		}
	}
}

// doorway is the middle of a door, which runs from its tile towards the nearer edge of the stage.
func doorway(door lessons.Prop) ui.Point {
	return centre(door.At).Add(ui.Pt(0, math.Copysign(art.TileSize/2, float64(door.At.Y-lessons.Height/2))))
}

func crates() art.Sprite {
	crate := levels.Level{Props: []levels.Prop{{Kind: "crate", Tiles: image.Rect(0, 0, 1, 1)}}}
	return art.Furniture(&crate)[0].Piece.Sprite()
}

func (s *stage) addFigure(f lessons.Figure, place glider) {
	if f.Hidden {
		return
	}
	feet, frame := place.at.Add(ui.Pt(0, 4)), 0
	if place.at != place.goal && f.Pose == art.Stand {
		f.Pose, frame = art.Walk, s.clock/6%art.WalkFrames
	}
	s.add("shadow", art.Shadow, feet.Sub(ui.Pt(0, 1)), floorDepth)
	type key struct {
		lessons.Figure
		frame int
	}
	f.At = image.Point{}
	s.add(key{f, frame}, func() art.Sprite { return art.Character(f.Who, f.Pose, f.Side, frame) }, feet, feet.Y)

	// A blade is drawn when it is in use.
	if angle, drawn := map[art.Pose]float64{art.WindUp: -2, art.Strike: 0.3}[f.Pose]; drawn && s.set != lessons.Quay {
		if f.Side == art.Left {
			angle = math.Pi - angle
		}
		hand := feet.Add(ui.Polar(angle, 5)).Sub(ui.Pt(0, 7))
		s.add(f.Who, func() art.Sprite { return art.Weapon(f.Who) }, hand, feet.Y+math.Sin(angle)).angle = angle
	}
}

// activity is what a guard's body is doing: his running leaf or, with a ledger, his newest running instance.
func activity(g *inspect.Agent) (doing string) {
	if len(g.Resources) == 0 {
		return g.Activity
	}
	for _, command := range g.Commands {
		if command.Phase == action.Running {
			doing = command.Owner()
		}
	}
	return doing
}

// drawSigns draws what is no part of the world: noises, pins, and what each guard is doing.
func (s *stage) drawSigns(c *ui.Canvas, box ui.Rect, m *lessons.Moment, point func(ui.Point) ui.Point) {
	k := box.W / stageWidth / stageZoom // signs keep their size, and marks follow the stage's
	for _, p := range m.Props {
		switch at := point(centre(p.At)); {
		case p.Kind == lessons.Door && p.Door == art.DoorBarred:
			tag := ui.Around(point(doorway(p)).Sub(ui.Pt(0, 14*k)), 62, 20)
			c.Rounded(tag, 5, ui.Fade(ui.Night, 0.85))
			c.Mark(look.Failed.Shape, ui.Pt(tag.X+10, tag.Centre().Y), 8, look.Failed.Ink)
			c.Text("barred", ui.Pt(tag.X+19, tag.Centre().Y), look.Body, ui.Bright)
		case !p.Busy:
		case p.Kind == lessons.Pin:
			c.Mark(ui.Ring, at.Add(ui.Pt(0, 8*k)), 40*k, ui.Gold)
		case p.Kind == lessons.Pebble, p.Kind == lessons.Bell:
			for ring := range 3 {
				c.Mark(ui.Ring, at, float64(44+36*ring)*k, ui.Fade(ui.Gold, 0.35+0.3*math.Sin(float64(s.clock)/8-float64(ring))))
			}
		}
	}
	for i, g := range m.Guards {
		name, doing, width := "", activity(g), 14.0
		if len(m.Guards) > 1 {
			name = g.Name
			width += c.Measure(name, look.Heavy)
		}
		if doing != "" {
			width += c.Measure(doing, look.Body) + 13
		}
		if name != "" && doing != "" {
			width += 6
		} else if name+doing == "" {
			continue
		}
		// Guards in lanes are too close for a tag above each.
		at := point(s.figures[i].at)
		tag := ui.Around(at.Sub(ui.Pt(0, 12+50*k)), width, 20)
		if name != "" {
			tag = ui.Box(at.X-width-26*k, at.Y-10-14*k, width, 20)
		}
		tag = tag.Inside(box.Inset(3))
		c.Rounded(tag, 5, ui.Fade(ui.Night, 0.85))
		pen := ui.Pt(tag.X+7, tag.Centre().Y)
		if name != "" {
			pen.X += c.Text(name, pen, look.Heavy, ui.Bright) + 6
		}
		if doing != "" {
			c.Mark(look.Running.Shape, pen.Add(ui.Pt(4, 0)), 8, look.Running.Ink)
			c.Text(doing, pen.Add(ui.Pt(13, 0)), look.Body, look.Running.Ink)
		}
	}
}
