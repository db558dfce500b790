package agent

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

// Think gives a round to each agent whose turn it is, or that has been roused, unless it is asleep. It returns how many that was.
func (rt *Runtime[C, O]) Think() (rounds int, faults error) {
	for i, turn := range rt.turns {
		if i%fetchBatch == 0 && len(rt.turns) >= fetchFrom {
			rt.fetchThinkers(i)
		}
		if rt.now < turn {
			continue
		}
		// Their turns are staggered, so that every tick has the same share.
		id, interval := action.AgentID(i), uint32(rt.intervals[i])
		late := (uint32(rt.now) + uint32(i) + 1) % max(1, interval)
		if rt.turns[i] = rt.now + int64(interval-late); late != 0 || rt.sleepsThrough(id) {
			continue
		}
		if err := rt.agents[i].thinker().takeTurn(); err != nil {
			faults = errors.Join(faults, err)
		}
		rounds++
	}
	return rounds, faults
}

// thinker is an agent in its round.
type thinker[C, O any] struct{ *Agent[C, O] }

func (a *Agent[C, O]) thinker() thinker[C, O] { return thinker[C, O]{a} }

func (a thinker[C, O]) takeTurn() error {
	a.WillChange()
	rt, id, sleep, before := a.rt, a.Identity.ID, a.sleep(), a.rt.log.Last
	a.catchUp()
	sleep.Senses = 0
	err := a.think()
	if rt.log.Last != before { // otherwise it has neither learnt nor done anything
		a.stir()
	}
	interval := uint16(1)
	if rt.config.Interval != nil && !a.MindIsDown() {
		interval = uint16(min(max(1, rt.config.Interval(a.self)), math.MaxUint16))
	}
	if interval != rt.intervals[id] {
		rt.intervals[id], rt.turns[id] = interval, 0
	}
	if interval > 1 && a.Asleep() {
		sleep.Senses = rt.config.Sleeper.Senses(a.self)
	}
	return err
}

// Rouse gives an agent a round at the next chance, whatever its interval, and asleep or not.
func (a *Agent[C, O]) Rouse() {
	a.rt.intervals[a.Identity.ID], a.rt.turns[a.Identity.ID] = 1, 0
	a.sleep().wake()
}

// Interval is the ticks from one of its rounds to the next.
func (a *Agent[C, O]) Interval() int { return int(a.rt.intervals[a.Identity.ID]) }

// Interrupt aborts its current action in its next round, which it brings forward. The log's cause is taken as the interrupt's.
func (a *Agent[C, O]) Interrupt(reason string) {
	a.WillChange()
	a.Mail.Urgent, a.Mail.Shock = reason, a.rt.log.Cause()
	a.Rouse()
}

// think closes everything after an error, which names the node at fault, and the agent does nothing more.
func (a thinker[C, O]) think() (err error) {
	if a.Fault != "" || a.Removed {
		return nil
	}
	a.begin()
	wasUp := a.Down == ""
	if a.Down = ""; a.rt.config.Down != nil {
		a.Down = a.rt.config.Down(a.self)
	}
	switch {
	case a.Down == "":
		err = a.round()
	case wasUp:
		if fell := a.rt.config.Fell; fell != nil {
			fell(a.self)
		}
		err = a.stop(a.Down)
	}
	if err == nil {
		return nil
	}
	a.Fault = err.Error()
	_ = a.stop("error") // the first error is the one to show
	return fmt.Errorf("%s on tick %d: %w", a.Name(), a.rt.now, err)
}

func (a thinker[C, O]) round() error {
	log, mail := a.rt.log, &a.Mail
	a.stampSnapshot(1) // what it perceives now is part of the coming one
	unsensed := log.Last
	if log.Because(0); a.rt.config.Sense != nil {
		a.rt.config.Sense(a.self)
	}
	if a.MindIsDown() {
		if a.rt.now < mail.DownUntil {
			return nil
		}
		a.Recover()
	}
	if log.Last == unsensed && a.Asleep() {
		if log.Listening() {
			a.rehearse()
		}
		a.pass(1)
		return nil
	}
	mail.Outbox.Acknowledge(mail.Inbox.Received)
	urgent, before := mail.Urgent, log.Last
	log.Because(mail.Shock)
	mail.Urgent, mail.Shock = "", 0
	maySleep := a.rt.config.Sleeper != nil && log.Last == unsensed
	if a.sleep().wake(); maySleep {
		a.rt.idling.Mark(a.Mind.Tree)
	}
	err := a.decide(urgent)
	if log.Last != before { // otherwise no leaf has closed
		a.cancelOrphans()
		a.busy = true
	} else if maySleep && err == nil {
		a.fallAsleep()
	}
	a.Decided = log.Last
	return err
}

func (a thinker[C, O]) decide(urgent string) error {
	if a.board != nil {
		a.board.BeginRound()
		defer a.board.EndRound()
	}
	if a.kind.scheduler != nil {
		return a.kind.scheduler.Round(a.self, a.runner(), urgent)
	}
	if urgent != "" {
		if err := a.runner().Abort(a.Mind.Tree, a.self, a.rt.now, urgent); err != nil {
			return err
		}
	}
	_, err := a.runner().Tick(a.Mind.Tree, a.self, a.rt.now)
	return err
}

func (a *Agent[C, O]) stampSnapshot(ahead uint64) {
	if a.rt.log.Listening() && a.board != nil {
		_, snapshot := a.board.Contents()
		a.rt.log.OnSnapshot(snapshot + uint64(a.sleep().Passed) + ahead)
	}
}

// runner returns the shared runner, set to report to the agent.
func (a *Agent[C, O]) runner() *bt.Runner[C] {
	if a.rt.runner.Probe = nil; a.rt.log.Listening() {
		if a.rt.runner.Probe = &a.probe; a.board != nil {
			a.probe.Facts, _ = a.board.Contents()
		}
	}
	return &a.rt.runner
}

// Hindrance says why only its fallback tree can run, with the event behind that, or returns "".
func (a *Agent[C, O]) Hindrance() (reason string, cause trace.ID) {
	log := a.rt.log
	defer log.Because(log.Cause())
	if log.Because(0); a.kind.scheduler != nil {
		reason = a.thinker().hindrance()
	}
	return reason, log.Cause()
}

func (a thinker[C, O]) hindrance() string {
	if hindered := a.rt.config.Hindered; hindered != nil {
		if reason := hindered(a.self); reason != "" {
			return reason
		}
	}
	if stuck := a.StuckCancel(); stuck != nil {
		a.rt.log.Because(stuck.Event)
		return "a cancel is stuck"
	}
	return ""
}

// newestRead witnesses the facts that a hook reads.
type newestRead struct{ changed trace.ID }

func (n *newestRead) Saw(_ any, changed trace.ID) { n.changed = max(n.changed, changed) }

// motive blames the newest change, since the last round, to a fact that either mode's score rests on.
func (a thinker[C, O]) motive(wanted ModeID) string {
	if a.kind.Motive != nil {
		if motive := a.kind.Motive(a.self, wanted); motive != "" {
			return motive
		}
	}
	log, read, blamed := a.rt.log, &newestRead{a.Decided}, ""
	outer := log.Witness
	for _, mode := range [...]ModeID{wanted, a.Mode()} {
		option := a.Options()[mode]
		for i, factor := range option.Explain(a.self) { // none is read past a gate
			before := read.changed
			log.Witness = read
			option.Considerations[i].Input(a.self)
			if log.Witness = outer; read.changed != before {
				blamed = cmp.Or(factor.Name, option.Name) + " changed"
			}
		}
	}
	if blamed == "" {
		a.root(trace.Timer, "the modes were scored again")
		return cmp.Or(a.kind.Modes[wanted].Because, "a better mode")
	}
	log.Because(read.changed)
	return cmp.Or(a.kind.Modes[wanted].Because, blamed)
}

func (a thinker[C, O]) pose() mind.Request[string] {
	planner := a.mode().Planner
	if planner == nil || a.treeSet().override(a.Mode()) != "" {
		return mind.Request[string]{Problem: a.kind.authored[a.Mode()]}
	}
	planner.Pose(a.self)
	return mind.Request[string]{Latency: planner.Latency, OneShot: true}
}

func (a thinker[C, O]) install() (bt.Instance[C], error) {
	if a.kind.Adopted != nil {
		a.kind.Adopted(a.self)
	}
	tree, err := a.treeSet().presentTree()
	if err != nil {
		return bt.Instance[C]{}, err
	}
	return tree.NewInstance(a.Random.Uint64()), nil
}
