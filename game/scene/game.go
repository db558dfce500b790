// Package scene is the game's window: it joins input, session, view and overlay.
package scene

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/trace"
	"offguard/game/input"
	"offguard/game/session"
	"offguard/game/ui"
	"offguard/game/view"
	"offguard/game/world"
	"offguard/overlay"
)

// Game is the ebiten.Game.
type Game struct {
	session *session.Session
	view    *view.View
	overlay *overlay.Overlay
	canvas  ui.Canvas
	reader  input.Reader
	report  func(status any) error

	screen  ui.Screen
	frame   input.Frame
	updates int64
	drawn   bool
	endedAt int64 // the tick on which the run was won or lost, or 0
}

// NewGame returns the game for a session, at the size of a new window.
func NewGame(s *session.Session) *Game {
	return &Game{session: s, view: view.New(s.Sim), overlay: overlay.New(s.Sim), screen: ui.Screen{Width: 1280, Height: 720}}
}

// Run opens the window and plays until it is closed. report may be nil.
func Run(s *session.Session, _ string, report func(status any) error) error {
	g := NewGame(s)
	g.report = report
	ebiten.SetWindowTitle("Offguard")
	ebiten.SetWindowSize(g.screen.Width, g.screen.Height)
	ebiten.SetWindowSizeLimits(640, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // the ground covers every pixel
	ebiten.SetTPS(world.Second)
	err := ebiten.RunGame(g)
	if err != nil && g.updates == 0 {
		return fmt.Errorf("cannot open a window; playing needs a display and OpenGL, and `offguard sim` needs neither: %w", err)
	}
	return err
}

// Overlay returns the game's overlay.
func (g *Game) Overlay() *overlay.Overlay { return g.overlay }

// Layout asks for every pixel that the window has.
func (g *Game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.screen = ui.Screen{Width: max(1, int(math.Ceil(float64(width)*scale))), Height: max(1, int(math.Ceil(float64(height)*scale)))}
	return g.screen.Width, g.screen.Height
}

// Update reads the devices and plays one frame.
func (g *Game) Update() error {
	const reportEvery = world.Second / 10
	claimed := func(p ui.Point) bool { return g.overlay.Claims(p, g.session.Paused) }
	if err := g.Play(g.reader.Read(g.screen, g.session.Started, claimed)); err != nil {
		return err
	}
	if g.updates++; g.report != nil && g.drawn && g.updates%reportEvery == 0 {
		return g.report(g.status())
	}
	return nil
}

// Play acts on one frame of input, and runs one tick unless the game is paused.
func (g *Game) Play(f input.Frame) error {
	s := g.session
	if f.Click {
		button := g.overlay.Click(f.Cursor, s.Paused)
		f.Pause, f.Step = f.Pause || button == overlay.Pause, f.Step || button == overlay.Step
		again, next := endingButtons(g.free())
		f.Again = f.Again || g.showsEnding() && again.Contains(f.Cursor)
		f.Next = f.Next || g.showsEnding() && next.Contains(f.Cursor)
	}
	if f.Pointing {
		f.Thief.Aim = g.view.Camera.World(f.Cursor).Sub(s.Sim.World.Bodies[world.ThiefBody].Pos)
	}
	g.frame = f
	if f.Overlay {
		g.overlay.Open = !g.overlay.Open
	}
	if f.Page {
		g.overlay.TurnPage()
	}
	if f.NextGuard {
		g.overlay.PinNext()
	}

	switch {
	case f.Next && (!s.Started || s.Paused || g.showsEnding()):
		if err := s.OpenNext(); err != nil {
			return err
		}
		g.view = view.New(s.Sim)
		g.showRun()
	case !s.Started:
		s.Started = f.Any
	case f.Again:
		if err := s.Restart(); err != nil {
			return err
		}
		g.showRun()
	case f.Pause:
		s.Paused = !s.Paused
	case f.Step:
		s.Paused = true
	}
	if s.Started && (!s.Paused || f.Step) {
		if err := g.tick(f.Thief); err != nil {
			return err
		}
	}
	g.view.Update(g.screen, g.free(), s.Paused)
	return nil
}

func (g *Game) tick(thief world.Input) error {
	s := g.session
	if err := s.Step(thief); err != nil {
		return err
	}
	g.overlay.Observe()
	for _, event := range s.Sim.Events() {
		if event.Kind == trace.Error {
			g.overlay.Reveal(event.Agent)
		}
	}
	if w := s.Sim.World; w.ThiefAbout() {
		g.endedAt = 0
	} else if g.endedAt == 0 {
		g.endedAt = w.Tick
	}
	return nil
}

func (g *Game) showRun() {
	g.view.Show(g.session.Sim)
	g.overlay.Show(g.session.Sim)
	g.endedAt = 0
}

// free is the part of the window that the overlay's panels leave.
func (g *Game) free() ui.Rect { return g.overlay.Free(g.screen.Bounds()) }

// Draw paints one frame.
func (g *Game) Draw(target *ebiten.Image) {
	c := &g.canvas
	c.Begin(target)
	if g.drawn = true; g.view.Camera.Screen() != c.Screen {
		g.screen = c.Screen
		g.view.Update(g.screen, g.free(), true)
	}
	free := g.free()
	g.view.DrawFloor(c)
	g.overlay.DrawMarks(c, &g.view.Camera)
	g.view.DrawAbove(c, view.Aim{Offset: g.session.Sim.World.AimOf(g.frame.Thief), ByMouse: g.frame.Pointing, Holding: g.frame.Throwing})
	between := ui.Box(free.X+4, free.Y+topBar, free.W-8, free.H-topBar-bottomBar)
	signs := g.view.DrawSigns(c, between)
	g.overlay.DrawLabels(c, &g.view.Camera, between, signs)
	g.drawHUD(c, free)
	g.drawCard(c, free)
	g.overlay.DrawPanels(c, g.frame.Cursor, g.session.Paused)
}
