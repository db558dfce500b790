package mind

import (
	"cmp"
	"errors"
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// Round makes one round of decisions. Call it after perception, and then let the
// host admit the commands and call [Scheduler.Deliver]. urgent, unless it is "",
// is an event that aborts the current action at once; the log's cause is taken as its cause.
func (s *Scheduler[C, M, P]) Round(c C, runner *bt.Runner[C], urgent string) error {
	st, log := s.config.State(c), s.config.Log(c)
	shock := log.Cause()
	log.Because(0)
	if modes := len(s.config.Utility.Options); len(st.Scores) != modes {
		st.Scores = make([]utility.Score, modes)
	}
	if err := s.attach(c); err != nil {
		return err
	}
	if !st.Mode.Active {
		if event := log.Root(trace.Timer); event != nil {
			event.Reason = "the mind started"
		}
		return s.modes.Start(c, &st.Mode)
	}
	if err := s.chooseMode(c, runner); err != nil {
		return err
	}

	hindrance := ""
	if s.config.Hindered != nil {
		hindrance = s.config.Hindered(c)
	}
	if urgent != "" || hindrance != "" {
		reason := hindrance
		if urgent != "" {
			log.Because(shock)
			reason = urgent
		}
		if err := s.interrupt(c, runner, reason); err != nil {
			return err
		}
	}
	if hindrance == "" && st.Stage == Planning {
		if err := s.plan(c); err != nil {
			return err
		}
	}
	if hindrance != "" || st.Stage != Acting {
		return s.runFallback(c, runner)
	}
	return s.act(c, runner)
}

// chooseMode closes the work of a mode that is no longer wanted. The machine
// defers the change until its actions have stopped, and then checks the gate
// again; if that fails, utility chooses afresh, perhaps the same mode.
func (s *Scheduler[C, M, P]) chooseMode(c C, runner *bt.Runner[C]) error {
	st, log := s.config.State(c), s.config.Log(c)
	current := int(st.Mode.State)
	if st.Stage == Leaving {
		current = -1
	}
	wanted := M(s.config.Utility.Choose(c, current, st.Scores))
	if st.Mode.Deferred != 0 {
		log.Because(st.Cause)
		if err := s.modes.Update(c, &st.Mode); err != nil || st.Mode.Deferred != 0 || st.Stage != Leaving {
			return err
		}
	}
	if log.Because(0); int(wanted) == current {
		return nil
	}

	motive := "a better mode"
	if s.config.Motive != nil {
		motive = s.config.Motive(c, wanted)
	}
	if event := log.Add(EventChoose); event != nil {
		event.From, event.To = s.modes.Path(st.Mode.State), s.modes.Path(wanted)
		event.Reason = fmt.Sprintf("%s: %v %v beat %v %v", motive,
			s.modes.Name(wanted), st.Scores[wanted], s.modes.Name(st.Mode.State), st.Scores[st.Mode.State])
	}
	choice := log.Cause()
	err := s.withdraw(c, runner, motive)
	st.Stage, st.Cause = Leaving, choice
	log.Because(choice)
	_, fireErr := s.modes.Fire(c, &st.Mode, wanted)
	return errors.Join(err, fireErr)
}

func (s *Scheduler[C, M, P]) enterMode(c C) {
	st := s.config.State(c)
	st.ModeInstance++
	st.Stage, st.Cause = Planning, s.config.Log(c).Cause()
	st.Tree, st.NoPlan, st.RetryAt = bt.Instance[C]{}, "", 0
	if s.config.Entered != nil {
		s.config.Entered(c)
	}
}

func (s *Scheduler[C, M, P]) act(c C, runner *bt.Runner[C]) error {
	st, log, now := s.config.State(c), s.config.Log(c), s.config.Now(c)
	if st.Fallback.Tree() != nil && st.Fallback.Node(0).Active {
		log.Because(cmp.Or(log.Cause(), st.Cause))
		if err := runner.Abort(st.Fallback, c, now, "the mode can act again"); err != nil {
			return err
		}
	}
	if machine := s.standalone(c); machine != nil {
		return machine.Update(c)
	}
	result, err := runner.Tick(st.Tree, c, now)
	if err == nil && st.OneShot && result.Status != bt.Running {
		if s.config.Finished != nil {
			s.config.Finished(c, result)
		}
		s.replan(c)
	}
	return err
}

func (s *Scheduler[C, M, P]) runFallback(c C, runner *bt.Runner[C]) error {
	st := s.config.State(c)
	if st.Fallback.Tree() == nil && !st.Fallback.Detached() {
		return nil
	}
	st.InFallback = true
	_, err := runner.Tick(st.Fallback, c, s.config.Now(c))
	st.InFallback = false
	return err
}

// interrupt aborts the current action. An authored tree starts over, and a one-shot
// plan is made again, even one not yet adopted: the facts that it was posed on have passed.
func (s *Scheduler[C, M, P]) interrupt(c C, runner *bt.Runner[C], reason string) error {
	err := s.closeWork(c, runner, reason)
	switch st := s.config.State(c); {
	case !st.OneShot:
	case st.Stage == Acting:
		s.replan(c)
	default:
		st.Query.Withdraw()
		st.Candidate = false
	}
	return err
}

func (s *Scheduler[C, M, P]) closeWork(c C, runner *bt.Runner[C], reason string) error {
	st := s.config.State(c)
	if err := s.attach(c); err != nil || st.Stage != Acting {
		return err
	}
	if machine := s.standalone(c); machine != nil {
		machine.Stop(c, reason)
		return nil
	}
	return runner.Abort(st.Tree, c, s.config.Now(c), reason)
}

// attach gives a state that was decoded into a fresh value the tree that it was running.
func (s *Scheduler[C, M, P]) attach(c C) error {
	st := s.config.State(c)
	if !st.Tree.Detached() || st.Stage != Acting {
		return nil
	}
	fresh, err := s.config.Install(c)
	if err != nil {
		return err
	}
	return st.Tree.Attach(fresh.Tree())
}

// Stop closes everything, for an agent that has fallen or is despawning. The next Round starts afresh.
func (s *Scheduler[C, M, P]) Stop(c C, runner *bt.Runner[C], reason string) error {
	st := s.config.State(c)
	err := s.withdraw(c, runner, reason)
	if st.Fallback.Tree() != nil {
		err = errors.Join(err, runner.Abort(st.Fallback, c, s.config.Now(c), reason))
	}
	s.config.Settle(c)
	s.modes.Stop(c, &st.Mode)
	st.Stage = Leaving
	return err
}
