package library

import (
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// keeper is a [Run] as its session's [session.Keeper].
type keeper struct{ *Run }

func (k keeper) Reached(saved *save.Save) {
	if !k.Session.Finished() {
		k.Ending = nil
	}
	if overtaken := k.written.branch == k.Session.Branch() && k.written.tick > saved.Tick; k.isWork() && !overtaken {
		k.write(saved, false)
	}
	if k.Session.End() == saved.Tick {
		k.end(saved.Past)
	}
}

// Progressed writes the run's tail, and first its record if the tail could not follow that.
func (k keeper) Progressed() {
	s := k.Session
	if !s.Finished() {
		k.Ending = nil
	}
	switch _, last := s.Span(); {
	case !k.isWork():
		return
	case k.written == written{}:
		k.write(s.Checkpointed(), false)
	case k.state(k.written.tick, false) != k.written || last-k.written.tick > save.LongestTail/2:
		k.Save()
		return
	case k.entry.stored:
		k.safe = k.written.tick
	}
	if tail, err := s.Tail(k.safe); err != nil {
		k.library.tellOfFailure(err)
	} else {
		k.library.store.Put(k.entry.tailSlot(), tail.Encode)
	}
}

// end keeps the replay of a run that has just been won or lost, in place of the run, and counts a win.
func (k keeper) end(replay *save.Replay) {
	s, l, w := k.Session, k.library, k.Session.Sim.World
	replaced := k.entry
	if k.isWork() {
		replaced = nil
	}
	e := l.successor(KindReplay, replaced)
	e.Place, e.Name, e.Tick, e.Outcome, e.report = k.Place, s.Level().Name, w.Tick, w.Thief.Outcome, l.tellOfFailure
	k.Ending = &Ending{Counted: e.Outcome == world.Won && !s.Meddled() && isMission(s.Level())}
	if k.Ending.Counted {
		if before, won := l.Progress.Won[e.Name]; won {
			k.Ending.Before = &before
		}
		e.Win = new(w.Rating())
		l.Progress.Add(e.Name, *e.Win)
		l.Profile.put(progressSlot, l.Progress.Encode)
	}
	l.put(e, replay.Encode)
}

func (k keeper) Edited(before, after *levels.Level) {
	from := digest(before.Name, before.TMX())
	e, isNew := k.library.keepMap(after, from)
	if isNew {
		k.draft = draft{e, from}
	} else if k.draft == (draft{e, e.Digest}) {
		k.library.Delete(e)
	}
}

// Restarted sets the old run aside, and goes on as a new one in the same place.
func (k keeper) Restarted(old *session.Session) {
	given := *k.Run
	given.Session, old.Keeper = old, keeper{&given}
	*k.Run = Run{Session: k.Session, Place: k.Place, Editing: k.Editing, library: k.library, draft: k.draft}
	k.Supersede(&given)
}
