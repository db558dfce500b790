package guard

import (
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
		g.Facts().LastKnown.Read(g.env.log)
		return g.targetWithin(geom.Length(tiles.Get(call)))
	}, tiles))

	freshLeadLeaf = register(bt.Condition("FreshLead", func(g *Guard, _ *bt.Call) bool {
		return g.hasFreshLead()
	}))

	_ = register(bt.Condition("HasDuty", func(g *Guard, call *bt.Call) bool {
		only := onlyErrand.Get(call)
		return (g.Facts().Duty.Read(g.env.log).Errand == only || only == noErrand) && g.hasDuty()
	}, onlyErrand))

	_ = register(bt.Condition("OutOfBolts", func(g *Guard, _ *bt.Call) bool {
		return g.kind.shoots && !g.Facts().Loaded.Read(g.env.log) && consult(g, &g.Facts().Bolts) == 0
	}))

	_ = register(bt.Condition("Stuck", func(g *Guard, _ *bt.Call) bool {
		if stuck := g.stuckCancel(); stuck != nil {
			g.env.log.Because(stuck.Event)
			return true
		}
		g.env.log.Because(g.Mind.Cause)
		return g.Mind.NoPlan != ""
	}))
)

func (g *Guard) hasFreshLead() bool {
	g.Facts().Lead.Read(g.env.log)
	return g.hasLead() && g.Facts().Lead.Version != g.Work.TakenLead
}

func factHolds(id string, fact func(*Facts) *blackboard.Entry[bool]) bt.Node[*Guard] {
	return bt.Condition(id, func(g *Guard, _ *bt.Call) bool { return fact(g.Facts()).Read(g.env.log) })
}

// sightingIsFresh reports whether the thief's last known place is still worth a blow.
func (g *Guard) sightingIsFresh() bool { return g.Facts().LastKnown.Age(g.now()) <= world.Second/3 }

func (g *Guard) targetWithin(distance geom.Length) bool {
	facts := g.Facts()
	return facts.Tracking.Value && g.Body().Pos.Within(facts.LastKnown.Value.Pos, distance)
}
