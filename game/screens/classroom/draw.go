package classroom

import (
	"fmt"

	"offguard/assets/art"
	"offguard/game/lessons"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// The page is laid out in these points, and centred in a larger window.
const (
	pageWidth, pageHeight = 1280, 720
	listWidth             = 224
	gap                   = 12
	stageZoom             = 3
	stageWidth            = lessons.Width * art.TileSize * stageZoom
	stageHeight           = lessons.Height * art.TileSize * stageZoom
	captionHeight         = 96
	controlsHeight        = 34
)

var captionFont = ui.Regular(15.5)

// Draw paints the room and declares its controls. Call it between the kit's Begin and End.
func (r *Room) Draw(c *ui.Canvas) {
	r.drawn = true
	if r.astray && r.kit.Focused() != "lesson.step" { // a fresh modal starts with the focus on its primary button
		r.modal, r.spare = r.spare, r.modal
		r.kit.Forget(r.modal)
	}
	r.astray = false
	r.kit.Modal(r.modal)
	c.Image.Fill(ui.Night)
	page := ui.Around(c.Bounds().Centre(), pageWidth, pageHeight)
	r.drawList(c, ui.Box(page.X+gap, page.Y+gap, listWidth-gap, page.H-2*gap))

	main := ui.Box(page.X+listWidth+gap, page.Y+gap, page.W-listWidth-2*gap, page.H-2*gap)
	stage := ui.Box(main.X, main.Y+36, stageWidth, stageHeight)
	caption := ui.Box(main.X, stage.Bottom()+8, stage.W, captionHeight)
	controls := ui.Box(main.X, main.Bottom()-controlsHeight, main.W, controlsHeight)

	lesson := &r.lessons[r.current]
	x := main.X + c.Text(lesson.Title, ui.Pt(main.X, main.Y+13), ui.Bold(21), ui.Bright) + 16
	c.Text(c.Fit(lesson.Point, ui.Regular(13), main.Right()-x), ui.Pt(x, main.Y+15), ui.Regular(13), ui.Muted)
	r.stage.draw(c, stage, r.player.moment())
	r.drawCaption(c, caption)
	r.trace.draw(c, ui.Box(stage.Right()+8, stage.Y, main.Right()-stage.Right()-8, caption.Bottom()-stage.Y), &r.player)
	r.drawMinds(c, ui.Box(main.X, caption.Bottom()+8, main.W, controls.Y-caption.Bottom()-16))
	r.drawControls(c, controls)
}

// panel paints a card, and returns the space in it.
func panel(c *ui.Canvas, box ui.Rect) ui.Rect {
	c.Rounded(box, 8, ui.Panel)
	return ui.Box(box.X+12, box.Y+5, box.W-24, box.H-11)
}

func (r *Room) drawList(c *ui.Canvas, box ui.Rect) {
	const rowHeight = 40
	inner := panel(c, box)
	c.Text("Lessons", ui.Pt(inner.X, inner.Y+20), ui.Bold(17), ui.Bright)
	c.Text("How the guards think", ui.Pt(inner.X, inner.Y+42), look.Body, ui.Faint)
	for i, lesson := range r.lessons {
		row := ui.Box(box.X+5, inner.Y+64+float64(i)*rowHeight, box.W-10, rowHeight-3)
		state := r.kit.Area("lessons."+lesson.Name, row, func() { r.open(i) })
		font, ink, badge := ui.Regular(12), ui.Muted, ui.Pt(row.X+17, row.Centre().Y)
		fill := ui.Panel
		if i == r.current {
			fill, ink = ui.Raised, ui.Bright
		}
		border := fill
		if state.Hot {
			border = ui.Teal
		}
		c.Framed(row, 6, fill, border)
		switch {
		case i == r.current:
			c.Mark(ui.Disc, badge, 20, ui.Teal)
			c.Centred(fmt.Sprint(i+1), badge, ui.Bold(11), ui.Night)
		case r.finished[i]:
			c.Mark(look.Succeeded.Shape, badge, 12, look.Succeeded.Ink)
		default:
			c.Centred(fmt.Sprint(i+1), badge, ui.Bold(11), ui.Faint)
		}
		lines := c.Wrap(lesson.Title, font, row.W-40)
		for n, line := range lines {
			c.Text(line, ui.Pt(row.X+34, badge.Y+14*(float64(n)-float64(len(lines)-1)/2)), font, ink)
		}
	}
	foot := ui.Box(inner.X, inner.Bottom()-controlsHeight-4, inner.W, controlsHeight)
	r.kit.Button("lesson.leave", foot, "Leave", r.leave, widgets.Key("Esc"))
	foot.Y -= controlsHeight + 6
	r.kit.Button("lesson.next", foot, "Next lesson", r.nextLesson, widgets.Key("N"))
}

// captionWidth is what a caption's box leaves for its words.
const captionWidth = stageWidth - 72

func (r *Room) drawCaption(c *ui.Canvas, box ui.Rect) {
	const lineHeight = 21
	p, ink, accent := &r.player, ui.Bright, ui.Gold
	if !p.onStep() {
		ink, accent = ui.Faint, ui.Faint
	}
	c.Rounded(box, 8, ui.Raised)
	c.Centred(fmt.Sprint(p.step()+1), ui.Pt(box.X+29, box.Centre().Y-8), ui.Bold(22), accent)
	c.Centred(fmt.Sprint("of ", len(p.Steps)), ui.Pt(box.X+29, box.Centre().Y+14), look.Small, ui.Muted)
	lines := c.Wrap(p.Steps[p.step()].Caption, captionFont, captionWidth)
	for i, line := range lines {
		c.Text(line, ui.Pt(box.X+58, box.Centre().Y+lineHeight*(float64(i)-float64(len(lines)-1)/2)), captionFont, ink)
	}
	if p.playing && p.at == p.goal {
		c.Fill(ui.Box(box.X+8, box.Bottom()-3, (box.W-16)*min(1, float64(p.waited)/float64(p.dwell())), 2), ui.Gold)
	}
}
