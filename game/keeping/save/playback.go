package save

import (
	"fmt"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
)

// Playback runs a replay's inputs again, and compares the results.
type Playback struct {
	*Replay
	// Excuse says why the hashes are not compared, or is "".
	Excuse string
	// Difference is the first, or nil.
	Difference error

	compared int64
}

// Play returns a replay's run on its first tick. own, if it is not nil, holds tree files that replace the replay's.
func Play(r *Replay, own *guard.Trees, trace bool) (p *Playback, run *sim.Sim, err error) {
	copied := *r
	p = &Playback{Replay: &copied, compared: r.Tick - 1}
	if own != nil {
		p.Excuse = "its trees were replaced"
		if p.Setup, err = r.Setup.withTrees(own.OwnFiles()); err != nil {
			return nil, nil, err
		}
	}
	if r.Rules != sim.Rules {
		p.Excuse = fmt.Sprintf("it was made under other game rules (number %d; these are %d)", r.Rules, sim.Rules)
	}
	if run, err = p.Setup.resume(r.State, r.Tick, trace); err != nil {
		return nil, nil, err
	}
	p.Compare(run)
	return p, run, nil
}

// Compare checks the tick that a run has just made. Call it for each, in order.
func (p *Playback) Compare(run *sim.Sim) {
	tick := run.World.Tick
	if p.compared = tick; p.Excuse != "" || p.Difference != nil {
		return
	}
	cutShort := p.Crash != nil && tick == p.Last()
	if tick > p.Tick && !cutShort && p.Pulse[tick-p.Tick-1] != run.Pulse() {
		p.Difference = fmt.Errorf("the run first differs from the recording on tick %d", tick)
		return
	}
	if want := on(p.Hashes, tick); len(want) > 0 {
		if got, err := run.Hash(); got != want[0].Value || err != nil {
			p.Difference = fmt.Errorf("the run first differs from the recording on tick %d: its hash is %s, not %.16s", tick, got, want[0].Value)
		}
	}
}

// Verdict says in a sentence how the run compares so far. It is verified only once every hash has agreed.
func (p *Playback) Verdict() (sentence string, verified bool) {
	switch {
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
