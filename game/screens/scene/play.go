package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
)

// Play acts on one update of the devices, and runs one tick if the game is going.
func (g *Game) Play(devices input.Devices) error {
	defer g.survive()
	g.updates++
	g.meter.start()
	defer g.meter.charge(presenting)
	before, inMenu, typing := g.session, g.menu.Showing() != menu.None, g.kit.Typing()
	f := g.reader.Read(devices, input.Scene{
		Playing: g.controlling(), Menu: inMenu || g.classroom != nil || g.resultsHaveFocus(), Typing: typing,
		Panels: g.editing(), Free: g.free(), Claims: g.kit.Claims,
	})
	g.frame, g.touched = f, g.touched || f.Any
	if g.resultsAreFresh() && !inMenu { // a player who is still striking must not dismiss them unread
		f.Controls.Pressed, f.Controls.Accept = false, f.Devices.Keys.WasPressed(ebiten.KeyEnter)
	}
	if !g.menu.TakeKey(f) {
		g.useControls(f)
		if !typing {
			g.command(f, inMenu)
		}
	}
	// A press that worked a menu or opened a run has been used up.
	if !inMenu && g.menu.Showing() == menu.None && g.session == before {
		if err := g.update(f); err != nil {
			return err
		}
	}
	if g.session == nil && g.classroom == nil {
		g.backdrop.update(g.menu.Previewing())
	}
	g.keepRecords()
	g.notices.Age()
	g.resize(g.screen.Width, g.screen.Height)
	g.aimCamera()
	g.sound.SetVolumes(float64(g.settings.Effects)/100, float64(g.settings.Music)/100)
	if g.session == nil {
		g.sound.Follow(nil)
	} else {
		g.sound.Follow(g.session.Sim)
	}
	return nil
}

// controlling reports whether the devices move the thief.
func (g *Game) controlling() bool {
	s := g.session
	return s != nil && s.Started && g.menu.Showing() == menu.None && !g.editing() && !g.showsResults()
}

func (g *Game) useControls(f input.Frame) {
	focus, clicks, volume := g.kit.Focused(), g.kit.Clicks, g.settings.Effects
	g.kit.Update(f.Controls)
	if g.kit.Clicks != clicks {
		g.sound.MenuConfirm()
	} else if g.settings.Effects != volume || g.kit.Focused() != focus && g.menu.Showing() != menu.None {
		g.sound.MenuMove()
	}
}

// update gives a frame to whatever is open.
func (g *Game) update(f input.Frame) error {
	s := g.session
	if g.classroom != nil {
		g.classroom.Update(f.Devices)
	}
	if s == nil {
		return nil
	}
	if f.Zoom != 0 {
		g.view.Camera.ZoomAt(f.Zoom, f.Controls.Cursor)
	}
	if f.Pointing {
		f.Thief.Aim = g.view.Camera.World(f.Controls.Cursor).Sub(s.Sim.World.ThiefPos())
		g.frame = f
	}
	s.Started = s.Started || f.Any && (!f.Controls.Pressed || !g.kit.Claims(f.Controls.Cursor))
	if news := s.ReloadTrees(); news != "" {
		g.notices.Add(news)
	}
	g.editor.Show(s)
	due := !s.Paused
	if g.editing() {
		g.editor.Update(f)
	} else {
		g.overlay.Update(f)
		// Slow ticks slow the game, and not its frames as well; but no press may be lost.
		if due = !g.late || f.Thief.Use || f.Thief.Strike || f.Thief.Throw != world.Nothing; due {
			f.Thief, due = g.overlay.Due()
		}
	}
	if due && s.Started && !g.curtainIsDown() {
		if err := g.meter.step(s, f.Thief); err != nil {
			return err
		}
		g.overlay.Observe()
	}
	g.watchForTheEnd()
	g.run.advice.Follow(s.Sim.World)
	return nil
}

func (g *Game) aimCamera() {
	s := g.session
	g.view.Calm = g.settings.Calm
	g.view.Show(g.shown())
	if s == nil {
		g.view.Camera.Follow(g.backdrop.subject())
	}
	g.view.Update(g.screen, g.inView(), s != nil && (s.Paused || g.menu.Showing() != menu.None))
}
