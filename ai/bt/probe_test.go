package bt_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/trace"
)

// sentry runs a fallback of: Alarmed (2) and then Shout (3), or a Timeout (4) on Stroll (5).
type sentry struct {
	facts struct {
		Pace    blackboard.Entry[int]
		Hearing struct{ Alarm blackboard.Entry[bool] }
	}
	log    trace.Log
	probe  bt.Probe
	runner bt.Runner[*sentry]
	in     bt.Instance[*sentry]
}

func newSentry(probed bool) *sentry {
	s := &sentry{log: trace.Log{Recording: true}}
	alarmed := bt.Condition("Alarmed", func(s *sentry, _ *bt.Call) bool { return s.facts.Hearing.Alarm.Read(&s.log) })
	busy := bt.Action("Busy", bt.Hooks[*sentry, int]{Tick: func(_ *sentry, _ *int, call *bt.Call) bt.Status {
		value.Get(call)
		return call.Wait("on his way")
	}}, value).With(value.Bind(bt.Expose("pace", func(s *sentry) int { return s.facts.Pace.Read(&s.log) }, nil)))
	s.in = bt.MustBuild(bt.ReactiveFallback(bt.ReactiveSequence(alarmed, busy), bt.Timeout(threeTicks, busy)), bt.Options{TickRate: 60}).NewInstance(1)
	s.runner.Trace, s.probe.Facts = &s.log, &s.facts
	if probed {
		s.runner.Probe = &s.probe
	}
	return s
}

func (s *sentry) tick(t *testing.T, now int64, alarm bool) {
	t.Helper()
	s.log.Begin(now, "sentry")
	stamp := blackboard.Stamp{Tick: now, Log: &s.log}
	s.facts.Pace.Write("pace", int(now), stamp)
	s.facts.Hearing.Alarm.Write("alarm", alarm, stamp)
	if _, err := s.runner.Tick(s.in, s, now); err != nil {
		t.Fatal(err)
	}
}

func (s *sentry) describe(p *bt.Probe, id bt.NodeID) string {
	report := p.Report(s.in.Tree().Hash(), id)
	text := fmt.Sprintf("%v on %d %q", report.Status, report.Tick, report.Reason)
	for _, reading := range slices.Concat(report.Ports, report.Facts) {
		text += fmt.Sprint(" ", reading.Name, "=", reading.Value())
	}
	return text
}

func TestAProbeReportsResultsReasonsPortsAndFacts(t *testing.T) {
	s := newSentry(true)
	s.tick(t, 1, false)
	s.tick(t, 2, false)
	wantEqual(t, s.describe(&s.probe, 1), `failure on 2 ""`)
	wantEqual(t, s.describe(&s.probe, 2), `failure on 2 "" Hearing.Alarm=false`)
	wantEqual(t, s.describe(&s.probe, 3), `idle on 0 ""`)
	wantEqual(t, s.describe(&s.probe, 5), `running on 2 "on his way" value=2 Pace=2`)
	wantEqual(t, s.in.Node(4).Until, 4)

	s.tick(t, 3, true)
	report := s.probe.Report(s.in.Tree().Hash(), 5)
	abort := s.log.Events[report.Abort-1]
	wantEqual(t, fmt.Sprint(report.AbortedAt, " ", abort.Kind, " ", abort.Index), "3 abort 5")
	wantEqual(t, abort.Tree, s.in.Tree().Hash())
}

func TestAClonedProbeKeepsWhatItKnew(t *testing.T) {
	s := newSentry(true)
	s.tick(t, 1, false)
	clone := s.probe.Clone()
	s.tick(t, 2, false)
	wantEqual(t, s.describe(&clone, 5), `running on 1 "on his way" value=1 Pace=1`)
	wantEqual(t, s.describe(&s.probe, 5), `running on 2 "on his way" value=2 Pace=2`)
}

func TestAProbeChangesNeitherStateNorTrace(t *testing.T) {
	var runs []string
	for _, probed := range []bool{false, true} {
		s := newSentry(probed)
		for now := range int64(40) {
			s.tick(t, now, now%9 > 6)
		}
		run, err := json.Marshal([]any{s.in, s.log.Events})
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, string(run))
	}
	wantEqual(t, runs[1], runs[0])
}

func TestASteadyProbedTickAllocatesNothing(t *testing.T) {
	s := newSentry(true)
	s.log.Recording = false
	wantNoAllocation(t, func(now int64) error {
		s.tick(t, now, now%9 > 6)
		return nil
	})
}

func TestATimeoutsAbortIsCausedByATimerAndNothingBefore(t *testing.T) {
	s := newSentry(false)
	for now := range int64(4) {
		s.tick(t, now, false)
	}
	var chain []trace.Kind
	abort := slices.IndexFunc(s.log.Events, func(e trace.Event) bool { return e.Kind == trace.Abort })
	for id := s.log.Events[abort].ID; id != 0; id = s.log.Events[id-1].Cause {
		chain = append(chain, s.log.Events[id-1].Kind)
	}
	wantEqual(t, fmt.Sprint(chain), "[abort interrupt timer]")
}

func TestWhatStartsOverOrCoolsDownIsCausedByATimer(t *testing.T) {
	once := bt.Action("Once", bt.Hooks[int, int]{Tick: func(int, *int, *bt.Call) bt.Status { return bt.Success }})
	for want, root := range map[string]bt.Node[int]{
		"Once started over":   once,
		"Repeat started over": bt.Repeat(bt.Endless, once),
		"Cooldown ran out":    bt.Cooldown(threeTicks, once),
	} {
		log := &trace.Log{Recording: true}
		in, runner := bt.MustBuild(root, bt.Options{TickRate: 60}).NewInstance(1), bt.Runner[int]{Trace: log}
		for now := range int64(4) {
			log.Begin(now, "agent")
			log.Events = nil
			if _, err := runner.Tick(in, 0, now); err != nil {
				t.Fatal(err)
			}
		}
		wantEqual(t, fmt.Sprint(log.Events[0].Kind, ": ", log.Events[0].Reason), "timer: "+want)
		wantEqual(t, log.Events[1].Cause, log.Events[0].ID)
	}
}
