package widgets

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/overlay/ui"
)

// Item is one thing that a [Kit.Menu] offers.
type Item struct {
	Label, Note string
	Pick        func()
}

// menu is the list that is open.
type menu struct {
	id, search, chosen string
	items              []Item
	box                ui.Rect // a press anywhere else closes it
}

// Menu shows a value, and opens a list of others over everything else. A long list can be searched.
// Its rows are named menu.LABEL.
func (k *Kit) Menu(id string, r ui.Rect, value string, items func() []Item, options ...Option) {
	m, state := k.declare(id, r, options)
	m.click = func() { k.menu = &menu{id: id, chosen: value, items: items()}; k.Forget("menu") }
	c, ink := k.canvas, m.ink()
	if value == "" {
		value, ink = m.placeholder, ui.Muted
	}
	state.Hot = state.Hot || k.menu != nil && k.menu.id == id
	k.frame(r, ui.Raised, state)
	c.Label(value, ui.Box(r.X+7, r.Y, r.W-26, r.H), font(r), ink)
	c.Turned(ui.Triangle, ui.Pt(r.Right()-11, r.Centre().Y), 8, math.Pi/2, ui.Muted)
}

// CloseMenu closes the list of a [Kit.Menu], and reports whether one was open.
func (k *Kit) CloseMenu() bool {
	open := k.menu != nil
	k.menu = nil
	return open
}

// InMenu reports whether the list of a [Kit.Menu] is open.
func (k *Kit) InMenu() bool { return k.menu != nil }

func (k *Kit) drawMenu() {
	const mostRows, pad = 12, 4
	if k.menu == nil || k.find(k.menu.id) == nil {
		k.menu = nil
		return
	}
	c, m, under := k.canvas, k.menu, k.find(k.menu.id).box
	pitch, room, width := c.Target(RowHeight), c.Bounds().Inset(4), under.W
	if slices.ContainsFunc(m.items, func(item Item) bool { return item.Note != "" }) {
		pitch, width = c.Target(36), max(width, 340)
	}
	box := ui.Box(under.X, under.Bottom()+2, min(room.W, max(width, 180)), 2*pad+pitch*float64(min(len(m.items), mostRows)))
	if len(m.items) > mostRows {
		box.H += c.Target(RowHeight) + pad
	}
	box.H = min(box.H, room.H)
	box = box.Inside(room)
	k.Modal("menu")
	m.box = box
	c.Framed(box, 6, ui.Night, ui.Faint)
	k.Cover(box)
	box = box.Inset(pad)
	if len(m.items) > mostRows {
		k.Field("menu.search", box.Cut(c.Target(RowHeight)), m.search, func(text string) error { m.search = text; return nil }, Placeholder("Find"))
		box.Cut(pad)
	}
	search := m.search
	if typed, typing := k.Typed("menu.search"); typing {
		search = typed
	}
	search = strings.ToLower(strings.TrimSpace(search))
	items := slices.DeleteFunc(slices.Clone(m.items), func(item Item) bool { return !strings.Contains(strings.ToLower(item.Label+" "+item.Note), search) })
	k.Scroll("menu.list."+strconv.Quote(search), box, pitch*float64(len(items)), func(rest ui.Rect) {
		for _, item := range items {
			k.drawItem(rest.Cut(pitch), box, item, item.Label == m.chosen)
		}
	})
}

func (k *Kit) drawItem(row, list ui.Rect, item Item, chosen bool) {
	c := k.canvas
	if !row.Inset(-2 * row.H).Overlaps(list) { // a row just outside can take the focus
		return
	}
	if k.Area("menu."+item.Label, row, func() { k.menu = nil; item.Pick() }, First(chosen)).Hot {
		c.Rounded(row, 4, ui.Hovered)
	}
	if chosen {
		c.Mark(ui.Triangle, ui.Pt(row.X+9, row.Centre().Y), 7, ui.Teal)
	}
	if row.CutLeft(18, 0); item.Note != "" {
		row = ui.Box(row.X, row.Centre().Y-16, row.W-4, 32)
		c.Label(item.Label, row.Cut(17), ui.Regular(13), ui.Bright)
		c.Label(item.Note, row, ui.Regular(11), ui.Muted)
		return
	}
	c.Label(item.Label, row, ui.Regular(13), ui.Bright)
}
