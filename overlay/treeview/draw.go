package treeview

import (
	"math"

	"offguard/ai/bt"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// Draw lays the tree out in a box and paints it there, and nowhere else.
func (v *View) Draw(c *ui.Canvas, box ui.Rect) {
	v.layOut(box)
	if rows := v.inSight(); len(rows) > 0 {
		c.Clipped(box, func() { v.drawRows(c, rows) })
	}
}

func (v *View) drawRows(c *ui.Canvas, rows []bt.NodeID) {
	selected, hovered := v.Selected(), v.nodeAt(v.pointer.at)
	for _, id := range rows {
		band := ui.Box(v.box.X, v.rowBox(id).Y, v.box.W, v.rowHeight())
		switch {
		case id == selected:
			c.Rounded(band, 3, ui.Fade(ui.Gold, 0.16))
			c.Fill(ui.Box(band.X, band.Y, 2, band.H), ui.Gold)
		case id == hovered && v.pointer.gesture <= pressing:
			c.Rounded(band, 3, ui.Fade(ui.Bright, 0.05))
		}
	}
	v.drawJoints(c, rows)
	for _, id := range rows {
		v.drawRow(c, id)
	}
	v.drawControls(c)
}

// handle is the middle of a node's arrow, where its joints meet.
func (v *View) handle(id bt.NodeID) ui.Point {
	row := v.rowBox(id)
	return ui.Pt(row.X+handleWidth*v.scale()/2, row.Centre().Y)
}

// drawJoints joins each row to its parent, and then lights the active path over that.
func (v *View) drawJoints(c *ui.Canvas, rows []bt.NodeID) {
	nodes := v.tree.Nodes
	for _, id := range rows {
		if id > 0 {
			v.drawJoint(c, id, 1, ui.Rule)
		}
	}
	// The joints of later siblings pass through from rows that are out of sight.
	last := rows[len(rows)-1]
	for id := last; id != bt.NoNode; id = nodes[id].Parent {
		if children := nodes[id].Children; len(children) > 0 && !v.isFolded(id) {
			v.drawJoint(c, children[len(children)-1], 1, ui.Rule)
		}
	}
	for _, id := range v.active {
		if id >= max(1, rows[0]) && nodes[id].Parent <= last && v.hasRow(id) {
			v.drawJoint(c, id, 2, ui.Teal)
		}
	}
}

func (v *View) drawJoint(c *ui.Canvas, id bt.NodeID, width float64, ink ui.Color) {
	k := v.scale()
	from, to := v.handle(v.tree.Nodes[id].Parent), v.handle(id)
	if v.below(id) > 0 {
		to.X -= 5 * k
	} else {
		to.X += handleWidth * k / 2
	}
	x, top := math.Round(from.X-width/2), max(from.Y+6*k, v.box.Y-width)
	if bottom := min(to.Y, v.box.Bottom()+width); bottom > top {
		c.Fill(ui.Box(x, top, width, bottom-top), ink)
		c.Fill(ui.Box(x, bottom-width/2, to.X-x, width), ink)
	}
}

func (v *View) drawControls(c *ui.Canvas) {
	if total := v.extent().Y; len(v.rows) > v.room() {
		length := max(18, v.box.H*v.box.H/total)
		c.Rounded(ui.Box(v.box.Right()-4, v.box.Y+(v.box.H-length)*v.scroll.Y/(total-v.box.H), 4, length), 2, ui.Rule)
	}
	for _, b := range v.buttons() {
		border := ui.Rule
		if b.command == Follow || b.box.Contains(v.pointer.at) {
			border = ui.Teal
		}
		c.Framed(b.box, 4, ui.Raised, border)
		c.Centred(b.label, b.box.Centre(), look.Heavy, ui.Bright)
	}
}

// DrawLegend names the symbols in a line whose left edge and middle are at a point: as many as fit before right.
func DrawLegend(c *ui.Canvas, at ui.Point, right float64) {
	for _, s := range [...]look.Symbol{look.Running, look.Succeeded, look.Failed, look.Aborted, look.Skipped, look.Untried} {
		if at.X+12+c.Measure(s.Name, look.Small) > right {
			return
		}
		c.Mark(s.Shape, at.Add(ui.Pt(5, 0)), 8, s.Ink)
		at.X += 12 + c.Text(s.Name, at.Add(ui.Pt(12, 0)), look.Small, ui.Faint) + 7
	}
}
