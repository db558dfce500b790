package session

import (
	"errors"
	"fmt"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
)

// Save returns a save file of the tick that is on show, without its past.
func (s *Session) Save() ([]byte, error) {
	saved, err := s.Shown()
	if err != nil {
		return nil, err
	}
	saved.Past = nil
	return saved.Encode()
}

// Shown returns a save of the tick on show, with its past.
func (s *Session) Shown() (*save.Save, error) {
	shown, err := host{s}.Checkpoint()
	if err != nil {
		return nil, err
	}
	saved := shown.Save
	saved.Assisted = saved.Assisted || saved.Tick < s.recording.Last()
	saved.Past = s.recording.UpTo(saved.Tick)
	saved.Past.Note(saved.Tick, saved.State)
	return saved, nil
}

// Newest returns a save of the last tick that has run, with its past, whatever tick is on show.
func (s *Session) Newest() (*save.Save, error) {
	if s.Sim.World.Tick < s.recording.Last() {
		return s.newest, nil
	}
	return s.Shown()
}

// Resume carries on from a save file.
func Resume(file []byte) (*Session, error) {
	saved, err := save.Open(file)
	if err != nil {
		return nil, err
	}
	return ResumeSave(saved)
}

// ResumeSave carries on from a save that has been opened. Its replay goes on from any past that the save has.
func ResumeSave(saved *save.Save) (*Session, error) {
	run, err := saved.Run(true)
	if err != nil {
		return nil, err
	}
	player, err := saved.Player(true)
	if err != nil {
		return nil, err
	}
	s := &Session{setup: saved.Setup, Started: true, player: player, assisted: saved.Assisted, edited: saved.Edited}
	return s, s.begin(run, saved)
}

// CatchUp plays the rest of a tail that follows the save which has just been resumed. After an error the session cannot be used.
func (s *Session) CatchUp(tail *save.Tail) error {
	player, err := tail.Player(true)
	if err != nil {
		return err
	}
	s.player, s.assisted = nil, tail.Assisted // his inputs are there
	return save.Catch(func() (err error) {
		for tick := s.Sim.World.Tick + 1; tick <= tail.Last() && err == nil; tick++ {
			input, meddles := tail.InputFor(tick)
			s.waiting = meddles
			err = s.advance(input)
		}
		if s.player, s.Fault, s.storing = player, nil, nil; s.ByBot() && player.Respawns() {
			s.end = 0
		}
		return errors.Join(err, s.checkpointNow())
	})
}

// Recording returns the run's replay, up to the tick on which it was finished, or else
// to its newest. Of a replay that is being watched with its own trees, it returns that replay.
func (s *Session) Recording() (*save.Replay, error) {
	switch {
	case s.Watching() && !s.Folder.Watched():
		return s.playback.Replay, nil
	case s.Finished():
		return s.recording.UpTo(s.end), nil
	}
	newest, err := s.Newest()
	if err != nil {
		return nil, err
	}
	replay := newest.Past.UpTo(newest.Tick)
	replay.Finish(newest.State)
	return replay, nil
}

// Replay returns the [Session.Recording] as a file.
func (s *Session) Replay() ([]byte, error) {
	replay, err := s.Recording()
	if err != nil {
		return nil, err
	}
	return replay.Encode()
}

// Watch plays a replay file, whose name is for messages.
func Watch(name string, file []byte) (*Session, error) { return WatchWith(name, file, nil) }

// WatchWith is [Watch] with the files of a trees folder replacing the replay's own. own may be nil.
func WatchWith(name string, file []byte, own *guard.Trees) (*Session, error) {
	replay, err := save.OpenReplay(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	playback, run, err := save.Play(replay, own, true)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	s := &Session{setup: playback.Setup, playback: playback, Started: true, assisted: true, Folder: watchFolder(own)}
	if err := s.begin(run, nil); err != nil || replay.Bookmark() == nil {
		return s, err
	}
	s.Focus, s.Paused = replay.Bookmark().Guard, true
	return s, s.GoTo(replay.Last())
}

// Bookmark returns that of the replay that is being watched, or nil.
func (s *Session) Bookmark() *save.Bookmark {
	if !s.Watching() {
		return nil
	}
	return s.playback.Bookmark()
}

// StartOver goes back to the start of the replay that is being watched.
func (s *Session) StartOver() error {
	run, err := s.playback.Start(s.playback.First())
	if err != nil {
		return err
	}
	return s.begin(run, nil)
}

// Watching reports whether the inputs come from a replay.
func (s *Session) Watching() bool { return s.playback != nil }

// Verdict says how the run compares with the replay that is being watched.
func (s *Session) Verdict() (sentence string, verified bool) {
	if !s.Watching() {
		return "", false
	}
	return s.playback.Verdict()
}

// Crashed returns a replay file of the run that led to a crash, with the input of any tick that it cut short.
// The session cannot be used again.
func (s *Session) Crashed(crash *save.Crash) ([]byte, error) {
	return s.recording.Crashed(crash).Encode()
}
