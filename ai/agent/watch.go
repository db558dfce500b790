package agent

import (
	"offguard/ai/action"
	"offguard/ai/bt"
)

// watch is the agents whose events are recorded, when not all are.
type watch struct {
	only   []action.AgentID
	on     []bool // by agent
	narrow bool
}

func (w *watch) has(id action.AgentID) bool { return !w.narrow || int(id) < len(w.on) && w.on[id] }

// Watch has only some agents traced and probed from now on, and anyone's errors. The rest of a crowd then
// costs no more than it does with no trace. It changes no decision and no event's ID.
func (rt *Runtime[C, O]) Watch(only []action.AgentID) {
	w := &rt.watch
	if !w.narrow {
		w.only, w.narrow = w.only[:0], true
		for id := range rt.agents {
			w.only = append(w.only, action.AgentID(id))
		}
	}
	w.on = append(w.on[:0], make([]bool, len(rt.agents))...)
	for _, id := range only {
		w.on[id] = true
	}
	for _, id := range w.only {
		if int(id) < len(rt.agents) && !w.on[id] {
			rt.agents[id].probe = bt.Probe{} // it would go stale
		}
	}
	w.only = append(w.only[:0], only...)
}

// WatchAll undoes [Runtime.Watch].
func (rt *Runtime[C, O]) WatchAll() { rt.watch.narrow = false }

// begin makes the events that follow the agent's own.
func (a *Agent[C, O]) begin() {
	if a.rt.log.Begin(a.rt.now, a.Name()); !a.rt.watch.has(a.Identity.ID) {
		a.rt.log.Mute()
	}
}

// Probes is a copy of the agents' probes, by ID, less those that are empty. They are no part of the state, but a debugger rewinds them with it.
type Probes map[action.AgentID]*bt.Probe

// Probes returns a copy of them.
func (rt *Runtime[C, O]) Probes() Probes {
	probes := Probes{}
	for i, a := range rt.agents {
		if id := action.AgentID(i); rt.watch.has(id) && !a.probe.Empty() {
			probe := a.probe.Clone()
			probes[id] = &probe
		}
	}
	return probes
}

// SetProbes gives agents that have been restored copies of the probes that they had.
func (rt *Runtime[C, O]) SetProbes(probes Probes) {
	for id, probe := range probes {
		rt.agents[id].probe = probe.Clone()
	}
}
