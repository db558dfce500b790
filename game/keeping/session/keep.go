package session

import (
	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// No frame waits for a crowd's state. A checkpoint is made over the ticks that follow it, and
// some are then packed for storing over the ticks that are left. A mission's takes no second tick.

const (
	// reportEvery is the ticks between two reports to the Keeper.
	reportEvery = world.Second / 2
	// storeEvery is how many of a crowd's checkpoints go to one that is stored.
	storeEvery = 6
)

// capture is a checkpoint that is being made.
type capture struct {
	*sim.Capture
	checkpoint // with no state yet
}

// capture begins a checkpoint of the tick on show, once any other is done.
func (s *Session) capture() (*capture, error) {
	if err := s.settle(); err != nil {
		return nil, err
	}
	saved, err := save.New(s.setup, s.Sim.World.Tick, nil, s.player)
	saved.Assisted, saved.Edited = s.assisted, s.edited
	return &capture{s.Sim.Capture(), checkpoint{saved, s.Sim.Agents().Probes()}}, err
}

func (c *capture) finish() (_ checkpoint, err error) {
	c.State, err = c.Snapshot()
	return c.checkpoint, err
}

// settle finishes any checkpoint that is being made, and adds it to the past.
func (s *Session) settle() error {
	taking := s.taking
	if s.taking = nil; taking == nil {
		return nil
	}
	done, err := taking.finish()
	if err != nil {
		return err
	}
	s.past.Add(done.Tick, done)
	s.recording.Note(done.Tick, done.State)
	if every := save.SnapshotInterval(s.Sim); every == reportEvery || done.Tick%(storeEvery*every) == 0 {
		s.storing = new(*done.Save) // the past has no use for it packed
	}
	return nil
}

// checkpointNow makes a whole checkpoint of the newest tick.
func (s *Session) checkpointNow() (err error) {
	if s.taking, err = s.capture(); err != nil {
		return err
	}
	return s.settle()
}

// keep does the new tick's share of the keeping, and tells the Keeper. level and trees are as they were before the tick.
func (s *Session) keep(level *levels.Level, trees *guard.Trees) (err error) {
	tick, ended, told := s.Sim.World.Tick, s.noteEnd(), s.Keeper != nil && !s.Watching()
	if told {
		s.tellOfEdit(level, trees)
	}
	if ended {
		return s.keepEnd(told)
	}
	every := save.SnapshotInterval(s.Sim)
	if tick%every == 0 {
		s.taking, err = s.capture()
	}
	atOnce, reached := every == reportEvery, int64(-1)
	mayPack := atOnce || s.taking == nil
	if err == nil && s.taking != nil && (atOnce || s.taking.Advance()) {
		err = s.settle()
	}
	if err != nil {
		return err
	}
	if saved := s.storing; saved != nil && mayPack && (saved.Pack() || atOnce) {
		s.storing, reached = nil, saved.Tick
		if s.recording.Keep(saved); told {
			s.Keeper.Reached(s.withPast(saved))
		}
	}
	if told && tick%reportEvery == 0 && reached != tick {
		s.Keeper.Progressed()
	}
	return nil
}

// keepEnd keeps the tick on which the run was won or lost.
func (s *Session) keepEnd(told bool) error {
	if err := s.checkpointNow(); err != nil {
		return err
	}
	s.storing = nil
	if s.recording.Finish(s.latest().State); told {
		s.Keeper.Reached(s.Checkpointed())
	}
	return nil
}

func (s *Session) latest() *save.Save {
	all := s.past.Checkpoints()
	return all[len(all)-1].Value.Save
}

func (s *Session) withPast(saved *save.Save) *save.Save {
	whole := *saved
	whole.Past = s.recording.UpTo(saved.Tick)
	return &whole
}

// Checkpointed returns a save of the latest checkpoint, with its past. Unlike [Session.Newest], it costs nothing.
func (s *Session) Checkpointed() *save.Save { return s.withPast(s.latest()) }

// Tail returns what has been played after a tick. The newest must be on show.
func (s *Session) Tail(after int64) (tail *save.Tail, err error) {
	tail = s.recording.Tail(after)
	tail.Branch, tail.Assisted = s.Branch(), s.assisted
	tail.Memory, err = s.player.Memory()
	return tail, err
}
