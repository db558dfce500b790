package scene

import (
	"offguard/game/keeping/library"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay/ui"
)

const resultsModal = "results"

// results is the card at the end of a run.
type results struct {
	play     *playScreen
	next     menu.Entry // the heist that is offered after one
	endedFor int        // updates since the tick on show has been one on which the run was over
}

func (r *results) update() {
	if r.play.Sim.World.ThiefAbout() {
		r.endedFor = 0
	} else if r.endedFor++; r.endedFor == 1 {
		r.play.kit.Forget(resultsModal)
	}
}

// showing waits a moment after the run ends, so that the last blow is seen. The bot starts again by itself.
func (r *results) showing() bool {
	p := r.play
	return r.endedFor >= world.Second*3/4 && !p.run.Editing && (!p.ByBot() || p.Finished()) && (!p.Watching() || !p.Behind())
}

// haveFocus is false beside the overlay, which must stay in reach to show why the run ended so.
func (r *results) haveFocus() bool { return r.showing() && !r.play.overlay.Open }

func (r *results) areFresh() bool { return r.haveFocus() && r.endedFor < world.Second*3/2 }

func (r *results) draw(c *ui.Canvas, free ui.Rect) {
	if p := r.play; r.haveFocus() {
		p.kit.Modal(resultsModal)
		p.menu.DrawResult(c, free, r.result())
	} else {
		p.menu.DrawBriefResult(c, free, r.result())
	}
}

func (r *results) result() menu.Result {
	p := r.play
	w := p.Sim.World
	result := menu.Result{Title: "Caught", Story: p.Ending(), Rating: w.Rating(), List: menu.Missions}
	_, result.Valuables = w.Valuables()
	result.Saved = p.library.QuickSave(library.At(p.run.Place)) != nil
	if w.Thief.Outcome == world.Won {
		result.Won, result.Title, result.Note = true, "You have stolen the "+w.Level().LootName(), r.note()
	}
	if verdict, _ := p.Verdict(); verdict != "" {
		result.Story += " " + verdict
	}
	if place := missionNumber(w.Level().Name); place > 0 && place < len(missionEntries) {
		result.Next = missionEntries[place]
	} else if h, ok := heistOf(w.Level().Name); ok {
		if r.next.Name == "" {
			r.next = heistEntry(randomHeist(h.Size))
		}
		result.Next, result.List = r.next, menu.Heists
	}
	return result
}

// note says what a win did for the player's progress.
func (r *results) note() string {
	p := r.play
	switch ending := p.run.Ending; {
	case ending == nil || p.Watching() || !isScored(p.Level().Name):
		return ""
	case !ending.Counted && p.Meddled():
		return "This run had help from the bot, the overlay or the editor, so it is not recorded."
	case !ending.Counted:
		return "This map differs from the original, so the run is not recorded."
	case ending.Before == nil:
		return ""
	case p.Sim.World.Rating().Ticks < ending.Before.Ticks:
		return "Your best time yet. It was " + words.Clock(ending.Before.Ticks) + "."
	default:
		return "Your best time is " + words.Clock(ending.Before.Ticks) + "."
	}
}
