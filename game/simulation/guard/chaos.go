package guard

import (
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// EventChaos is the trace event for an injected fault; its reason says which.
const EventChaos trace.Kind = "chaos"

// Chaos injects seeded faults between guards' minds and their host.
type Chaos struct{ Random random.Stream }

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
	if g.env.Shared.Chaos == nil || g.Post == noPost {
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
	case g.Motion.Query.Pending() && !g.SeeksPath() && inject(16, "a stale path"):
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
