package overlay

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/overlay/edit"
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
	"offguard/overlay/ui/widgets"
)

// Options tell [Attach] more of a game whose agents are of type C. All are optional.
type Options[C any] struct {
	Words inspect.Words
	// Outline says where an agent is on the game's own screen, for its label. An empty one hides that.
	Outline func(C) image.Rectangle
	Tuner   inspect.Tuner
}

// Attached is an [ebiten.Game] that shows another beside the overlay, and runs its agents.
type Attached struct {
	*Overlay
	game ebiten.Game
	run  interface {
		inspect.Clock
		Send(agent.Input) error
	}
	figures func() []Figure

	kit     widgets.Kit
	canvas  ui.Canvas
	pointer pointer
	notice  notice
	picture *ebiten.Image // the game's own screen
	place   ui.Rect       // where that is shown
}

// Attach wraps a game in a debugger for its agents; give the result to [ebiten.RunGame].
//
// It steps and records the runtime, once an update, so the game must not. The game's Update is
// still called, to read the player; what the player does goes to [Attached.Send]. For rewinding,
// the rest of the game's state belongs in [agent.Config.Shared], and its rules in Advance.
func Attach[C, O any](game ebiten.Game, agents *agent.Runtime[C, O], options Options[C]) (*Attached, error) {
	run, err := inspect.Record(agents)
	if err != nil {
		return nil, err
	}
	a := &Attached{game: game, run: run}
	shown := Game{Target: run, Words: options.Words, Clock: run, Rewinder: run, Meddler: run, Tuner: options.Tuner}
	if run.Trees() != nil {
		shown.Editor = edit.NewEditor(run)
		shown.Quote = func(source bt.Source) string { return inspect.Quote(run.Trees().FS(), source) }
	}
	a.figures = func() (figures []Figure) {
		for i := 0; options.Outline != nil && i < len(agents.Agents()); i++ {
			if one := agents.Agents()[i]; !one.Removed {
				if outline := options.Outline(one.Self()); outline.Overlaps(a.picture.Bounds()) {
					figures = append(figures, Figure{Agent: one.Name(), Box: a.onScreen(outline)})
				}
			}
		}
		return figures
	}
	a.Overlay = New(shown, Window{Kit: &a.kit, Notify: a.notice.show, Export: func(name string, data []byte) { a.notice.show(export(name, data)) }})
	a.canvas.Touch = devices.TouchScreen()
	ebiten.SetTPS(int(run.TickRate()))
	return a, nil
}

// Send gives the agents' runtime an input on its next tick. One that would be refused is explained.
func (a *Attached) Send(in agent.Input) error { return a.run.Send(in) }

// Pointer returns where the mouse or a finger is on the game's own screen, and whether it has
// just been pressed there and not on the overlay. Use it in place of [ebiten.CursorPosition].
func (a *Attached) Pointer() (at image.Point, pressed bool) {
	if a.picture == nil {
		return at, false
	}
	in := a.pointer.Input
	p := in.Cursor.Sub(ui.Pt(a.place.X, a.place.Y)).Mul(1 / a.zoom())
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))), in.Pressed && a.place.Contains(in.Cursor) && !a.kit.Claims(in.Cursor)
}

// Controls returns where each of the overlay's controls is, by name and in points, for tests.
func (a *Attached) Controls() map[string]ui.Rect { return a.kit.Controls() }

// Layout asks for every pixel that the window has.
func (a *Attached) Layout(width, height int) (int, int) {
	a.canvas.Density = ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(float64(width)*a.canvas.Density)), max(1, int(float64(height)*a.canvas.Density))
}

// Update reads the real devices, and plays one update.
func (a *Attached) Update() error {
	if a.picture == nil {
		return nil // the window's size is not known until it has been drawn
	}
	return a.Play(devices.Sample(a.canvas.Screen))
}

// Play is Update for any devices. An error in a tree pauses on its node, and is not returned.
func (a *Attached) Play(d devices.State) error {
	a.canvas.Touch = len(d.Fingers) > 0 || a.canvas.Touch && len(d.Keys.Pressed)+len(d.Mouse.Pressed) == 0
	a.kit.Update(a.pointer.read(d))
	a.Overlay.Update(d)
	if err := a.game.Update(); err != nil {
		return err
	}
	if a.notice.age(); a.Due() {
		if err := a.run.Step(); err != nil {
			a.notice.show(err.Error())
		}
		a.Observe()
	}
	return nil
}

// Draw fits the game's picture into the room that the panels leave.
func (a *Attached) Draw(screen *ebiten.Image) {
	c := &a.canvas
	c.Begin(screen)
	c.Fill(c.Bounds(), ui.Night)
	free, toSystem := a.Free(c.Screen), c.Scale()/max(1, c.Density)
	size := image.Pt(a.game.Layout(max(1, int(free.W*toSystem)), max(1, int(free.H*toSystem))))
	if a.picture == nil || a.picture.Bounds().Size() != size {
		a.picture = ebiten.NewImage(size.X, size.Y)
	}
	a.picture.Clear()
	a.game.Draw(a.picture)
	zoom := min(free.W/float64(size.X), free.H/float64(size.Y))
	a.place = ui.Around(free.Centre(), float64(size.X)*zoom, float64(size.Y)*zoom)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	options.GeoM.Scale(zoom*c.Scale(), zoom*c.Scale())
	options.GeoM.Translate(math.Round(a.place.X*c.Scale()), math.Round(a.place.Y*c.Scale()))
	screen.DrawImage(a.picture, &options)

	a.kit.Begin(c)
	if a.Open {
		notes := ui.Notes{Bounds: free.Inset(4)}
		a.NoteLabels(c, a.figures(), &notes)
		notes.Draw()
	}
	a.notice.draw(c, free)
	a.DrawPanels(c)
	a.kit.End()
}

// zoom is the points to a pixel of the game's screen.
func (a *Attached) zoom() float64 { return a.place.W / float64(a.picture.Bounds().Dx()) }

func (a *Attached) onScreen(r image.Rectangle) ui.Rect {
	k := a.zoom()
	return ui.Box(a.place.X+float64(r.Min.X)*k, a.place.Y+float64(r.Min.Y)*k, float64(r.Dx())*k, float64(r.Dy())*k)
}

// pointer makes one of the mouse and the first finger.
type pointer struct {
	widgets.Input
	pixel image.Point // the mouse's
}

func (p *pointer) read(d devices.State) widgets.Input {
	const left = ebiten.MouseButtonLeft
	in := widgets.Input{
		Devices: d, Cursor: d.Cursor, Still: d.Pixel == p.pixel, Wheel: d.Wheel.Y, Pressed: d.Mouse.WasPressed(left), Down: d.Mouse.IsHeld(left),
	}
	if len(d.Fingers) > 0 {
		in.Cursor, in.Touch, in.Still, in.Pressed, in.Down = d.Fingers[0].At, true, false, !p.Down, true
	} else if p.Touch && in.Still && !in.Pressed { // it is lifted where it last was
		in.Cursor, in.Touch = p.Cursor, true
	}
	p.Input, p.pixel = in, d.Pixel
	return in
}

// notice is the latest message, until it is old.
type notice struct {
	text string
	left int // updates
}

func (n *notice) show(text string) { n.text, n.left = text, 5*ebiten.TPS() }

func (n *notice) age() { n.left = max(0, n.left-1) }

func (n *notice) draw(c *ui.Canvas, free ui.Rect) {
	if font := ui.Regular(13); n.left > 0 {
		width := min(free.W-16, c.Measure(n.text, font)+26)
		lines := wrap(c, n.text, font, width-24, 6)
		height := float64(len(lines))*font.LineHeight() + 12
		box := ui.Box(free.Centre().X-width/2, free.Bottom()-height-8, width, height)
		c.Framed(box, 6, ui.Panel, ui.Rule)
		c.Paragraph(lines, box.Inset(6), font, ui.Bright, true)
	}
}
