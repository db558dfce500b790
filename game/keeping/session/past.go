package session

import (
	"slices"
	"sort"

	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// How much of the past is kept. A crowd reaches the limits of size first, and then has
// fewer checkpoints and a shorter trace.
const (
	Memory     = 6 * 60 * world.Second
	mostBytes  = 64 << 20
	mostEvents = 200_000
)

// EventRewind tells Record that the run goes on afresh from an earlier tick, with that tick's IDs.
const EventRewind trace.Kind = "rewind"

// past is what a rewind needs, besides the inputs.
type past struct {
	checkpoints []checkpoint // oldest first
	bytes       int
	foothold    checkpoint // just before the end of the last long seek, so that stepping back from there is quick
	events      []trace.Event
}

type checkpoint struct {
	*save.Save
	probes []bt.Probe
}

// checkpoint keeps the newest tick, and returns its save.
func (s *Session) checkpoint() (*save.Save, error) {
	newest, err := s.takeCheckpoint()
	if err != nil {
		return nil, err
	}
	s.tape.Mark(sim.HashOf(newest.State))
	s.past.add(newest)
	return newest.Save, nil
}

func (s *Session) takeCheckpoint() (checkpoint, error) {
	saved, err := s.snapshot()
	probes := make([]bt.Probe, len(s.Sim.Guards))
	for i, g := range s.Sim.Guards {
		probes[i] = g.Probe().Clone()
	}
	return checkpoint{saved, probes}, err
}

func (p *past) add(c checkpoint) {
	p.checkpoints, p.bytes = append(p.checkpoints, c), p.bytes+len(c.State)
	for len(p.checkpoints) > 1 && p.checkpoints[1].Tick <= c.Tick-Memory {
		p.drop(0, 1)
	}
	for p.bytes > mostBytes && len(p.checkpoints) > 2 {
		// Giving up the one in the narrowest gap keeps the longest seek short.
		spare := 1
		gap := func(i int) int64 { return p.checkpoints[i+1].Tick - p.checkpoints[i-1].Tick }
		for i := 2; i < len(p.checkpoints)-1; i++ {
			if gap(i) < gap(spare) {
				spare = i
			}
		}
		p.drop(spare, spare+1)
	}
	// Events go in batches, because readers index them.
	if old := p.eventsUpTo(p.checkpoints[0].Tick); old > len(p.events)/8 {
		p.events = slices.Delete(p.events, 0, old)
	}
}

func (p *past) drop(from, to int) {
	for _, c := range p.checkpoints[from:to] {
		p.bytes -= len(c.State)
	}
	p.checkpoints = slices.Delete(p.checkpoints, from, to)
}

func (p *past) makeRoom(events int) {
	if len(p.events)+events > mostEvents {
		p.events = slices.Delete(p.events, 0, len(p.events)/2)
	}
}

func (p *past) eventsUpTo(tick int64) int {
	return sort.Search(len(p.events), func(i int) bool { return p.events[i].Tick > tick })
}

func (p *past) checkpointsUpTo(tick int64) int {
	return sort.Search(len(p.checkpoints), func(i int) bool { return p.checkpoints[i].Tick > tick })
}

// Events returns the trace that is kept, oldest first, with consecutive IDs unless it is Crowded. After
// a seek it includes the recorded future. It is valid until the session next changes.
func (s *Session) Events() []trace.Event { return s.past.events }

// Branch changes whenever recorded ticks are given up, so that the same ticks and IDs will come again.
func (s *Session) Branch() int { return s.branch }

// Span returns the ticks that GoTo can reach.
func (s *Session) Span() (first, last int64) {
	if s.Watching() {
		return s.past.checkpoints[0].Tick, s.script.Last()
	}
	return s.past.checkpoints[0].Tick, s.tape.Last()
}

// Behind reports whether the next tick has already been recorded.
func (s *Session) Behind() bool {
	_, last := s.Span()
	return s.Sim.World.Tick < last
}

// GoTo shows the run as it was after a tick, or the nearest in its span. The recorded future is kept.
func (s *Session) GoTo(tick int64) error {
	first, last := s.Span()
	tick = min(max(tick, first), last)
	// Starting before the tick leaves its events in the Sim, as playing it would.
	from, now := s.past.checkpoints[max(0, s.past.checkpointsUpTo(tick-1)-1)], s.Sim.World.Tick
	if foothold := s.past.foothold; foothold.Save != nil && foothold.Tick > from.Tick && foothold.Tick < tick {
		from = foothold
	}
	if tick < now || from.Tick > now {
		if err := s.restore(from); err != nil {
			return err
		}
	}
	err := s.runTo(tick)
	s.Fault = nil
	return err
}

func (s *Session) runTo(tick int64) (err error) {
	const runUp = world.Second / 2
	long := tick-s.Sim.World.Tick > 3*runUp
	for s.Sim.World.Tick < tick && err == nil {
		if err = s.advance(world.Input{}); err == nil && long && s.Sim.World.Tick == tick-runUp {
			s.past.foothold, err = s.takeCheckpoint()
		}
	}
	return err
}

func (s *Session) restore(from checkpoint) error {
	if err := s.seal(); err != nil {
		return err
	}
	run, err := s.setup.Run(from.State, true)
	if err != nil {
		return err
	}
	for i, g := range run.Guards {
		*g.Probe() = from.probes[i].Clone()
	}
	if s.Sim = run; s.ByBot() && from.Bot != nil {
		s.bot = save.CopyBot(from.Bot)
	}
	return nil
}

// TakeOver gives up the recorded future, and any replay that is being watched. Play goes on from the tick on show.
func (s *Session) TakeOver() {
	tick := s.Sim.World.Tick
	if s.script = nil; tick == s.tape.Last() {
		return
	}
	s.tape.Cut(tick)
	s.past.drop(s.past.checkpointsUpTo(tick), len(s.past.checkpoints))
	s.past.events = s.past.events[:s.past.eventsUpTo(tick)]
	s.past.foothold, s.assisted, s.rewound = checkpoint{}, true, true
	s.branch++
}
