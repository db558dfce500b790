package session

import (
	"offguard/game/keeping/save"
	"offguard/game/simulation/sim"
)

// Present plays a replay that cannot be taken over. Meddling goes to revise, which may refuse it, or [Session.Show] another.
func Present(replay *save.Replay, revise func(sim.Meddle) error) (*Session, error) {
	s := &Session{Started: true, assisted: true, revise: revise}
	return s, s.Show(replay)
}

// Show watches another replay from its start. Time stays stopped if it was.
func (s *Session) Show(replay *save.Replay) error {
	playback, run, err := save.Play(replay, nil, true)
	if err != nil {
		return err
	}
	s.setup, s.playback = playback.Setup, playback
	return s.jump(run)
}

// Presented reports whether the session came from [Present].
func (s *Session) Presented() bool { return s.revise != nil }
