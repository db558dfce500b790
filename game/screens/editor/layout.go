package editor

import "offguard/overlay/ui"

const margin = 8

// layout is where the editor's parts are in a window.
type layout struct{ bar, panel, help, free ui.Rect }

// layoutOf puts the panel to the left of the map or, on a phone held upright, under it.
func layoutOf(screen ui.Screen) (l layout) {
	const panelWidth, compactPanelWidth, compactPanelHeight = 236, 272, 300
	rest := screen.Bounds()
	cutBottom := func(height float64) ui.Rect {
		rest.H -= height
		return ui.Box(rest.X, rest.Bottom(), rest.W, height)
	}
	switch {
	case !screen.Compact():
		l.bar = rest.Cut(screen.Target(28) + 2*margin)
		l.panel, l.help = rest.CutLeft(panelWidth, 0), cutBottom(30)
	case screen.Upright():
		l.bar = rest.Cut(screen.Target(28) + margin)
		l.panel, l.help = cutBottom(min(compactPanelHeight, rest.H*0.42)), cutBottom(40)
	default:
		l.panel = rest.CutLeft(compactPanelWidth, 0)
		l.bar, l.help = rest.Cut(screen.Target(28)+margin), cutBottom(40)
	}
	l.free = rest
	return l
}

// Free returns the part of the window in which the map shows.
func (*Editor) Free(screen ui.Screen) ui.Rect { return layoutOf(screen).free }

// slab paints a panel that meets the window's edge, and returns the room within it.
func (e *Editor) slab(c *ui.Canvas, r ui.Rect) ui.Rect {
	c.Fill(r.Inset(-1), ui.Rule)
	c.Fill(r, ui.Panel)
	e.kit.Cover(r)
	if c.Compact() {
		return r.Inset(margin / 2)
	}
	return r.Inset(margin)
}
