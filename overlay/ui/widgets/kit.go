// Package widgets is the game's set of controls, laid out in the canvas's points.
//
// A screen declares its controls while it draws, each under a name that lasts
// from frame to frame, such as "editor.undo". Their callbacks run later, in
// [Kit.Update], so nothing changes in the middle of a frame. A control lies
// over those declared before it.
package widgets

import (
	"slices"

	"offguard/overlay/ui"
)

// Kit holds every control in the window. Its zero value is ready to use.
type Kit struct {
	// Clicks counts the controls that were used, so that each can make a sound.
	Clicks int

	canvas  *ui.Canvas
	known   map[string]*control
	live    []*control // those of the last frame that can be reached, lowest first
	within  *control   // the scrolling area that is being declared
	modal   string
	drawing string // the modal of the frame that is being declared

	input     Input
	held      *control // what the pointer went down on
	pressedAt ui.Point
	pressedIn ui.Rect // where held was then
	hovered   string
	restedOn  string // what the pointer last moved to, unless it has since pressed
	restedFor int    // updates since the pointer last moved

	focus     string
	showFocus bool
	focusedAt ui.Point          // where the focus last was
	lastFocus map[string]string // by modal, so that going back finds the same place

	menu    *menu
	entry   *entry
	stale   bool   // a field has been committed since the controls were declared
	asked   string // see Ask
	waiting string // a control that was clicked while they were stale
}

// control is what is kept under one name.
type control struct {
	look
	id       string
	box      ui.Rect
	visible  ui.Rect
	scroller *control
	seen     bool

	click  func()
	drag   func(ui.Point)
	adjust func(step int) // left and right, in place of moving the focus
	cover  bool           // it only stops the pointer
	field  bool

	offset, overflow float64 // of a scrolling area
	revealed         int     // the key of what was last scrolled to
}

// State is how a control is being used, for those who paint their own.
type State struct {
	Hot  bool // under the pointer, or focused
	Held bool
}

// Begin starts a frame's declarations.
func (k *Kit) Begin(c *ui.Canvas) {
	if k.known == nil {
		k.known, k.lastFocus = map[string]*control{}, map[string]string{}
	}
	for _, control := range k.known {
		control.seen = false
	}
	k.canvas, k.live, k.drawing = c, k.live[:0], ""
}

// End finishes a frame: it draws any tip, and forgets the controls that have gone.
func (k *Kit) End() {
	k.drawMenu()
	for id, control := range k.known {
		if !control.seen {
			delete(k.known, id)
		}
	}
	k.stale = false
	k.drawRefusal()
	k.settleFocus()
	k.drawFocus()
	k.drawTip()
}

// Modal puts every control declared so far out of reach, and gives the focus to those that follow.
func (k *Kit) Modal(name string) {
	k.live, k.drawing = k.live[:0], name
	k.Cover(k.canvas.Bounds())
}

// Cover stops the pointer from reaching whatever lies under r, the game included.
func (k *Kit) Cover(r ui.Rect) {
	k.live = append(k.live, &control{visible: r.Intersect(k.canvas.Clip()), cover: true, scroller: k.within})
}

// Panel paints a background that covers r.
func (k *Kit) Panel(r ui.Rect) {
	k.canvas.Framed(r, 10, ui.Panel, ui.Rule)
	k.Cover(r)
}

func (k *Kit) declare(id string, r ui.Rect, options []Option) (*control, State) {
	c := k.known[id]
	if c == nil {
		c = &control{id: id, revealed: -1}
		k.known[id] = c
	}
	c.look, c.box, c.visible, c.scroller, c.seen = look{}, r, r.Intersect(k.canvas.Clip()), k.within, true
	c.click, c.drag, c.adjust = nil, nil, nil
	for _, option := range options {
		option(&c.look)
	}
	k.live = append(k.live, c)
	hot := k.showFocus && k.focus == id || !k.showFocus && k.hovered == id
	return c, State{Hot: hot && !c.disabled, Held: k.held == c && !c.disabled}
}

func (k *Kit) activate(c *control) {
	if c != nil && c.click != nil && !c.disabled {
		k.Clicks++
		c.click()
	}
}

func (k *Kit) find(id string) *control {
	if i := slices.IndexFunc(k.live, func(c *control) bool { return c.id == id && !c.cover }); i >= 0 {
		return k.live[i]
	}
	return nil
}

func (k *Kit) at(p ui.Point) *control {
	for _, c := range slices.Backward(k.live) {
		if c.visible.Contains(p) {
			return c
		}
	}
	return nil
}

// Claims reports whether a press at p belongs to a control or a panel. While a value stands refused, every press does.
func (k *Kit) Claims(p ui.Point) bool { return k.held != nil || k.at(p) != nil || k.Refusal() != "" }

// Controls returns the visible part of every control that can be used, by name.
func (k *Kit) Controls() map[string]ui.Rect {
	boxes := map[string]ui.Rect{}
	for _, c := range k.live {
		if !c.cover && !c.disabled && c.visible.W > 0 && c.visible.H > 0 {
			boxes[c.id] = c.visible
		}
	}
	return boxes
}

// Targets returns the whole of each control that takes a press, by name, but for those that are scrolled out of full view.
func (k *Kit) Targets() map[string]ui.Rect {
	boxes := map[string]ui.Rect{}
	for _, c := range k.live {
		if (c.click != nil || c.drag != nil) && (c.area() == nil || c.box == c.box.Inside(c.area().box)) {
			boxes[c.id] = c.box
		}
	}
	return boxes
}

// Taken returns the room that panels and controls have, apart from the blank of a modal.
func (k *Kit) Taken() (boxes []ui.Rect) {
	for _, c := range k.live {
		if c.visible != k.canvas.Bounds() && !slices.ContainsFunc(boxes, func(box ui.Rect) bool { return box.Union(c.visible) == box }) {
			boxes = append(boxes, c.visible)
		}
	}
	return boxes
}

// Click presses and releases the pointer on a control, and reports whether it was there to be used.
func (k *Kit) Click(id string) bool {
	box, ok := k.Controls()[id]
	if ok {
		k.Update(Input{Cursor: box.Centre(), Pressed: true, Down: true})
		k.Update(Input{Cursor: box.Centre()})
	}
	return ok
}
