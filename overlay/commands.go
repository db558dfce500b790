package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/input"
	"offguard/overlay/treeview"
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

// Update reads the overlay's keys and the mouse. It may pause the session, step it or seek in it.
func (o *Overlay) Update(f input.Frame) {
	const delay, interval = 30, 4 // of a held key's repeats, in updates
	d := f.Devices
	o.thief = f.Thief
	o.Observe()
	listening := !o.kit.Typing() && !o.keyboard.typed
	// Shift is also how the thief sprints, so it counts only while the dock is open and the game is paused.
	studying := listening && o.studying()
	for _, b := range bindings {
		switch pressed := d.Keys.WasPressed(b.key) || b.repeats && d.Repeats(b.key, delay, interval); {
		case !pressed || !listening:
		case studying && d.Keys.IsHeld(ebiten.KeyShift):
			o.Do(b.shifted)
		default:
			o.Do(b.plain)
		}
	}
	o.Point(treeview.ReadInput(d, studying && !o.kit.Typing()))
	o.keyboard.typed = o.kit.Typing()
	o.film()
}

// Point acts on the mouse and the tree's keys, in the panels that have no buttons to press.
func (o *Overlay) Point(in treeview.Input) {
	if o.pointer = in; o.steer(in.Command) {
		in.Command = treeview.None
	}
	g := o.Selected()
	if g == nil || !o.Open {
		return
	}
	if o.showsTree(g) && o.tree.Update(in) {
		o.editing.Pick(g, o.shownTree(g), o.selectedNode(g), o.shows(o.editing.Title()))
		if !o.docked || !o.tabs[o.tab].keepsOpen {
			o.ShowTab(nodeTab)
		}
	}
	if point := o.tabs[o.tab].point; o.docked && point != nil {
		in.Command = treeview.None
		point(in)
	}
}

// Do carries out a command.
func (o *Overlay) Do(command Command) {
	switch command {
	case Toggle:
		o.Open = !o.Open
	case TurnPage:
		o.Open, o.ShowsMind = true, !o.ShowsMind
	case PinNext:
		o.pinNext()
	case Dock:
		o.Open, o.docked = true, !o.Open || !o.docked
	case NextTab, PreviousTab:
		o.turnTab(command == NextTab)
	case Why, WhyNext:
		o.walkChain(command == WhyNext)
	case BreakOnAbort, BreakOnEnter:
		o.toggleNodePoint(command == BreakOnAbort)
	case Enter:
		o.enter()
	default:
		o.travel(command)
	}
}
