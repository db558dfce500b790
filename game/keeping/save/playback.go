package save

import (
	"fmt"
	"slices"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
)

// Playback runs a replay's inputs again, and compares the results.
type Playback struct {
	*Replay
	// Excuse says why the hashes are not compared, or is "".
	Excuse string
	// Approximate is set under other rules, where the run snaps to each state that the replay has stored.
	Approximate bool
	// Difference is the first, or nil.
	Difference error

	trace    bool
	compared int64
}

// Play returns a replay's run on its first tick. own, if it is not nil, holds tree files that replace the replay's.
func Play(r *Replay, own *guard.Trees, trace bool) (p *Playback, run *sim.Sim, err error) {
	copied := *r
	p = &Playback{Replay: &copied, trace: trace}
	if own != nil {
		p.Excuse = "its trees were replaced"
		if p.Setup, err = r.Setup.withTrees(own.For(r.Setup.Level).OwnFiles()); err != nil {
			return nil, nil, err
		}
	}
	if i := slices.IndexFunc(r.segments, func(s *segment) bool { return s.Rules != sim.Rules }); i >= 0 {
		p.Excuse = fmt.Sprintf("it was made under other game rules (number %d; these are %d)", r.segments[i].Rules, sim.Rules)
		p.Approximate = own == nil && len(r.segments) > 1
	}
	if run, err = p.Start(r.First()); err != nil {
		return nil, nil, err
	}
	p.compare(run)
	return p, run, nil
}

// StartOf returns the tick of the last state that is stored on or before a tick.
func (p *Playback) StartOf(tick int64) int64 { return p.started(tick).Tick }

func (p *Playback) started(tick int64) *segment {
	i := p.at(tick)
	for i > 0 && !p.segments[i].hasStart() {
		i--
	}
	return p.segments[i]
}

// Start returns the run on the tick that [Playback.StartOf] names.
func (p *Playback) Start(tick int64) (*sim.Sim, error) {
	s := p.started(tick)
	snapshot, err := s.Start.snapshot()
	if err != nil {
		return nil, err
	}
	return p.Setup.resume(snapshot, s.Tick, p.trace)
}

// Follow takes in the tick that a run has just made, and returns the run to go on with:
// the same one, unless it has snapped. Call it for each tick, in order.
func (p *Playback) Follow(run *sim.Sim) *sim.Sim {
	tick := run.World.Tick
	if p.compare(run); !p.Approximate || p.StartOf(tick) != tick {
		return run
	}
	stored, err := p.Start(tick)
	if err != nil {
		p.Approximate, p.Excuse = false, fmt.Sprintf("%s, and its state on tick %d cannot be used (%v)", p.Excuse, tick, err)
		return run
	}
	return stored
}

func (p *Playback) compare(run *sim.Sim) {
	tick := run.World.Tick
	if p.compared = tick; p.Excuse != "" || p.Difference != nil {
		return
	}
	s := p.segments[p.at(tick-1)]
	cutShort := p.Crash() != nil && tick == p.Last()
	if tick > s.Tick && !cutShort && s.Pulse[tick-s.Tick-1] != run.Pulse() {
		p.Difference = fmt.Errorf("the run first differs from the recording on tick %d", tick)
		return
	}
	if want := s.hashOn(tick); want != "" {
		if got, err := run.Hash(); got != want || err != nil {
			p.Difference = fmt.Errorf("the run first differs from the recording on tick %d: its hash is %s, not %.16s", tick, got, want)
		}
	}
}

// Verdict says in a sentence how the run compares so far. It is verified only once every hash has agreed.
func (p *Playback) Verdict() (sentence string, verified bool) {
	switch {
	case p.Approximate:
		return "Approximate: " + p.Excuse + ", so it snaps to the recording every few seconds.", false
	case p.Excuse != "":
		return "Not verified: " + p.Excuse + ".", false
	case p.Difference != nil:
		return "Not verified: " + p.Difference.Error() + ".", false
	case p.compared < p.Last():
		return "It matches the recording so far.", false
	default:
		return "Verified: every hash matches the recording.", true
	}
}
