package sim

import (
	"errors"

	"offguard/ai/agent"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func (s *Sim) prepareEdit(edit *levels.Edit) (agent.Change, error) {
	switch {
	case edit == nil:
		return nil, errors.New("there is no edit")
	case s.edited == "" && IsFilled(s.World.Level()):
		return nil, errors.New("the number of guards was set for this run, and only the level as it was drawn can be edited")
	}
	level, _, err := s.World.Level().Edited(*edit)
	if err != nil {
		return nil, err
	}
	rebase, err := s.env.Rebase(level)
	return func() error {
		moved := level.Player != s.World.Level().Player
		s.edited = string(level.TMX())
		err := rebase()
		if thief := &s.World.Bodies[world.ThiefBody]; moved {
			s.World.ResetBody(world.ThiefBody, level.Player, thief.Facing, thief.Health)
		}
		return err
	}, err
}

// Edited reports whether the level has been edited during the run.
func (s *Sim) Edited() bool { return s.edited != "" }
