package classroom

import (
	"fmt"
	"slices"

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
	gap                   = 8
	stageZoom             = 3
	captionHeight         = 96
	controlsHeight        = 34
	fingerSize            = 40 // of the controls on a small screen
)

// The stage's size, in map pixels.
const stageWidth, stageHeight = lessons.Width * art.TileSize, lessons.Height * art.TileSize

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
	if seen := r.player.seen; seen < len(r.player.Trace) {
		r.cards.overlays[0].LightFrom(r.player.Trace[seen].ID)
	} else {
		r.cards.overlays[0].LightFrom(0)
	}
	switch page := c.Bounds().Inset(gap / 2); {
	case !c.Compact():
		r.drawPage(c, ui.Around(page.Centre(), pageWidth, pageHeight).Inset(12))
	case c.Upright():
		r.drawUpright(c, page)
	default:
		r.drawSideways(c, page)
	}
}

// cutBottom is [ui.Rect.Cut] from the other end, with a gap.
func cutBottom(box *ui.Rect, height, gap float64) ui.Rect {
	rest := *box
	*box = rest.Cut(box.H - height - gap)
	rest.Cut(gap)
	return rest
}

func (r *Room) drawPage(c *ui.Canvas, page ui.Rect) {
	r.drawList(c, page.CutLeft(listWidth-12, 12))
	title, lesson := page.Cut(34), &r.lessons[r.current]
	title.CutLeft(c.Label(lesson.Title, title, ui.Bold(21), ui.Bright), 16)
	c.Label(lesson.Point, title, ui.Regular(13), ui.Muted)

	controls := cutBottom(&page, c.Target(controlsHeight), gap)
	top := page.Cut(stageHeight*stageZoom + gap + captionHeight)
	page.Cut(gap)
	r.drawScene(c, top.CutLeft(stageWidth*stageZoom, gap), stageZoom, gap)
	r.cards.draw(c, traceCard, top)
	r.cards.drawRow(c, page)
	r.drawControls(c, controls)
}

func (r *Room) drawUpright(c *ui.Canvas, page ui.Rect) {
	const captionHeight = 112
	title := page.Cut(fingerSize)
	r.drawButtons(title.CutLeft(64, gap), r.leaveButton())
	r.drawButtons(title.CutRight(56, gap), r.nextButton())
	c.Label(r.lessons[r.current].Title, title, ui.Bold(15), ui.Bright)
	page.Cut(gap / 2)
	zoom := min(page.W/stageWidth, page.H/4/stageHeight)
	r.drawScene(c, page.Cut(stageHeight*zoom+gap/2+captionHeight), zoom, gap/2)
	page.Cut(gap / 2)
	r.drawButtons(cutBottom(&page, fingerSize, gap/2), r.playerButtons()...)
	r.cards.drawTabbed(c, page)
}

func (r *Room) drawSideways(c *ui.Canvas, page ui.Rect) {
	const captionHeight = 120
	r.drawButtons(cutBottom(&page, fingerSize, gap/2), slices.Concat([]button{r.leaveButton()}, r.playerButtons(), []button{r.nextButton()})...)
	left := page.CutLeft(page.W*0.48, gap/2)
	c.Label(r.lessons[r.current].Title, left.Cut(20), ui.Bold(14), ui.Bright)
	r.drawScene(c, left, min(left.W/stageWidth, (left.H-captionHeight)/stageHeight), gap/2)
	r.cards.drawTabbed(c, page)
}

// drawScene draws the stage, and the caption in the rest of the box.
func (r *Room) drawScene(c *ui.Canvas, box ui.Rect, zoom, gap float64) {
	r.stage.draw(c, ui.Around(box.Cut(stageHeight*zoom).Centre(), stageWidth*zoom, stageHeight*zoom), r.player.Moment())
	box.Cut(gap)
	r.drawCaption(c, box)
}

// panel paints a card, and returns the space in it.
func panel(c *ui.Canvas, box ui.Rect) ui.Rect {
	c.Rounded(box, 8, ui.Panel)
	return ui.Box(box.X+10, box.Y+4, box.W-20, box.H-8)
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
	inner.H -= 4
	r.kit.Button("lesson.leave", cutBottom(&inner, c.Target(controlsHeight), 6), "Leave", r.leave, widgets.Key("Esc"))
	r.kit.Button("lesson.next", cutBottom(&inner, c.Target(controlsHeight), 6), "Next lesson", r.nextLesson, widgets.Key("N"))
}

// fitCaption wraps a caption in the largest font with which it fits, or else the smallest that can be read.
func fitCaption(c *ui.Canvas, caption string, box ui.Rect) (lines []string, font ui.Font) {
	for _, size := range [...]float64{15.5, 14, 13, 12} {
		font = ui.Regular(size)
		if lines = c.Wrap(caption, font, box.W); float64(len(lines))*font.LineHeight() <= box.H {
			break
		}
	}
	return lines, font
}

func (r *Room) drawCaption(c *ui.Canvas, box ui.Rect) {
	p, ink, accent := &r.player, ui.Bright, ui.Gold
	if !p.onStep() {
		ink, accent = ui.Faint, ui.Faint
	}
	r.kit.Cover(box)
	c.Rounded(box, 8, ui.Raised)
	r.words = box.Inset(3)
	number := r.words.CutLeft(max(34, box.W/12), 2).Centre()
	r.words.W -= 3
	c.Centred(fmt.Sprint(p.step()+1), number.Add(ui.Pt(0, -8)), ui.Bold(22), accent)
	c.Centred(fmt.Sprint("of ", len(p.Steps)), number.Add(ui.Pt(0, 14)), look.Small, ui.Muted)
	lines, font := fitCaption(c, p.Steps[p.step()].Caption, r.words)
	c.Paragraph(lines, ui.Around(r.words.Centre(), r.words.W, float64(len(lines))*font.LineHeight()), font, ink, false)
	if p.playing && p.At == p.goal {
		c.Fill(ui.Box(box.X+8, box.Bottom()-3, (box.W-16)*min(1, float64(p.waited)/float64(p.dwell())), 2), ui.Gold)
	}
}
