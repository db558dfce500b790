package session

import (
	"offguard/ai/inspect"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
)

// Inspect returns the overlay's view of a guard.
func Inspect(g *guard.Guard, _ *world.World) *inspect.Agent {
	a := inspect.Of(&g.Agent)
	a.Title = GuardTitle(g)
	return a
}

// KeepRecent adds a tick's events to a trace, and forgets the older half of one that has grown large.
func KeepRecent(kept, tick inspect.Events) inspect.Events {
	const most = 400_000
	if len(kept) > most {
		kept = kept[:copy(kept, kept[len(kept)/2:])]
	}
	return append(kept, tick...)
}
