package scene

import (
	"errors"
	"fmt"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
)

// ownRun reports whether the run is one for Continue: looking at a replay or at the bot must not cost the player their game.
func (g *Game) ownRun() bool {
	s := g.session
	return s != nil && !s.Watching() && (!s.ByBot() || s.Edited())
}

type keeper struct{ *Game }

func (keeper) Edited(_, _ *levels.Level)  {}
func (keeper) Restarted(*session.Session) {}

func (g keeper) Reached(saved *save.Save) {
	if saved.Past = nil; g.ownRun() {
		g.run.savedAt = saved.Tick
		g.store.Put(store.Autosave, saved.Encode)
	}
}

// autosave keeps a run that has stopped between two of the session's own offers.
func (g *Game) autosave() {
	if g.ownRun() && g.run.savedAt != g.session.Sim.World.Tick {
		g.run.savedAt = g.session.Sim.World.Tick
		g.put(store.Autosave, g.session.Save)
	}
}

// QuickSave keeps the tick on show, for QuickLoad.
func (g *Game) QuickSave() {
	switch s := g.session; {
	case s == nil:
	case s.Sim.World.Thief.Outcome == world.Lost:
		g.notices.Add("Too late to save: you have been caught.")
	case g.put(store.QuickSave, s.Save):
		g.notices.Add("Saved at " + words.Clock(s.Sim.World.Tick) + ".")
	}
}

// QuickLoad goes back to the last QuickSave.
func (g *Game) QuickLoad() { g.load(store.QuickSave, "quick save") }

// Continue carries on from the autosave.
func (g *Game) Continue() { g.load(store.Autosave, "saved game") }

func (g *Game) load(slot store.Slot, what string) {
	record, err := g.store.Get(slot)
	problem := fmt.Sprintf("The %s cannot be used: %v. It is kept, and will not be overwritten.", what, err)
	switch {
	case err == nil:
		g.resume("the "+what, record)
	case errors.Is(err, store.ErrEmpty):
		g.notices.Add("There is no " + what + " yet.")
	case record == nil:
		g.menu.Tell("Cannot open the "+what, problem)
	default:
		g.menu.Ask("Cannot open the "+what, problem+" The last good one is "+g.describe(record)+".",
			menu.Answer{ID: "previous", Label: "Open the last good one", Do: func() { g.resume("the "+what, record) }},
			menu.Answer{ID: "cancel", Label: "Cancel"})
	}
}

// resume opens a save, which waits for the player to be ready.
func (g *Game) resume(what string, record []byte) {
	s, err := session.Resume(record)
	g.open(what, s, err, func() {
		s.Started = s.ByBot() || !s.Sim.World.ThiefAbout()
		g.run.savedAt = -1 // so that Continue follows a quick load
		g.autosave()
	})
}

func (g *Game) resumeAfterReload(level string) bool {
	record, err := g.store.Get(store.Autosave)
	if summary, _ := save.Describe(record); errors.Is(err, store.ErrEmpty) || err == nil && summary.Level != level {
		return false
	}
	g.showTitle(menu.Title) // to lie under any message
	g.Continue()
	return true
}

// recoverMap opens a map that was being edited when the game last stopped without asking.
func (g *Game) recoverMap() {
	if !g.progress.UnsavedMap {
		return
	}
	record, _ := g.store.Get(store.Autosave) // the last good one is better than none
	if s, err := session.Resume(record); err == nil {
		g.show(s)
		g.Edit()
	}
}
