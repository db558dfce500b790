package guard

import (
	"offguard/ai/utility"
	"offguard/levels/geom"
)

type consideration = utility.Consideration[*Guard]

// desires scores the modes on the guard's facts. A mode's score is the product of its considerations.
var desires = utility.Chooser[*Guard]{
	Margin: 40,
	Options: []utility.Option[*Guard]{
		Patrol: {Name: "patrol", Considerations: []consideration{
			{Name: "routine", Input: func(*Guard) utility.Score { return 120 }},
		}},
		Investigate: {Name: "investigate", Considerations: []consideration{
			{Name: "has a lead", Input: whether((*Guard).hasLead)},
			{Name: "freshness", Input: func(g *Guard) utility.Score { return g.staleness(g.Facts().Lead.Updated) }, Curve: utility.Linear(320, 170)},
			{Name: "at the winch", Input: whether(func(g *Guard) bool { return g.Facts().Station.Value.Hold != 0 }), Curve: utility.Linear(1000, 300)},
		}},
		Engage: {Name: "engage", Considerations: []consideration{
			{Name: "tracking", Input: whether(func(g *Guard) bool { return g.Facts().Tracking.Value })},
			{Name: "distance", Input: (*Guard).remoteness, Curve: utility.Quadratic(760, 640)},
			{Name: "injury", Input: (*Guard).injury, Curve: utility.Sigmoid(300, 900, 1000, 830)},
		}},
		Search: {Name: "search", Considerations: []consideration{
			{Name: "on the hunt", Input: whether(func(g *Guard) bool { return g.isHunting() || g.hasDuty() })},
			{Name: "freshness", Input: func(g *Guard) utility.Score { return g.staleness(g.Facts().LastKnown.Updated) }, Curve: utility.Linear(470, 380)},
		}},
		Retreat: {Name: "retreat", Considerations: []consideration{
			{Name: "badly hurt", Input: whether(func(g *Guard) bool { return g.Facts().Wounded.Value })},
			{Name: "injury", Input: (*Guard).injury, Curve: utility.Sigmoid(100, 900, 620, 980)},
		}},
	},
}

func whether(test func(*Guard) bool) func(*Guard) utility.Score {
	return func(g *Guard) utility.Score { return utility.Bool(test(g)) }
}

func (g *Guard) staleness(updated int64) utility.Score {
	return utility.Ratio(g.now()-updated, memoryTime)
}

func (g *Guard) injury() utility.Score {
	return utility.Ratio(int64(g.Facts().Wounds.Value), int64(g.kind.Health))
}

func (g *Guard) remoteness() utility.Score {
	return utility.Ratio(int64(g.Body().Pos.Dist(g.Facts().LastKnown.Value.Pos)), int64(8*geom.Tile))
}

func (g *Guard) hasLead() bool {
	lead := &g.Facts().Lead
	return lead.Value.Known && lead.Version != g.Work.DroppedLead
}

func (g *Guard) isHunting() bool {
	last := &g.Facts().LastKnown
	return last.Value.Known && last.Version != g.Work.DroppedHunt
}

func (g *Guard) hasDuty() bool {
	duty := &g.Facts().Duty
	return duty.Value.Errand != noErrand && duty.Version != g.Work.DoneDuty
}

// Desires returns the utility option of each mode.
func (g *Guard) Desires() []utility.Option[*Guard] { return g.kind.scheduler.Options() }
