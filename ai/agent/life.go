package agent

import (
	"errors"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/utility"
)

// build gives the agent a new mind, under a new instance.
func (a *Agent[C, O]) build() error {
	// Results that are still on their way will find nothing to apply to.
	a.State = State[C]{Identity: a.Identity, Random: a.Random, Delays: Delays{Results: a.Delays.Results}}
	a.Identity.Instance++
	a.Mind.Epoch, a.Mind.Scores = 1, make([]utility.Score, len(a.kind.Modes))
	return a.RefreshTrees()
}

// address begins a change to the agent from outside its round. The events that follow are its own, and keep their cause.
func (a *Agent[C, O]) address() {
	a.WillChange()
	a.stir()
	a.thinker().catchUp()
	cause := a.rt.log.Cause()
	a.begin()
	a.rt.log.Because(cause)
}

// Remove closes everything that the agent has open and releases all that it owns, at once. It keeps
// its ID, and does nothing until it is rebuilt. Call it between phases, or from [Config.Advance].
func (a *Agent[C, O]) Remove() error {
	a.address()
	err := a.stop("destroyed")
	a.rt.Ledger.Dismiss(a.Identity.ID)
	if a.Removed = true; a.kind.scheduler != nil {
		a.Mind.Tree = bt.Instance[C]{} // its plan may be forgotten
	}
	return err
}

// Rebuild removes the agent in the middle of whatever it is doing, and makes a new one in its place.
func (a *Agent[C, O]) Rebuild() error {
	err := errors.Join(a.Remove(), a.build())
	if rebuilt := a.rt.config.Rebuilt; rebuilt != nil {
		rebuilt(a.self)
	}
	return err
}

// Replan closes its tree, for a reason, and has its mode plan again.
func (a *Agent[C, O]) Replan(reason string) error {
	a.address()
	if a.kind.scheduler == nil {
		return a.runner().Abort(a.Mind.Tree, a.self, a.rt.now, reason)
	}
	return a.kind.scheduler.Replan(a.self, a.runner(), reason)
}

// stop closes everything. The next round starts afresh.
func (a *Agent[C, O]) stop(reason string) (err error) {
	if a.kind.scheduler != nil {
		err = a.kind.scheduler.Stop(a.self, a.runner(), reason)
	} else {
		err = a.runner().Abort(a.Mind.Tree, a.self, a.rt.now, reason)
		a.EndHold()
	}
	a.cancelOrphans()
	return err
}

// settle ends the mode's hold, and reports whether all that the mode started has stopped.
func (a thinker[C, O]) settle() bool {
	a.EndHold()
	return a.find(func(e *action.Entry[O]) bool { return e.Phase < action.Succeeded && !e.Fallback }) == nil
}
