package library

import (
	"errors"
	"fmt"
	"slices"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/settings"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
	"offguard/levels/heist"
)

// Run keeps one session as it is played: its progress, its edits and its ending.
type Run struct {
	Session *session.Session
	Place   Place
	// Editing is remembered with the run, so that it comes back as it was left.
	Editing bool
	// Ending is set once the run has been won or lost.
	Ending *Ending

	library *Library
	entry   *Entry // nil until something has happened
	history history
	written written
	safe    int64 // the tick of the oldest record of this branch that the medium may have, and so where its tail begins
	draft   draft
	earlier []*Run // oldest first
}

// Ending is what the end of a run did for the player's progress.
type Ending struct {
	Counted bool           // it is a win of a shipped mission, and all their own
	Before  *settings.Best // what they had achieved there, if they had won
}

// written is what a run's entry was last written from.
type written struct {
	branch            int
	tick              int64
	setAside, editing bool
}

// draft is the map that a run's edits began, which undoing them all takes away again.
type draft struct {
	entry *Entry
	from  string // the digest of the level before them
}

// PlaceOf returns where a session that has just been opened is played.
func PlaceOf(s *session.Session) Place {
	return Place{s.Level().Name, isMission(s.Level()) && !s.Custom() && !s.ByBot()}
}

// isMission reports whether a level is a mission or a heist, and unchanged.
func isMission(level *levels.Level) bool { return namesMission(level.Name) && level.IsShipped() }

func namesMission(name string) bool {
	_, isHeist := heist.Parse(name)
	return isHeist || slices.ContainsFunc(levels.Missions(), func(m levels.Mission) bool { return m.Name == name })
}

// Follow starts keeping a session. Nothing is written until something happens in it.
func (l *Library) Follow(s *session.Session, place Place) *Run {
	r := &Run{Session: s, Place: place, library: l}
	s.Keeper = keeper{r}
	if s.Finished() {
		r.Ending = &Ending{}
	}
	return r
}

// Resume opens a run or a quick save. A quick save stays as it is.
func (l *Library) Resume(e *Entry) (*Run, error) {
	s, err := l.session(e)
	if err != nil {
		return nil, err
	}
	r := l.Follow(s, e.Place)
	if e.Kind == KindRun {
		r.entry, r.Editing = l.successor(KindRun, e), e.Editing
	}
	return r, nil
}

func (l *Library) session(e *Entry) (*session.Session, error) {
	saved, err := l.open(e)
	if err != nil {
		return nil, err
	}
	s, err := session.ResumeSave(saved)
	record, _ := l.store.Get(e.tailSlot()) // only a crowd has one
	tail, missing := save.OpenTail(record)
	if err != nil || missing != nil || tail.Branch != e.Branch || !tail.Follows(saved) {
		return s, err
	}
	if err := s.CatchUp(tail); err != nil {
		l.notify(fmt.Sprintf("The last few seconds of %s cannot be played again: %v.", e.Name, err))
		return session.ResumeSave(saved)
	}
	return s, nil
}

// Kept reports whether Continue would come back to the run if it were left now, which saves it.
func (r *Run) Kept() bool { return (r.entry != nil || r.isWork()) && !r.Session.Finished() }

// isWork reports whether the run is worth an entry. Looking at a replay or at the
// bot is not, and of a finished run only changes that its replay could not give back are.
func (r *Run) isWork() bool {
	s := r.Session
	_, last := s.Span()
	return !s.Watching() && last > 0 && (s.Changed() || !s.ByBot() && !s.Finished())
}

// Save writes the run as of its newest tick, unless that has been done.
func (r *Run) Save() { r.save(false) }

// Leave is [Run.Save] for a run that the player is leaving, and tells them if it fails.
func (r *Run) Leave() {
	if r.Save(); r.entry != nil && !r.entry.stored {
		r.entry.report = r.library.tellOfFailure
	}
}

// SetAside is [Run.Save] for a run that the player gives up for another. It can still be played on.
func (r *Run) SetAside() {
	if _, last := r.Session.Span(); last >= world.Second || r.Session.Changed() {
		r.save(true)
	} else if r.entry != nil {
		r.library.Delete(r.entry)
		r.entry, r.written = nil, written{}
	}
}

func (r *Run) state(tick int64, setAside bool) written {
	return written{r.Session.Branch(), tick, setAside || r.Session.Finished(), r.Editing}
}

func (r *Run) save(setAside bool) {
	if _, last := r.Session.Span(); !r.isWork() || r.state(last, setAside) == r.written {
		return
	}
	if saved, err := r.Session.Newest(); err != nil {
		r.library.tellOfFailure(err)
	} else {
		r.write(saved, setAside)
	}
}

func (r *Run) write(saved *save.Save, setAside bool) {
	if r.entry == nil {
		r.entry = r.library.successor(KindRun, nil)
	}
	e, record := r.entry, *saved
	if e.Branch = r.Session.Branch(); e.Branch != r.written.branch {
		r.safe = saved.Tick
	}
	r.written, record.Past = r.state(saved.Tick, setAside), r.history.rest(r.library, e, r.Session.Branch(), saved.Past)
	e.Place, e.Name, e.Tick, e.SetAside, e.Editing = r.Place, r.Session.Level().Name, saved.Tick, r.written.setAside, r.Editing
	r.library.put(e, record.Encode)
}

// Why a quick save is refused.
var (
	errWatching   = errors.New("this is a replay, so there is nothing to save")
	errNotStarted = errors.New("there is nothing new to save yet")
	errOver       = errors.New("it is too late to save: this run is over")
)

// QuickSave keeps the tick on show, or says why not. The player is told once it is known to be safe, or not to be.
func (r *Run) QuickSave() error {
	s, l := r.Session, r.library
	switch w := s.Sim.World; {
	case s.Watching():
		return errWatching
	case !s.Started || w.Tick == 0:
		return errNotStarted
	case !w.ThiefAbout():
		return errOver
	}
	saved, err := s.Shown()
	if err != nil {
		return err
	}
	e := l.successor(KindQuick, nil)
	e.Place, e.Name, e.Tick = r.Place, s.Level().Name, saved.Tick
	e.report = func(err error) {
		if l.tellOfFailure(err); err == nil {
			l.notify("Saved at " + words.Clock(saved.Tick) + ".")
		}
	}
	l.put(e, saved.Encode)
	return nil
}
