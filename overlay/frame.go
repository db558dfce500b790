package overlay

import (
	"path"
	"slices"

	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// frame is one drawing of the panels.
type frame struct {
	*model
	c     *ui.Canvas
	a     *inspect.Agent // the one on show, or nil
	do    func(Command)
	still bool // it has no links
}

// button declares a button that does what a key does.
func (f *frame) button(id string, box ui.Rect, label string, command Command, options ...widgets.Option) {
	f.Kit.Button("debug."+id, box, label, func() { f.do(command) }, options...)
}

// link makes a box clickable. Declare it before painting what is in it.
func (f *frame) link(id string, box ui.Rect, tip string, click func()) {
	if !f.still && f.Kit.Area("debug."+id, box, click, widgets.Tip(tip)).Hot {
		f.c.Rounded(box.Inset(-2), 5, ui.Fade(ui.Teal, 0.25))
	}
}

// askable makes a box explain an event when it is clicked.
func (f *frame) askable(id string, box ui.Rect, event trace.ID) {
	if event != 0 {
		f.link(id, box, "Why?", func() { f.head.ask(f.record.events().Event(event)) })
	}
}

// target is the height of something that may be a link.
func (f *frame) target(usual float64) float64 {
	if f.still || !f.c.Compact() {
		return usual
	}
	return f.c.Target(usual)
}

// seconds converts a number of ticks.
func (f *frame) seconds(ticks int64) float64 { return float64(ticks) / float64(f.Target.TickRate()) }

// modeInk gives the colour of one of the agent's modes, by its name or its path.
func (f *frame) modeInk(mode string) ui.Color {
	mode = path.Base(mode)
	if f.ModeColor != nil {
		return f.ModeColor(mode)
	}
	return look.Mode(slices.IndexFunc(f.a.Modes, func(m inspect.Mode) bool { return m.Name() == mode }))
}

// resource gives the symbol of a resource named "mover" or "guard3/mover".
func (f *frame) resource(name string) look.Symbol {
	name = inspect.ResourceName(name)
	return look.Resource(slices.IndexFunc(f.a.Resources, func(r inspect.Resource) bool { return r.Name == name }), name)
}
