package agent

import (
	"offguard/ai/action"
	"offguard/ai/mind"
)

// Sleeper lets agents skip the rounds that would change nothing. A mind falls asleep after a round that traced nothing and left its
// tree as it was; see bt.Idling. It is woken by its tree's clocks, by any event of its senses or its executors, by [Agent.Rouse] and by inputs.
// The game answers for the rest of what it reads.
type Sleeper[C any] struct {
	// Mind is asked after such a round. It returns the first tick on which what the round read might lead to something else.
	Mind func(C) int64
	// Senses is asked of a sleeper that does not think on every tick. It returns the first tick on which [Config.Sense] might have work.
	Senses func(C) int64
	// Disturbed is asked on each of a sleeper's turns, and so should read only dense arrays. It reports
	// whether its mind must wake all the same, and whether it must sense or might have another interval.
	Disturbed func(id action.AgentID, interval int) (mind, senses bool)
}

// Sleep is the ticks before which an agent's mind and its senses have nothing to do. The zero value is awake.
type Sleep struct {
	Mind, Senses int64 `json:",omitempty"`
	Passed       int32 `json:",omitempty"` // rounds that it has slept through, and has yet to count
}

func (s *Sleep) wake() { s.Mind, s.Senses = 0, 0 }

func (a *Agent[C, O]) sleep() *Sleep { return &a.rt.sleeps[a.Identity.ID] }

// Asleep reports whether its mind is skipping rounds, because nothing that it reads has changed enough.
func (a *Agent[C, O]) Asleep() bool { return a.sleep().Mind > a.rt.now }

// sleepsThrough reports whether an agent's turn can pass without a look at the agent.
func (rt *Runtime[C, O]) sleepsThrough(id action.AgentID) bool {
	s := &rt.sleeps[id]
	if rt.now >= s.Mind {
		return false
	}
	mind, senses := rt.config.Sleeper.Disturbed(id, int(rt.intervals[id]))
	if mind {
		s.wake()
	}
	if senses || rt.now >= s.Senses {
		return false
	}
	if s.Passed++; rt.log.Recording && rt.watch.has(id) {
		rt.agents[id].begin()
		rt.agents[id].thinker().rehearse()
	}
	return true
}

// catchUp counts the rounds that it has slept through.
func (a thinker[C, O]) catchUp() {
	if s := a.sleep(); s.Passed > 0 {
		a.pass(int(s.Passed))
		s.Passed = 0
	}
}

// pass counts rounds as had.
func (a thinker[C, O]) pass(rounds int) {
	if a.Mind.Tree.Pass(rounds); a.board != nil {
		a.board.Pass(rounds)
	}
}

const unobservedRounds = 16

// rehearse fills the probe of a sleeper that is being watched. It runs the round that is being skipped, and takes back the little that it changes.
func (a thinker[C, O]) rehearse() {
	if a.rt.Unobserved && (a.rt.now+int64(a.Identity.ID)+1)/int64(a.Interval())%unobservedRounds != 0 {
		return
	}
	a.rt.scores = append(a.rt.scores[:0], a.Mind.Scores...)
	_ = a.decide("") // the same round has already passed without an error
	a.pass(-1)
	copy(a.Mind.Scores, a.rt.scores)
}

// fallAsleep is for after a round that traced nothing.
func (a thinker[C, O]) fallAsleep() {
	if until := a.rt.idling.Until(&a.rt.runner); until > a.rt.now && a.Mind.Stage == mind.Acting {
		a.sleep().Mind = min(until, a.rt.config.Sleeper.Mind(a.self))
	}
}
