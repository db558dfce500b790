package treeview

import (
	"math"

	"offguard/ai/bt"
	"offguard/overlay/ui"
)

// Sizes in points, before zooming.
const (
	indent      = 15.0
	handleWidth = 13.0 // of the arrow that folds a branch
	labelWidth  = 220.0
	rowLeast    = 16.0
	rowMost     = 24.0
)

// Each step of zoom is a fixed size, because the canvas keeps every font and shape that it has drawn.
const (
	zoomStep            = 1.15
	zoomLeast, zoomMost = -4, 4
)

func (v *View) scale() float64 { return math.Pow(zoomStep, float64(v.zoom)) }

// rowHeight does not depend on what is folded, so rows keep their size as the tree runs.
func (v *View) rowHeight() float64 {
	return max(v.RowHeight, rowLeast*v.scale(), min(rowMost*v.scale(), v.box.H/float64(max(1, len(v.places)))))
}

// room is the number of rows that fit.
func (v *View) room() int { return int(v.box.H/v.rowHeight() + 1e-6) }

// layOut lays the tree out in a box. Draw does this itself.
func (v *View) layOut(box ui.Rect) {
	v.box = box
	if !v.roaming {
		v.foldIdle()
	}
	v.listRows()
	if !v.roaming && len(v.active) > 0 {
		v.bringIn(v.standIn(v.active[len(v.active)-1]))
	}
	if id := v.standIn(v.Selected()); !v.revealed && id != bt.NoNode {
		before := v.scroll
		v.bringIn(id)
		v.roaming, v.revealed = v.roaming || v.scroll != before, true
	}
	v.scrollTo(v.scroll)
}

// bringIn scrolls as little as puts a node in sight, with a neighbour or two.
func (v *View) bringIn(id bt.NodeID) {
	height := v.rowHeight()
	margin := float64(min(2, (v.room()-1)/2)) * height
	at := v.origin(id)
	v.scrollTo(ui.Pt(
		min(max(v.scroll.X, at.X+labelWidth*v.scale()-v.box.W), max(0, at.X-2*indent*v.scale())),
		min(max(v.scroll.Y, at.Y+height+margin-v.box.H), at.Y-margin)))
}

// extent is the size of all the rows.
func (v *View) extent() ui.Point {
	return ui.Pt((float64(v.deepest)*indent+labelWidth)*v.scale(), float64(len(v.rows))*v.rowHeight())
}

func (v *View) scrollTo(p ui.Point) {
	size := v.extent()
	v.scroll = ui.Pt(max(0, min(p.X, size.X-v.box.W)), max(0, min(p.Y, size.Y-v.box.H)))
}

// pan scrolls for the reader, and stops following if that moved anything.
func (v *View) pan(by ui.Point) {
	before := v.scroll
	v.scrollTo(before.Add(by))
	v.roaming = v.roaming || v.scroll.Sub(before).Len() > 1e-6
}

// Zoom makes the rows larger or smaller by some steps.
func (v *View) Zoom(steps int) { v.zoomAbout(v.box.Centre(), steps) }

// zoomAbout keeps the row under p where it is.
func (v *View) zoomAbout(p ui.Point, steps int) {
	down := p.Y - v.box.Y
	row := (v.scroll.Y + down) / v.rowHeight()
	v.zoom = max(zoomLeast, min(zoomMost, v.zoom+steps))
	v.scrollTo(ui.Pt(v.scroll.X, row*v.rowHeight()-down))
}

// origin is the top left of a node's row, before scrolling.
func (v *View) origin(id bt.NodeID) ui.Point {
	return ui.Pt(float64(v.tree.Nodes[id].Depth)*indent*v.scale(), float64(v.places[id].row)*v.rowHeight())
}

// rowBox runs from a node's handle to the right of the box.
func (v *View) rowBox(id bt.NodeID) ui.Rect {
	at := v.origin(id).Sub(v.scroll)
	return ui.Box(v.box.X+at.X, v.box.Y+at.Y, v.box.W-at.X, v.rowHeight())
}

// Row returns where a node is on screen, from its handle rightwards, and whether it is in sight.
func (v *View) Row(id bt.NodeID) (ui.Rect, bool) {
	if !v.has(id) || !v.hasRow(id) {
		return ui.Rect{}, false
	}
	row := v.rowBox(id)
	return row, row.Overlaps(v.box)
}

// inSight returns the rows that touch the box.
func (v *View) inSight() []bt.NodeID {
	last := min(len(v.rows), int(math.Ceil((v.scroll.Y+max(0, v.box.H))/v.rowHeight()-1e-6)))
	return v.rows[min(last, int(v.scroll.Y/v.rowHeight())):last]
}

// nodeAt returns the node whose row is at p, or [bt.NoNode].
func (v *View) nodeAt(p ui.Point) bt.NodeID {
	row := int((p.Y - v.box.Y + v.scroll.Y) / v.rowHeight())
	if !v.box.Contains(p) || row >= len(v.rows) {
		return bt.NoNode
	}
	return v.rows[row]
}
