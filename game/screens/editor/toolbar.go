package editor

import (
	"strconv"

	"offguard/game/simulation/sim"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const gap, groupGap = 6, 16

func (e *Editor) drawToolbar(c *ui.Canvas, bar ui.Rect) {
	k, wider := e.kit, min(1.15, bar.H/28) // a taller control has larger text
	next := func(width float64) ui.Rect { return bar.CutLeft(width*wider, gap) }
	playWidth, stepWidth, exportWidth, export := 84.0, 60.0, 140.0, "Export map"
	playKey, exportKey := widgets.Key("F8"), widgets.Key("Ctrl+S")
	if c.Compact() {
		playWidth, stepWidth, exportWidth, export = 44, 44, 52, "Export"
		playKey, exportKey = widgets.Key(""), widgets.Key("")
	}
	k.Button("editor.play", next(playWidth), "Play", e.Toggle, playKey, widgets.Primary(true), widgets.Tip("Leave the editor and play on from here"))
	k.Button("editor.undo", next(stepWidth), "Undo", e.do(e.box.Undo), widgets.Disabled(!e.box.CanUndo()), widgets.Tip("Ctrl+Z"))
	k.Button("editor.redo", next(stepWidth), "Redo", e.do(e.box.Redo), widgets.Disabled(!e.box.CanRedo()), widgets.Tip("Ctrl+Y"))
	if !c.Compact() {
		bar.CutLeft(0, groupGap-gap)
		e.drawTestControls(next)
	}
	k.Button("editor.save", bar.CutRight(exportWidth*wider, gap), export, e.exportMap, exportKey,
		widgets.Tip("Write a file that Tiled opens. The game keeps your edits anyway, under Sandbox and Saves"))
	if !c.Compact() {
		k.Button("editor.share", bar.CutRight(62*wider, gap), "Share", e.share, widgets.Tip("One link that holds the map and its kinds"))
	}
	e.drawMapButton(c, bar.CutRight(min(bar.W, 300), 0))
}

// drawTestControls declares what runs a playtest, each in the box that next gives for its width.
func (e *Editor) drawTestControls(next func(width float64) ui.Rect) {
	k, w, clock := e.kit, e.run.Sim.World, "Stop time"
	if e.run.Paused {
		clock = "Run time"
	}
	k.Button("editor.time", next(120), clock, func() { e.run.Paused = !e.run.Paused },
		widgets.Key("Space"), widgets.Selected(!e.run.Paused), widgets.Tip("Guards can go about their business while you edit"))
	k.Button("editor.restart", next(70), "Restart", e.do(e.run.restart), widgets.Tip("Put everyone and everything back at the start. Your edits are kept"))
	if e.run.Presented() { // its thief is not the player's
		return
	}
	k.Toggle("editor.invisible", next(88), "Invisible", w.Invisible, func(on bool) { e.report(e.run.toggle(sim.Invisible, on)) },
		widgets.Tip("Guards cannot see, hear or smell the thief"))
	k.Toggle("editor.invulnerable", next(112), "Invulnerable", w.Invulnerable, func(on bool) { e.report(e.run.toggle(sim.Invulnerable, on)) },
		widgets.Tip("Nothing hurts the thief"))
	k.Toggle("editor.bot", next(92), "Bot plays", e.run.ByBot(), e.run.SetBot, widgets.Tip("The bot plays the thief whenever time runs"))
}

func (e *Editor) drawTestPage(c *ui.Canvas, r ui.Rect) {
	const rows = 3 // of two controls
	pitch := c.Target(28) + gap
	e.kit.Scroll("editor.test", r, rows*pitch, func(content ui.Rect) {
		i := -1
		e.drawTestControls(func(float64) ui.Rect {
			i++
			width := (content.W + gap) / 2
			return ui.Box(content.X+float64(i%2)*width, content.Y+float64(i/2)*pitch, width-gap, pitch-gap)
		})
	})
}

// drawMapButton shows the map's name and how many warnings it has, and opens its form.
func (e *Editor) drawMapButton(c *ui.Canvas, r ui.Rect) {
	open := e.page == mapPage
	state := e.kit.Area("editor.map", r, func() {
		if e.page = mapPage; open {
			e.page = detailsPage
		}
	}, widgets.Tip("The map's name, size and warnings"))
	fill, border := ui.Raised, ui.Rule
	if open {
		fill = ui.Chosen
	}
	if state.Hot {
		border = ui.Teal
	}
	c.Framed(r, 5, fill, border)
	room, font := ui.Box(r.X+margin, r.Y, r.W-2*margin, r.H), ui.Bold(13)
	if room.W > 100 {
		room.CutLeft(c.Label("Map", room, ui.Regular(13), ui.Muted), gap)
	}
	if warnings := e.run.warnings(); len(warnings) > 0 {
		room.W -= c.RightAligned(strconv.Itoa(len(warnings)), ui.Pt(room.Right(), room.Centre().Y), font, inkOf(warnings[0])) + 2
		drawWarningSign(c, room.CutRight(signSize, 4).Centre(), warnings[0])
	}
	if e.Unsaved {
		room.W -= c.RightAligned(c.Fit("unsaved", ui.Regular(12), room.W), ui.Pt(room.Right(), room.Centre().Y), ui.Regular(12), ui.Gold) + gap
	}
	if room.W > 20 {
		c.Label(e.run.Level().Name, room, font, ui.Bright)
	}
}
