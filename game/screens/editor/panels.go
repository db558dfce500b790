package editor

import (
	"fmt"

	"offguard/game/screens/editor/sandbox"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const (
	barHeight    = 44
	helpHeight   = 30
	paletteWidth = 236
	margin       = 8
)

// Free returns the part of the window in which the map shows.
func (e *Editor) Free(bounds ui.Rect) ui.Rect {
	return ui.Box(bounds.X+paletteWidth, bounds.Y+barHeight, bounds.W-paletteWidth, bounds.H-barHeight-helpHeight)
}

// DrawPanels paints the editor's panels and declares its controls.
func (e *Editor) DrawPanels(c *ui.Canvas) {
	bounds := c.Bounds()
	free := e.Free(bounds)
	e.drawRefusal(c, free)
	below := e.drawTools(c, e.slab(c, ui.Box(0, barHeight, paletteWidth, bounds.H-barHeight)))
	e.drawHelp(c, e.slab(c, ui.Box(free.X, free.Bottom(), free.W, helpHeight)))
	e.drawToolbar(c, e.slab(c, ui.Box(0, 0, bounds.W, barHeight)))
	if o, ok := e.box.Selected(); !ok || e.box.Tool() != sandbox.Select {
		e.drawChoices(c, below)
	} else if dropdown := e.drawProperties(c, below, o); dropdown != nil {
		dropdown()
	}
}

// slab paints a panel that meets the window's edge, and returns the room within it.
func (e *Editor) slab(c *ui.Canvas, r ui.Rect) ui.Rect {
	c.Fill(r.Inset(-1), ui.Rule)
	c.Fill(r, ui.Panel)
	e.kit.Cover(r)
	return r.Inset(margin)
}

func (e *Editor) drawToolbar(c *ui.Canvas, bar ui.Rect) {
	const gap, groupGap = 6, 16
	k, w, x := e.kit, e.run.Sim.World, bar.X
	next := func(width, after float64) ui.Rect {
		x += width + after
		return ui.Box(x-width-after, bar.Y, width, bar.H)
	}
	k.Button("editor.play", next(84, gap), "Play", e.Toggle, widgets.Key("F8"), widgets.Primary(true), widgets.Tip("Leave the editor and play on from here"))
	clock := "Stop time"
	if e.run.Paused {
		clock = "Run time"
	}
	k.Button("editor.time", next(130, groupGap), clock, func() { e.run.Paused = !e.run.Paused },
		widgets.Key("Space"), widgets.Selected(!e.run.Paused), widgets.Tip("Guards can go about their business while you edit"))
	k.Button("editor.undo", next(60, gap), "Undo", e.do(e.box.Undo), widgets.Disabled(!e.box.CanUndo()), widgets.Tip("Ctrl+Z"))
	k.Button("editor.redo", next(60, gap), "Redo", e.do(e.box.Redo), widgets.Disabled(!e.box.CanRedo()), widgets.Tip("Ctrl+Y"))
	k.Button("editor.restart", next(70, groupGap), "Restart", e.do(e.restart), widgets.Tip("Put everyone back at the start. Your edits are kept"))
	k.Toggle("editor.invisible", next(88, gap), "Invisible", w.Invisible, func(on bool) { e.report(e.run.toggle(sim.Invisible, on)) },
		widgets.Tip("Guards cannot see, hear or smell the thief"))
	k.Toggle("editor.invulnerable", next(112, gap), "Invulnerable", w.Invulnerable, func(on bool) { e.report(e.run.toggle(sim.Invulnerable, on)) },
		widgets.Tip("Nothing hurts the thief"))
	k.Toggle("editor.bot", next(92, groupGap), "Bot plays", e.run.ByBot(), e.run.SetBot, widgets.Tip("The bot plays the thief whenever time runs"))

	save := ui.Box(bar.Right()-130, bar.Y, 130, bar.H)
	k.Button("editor.save", save, "Save map", func() { e.Save() }, widgets.Key("Ctrl+S"), widgets.Tip("Save a map that Tiled opens. Drop it on the window to load it"))
	end := ui.Pt(save.X-12, bar.Centre().Y)
	if e.Unsaved {
		end.X -= c.RightAligned("unsaved", end, ui.Regular(12), ui.Gold) + 8
	}
	c.RightAligned(c.Fit(e.run.Level().Name, ui.Bold(13), end.X-x), end, ui.Bold(13), ui.Bright)
}

// restart begins the edited level again, with time as it was.
func (e *Editor) restart() error {
	paused := e.run.Paused
	if err := e.run.Restart(); err != nil {
		return err
	}
	e.run.Paused = paused
	return e.run.Step(world.Input{}) // the toggles come back with the first tick
}

func (e *Editor) drawHelp(c *ui.Canvas, line ui.Rect) {
	font, y, room := ui.Regular(13), line.Centre().Y, line.W
	if e.onMap {
		tile := e.box.Tile()
		room -= c.RightAligned(fmt.Sprintf("%d, %d", tile.X, tile.Y), ui.Pt(line.Right()-4, y), font, ui.Faint) + 16
	}
	if e.notice.updates <= 0 {
		help := e.box.Help()
		if !e.run.Sim.World.ThiefAbout() && !e.box.Routing() {
			help = "This run is over. Restart begins it again, with your edits."
		}
		c.Text(c.Fit(help, font, room), ui.Pt(line.X+4, y), font, ui.Muted)
		return
	}
	c.Mark(ui.Cross, ui.Pt(line.X+9, y), 11, ui.Red)
	c.Text(c.Fit(e.notice.text, font, room-22), ui.Pt(line.X+22, y), font, ui.Bright)
}

// drawRefusal says, by the pointer, why the tool would not work there.
func (e *Editor) drawRefusal(c *ui.Canvas, free ui.Rect) {
	err := e.box.Proposal().Err
	if !e.onMap || err == nil {
		return
	}
	font := ui.Regular(12)
	text := c.Fit(err.Error(), font, free.W-60)
	box := ui.Box(e.cursor.X+14, e.cursor.Y+22, c.Measure(text, font)+34, 24).Inside(free.Inset(4))
	c.Framed(box, 5, ui.Night, ui.Red)
	c.Mark(ui.Cross, ui.Pt(box.X+13, box.Centre().Y), 10, ui.Red)
	c.Text(text, ui.Pt(box.X+25, box.Centre().Y), font, ui.Bright)
}
