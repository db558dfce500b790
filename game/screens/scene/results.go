package scene

import (
	"bytes"

	"offguard/game/keeping/store"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
)

const resultsModal = "results"

// watchForTheEnd counts how long the run has been over, and keeps the rating of a win.
func (g *Game) watchForTheEnd() {
	w := g.session.Sim.World
	if w.ThiefAbout() {
		g.run.endedFor, g.run.note = 0, ""
		return
	}
	if g.run.endedFor++; g.run.endedFor > 1 {
		return
	}
	if g.kit.Forget(resultsModal); w.Thief.Outcome == world.Won {
		g.run.note = g.countWin(w.Rating())
	}
}

// countWin adds to the player's progress if the run was all their own, and says what became of it.
func (g *Game) countWin(rating world.Rating) string {
	s := g.session
	name := s.Level().Name
	before, wonBefore := g.progress.Won[name]
	switch _, place := g.mission(name); {
	case place < 0 || s.Watching():
		return ""
	case s.Meddled():
		return "This run had help from the bot, the overlay or the editor, so it is not recorded."
	}
	if shipped, err := levels.Open(name); err != nil || !bytes.Equal(shipped.TMX(), s.Level().TMX()) {
		return "This map differs from the mission's, so the run is not recorded."
	}
	g.progress.Add(name, rating)
	g.put(store.Progress, g.progress.Encode)
	switch {
	case !wonBefore:
		return ""
	case rating.Ticks < before.Ticks:
		return "Your best time yet. It was " + words.Clock(before.Ticks) + "."
	}
	return "Your best time is " + words.Clock(before.Ticks) + "."
}

// showsResults waits a moment after the run ends, so that the last blow is seen. The bot starts again by itself.
func (g *Game) showsResults() bool {
	s := g.session
	return s != nil && g.run.endedFor >= world.Second*3/4 && !g.editing() && !s.ByBot() && (!s.Watching() || !s.Behind())
}

// resultsHaveFocus is false beside the overlay, which must stay in reach to show why the run ended so.
func (g *Game) resultsHaveFocus() bool { return g.showsResults() && !g.debugging() }

func (g *Game) resultsAreFresh() bool {
	return g.resultsHaveFocus() && g.run.endedFor < world.Second*3/2
}

// curtainIsDown stops a finished run, so that its replay does not grow while the results are read.
func (g *Game) curtainIsDown() bool { return g.resultsHaveFocus() && g.run.endedFor > 3*world.Second }

func (g *Game) result() menu.Result {
	s := g.session
	w := s.Sim.World
	result := menu.Result{Title: "Caught", Story: s.Ending(), Rating: w.Rating(), Note: g.run.note}
	if w.Thief.Outcome == world.Won {
		result.Won, result.Title = true, "You have stolen the "+w.Level().LootName()
	}
	if verdict, _ := s.Verdict(); verdict != "" {
		result.Story += " " + verdict
	}
	if _, place := g.mission(w.Level().Name); place >= 0 && place < len(g.menu.Missions)-1 {
		result.Next = g.following()
	}
	return result
}
