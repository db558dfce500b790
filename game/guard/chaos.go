package guard

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/game/world"
)

// EventChaos is the trace event for an injected fault; its reason says which.
const EventChaos trace.Kind = "chaos"

// Chaos injects seeded faults between guards' minds and their host.
type Chaos struct{ Random random.Stream }

// Delays is the traffic between a guard's mind and his host that is being held up.
type Delays struct {
	Results   []LateResult
	AdmitFrom int64             // no command is looked at before this tick
	Jammed    action.InstanceID // its cancel is not acknowledged before JamEnds
	JamEnds   int64

	NextResult, NextCancel Snag `json:",omitzero"`
}

// LateResult is a result on its way to the ledger. Its executor has already stopped.
type LateResult struct {
	Instance action.InstanceID
	Failure  string
	Due      int64
	Event    trace.ID
}

func (d *Delays) awaits(instance action.InstanceID) bool {
	return slices.ContainsFunc(d.Results, func(r LateResult) bool { return r.Instance == instance })
}

// strikes reports, once in so many calls, that a fault happens now. It becomes the cause of what follows.
func (g *Guard) strikes(oneIn int, fault string) bool {
	if g.env.Shared.Chaos == nil || g.env.Shared.Chaos.Random.Below(oneIn) != 0 {
		return false
	}
	if event := g.env.log.Add(EventChaos); event != nil {
		event.Reason = fault
	}
	return true
}

func (g *Guard) after(least, most int) int64 {
	return g.now() + int64(g.env.Shared.Chaos.Random.Between(least, most))
}

// report sends an executor's result to the ledger: at once, late, or twice. Late ones overtake each other.
func (g *Guard) report(instance action.InstanceID, failure string) {
	if g.Delays.NextResult.Ticks > 0 {
		g.DelayResult(instance, failure, g.Delays.NextResult.spring(g))
		return
	}
	if g.strikes(8, "a late result") {
		g.DelayResult(instance, failure, g.after(1, 40))
		return
	}
	g.env.Ledger.Finish(g.Agent, instance, failure)
	if g.strikes(12, "a duplicated result") {
		g.DelayResult(instance, failure, g.after(1, 60))
	}
}

// DelayResult stops an instance's executor, and delivers its result on a later tick.
func (g *Guard) DelayResult(instance action.InstanceID, failure string, due int64) {
	if mover := g.Owner(Mover); mover != nil && mover.Instance == instance {
		g.Body().Velocity = geom.Vec{}
		g.halt()
	}
	g.Delays.Results = append(g.Delays.Results, LateResult{instance, failure, due, g.env.log.Cause()})
}

func (g *Guard) deliverResults() {
	if len(g.Delays.Results) == 0 {
		return
	}
	g.Delays.Results = slices.DeleteFunc(g.Delays.Results, func(r LateResult) bool {
		if r.Due <= g.now() {
			g.env.log.Because(r.Event)
			g.env.Ledger.Finish(g.Agent, r.Instance, r.Failure)
		}
		return r.Due <= g.now()
	})
}

// acknowledges reports whether an executor that has stopped may say so yet.
func (g *Guard) acknowledges(e *entry) bool {
	switch d := &g.Delays; {
	case d.Jammed == e.Instance:
		return g.now() >= d.JamEnds
	case g.now() < d.JamEnds:
		return true
	case d.NextCancel.Ticks > 0:
		d.Jammed, d.JamEnds = e.Instance, d.NextCancel.spring(g)
	case g.strikes(30, "a stuck cancel"):
		d.Jammed, d.JamEnds = e.Instance, g.after(2*cancelTimeout, 4*cancelTimeout)
	case g.strikes(8, "a slow cancel"):
		d.Jammed, d.JamEnds = e.Instance, g.after(5, cancelTimeout/2)
	default:
		return true
	}
	return false
}

func (g *Guard) refusedByChaos() bool { return g.strikes(60, "a rejected command") }

const longestCrash = world.Second / 3

// crashesBeforeSending reports whether the guard's mind is down, or goes down between its commit and its commands' leaving.
func (g *Guard) crashesBeforeSending() bool {
	if !g.MindIsDown() && g.strikes(60, "the mind crashes before sending") {
		g.Crash(g.after(1, longestCrash))
	}
	return g.MindIsDown()
}

// Afflict injects this tick's faults that do not wait for a message. Call it before Think.
func (g *Guard) Afflict() error {
	if g.env.Shared.Chaos == nil {
		return nil
	}
	inject := func(oneIn int, fault string) bool {
		g.env.log.Begin(g.now(), g.name)
		return g.strikes(oneIn, fault)
	}
	switch {
	case inject(100*world.Second, "the guard is destroyed and rebuilt"):
		return g.Rebuild()
	case !g.Body().Alive():
	case inject(8*world.Second, "late admissions"):
		g.Delays.AdmitFrom = g.after(2, 20)
	case g.Motion.Query.Pending() && inject(16, "a stale path"):
		g.Motion.Query.Outdate()
	case g.Mind.Query.Pending() && inject(10, "a stale plan"):
		g.Mind.Query.Outdate()
	case g.MindIsDown():
	case inject(40*world.Second, "the mind crashes"),
		len(g.Mail.Outbox.Letters) > 0 && inject(60, "the mind crashes before an acknowledgement"):
		g.Crash(g.after(0, longestCrash))
	case inject(40*world.Second, "a shove"):
		g.env.World.Shove(g.BodyID, geom.Angle(g.env.Shared.Chaos.Random.Uint64()).Vec(geom.Tile))
	case inject(90*world.Second, "a stun"):
		g.env.World.Stun(g.BodyID)
	}
	return nil
}

// Destroy closes everything that the guard has open and releases all that he owns, at once.
func (g *Guard) Destroy() error {
	cause := g.env.log.Cause()
	g.env.log.Begin(g.now(), g.name)
	g.env.log.Because(cause)
	err := g.kind.scheduler.Stop(g, g.runner(), "destroyed")
	g.env.Ledger.Dismiss(g.Agent)
	return err
}

// Rebuild destroys the guard in the middle of whatever he is doing, and makes a
// new one in his place. Results that are still on their way find nothing to apply to.
func (g *Guard) Rebuild() error {
	err := g.Destroy()
	late := g.Delays.Results
	g.build()
	g.Delays.Results = late
	body := g.Body()
	body.Velocity, body.Health, body.Parrying = geom.Vec{}, g.kind.Health, false
	body.KnockedOut, body.Found, body.Hideout = false, false, 0
	return err
}
