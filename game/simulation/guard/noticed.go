package guard

import (
	"strings"

	"offguard/game/simulation/world"
)

// Noticed says what last caught the guard's attention, in words for the player, and when. It is "" if nothing has.
func (g *Guard) Noticed() (what string, tick int64) {
	lead, lamp := &g.Facts().Lead, &g.Facts().DarkLamp
	switch {
	case lamp.Value.Known && (!lead.Value.Known || lamp.Updated > lead.Updated):
		return "saw a dark lamp", lamp.Updated
	case !lead.Value.Known:
		return "", 0
	case lead.Source == bySight && lead.Value == g.Facts().LastKnown.Value:
		return "lost sight of you", lead.Updated
	case strings.HasSuffix(lead.Source, shoutSuffix):
		return "heard a shout", g.Senses.Told
	case lead.Source == string(world.Bell):
		return "heard the bell", g.Senses.Told
	case notices[lead.Source] != "":
		return notices[lead.Source], lead.Updated
	default:
		return "heard " + lead.Source, lead.Updated
	}
}

var notices = map[string]string{
	bySight: "saw something move", byTouch: "felt a bump", byScent: "smelt your trail", byFallenMan: "saw a body", byHiding: "saw you hide",
	byTheft: "missed the loot", byOpenDoor: "saw an open door", byEmptyPost: "saw an empty post",
}
