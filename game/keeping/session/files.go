package session

import (
	"fmt"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
)

// Save returns a save file of the tick that is on show.
func (s *Session) Save() ([]byte, error) {
	saved, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	return saved.Encode()
}

func (s *Session) snapshot() (*save.Save, error) {
	state, err := s.Sim.Snapshot()
	saved := save.New(s.setup, s.Sim.World.Tick, state, s.bot)
	saved.Assisted, saved.Edited = s.assisted || s.tape != nil && saved.Tick < s.tape.Last(), s.edited
	return saved, err
}

// Resume carries on from a save file. Its replay starts there.
func Resume(file []byte) (*Session, error) {
	saved, err := save.Open(file)
	if err != nil {
		return nil, err
	}
	run, err := saved.Run(true)
	if err != nil {
		return nil, err
	}
	s := &Session{setup: saved.Setup, Started: true, bot: saved.Bot, assisted: saved.Assisted, edited: saved.Edited}
	return s, s.begin(run)
}

// Replay returns a replay file of the run, up to its newest tick.
func (s *Session) Replay() ([]byte, error) {
	if err := s.seal(); err != nil {
		return nil, err
	}
	return s.tape.Encode()
}

// seal gives the tape the hash of its last tick, while the run is there.
func (s *Session) seal() error {
	if s.Sim.World.Tick != s.tape.Last() {
		return nil
	}
	hash, err := s.Sim.Hash()
	s.tape.Mark(hash)
	return err
}

// Watch plays a replay file, whose name is for messages.
func Watch(name string, file []byte) (*Session, error) { return WatchWith(name, file, nil) }

// WatchWith is [Watch] with the files of a trees folder replacing the replay's own. own may be nil.
func WatchWith(name string, file []byte, own *guard.Trees) (*Session, error) {
	replay, err := save.OpenReplay(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	script, run, err := save.Play(replay, own, true)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	s := &Session{setup: script.Setup, script: script, Started: true, assisted: true, folder: watchFolder(own)}
	return s, s.begin(run)
}

// Watching reports whether the inputs come from a replay.
func (s *Session) Watching() bool { return s.script != nil }

// Verdict says how the run compares with the replay that is being watched.
func (s *Session) Verdict() (sentence string, verified bool) {
	if !s.Watching() {
		return "", false
	}
	return s.script.Verdict()
}

// Crashed returns a replay file of the run that led to a crash, with the input of any tick that it cut short.
// The session cannot be used again.
func (s *Session) Crashed(crash *save.Crash) ([]byte, error) { return s.tape.Crashed(crash) }
