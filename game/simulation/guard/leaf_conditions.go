package guard

import (
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

var (
	tiles      = bt.Input[geom.Distance]("tiles")
	onlyErrand = errand.Default(noErrand)
)

var (
	_ = register(factHolds("Visible", func(f *Facts) *blackboard.Entry[bool] { return &f.Visible }))
	_ = register(factHolds("Suspicious", func(f *Facts) *blackboard.Entry[bool] { return &f.Suspicious }))
	_ = register(factHolds("Tracking", func(f *Facts) *blackboard.Entry[bool] { return &f.Tracking }))
	_ = register(factHolds("Staggered", func(f *Facts) *blackboard.Entry[bool] { return &f.Staggered }))
	_ = register(factHolds("Struck", func(f *Facts) *blackboard.Entry[bool] { return &f.Struck }))
	_ = register(factHolds("Wary", func(f *Facts) *blackboard.Entry[bool] { return &f.Wary }))
	_ = register(factHolds("Wounded", func(f *Facts) *blackboard.Entry[bool] { return &f.Wounded }))

	_ = register(bt.Condition("TargetWithin", func(g *Guard, call *bt.Call) bool {
		g.Facts().LastKnown.Read(g.Log())
		return g.targetWithin(geom.Length(tiles.Get(call)))
	}, tiles))

	_ = register(bt.Condition("FreshLead", func(g *Guard, _ *bt.Call) bool {
		return g.Agenda.hasFreshLead()
	}).Steady())

	_ = register(bt.Condition("HasDuty", func(g *Guard, call *bt.Call) bool {
		only := onlyErrand.Get(call)
		return (g.Facts().Duty.Read(g.Log()).Errand == only || only == noErrand) && g.Agenda.hasDuty()
	}, onlyErrand).Steady())

	_ = register(bt.Condition("OutOfBolts", func(g *Guard, _ *bt.Call) bool {
		return g.kind.Shoots() && !g.Facts().Loaded.Read(g.Log()) && consult(g, &g.Facts().Bolts) == 0
	}).Steady())

	_ = register(bt.Condition("Stuck", func(g *Guard, _ *bt.Call) bool {
		if stuck := g.StuckCancel(); stuck != nil {
			g.Log().Because(stuck.Event)
			return true
		}
		g.Log().Because(g.Mind.Cause)
		return g.Mind.NoPlan != ""
	}))
)

// sightingIsFresh reports whether the thief's last known place is still worth a blow.
func (g *Guard) sightingIsFresh() bool { return g.Facts().LastKnown.Age(g.Now()) <= world.Second/3 }

func (g *Guard) targetWithin(distance geom.Length) bool {
	facts := g.Facts()
	return facts.Tracking.Value && g.Body().Pos.Within(facts.LastKnown.Value.Pos, distance)
}

func factHolds(id string, fact func(*Facts) *blackboard.Entry[bool]) node {
	return agent.Holds(id, func(g *Guard) *blackboard.Entry[bool] { return fact(g.Facts()) })
}
