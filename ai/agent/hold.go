package agent

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/trace"
)

// EventStation is the trace event for a hold's station being taken, lost, regained or given up.
const EventStation trace.Kind = "station"

// Hold is the instance that keeps an agent on station. It belongs to the mode, and not to a leaf.
type Hold struct {
	Command action.CommandID
	Station
	Event trace.ID // the last change to Station
}

// Station says whether a hold has its agent in place. Other work can be bound to one generation of it.
type Station struct {
	Hold       action.InstanceID // zero if there is no hold
	Generation uint32            // advances when the hold is lost, regained or ended
	Valid      bool
}

func (s Station) String() string {
	if s.Hold == 0 {
		return "none"
	}
	state := "lost"
	if s.Valid {
		state = "held"
	}
	return fmt.Sprintf("#%d gen %d %s", s.Hold, s.Generation, state)
}

// HandToHold is for an executor's Step to return. Its instance succeeds, and passes its resources straight to
// a hold, with no tick unowned. The hold lasts until its own executor is over, or the agent leaves its mode.
func (a *Agent[C, O]) HandToHold(e *action.Entry[O], name, executor string, order O) Progress {
	x, err := a.rt.executors.named(executor)
	if err != nil {
		return Fail(err.Error())
	}
	a.EndHold()
	a.Hold.Command, a.Hold.Hold = a.rt.Ledger.Handoff(a.Identity.ID, e.Instance, a.rt.now, name, order)
	a.Commands()[len(a.Commands())-1].Executor = x.index
	a.markBusy()
	a.changeStation(true, "taken")
	return Progress{}
}

// OnStation reports whether the station that a decision read is still held. If not, its loss is the cause of what follows.
func (a *Agent[C, O]) OnStation(read Station) bool {
	held := a.Hold.Valid && read == a.Hold.Station
	if !held && a.Hold.Event != 0 {
		a.rt.log.Because(a.Hold.Event)
	}
	return held
}

// EndHold cancels its hold, if it has one.
func (a *Agent[C, O]) EndHold() {
	if a.Hold.Hold == 0 {
		return
	}
	a.Cancel(a.Hold.Command)
	a.changeStation(false, "ended")
	a.Hold.Command, a.Hold.Hold = 0, 0
}

func (a *Agent[C, O]) changeStation(valid bool, what string) {
	a.Hold.Generation++
	a.Hold.Valid = valid
	if event := a.rt.log.Add(EventStation); event != nil {
		event.Instance, event.Generation, event.Status = uint64(a.Hold.Hold), a.Hold.Generation, what
	}
	a.Hold.Event = a.rt.log.Cause()
}

// checkStation runs before any executor, so that work stops on the very tick that the station is lost.
func (a host[C, O]) checkStation() {
	if a.Hold.Hold == 0 {
		return
	}
	e := a.find(func(e *action.Entry[O]) bool { return e.Command == a.Hold.Command })
	if e == nil || a.rt.executors.all[e.Executor].OnStation == nil {
		return
	}
	log := a.rt.log
	log.Because(0)
	switch valid := a.rt.executors.all[e.Executor].OnStation(a.self, a.Hold.Valid); {
	case valid == a.Hold.Valid:
	case valid:
		log.Because(a.Hold.Event)
		a.changeStation(true, "regained")
	default:
		if log.Cause() == 0 {
			a.Perceive("it was moved off its station")
		}
		a.changeStation(false, "lost")
	}
}
