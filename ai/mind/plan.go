package mind

import (
	"cmp"
	"fmt"

	"offguard/ai/bt"
)

const defaultRetryDelay = 30

// plan adopts the candidate, or asks for one.
func (s *Scheduler[C, M, P]) plan(c C) (err error) {
	st, log := s.config.State(c), s.config.Log(c)
	log.Because(st.Cause)
	if !st.Candidate {
		if !st.Query.Pending() && s.config.Now(c) >= st.RetryAt {
			s.ask(c)
		}
		return nil
	}
	st.Candidate, st.Stage, st.NoPlan = false, Acting, ""
	st.Generation++
	if event := log.Add(EventAdopt); event != nil {
		event.Generation, event.Reason = uint32(st.Generation), fmt.Sprint(st.Plan)
	}
	if s.standalone(c) == nil {
		st.TreeInstance++
		st.Tree, err = s.config.Install(c)
		st.Tree = st.Tree.Numbered(uint32(st.TreeInstance))
		st.Tree.Resume(st.Cooldowns)
	}
	return err
}

func (s *Scheduler[C, M, P]) ask(c C) {
	st, log := s.config.State(c), s.config.Log(c)
	request := s.config.Pose(c)
	st.Plan, st.OneShot = request.Problem, request.OneShot
	st.Query.Ask(st.Epoch, max(1, s.config.Now(c)+request.Latency))
	log.Because(st.Cause)
	log.Add(EventQuery)
	st.Cause = log.Cause()
}

// Deliver hands over a plan that is due. Call it once a tick, after every agent's round.
func (s *Scheduler[C, M, P]) Deliver(c C) {
	if !s.arrives(c) {
		return
	}
	var err error
	if s.config.Solve != nil {
		err = s.config.Solve(&s.config.State(c).Plan)
	}
	s.propose(c, err)
}

// DeliverSolved is [Scheduler.Deliver] for a plan that the host's own worker has solved, or has failed to.
func (s *Scheduler[C, M, P]) DeliverSolved(c C, failure error) {
	if s.arrives(c) {
		s.propose(c, failure)
	}
}

// arrives reports whether an answer that may be used comes now.
func (s *Scheduler[C, M, P]) arrives(c C) bool {
	st, log := s.config.State(c), s.config.Log(c)
	if !st.Query.Pending() {
		return false
	}
	log.Because(st.Cause)
	_, current := st.Query.Receive(st.Epoch, s.config.Now(c), PlanQuery, log)
	return current
}

func (s *Scheduler[C, M, P]) propose(c C, err error) {
	st, log := s.config.State(c), s.config.Log(c)
	if st.Candidate = err == nil; err != nil {
		st.NoPlan, st.RetryAt = err.Error(), s.config.Now(c)+cmp.Or(s.config.RetryDelay, defaultRetryDelay)
		if event := log.Add(EventNoPlan); event != nil {
			event.Reason = st.NoPlan
		}
	}
}

func (s *Scheduler[C, M, P]) replan(c C) {
	st := s.config.State(c)
	s.retire(c)
	st.Stage, st.Cause = Planning, cmp.Or(s.config.Log(c).Cause(), st.Cause)
}

// retire ends the adopted plan, whose tree has closed. Only its cooldowns live on.
func (s *Scheduler[C, M, P]) retire(c C) {
	st := s.config.State(c)
	st.Generation++
	st.Cooldowns = st.Tree.Keep(st.Cooldowns, s.config.Now(c))
}

// withdraw gives up the mode's plan, adopted or not.
func (s *Scheduler[C, M, P]) withdraw(c C, runner *bt.Runner[C], reason string) error {
	st := s.config.State(c)
	err := s.closeWork(c, runner, reason)
	if st.Stage == Acting {
		s.retire(c)
	}
	st.Query.Withdraw()
	st.Candidate = false
	return err
}

// Replan closes the mode's work and has it ask for a plan again, as when its tree has been edited.
func (s *Scheduler[C, M, P]) Replan(c C, runner *bt.Runner[C], reason string) error {
	if s.config.State(c).Stage != Acting {
		return nil
	}
	err := s.closeWork(c, runner, reason)
	s.replan(c)
	return err
}
