package guard

import "offguard/ai/agent"

// motive says why the guard wants a standard mode, and makes the fact behind that the cause
// of what follows. For a kind's own modes it returns "", and the runtime finds the reason.
func motive(g *Guard, id agent.ModeID) string {
	facts, log, wanted, mode := g.Facts(), g.Log(), g.kind.counts[id], &g.kind.mind.Modes[id]
	from, fromOwn := g.Mode(), g.ModeName() != g.Mode().String()
	if fromOwn {
		from = Patrol // what it counts as says nothing of why he leaves it
	}
	switch {
	case mode.Because != "" || mode.Name != wanted.String() || fromOwn && wanted != Engage && wanted != Investigate,
		wanted == Retreat && !facts.Wounded.Value, wanted == Engage && !facts.Tracking.Value, wanted == Investigate && !facts.Lead.Value.Known:
		return ""
	case wanted == Retreat:
		facts.Wounds.Read(log)
		return "badly hurt"
	case from == Retreat && facts.Wounded.Value:
		facts.Wounds.Read(log)
		return "fit enough to fight"
	case from == Retreat:
		facts.Wounds.Read(log)
		return "recovered"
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
	case from == Engage && facts.Tracking.Source == bySmoke:
		facts.Tracking.Read(log)
		return "lost the player in smoke"
	case from == Engage:
		facts.Tracking.Read(log)
		return "lost sight of the player"
	case wanted == Search && g.Agenda.hasDuty():
		facts.Duty.Read(log)
		return "was given an order"
	case wanted == Search && facts.LastKnown.Source == byFallenMan:
		facts.Body.Read(log)
		return "found a body"
	case wanted == Search && facts.LastKnown.Source == byTheft:
		facts.Theft.Read(log)
		return "missed the loot"
	case wanted == Search:
		facts.LastKnown.Read(log)
		return "heard " + facts.LastKnown.Source
	case wanted == Patrol:
		log.Because(max(g.Agenda.GaveUp, facts.Lead.Event, facts.LastKnown.Event, facts.Duty.Event, facts.Station.Event))
		return "found nothing"
	}
	facts.Lead.Read(log)
	switch facts.Lead.Source {
	case bySight:
		return "glimpsed something"
	case byTouch:
		return "was bumped"
	case byOpenDoor, byEmptyPost:
		return "saw " + facts.Lead.Source
	case byScent:
		return "caught a scent"
	default:
		return "heard " + facts.Lead.Source
	}
}
