package guard

import (
	"offguard/ai/utility"
	"offguard/levels/geom"
)

type consideration = utility.Consideration[*Guard]

// modeMargin is how far another mode must beat the present one.
const modeMargin = 40

// desires scores the modes on the guard's facts. A mode's score is the product of its considerations.
var desires = [modeCount][]consideration{
	Patrol: {
		{Name: "routine", Input: func(*Guard) utility.Score { return 120 }},
	},
	Investigate: {
		{Name: "has a lead", Input: whether(func(g *Guard) bool { return g.Agenda.hasLead() })},
		{Name: "freshness", Input: func(g *Guard) utility.Score { return staleness(g, g.Facts().Lead.Updated) }, Curve: utility.Linear(320, 170)},
		{Name: "at the winch", Input: whether(func(g *Guard) bool { return g.Facts().Station.Value.Hold != 0 }), Curve: utility.Linear(1000, 300)},
	},
	Engage: {
		{Name: "tracking", Input: whether(func(g *Guard) bool { return g.Facts().Tracking.Value })},
		{Name: "distance", Input: remoteness, Curve: utility.Quadratic(760, 640)},
		{Name: "injury", Input: injury, Curve: utility.Sigmoid(300, 900, 1000, 830)},
	},
	Search: {
		{Name: "on the hunt", Input: whether(func(g *Guard) bool { return g.Agenda.isHunting() || g.Agenda.hasDuty() })},
		{Name: "freshness", Input: func(g *Guard) utility.Score { return staleness(g, g.Facts().LastKnown.Updated) }, Curve: utility.Linear(470, 380)},
	},
	Retreat: {
		{Name: "badly hurt", Input: whether(func(g *Guard) bool { return g.Facts().Wounded.Value })},
		{Name: "injury", Input: injury, Curve: utility.Sigmoid(100, 900, 620, 980)},
	},
}

func whether(test func(*Guard) bool) func(*Guard) utility.Score {
	return func(g *Guard) utility.Score { return utility.Bool(test(g)) }
}

func staleness(g *Guard, updated int64) utility.Score {
	return utility.Ratio(g.Now()-updated, memoryTime)
}

func injury(g *Guard) utility.Score {
	return utility.Ratio(int64(g.Facts().Wounds.Value), int64(g.kind.Health))
}

func remoteness(g *Guard) utility.Score {
	return utility.Ratio(int64(g.Body().Pos.Dist(g.Facts().LastKnown.Value.Pos)), int64(8*geom.Tile))
}
