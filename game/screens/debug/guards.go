package debug

import (
	"offguard/ai/inspect"
	"offguard/game/keeping/session"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/overlay/ui"
)

func (r *run) Glance(name string) (inspect.Summary, bool) {
	if g := r.guard(name); g != nil {
		return session.Summarize(g), true
	}
	return inspect.Summary{}, false
}

func (r *run) Inspect(name string) *inspect.Agent {
	if g := r.guard(name); g != nil {
		return session.Inspect(g, r.session.Sim.World)
	}
	return nil
}

// ModeColor returns the colour of a standard mode.
func ModeColor(name string) ui.Color {
	for mode := range guard.ModeCount {
		if mode.String() == name {
			return view.ModeColor(mode)
		}
	}
	return ui.Muted
}
