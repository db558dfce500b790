package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/inspect/breakpoint"
	"offguard/overlay/treeview"
	"offguard/overlay/ui/devices"
)

// Command is something that a key or a button asks of the overlay.
type Command uint8

// The commands.
const (
	Toggle Command = iota + 1
	TurnPage
	PinNext
	Dock
	NextTab
	PreviousTab
	Why     // explain what is on show, or go back one link of its chain
	WhyNext // go on one link
	BreakOnAbort
	BreakOnEnter
	Pause
	PlayOn // drop the recorded future, and play from the present tick
	TickBack
	TickOn
	EventBack
	EventOn
	Slower
	Faster
	HitBack
	HitOn
	Enter // give the arrows to the dock's controls, or press the one in focus
)

// bindings gives each key its command, and the one that it has with Shift.
var bindings = [...]struct {
	key            ebiten.Key
	plain, shifted Command
	repeats        bool
}{
	{ebiten.KeyF1, Toggle, Toggle, false},
	{ebiten.KeyF2, TurnPage, TurnPage, false},
	{ebiten.KeyF3, Dock, Dock, false},
	{ebiten.KeyF4, NextTab, PreviousTab, false},
	{ebiten.KeyF6, Why, WhyNext, false},
	{ebiten.KeyF7, BreakOnAbort, BreakOnEnter, false},
	{ebiten.KeyTab, PinNext, PinNext, false},
	{ebiten.KeyP, Pause, PlayOn, false},
	{ebiten.KeyComma, TickBack, EventBack, true},
	{ebiten.KeyPeriod, TickOn, EventOn, true},
	{ebiten.KeyBracketLeft, Slower, HitBack, false},
	{ebiten.KeyBracketRight, Faster, HitOn, false},
	{ebiten.KeyEnter, Enter, Enter, false},
	{ebiten.KeyNumpadEnter, Enter, Enter, false},
}

// Update reads the overlay's keys and the mouse. It may pause the game, step it or seek in it.
// Call it after the kit's own Update.
func (o *Overlay) Update(d devices.State) {
	const delay, interval = 30, 4 // of a held key's repeats, in updates
	kit := o.model.Kit
	o.Observe()
	listening := !kit.Typing() && !o.keyboard.typed
	// A game may have its own use for Shift, so it counts only while the dock is open and the game is paused.
	studying := listening && o.model.studying()
	for _, b := range bindings {
		switch pressed := d.Keys.WasPressed(b.key) || b.repeats && d.Repeats(b.key, delay, interval); {
		case !pressed || !listening:
		case studying && d.Keys.IsHeld(ebiten.KeyShift):
			o.Do(b.shifted)
		default:
			o.Do(b.plain)
		}
	}
	o.Point(treeview.ReadInput(d, studying && !kit.Typing()))
	o.keyboard.typed = kit.Typing()
}

// Point acts on the mouse and the tree's keys, in the panels that have no buttons to press.
func (o *Overlay) Point(in treeview.Input) {
	m := &o.model
	if o.keyboard.steer(m, in.Command) {
		if o.shows(traceTitle) {
			o.dock.trace.page(in.Command)
		}
		in.Command = treeview.None
	}
	if !o.Open && !o.parted || o.Selected() == "" {
		return
	}
	if a := m.agent(); m.tree.live && m.tree.view.Update(in) {
		if m.Editor != nil {
			t, id := m.tree.show(a)
			m.Editor.Pick(a, t, id, o.shows(m.Editor.Title()))
		}
		if !o.parted && (!o.docked || !o.dock.tabs[o.tab].keepsOpen) {
			o.showNode(answerPage)
		}
	}
	in.Command = treeview.None
	if point := o.dock.tabs[o.tab].point; o.docked && point != nil {
		point(in)
	}
}

// Do carries out a command.
func (o *Overlay) Do(command Command) {
	switch m := &o.model; command {
	case Toggle:
		o.Open = !o.Open
	case TurnPage:
		o.Open, o.ShowsMind = true, !o.ShowsMind
	case PinNext:
		o.Open = true
		m.chosen.pinNext()
	case Dock:
		o.Open, o.docked = true, !o.Docked()
	case NextTab, PreviousTab:
		o.keyboard.turned = m.Kit.Steering()
		o.turnTab(map[Command]int{NextTab: 1, PreviousTab: -1}[command])
	case Why, WhyNext:
		walkChain(m, command == WhyNext)
	case BreakOnAbort:
		toggleNodePoint(m, breakpoint.Abort)
	case BreakOnEnter:
		toggleNodePoint(m, breakpoint.Enter)
	case Enter:
		o.keyboard.enter(m)
	default:
		m.head.travel(command)
	}
}
