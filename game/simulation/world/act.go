package world

import (
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Act is something done by hand. Its value is its kind in the trace.
type Act trace.Kind

// The acts.
const (
	NoAct     Act = ""
	OpenDoor  Act = "open"
	ShutDoor  Act = "shut"
	BarDoor   Act = "bar"
	Unlock    Act = "unlock"
	Rattle    Act = "rattle" // a locked door, without its key
	Douse     Act = "douse"
	Kindle    Act = "kindle"
	Hide      Act = "hide"
	Emerge    Act = "emerge"
	TakeDown  Act = "takedown"
	LiftKey   Act = "lift"
	Drag      Act = "drag"
	Drop      Act = "drop"
	Stow      Act = "stow"
	Collect   Act = "collect" // a pickup
	Rummage   Act = "rummage" // a guard searches a hiding place
	Wake      Act = "wake"
	SmashBar  Act = "smash"
	EmptyHand Act = "empty" // a throw of something that has run out
)

// RecentAct is an act that was done, for pictures and sound to follow. Doors are followed by their state.
type RecentAct struct {
	Tick int64
	Act  Act
	Pos  geom.Vec
}

// did records an act, and makes it the cause of what follows.
func (w *World) did(act Act, pos geom.Vec) trace.ID {
	w.RecentActs = append(w.RecentActs, RecentAct{w.Tick, act, pos})
	if event := w.log.Add(trace.Kind(act)); event != nil {
		event.Reason = "at " + pos.String()
	}
	return w.log.Cause()
}

// noteInput starts a chain of causes with something that the player did.
func (w *World) noteInput(did, what string) trace.ID {
	if event := w.log.Root(trace.Input); event != nil {
		event.Reason = "the player " + did + what
	}
	return w.log.Cause()
}
