package scene

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"offguard/ai/trace"
	"offguard/game/session"
	"offguard/game/ui"
	"offguard/game/world"
	"offguard/overlay"
)

// debugger gives the overlay its keys and clicks.
type debugger struct {
	*overlay.Overlay
	Input   world.Input
	session *session.Session
	cursor  ui.Point
	step    bool
}

func (d *debugger) Show(s *session.Session) { d.session = s; d.Overlay.Show(s.Sim) }
func (d *debugger) Due() bool               { return !d.session.Paused || d.step }
func (d *debugger) Claims(p ui.Point) bool  { return d.Overlay.Claims(p, d.session.Paused) }
func (d *debugger) DrawPanels(c *ui.Canvas) { d.Overlay.DrawPanels(c, d.cursor, d.session.Paused) }

func (d *debugger) Update(screen ui.Screen) {
	pressed, button := inpututil.IsKeyJustPressed, overlay.None
	x, y := ebiten.CursorPosition()
	d.cursor = ui.Pt(float64(x), float64(y)).Mul(1 / screen.Scale())
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		button = d.Click(d.cursor, d.session.Paused)
	}
	d.Open = d.Open != pressed(ebiten.KeyF1)
	if pressed(ebiten.KeyF2) {
		d.TurnPage()
	}
	if pressed(ebiten.KeyTab) {
		d.PinNext()
	}
	d.step = pressed(ebiten.KeyPeriod) || button == overlay.Step
	d.session.Paused = d.step || d.session.Paused != (pressed(ebiten.KeyP) || button == overlay.Pause)
}

func (d *debugger) Observe() {
	d.Overlay.Observe()
	for _, event := range d.session.Sim.Events() {
		if event.Kind == trace.Error {
			d.Reveal(event.Agent)
		}
	}
}
