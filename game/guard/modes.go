package guard

import (
	"offguard/ai/utility"
	"offguard/game/geom"
)

// Mode is a state of the guard's mode machine.
type Mode uint8

// The five modes, and then their two parents.
const (
	Patrol Mode = iota
	Investigate
	Engage
	Search
	Retreat
	Calm
	Combat

	modeCount = Retreat + 1
)

func (m Mode) String() string {
	return [...]string{"patrol", "investigate", "engage", "search", "retreat", "calm", "combat"}[m]
}

// Path names the mode with its parent, such as "combat/engage".
func (m Mode) Path() string { return Swordsman.scheduler.Modes().Path(m) }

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

// motive says why the guard wants a mode, and makes the fact behind that the cause of what follows.
func (g *Guard) motive(wanted Mode) string {
	facts, log := g.Facts(), g.env.log
	switch from := g.Mode(); {
	case wanted == Retreat:
		facts.Wounds.Read(log)
		return "badly hurt"
	case from == Retreat:
		facts.Wounds.Read(log)
		return map[bool]string{false: "recovered", true: "fit enough to fight"}[facts.Wounded.Value]
	case wanted == Engage && facts.Tracking.Read(log) && g.Senses.Spotting.Struck:
		return "struck by the player"
	case wanted == Engage:
		return "spotted the player"
	case from == Engage && facts.Tracking.Source == byFall:
		facts.Tracking.Read(log)
		return "the player is down"
	case wanted == Search && facts.LastKnown.Source == byHiding:
		facts.Hideout.Read(log)
		return "saw the player hide"
	case from == Engage:
		facts.Tracking.Read(log)
		return map[bool]string{false: "lost sight of the player", true: "lost the player in smoke"}[facts.Tracking.Source == bySmoke]
	case wanted == Search && g.hasDuty():
		facts.Duty.Read(log)
		return "was given an order"
	case wanted == Search && facts.LastKnown.Source == byFallenMan:
		facts.Body.Read(log)
		return "found a body"
	case wanted == Search:
		facts.LastKnown.Read(log)
		return "heard " + facts.LastKnown.Source
	case wanted == Patrol:
		log.Because(max(g.Work.GaveUp, facts.Lead.Event, facts.LastKnown.Event, facts.Duty.Event, facts.Station.Event))
		return "found nothing"
	}
	facts.Lead.Read(log)
	switch facts.Lead.Source {
	case bySight:
		return "glimpsed something"
	case byTouch:
		return "was bumped"
	case byScent:
		return "caught a scent"
	default:
		return "heard " + facts.Lead.Source
	}
}

// Mode returns the guard's innermost mode.
func (g *Guard) Mode() Mode { return g.Mind.Mode.State }

// InCombat reports whether the guard is in one of the combat modes.
func (g *Guard) InCombat() bool { return g.kind.scheduler.Modes().In(&g.Mind.Mode, Combat) }

// NextMode returns the mode that the guard will enter once his actions have stopped, if he is waiting to.
func (g *Guard) NextMode() (Mode, bool) { return g.kind.scheduler.Modes().Heading(&g.Mind.Mode) }

// Desires returns the utility option of each mode.
func (g *Guard) Desires() []utility.Option[*Guard] { return g.kind.scheduler.Options() }
