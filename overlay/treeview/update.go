package treeview

import (
	"math"

	"offguard/ai/bt"
	"offguard/overlay/ui"
)

const (
	dragSlop     = 5 // points that a click may slip
	rowsPerNotch = 3
	barWidth     = 10 // of the strip that drags the scroll bar
)

type gesture uint8

const (
	idle gesture = iota
	pressing
	dragging
	scrubbing // the scroll bar
)

type pointer struct {
	at, from ui.Point
	held     bool
	gesture  gesture
}

// Update applies input to the view as it was last laid out. It reports whether the reader selected a node.
func (v *View) Update(in Input) (selected bool) {
	if len(v.rows) == 0 {
		return false
	}
	switch {
	case !v.box.Contains(in.Cursor) || in.Wheel == ui.Point{}:
	case in.Zooming:
		steps, rest := math.Modf(v.turned + in.Wheel.Y)
		v.turned = rest
		v.zoomAbout(in.Cursor, int(steps))
	default:
		v.pan(in.Wheel.Mul(-rowsPerNotch * v.rowHeight()))
	}
	selected = v.point(in)
	selected = v.obey(in.Command) || selected
	v.layOut(v.box)
	return selected
}

func (v *View) point(in Input) (selected bool) {
	p, last := &v.pointer, v.pointer
	p.at, p.held = in.Cursor, in.Held
	switch {
	case !in.Held:
		p.gesture = idle
		return last.gesture == pressing && v.click(last.from)
	case !last.held && v.box.Contains(p.at):
		p.from, p.gesture = p.at, pressing
		if len(v.rows) > v.room() && p.at.X >= v.box.Right()-barWidth {
			p.gesture = scrubbing
		}
	case p.gesture == pressing && p.at.Sub(p.from).Len() > dragSlop:
		p.gesture = dragging
		v.pan(p.from.Sub(p.at))
	case p.gesture == dragging:
		v.pan(last.at.Sub(p.at))
	}
	if p.gesture == scrubbing {
		v.pan(ui.Pt(0, (p.at.Y-v.box.Y)/v.box.H*v.extent().Y-v.box.H/2-v.scroll.Y))
	}
	return false
}

func (v *View) click(p ui.Point) (selected bool) {
	for _, b := range v.buttons() {
		if b.box.Contains(p) {
			return v.obey(b.command)
		}
	}
	id := v.nodeAt(p)
	switch {
	case id == bt.NoNode:
		return false
	case v.below(id) > 0 && p.X < v.rowBox(id).X+(handleWidth+2)*v.scale():
		v.fold(id, !v.isFolded(id))
		return false
	}
	v.picked = v.places[id].key
	return true
}

func (v *View) obey(command Command) (selected bool) {
	switch command {
	case None:
	case ZoomIn:
		v.Zoom(1)
	case ZoomOut:
		v.Zoom(-1)
	case Follow:
		v.Follow()
	default:
		before := v.picked
		v.Select(v.walk(command))
		return v.picked != before
	}
	return false
}

// walk carries out an arrow or page key, and returns the node to select. The first one finds the running leaf.
func (v *View) walk(command Command) bt.NodeID {
	id := v.standIn(v.Selected())
	by := func(rows int) bt.NodeID { return v.rows[max(0, min(len(v.rows)-1, v.places[id].row+rows))] }
	open := id != bt.NoNode && v.below(id) > 0 && !v.isFolded(id)
	switch {
	case id == bt.NoNode && len(v.active) > 0:
		return v.standIn(v.active[len(v.active)-1])
	case id == bt.NoNode:
		return 0
	case command == Up:
		return by(-1)
	case command == Down, command == Unfold && open:
		return by(1)
	case command == PageUp:
		return by(-v.room())
	case command == PageDown:
		return by(v.room())
	case command == Fold && !open:
		return max(0, v.tree.Nodes[id].Parent)
	}
	v.fold(id, command == Fold)
	return id
}

type button struct {
	box     ui.Rect
	label   string
	command Command
}

// buttons float at the top right: zoom while the pointer is over the view, and Follow once it has strayed.
func (v *View) buttons() (buttons []button) {
	const gap = 3
	height := max(20, v.RowHeight)
	right := v.box.Right() - barWidth
	add := func(width float64, label string, command Command) {
		buttons = append(buttons, button{ui.Box(right-width, v.box.Y+1, width, height), label, command})
		right -= width + gap
	}
	if v.roaming && v.tree.State != nil {
		add(56, "Follow", Follow)
	}
	if v.box.Contains(v.pointer.at) {
		add(height, "+", ZoomIn)
		add(height, "−", ZoomOut)
	}
	return buttons
}
