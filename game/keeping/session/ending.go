package session

import (
	"fmt"
	"strconv"
	"strings"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

// Ending says in a sentence how a finished run went: for a loss, who spotted the thief and how.
func (s *Session) Ending() string {
	w := s.Sim.World
	if w.Thief.Outcome == world.Lost {
		return s.describeSpotting(s.Sim.Guard(w.Bodies[world.ThiefBody].LastHit.By))
	}
	witnesses := 0
	for _, g := range s.Sim.Guards {
		if g.Senses.Spotting.Happened {
			witnesses++
		}
	}
	if witnesses == 0 {
		return "Nobody ever knew that you were there."
	}
	return fmt.Sprintf("You were spotted by %d of the %d guards.", witnesses, len(s.Sim.Guards))
}

func (s *Session) describeSpotting(g *guard.Guard) string {
	spotting := g.Senses.Spotting
	var text strings.Builder
	text.WriteString(GuardTitle(g))
	switch {
	case !spotting.Happened: // chaos has rebuilt him since he loosed the bolt
		return text.String() + " struck you down."
	case spotting.Struck:
		text.WriteString(" turned on you when you struck him")
	case spotting.Hiding:
		text.WriteString(" found you hiding")
	case spotting.Light >= world.LitFrom:
		text.WriteString(" spotted you " + string(spotting.Gait) + " in lamplight")
	default:
		text.WriteString(" spotted you " + string(spotting.Gait) + " in shadow")
	}
	if area := s.Sim.World.Terrain.AreaAt(spotting.Pos); area != "" {
		text.WriteString(" in the " + area)
	}
	if spotting.DrawnBy != "" && !spotting.Struck {
		text.WriteString(", drawn there by " + s.inPlayersWords(spotting.DrawnBy))
	}
	return text.String() + "."
}

// inPlayersWords turns a source such as "guard3's shout" into "Archer 3's shout".
func (s *Session) inPlayersWords(source string) string {
	for _, g := range s.Sim.Guards {
		if sound, his := strings.CutPrefix(source, g.Name()+"'s "); his {
			return GuardTitle(g) + "'s " + sound
		}
	}
	return source
}

// GuardTitle is what the player calls a guard, such as "Archer 3".
func GuardTitle(g *guard.Guard) string {
	return words.Capital(g.Kind().Name) + " " + strconv.Itoa(int(g.BodyID))
}
