package scene

import (
	"fmt"
	"slices"

	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/screens/debug"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/screens/view"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// playScreen is a run, or a replay that is being watched.
type playScreen struct {
	*stage
	*session.Session
	run     *library.Run
	overlay *debug.Debugger
	results results
	advice  hud.Advice

	toWorkshop func() // nil if the run cannot be changed there
}

func newPlayScreen(st *stage, run *library.Run, o *debug.Debugger, toWorkshop func()) *playScreen {
	p := &playScreen{stage: st, Session: run.Session, run: run, overlay: o, toWorkshop: toWorkshop}
	p.begin()
	p.meter = meter{mark: p.meter.mark}
	p.view.Show(p.Sim)
	p.view.Camera.Follow(world.ThiefBody)
	p.menu.Playing = missionNamed(p.Level().Name).Title
	if !run.Editing && p.Bookmark() == nil { // the editor lists them itself, and a scenario's map need not be one that can be won
		p.warn()
	}
	if mark := p.Bookmark(); mark != nil {
		o.Open = true
		o.Follow(mark.Guard)
		p.notices.Add(mark.Note)
	}
	return p
}

// warn names what is amiss in the level and its trees, though they play.
func (p *playScreen) warn() {
	const most = 2
	warnings := p.Sim.Warnings()
	for _, warning := range warnings[:min(most, len(warnings))] {
		p.notices.Add("Warning: " + warning.String() + ".")
	}
	if len(warnings) > most {
		p.notices.Add(fmt.Sprintf("The editor lists all %d warnings.", len(warnings)))
	}
}

// begin forgets what the screen has seen of an earlier attempt.
func (p *playScreen) begin() {
	p.results, p.advice = results{play: p}, hud.Advice{}
	p.overlay.Show(p.Session)
}

func (p *playScreen) update(f input.Frame) error {
	f = p.follow(f)
	p.overlay.Update(f)
	// Slow ticks slow the game, and not its frames as well; but no press may be lost.
	due := !p.late || f.Thief.Use || f.Thief.Strike || f.Thief.Throw != world.Nothing
	if due {
		f.Thief, due = p.overlay.Due()
	}
	return p.step(f.Thief, due && !p.results.haveFocus()) // the world stops behind the results
}

// follow does what an update does with or without the editor, and returns the frame with the mouse's aim.
func (p *playScreen) follow(f input.Frame) input.Frame {
	if f.Zoom != 0 {
		p.view.Camera.ZoomAt(f.Zoom, f.Controls.Cursor)
	}
	if f.Pointing {
		f.Thief.Aim = p.view.Camera.World(f.Controls.Cursor).Sub(p.Sim.World.ThiefPos())
		p.frame = f
	}
	p.Started = p.Started || f.Any && !f.QuickSave && !f.QuickLoad && (!f.Controls.Pressed || !p.kit.Claims(f.Controls.Cursor))
	if news := p.ReloadTrees(); news != "" {
		p.warn()
		p.notices.Add(news)
	}
	return f
}

// step runs a tick, if one is due.
func (p *playScreen) step(thief world.Input, due bool) error {
	if due && p.Started {
		if err := p.meter.step(p.Session, thief); err != nil {
			return err
		}
		p.overlay.Observe()
	}
	p.results.update()
	p.advice.Follow(p.Sim.World)
	return nil
}

func (p *playScreen) draw(c *ui.Canvas) {
	free, f := p.free(c.Screen), p.frame
	c.Clipped(free, func() { // the panels cover the rest
		p.view.DrawFloor(c)
		c.Batched(func() { p.overlay.DrawMarks(c) })
		p.view.DrawAbove(c, view.Aim{Offset: p.Sim.World.Thief.AimOf(f.Thief), ByMouse: f.Pointing, Holding: f.Throwing})
	})
	c.Batched(func() { p.drawOver(c, free) })
}

// drawOver paints all that is not the world.
func (p *playScreen) drawOver(c *ui.Canvas, free ui.Rect) {
	h := &hud.HUD{Canvas: c, Layout: p.layout(c.Screen), Sim: p.Sim, View: p.view, Prompts: p.reader.Prompts()}
	cards, marks := cards{p, h}, p.view.Marks()
	fight := slices.Concat(marks, []ui.Rect{p.view.ThiefBox()})
	h.DrawFlash()
	c.Sparing(fight, cards.drawFixed)
	notes := ui.Notes{Bounds: h.Signs, Arena: p.view.Arena()}

	switch {
	case p.results.showing():
		p.results.draw(c, free)
	case p.Fault != nil:
		cards.drawFault()
	case !p.Started:
		cards.drawOpening()
	case p.Watching():
		c.Sparing(fight, cards.drawVerdict)
	case p.controlling():
		if h.NoteAtHand(&notes); !p.overlay.Open && notes.Arena.Heat == 0 && marks == nil { // advice waits for a fight to end
			h.DrawHint(&p.advice, slices.Concat(h.Taken, p.notices.Boxes(), []ui.Rect{p.view.ThiefBox().Inset(-12)}))
		}
	}
	notes.Clear = slices.Concat(h.Taken, p.kit.Taken(), p.notices.Boxes(), marks, p.view.Attackers())
	p.overlay.NoteLabels(c, &notes)
	p.view.NoteSigns(c, &notes)
	notes.Draw()
	near := p.view.ThiefBox().Inset(-2.5 * p.view.Camera.TileSize()) // and whoever he is fighting
	p.taken = slices.Concat(h.Taken, marks, []ui.Rect{near})
	if p.overlay.Open { // its panels lie beside the world, but its closed button lies over it
		fight = nil
	}
	c.Sparing(fight, func() { p.overlay.DrawPanels(c) })
}

func (p *playScreen) layout(window ui.Screen) hud.Layout {
	return hud.Lay(window, p.free(window), !p.overlay.Open)
}

func (p *playScreen) pause() {
	p.menu.Show(menu.Pause)
	p.run.Save()
}

// controlling reports whether the devices move the thief.
func (p *playScreen) controlling() bool {
	return p.Started && !p.results.showing() && p.Fault == nil && !p.Watching() && !p.ByBot()
}

func (p *playScreen) back()                         { p.pause() }
func (p *playScreen) close()                        { p.run.Leave() }
func (p *playScreen) free(window ui.Screen) ui.Rect { return p.overlay.Free(window) }
func (p *playScreen) hasPanels() bool               { return p.overlay.Open }

func (p *playScreen) claim(scene *input.Scene) {
	scene.Playing, scene.Menu = p.controlling(), p.results.haveFocus()
}
