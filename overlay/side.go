package overlay

import (
	"fmt"
	"strings"

	"offguard/ai/inspect"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func drawSide(f *frame, box ui.Rect) {
	const gap = 4
	row, width := ui.Box(box.X, 10, box.W, 24), (box.W-4*gap)/5
	noun := inspect.Capital(f.Words.Noun())
	f.button("guard", row.CutLeft(max(width+8, f.c.Measure(noun, look.Body)+38), gap), noun, PinNext, widgets.Key("Tab"))
	width = (row.W - 3*gap) / 4
	f.button("page", row.CutLeft(width, gap), pageLabel(f), TurnPage, widgets.Key("F2"))
	f.button("pause", row.CutLeft(width, gap), pauseLabel(f), Pause, widgets.Key("P"))
	f.button("step", row.CutLeft(width-2, gap), "Step", TickOn, widgets.Key("[.]"))
	f.button("close", row, "Close", Toggle, widgets.Key("F1"))
	box.Cut(28)
	if f.a == nil {
		drawNobody(f, box)
		return
	}

	drawTitle(f, box.Cut(46))
	drawModes(f, &box)
	drawRate(f, box.Cut(22))
	box.Cut(2)
	if f.panes.ShowsMind {
		box.H += padding / 2
		drawThinking(f, &box)
		drawBlackboard(f, box)
		return
	}
	upper := box.Cut(box.H - resourcesHeight(f))
	switch hosted := f.a.Hosted(); {
	case f.a.Machine != nil:
		drawStandalone(f, upper)
	case hosted != nil:
		f.tree.draw(f.c, upper.Cut(upper.H-hostedHeight(f)), f.a, 0)
		drawHosted(f, upper, hosted)
	case f.a.Tree.Nodes != nil:
		f.tree.draw(f.c, upper, f.a, 0)
	}
	drawResources(f, box)
}

func pageLabel(f *frame) string {
	if f.panes.ShowsMind {
		return "Tree"
	}
	return "Mind"
}

func drawNobody(f *frame, box ui.Rect) {
	f.c.Label("There is no "+f.Words.Noun()+" here.", box.Cut(36), look.Body, ui.Muted)
}

// showsTree reports whether the side panel has a tree on it.
func (m *model) showsTree(a *inspect.Agent) bool { return !m.panes.ShowsMind && a.Tree.Nodes != nil }

func drawTitle(f *frame, box ui.Rect) {
	c, row, chosen := f.c, box.Cut(24), ""
	if f.chosen.isPinned() {
		chosen = "pinned"
	} else if f.Foremost != nil {
		chosen = "matters most"
	}
	if c.Compact() && !f.chosen.isPinned() {
		chosen = ""
	}
	row.CutRight(c.RightAligned(chosen, ui.Pt(row.Right(), row.Centre().Y+1), look.Small, ui.Faint), 4)
	row.CutLeft(c.Label(f.a.Title, row, ui.Bold(17), ui.Bright), 10)
	row.Y++
	c.Label(modeLabel(f.a.Summary), row, ui.Bold(13), f.modeInk(f.a.Mode))
	c.Label(f.a.Remark, box.Cut(18), look.Body, ui.Muted)
}

func modeLabel(s inspect.Summary) string {
	if s.Fallen {
		return "fallen"
	}
	return s.Mode
}

// rateTag is what an agent's label says of how often it thinks. It is "" if it does on every tick.
func rateTag(s inspect.Summary) string {
	if s.Interval <= 1 || s.Fallen {
		return ""
	}
	return fmt.Sprint("1/", s.Interval)
}

// drawRate says how often an agent thinks and where it is, with the means to reach any other.
func drawRate(f *frame, row ui.Rect) {
	name, noun := f.a.Name, f.Words.Noun()
	f.Kit.Field("debug.find", row.CutRight(62, 6), "", func(typed string) error { return f.chosen.find(typed, noun) },
		widgets.Placeholder("Find"), widgets.Tip("Pin any "+noun+" by number or name"))
	if f.HasCamera {
		f.Kit.Toggle("debug.follow", row.CutRight(78, 4), "Follow", f.chosen.isFollowed(), func(on bool) { f.chosen.follow(name, on) },
			widgets.Tip("Keep the camera on this "+noun))
	}
	rate, ink := "Thinks every tick", ui.Muted
	if rateTag(f.a.Summary) != "" {
		rate, ink = fmt.Sprintf("Thinks every %d ticks", f.a.Interval), ui.Gold
	}
	f.c.Label(strings.TrimSuffix(rate+", "+f.a.Where, ", "), row, look.Body, ink)
}
