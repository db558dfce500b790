package session

import (
	"offguard/ai/agent"
	"offguard/ai/rewind"
	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// Memory is how many ticks back a seek can go.
const Memory = 6 * 60 * world.Second

// A crowd reaches the limits of size first, and then has fewer checkpoints and a shorter trace.
var pastLimits = rewind.Limits[checkpoint]{
	Ticks: Memory, Recent: 60 * world.Second, Events: 200_000, Bytes: 310 << 20, Size: func(c checkpoint) int { return cap(c.State) },
}

// EventRewind says in a trace that the run goes on afresh from the state on some tick, with that state's IDs.
const EventRewind trace.Kind = "rewind"

// Rewind returns the [EventRewind] for a tick.
func Rewind(tick int64) trace.Event {
	return trace.Event{Tick: tick, Agent: world.Name, Kind: EventRewind}
}

type checkpoint struct {
	*save.Save
	probes agent.Probes
}

// host is a session as a [rewind.Host].
type host struct{ *Session }

func (h host) Now() int64 { return h.Sim.World.Tick }

func (h host) Checkpoint() (checkpoint, error) {
	c, err := h.capture()
	if err != nil {
		return checkpoint{}, err
	}
	return c.finish()
}

func (h host) Restore(from checkpoint) (err error) {
	if h.newest, err = h.Newest(); err != nil {
		return err
	}
	run, err := h.setup.Run(from.State, true)
	if err != nil {
		return err
	}
	run.Agents().SetProbes(from.probes)
	if h.Sim = run; h.ByBot() && from.Name() == h.Player() {
		h.player, err = from.Memory.Player(true)
	}
	return err
}

// Events returns the trace that is kept, oldest first, with consecutive IDs unless it is Crowded. After
// a seek it includes the recorded future. It is valid until the session next changes.
func (s *Session) Events() []trace.Event { return s.past.Events() }

// Branch changes whenever recorded ticks are given up, so that the same ticks and IDs will come again.
func (s *Session) Branch() int { return s.past.Branch() }

// Span returns the ticks that GoTo can reach.
func (s *Session) Span() (first, last int64) {
	switch {
	case !s.Watching():
		return s.past.First(), s.recording.Last()
	case s.playback.Approximate:
		return s.playback.First(), s.playback.Last()
	}
	return s.past.First(), s.playback.Last()
}

// Behind reports whether the next tick has already been recorded.
func (s *Session) Behind() bool {
	_, last := s.Span()
	return s.Sim.World.Tick < last
}

// GoTo shows the run as it was after a tick, or the nearest in its span. The recorded future is kept.
func (s *Session) GoTo(tick int64) error {
	if err := s.settle(); err != nil {
		return err
	}
	first, last := s.Span()
	tick = min(max(tick, first), last)
	if s.Watching() && s.playback.Approximate && s.playback.StartOf(tick) != s.recording.First() {
		run, err := s.playback.Start(tick)
		if err == nil {
			err = s.jump(run)
		}
		if err != nil {
			return err
		}
	}
	err := s.past.Seek(host{s}, tick, func() error { return s.advance(world.Input{}) })
	s.Fault = nil
	return err
}

// jump goes on watching from a state that the ticks so far did not lead to, so their trace is dropped.
func (s *Session) jump(run *sim.Sim) error {
	paused := s.Paused
	err := s.begin(run, nil)
	s.Paused, s.rewound = paused, true
	return err
}

// TakeOver gives up the recorded future, and any replay that is being watched. Play goes on from the tick on show.
func (s *Session) TakeOver() {
	if s.Presented() {
		return
	}
	tick := s.Sim.World.Tick
	if s.playback = nil; tick == s.recording.Last() {
		return
	}
	if tick < s.end {
		s.end = 0
	}
	s.storing = nil
	s.past.Cut(tick)
	s.thoughts.Cut(tick)
	s.recording, s.assisted, s.rewound = s.recording.UpTo(tick), true, true
}
