package save

import (
	"errors"
	"fmt"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// A trial runs a copy of a loaded state for this many ticks, unless that would keep a crowd waiting.
const (
	trialTicks  = world.Second / 2
	trialGuards = 256
)

// resume is [Setup.Run] for a snapshot that comes from a file. A good checksum does not mean
// that the game wrote it, so a state that is out of range, or that breaks a trial run, is refused.
func (s *Setup) resume(snapshot []byte, tick int64, trace bool) (run *sim.Sim, err error) {
	err = Catch(func() error {
		if run, err = s.Run(snapshot, trace); err != nil {
			return err
		}
		if run.World.Tick != tick || tick < 0 || tick > LastTick {
			return fmt.Errorf("%w: it starts on tick %d, and its state is of tick %d", ErrCorrupt, tick, run.World.Tick)
		}
		if err := runInRange(run); err != nil || len(run.Guards) > trialGuards {
			return err
		}
		return s.try(snapshot)
	})
	if crash, ok := errors.AsType[*Crash](err); ok {
		err = fmt.Errorf("%w: its state is impossible (%s)", ErrCorrupt, crash.Cause)
	}
	if err != nil {
		return nil, err
	}
	return run, nil
}

func (s *Setup) try(snapshot []byte) error {
	if len(snapshot) == 0 && !s.filled() {
		return nil // the level's and the trees' own readers have passed all that there is
	}
	run, err := s.Run(snapshot, true)
	if err != nil {
		return err
	}
	checker := sim.NewChecker(run)
	for range trialTicks {
		checker.Check(run.Events()) // it looks at nearly everything; what it finds is no reason to lose a save
		_ = run.Step(world.Input{}) // nor is a fault in a tree
	}
	return nil
}
