package agenttest

import (
	"strings"
	"time"

	"offguard/ai/agent"
	"offguard/ai/trace"
)

// Chaos injects seeded faults between minds and their host. Set it as a runtime's Config.Chaos.
// Results come late or twice, cancels are slow or stuck, commands wait or are rejected, answers
// go stale, minds crash, and agents are rebuilt. The zero value is ready.
type Chaos[C, O any] struct {
	Faults []Fault[C] // the game's own
}

// Fault is a mishap that a game adds to [Chaos].
type Fault[C any] struct {
	Name  string
	Every time.Duration // on average, for each agent
	Do    func(C)       // it may draw from the runtime's Dice
}

const longestCrash = time.Second / 3

// dice rolls for one agent.
type dice[C, O any] struct{ *agent.Runtime[C, O] }

func (d dice[C, O]) oneIn(n int64) bool { return d.Dice.Below(int(n)) == 0 }

func (d dice[C, O]) between(least, most int64) int64 {
	return int64(d.Dice.Between(int(least), int(max(least, most))))
}

// strikes makes a fault the cause of what follows, once in so many calls.
func (d dice[C, O]) strikes(oneIn int64, fault ...string) bool {
	if !d.oneIn(oneIn) {
		return false
	}
	if event := d.Log().Root(trace.Chaos); event != nil {
		event.Reason = strings.Join(fault, " ")
	}
	return true
}

func (d dice[C, O]) every(period time.Duration, fault string) bool {
	return d.strikes(max(1, d.Ticks(period)), fault)
}

// Afflict is for [agent.Chaos].
func (c Chaos[C, O]) Afflict(a *agent.Agent[C, O]) error {
	d := dice[C, O]{a.Runtime()}
	switch {
	case d.every(100*time.Second, "the agent is destroyed and rebuilt"):
		return a.Rebuild()
	case d.Config().Down != nil && d.Config().Down(a.Self()) != "":
	case d.every(8*time.Second, "late admissions"):
		a.DelayAdmissions(a.Now() + d.between(d.Ticks(time.Second/30), d.Ticks(time.Second/3)))
	case outdates(d, a), a.MindIsDown():
	case d.every(40*time.Second, "the mind crashes"),
		len(a.Mail.Outbox.Letters) > 0 && d.strikes(60, "the mind crashes before an acknowledgement"):
		a.Crash(a.Now() + d.between(0, d.Ticks(longestCrash)))
	default:
		for _, fault := range c.Faults {
			if d.every(fault.Every, fault.Name) {
				fault.Do(a.Self())
				break
			}
		}
	}
	return nil
}

// outdates may make one of the answers that are on their way stale.
func outdates[C, O any](d dice[C, O], a *agent.Agent[C, O]) bool {
	for _, solver := range d.Config().Solvers {
		if q := solver.Query(a.Self()); q != nil && q.Pending() && d.strikes(16, "a stale", solver.Name) {
			q.Outdate()
			return true
		}
	}
	if q := &a.Mind.Query; q.Pending() && d.strikes(10, "a stale plan") {
		q.Outdate()
		return true
	}
	return false
}

// Disturb is for [agent.Chaos].
func (Chaos[C, O]) Disturb(a *agent.Agent[C, O], m agent.Message) (ticks int64, fault string) {
	d := dice[C, O]{a.Runtime()}
	switch timeout := d.Ledger.CancelTimeout; {
	case m == agent.Sending && d.oneIn(60):
		return d.between(1, d.Ticks(longestCrash)), "the mind crashes before sending"
	case m == agent.Admission && d.oneIn(60):
		return 1, "a rejected command"
	case m == agent.Result && d.oneIn(8):
		return d.between(1, d.Ticks(2*time.Second/3)), "a late result"
	case m == agent.Duplicate && d.oneIn(12):
		return d.between(1, d.Ticks(time.Second)), "a duplicated result"
	case m == agent.Stopped && d.oneIn(30):
		return d.between(2*timeout, 4*timeout), "a stuck cancel"
	case m == agent.Stopped && d.oneIn(8):
		return d.between(max(1, timeout/12), timeout/2), "a slow cancel"
	default:
		return 0, ""
	}
}
