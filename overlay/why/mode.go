package why

import (
	"fmt"
	"strings"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/utility"
	"offguard/game/simulation/guard"
)

// NotMode says what keeps a guard out of a mode: a consideration, a better score
// or an owner that has yet to stop. For his present mode it says nothing.
func NotMode(g *guard.Guard, mode guard.Mode) []Obstacle {
	plain := func(format string, args ...any) []Obstacle {
		return []Obstacle{{Text: fmt.Sprintf(format, args...), Node: bt.NoNode}}
	}
	next, leaving := g.NextMode()
	rival := g.Mode()
	if leaving {
		rival = next
	}
	score, toBeat := g.Mind.Scores[mode], g.Mind.Scores[rival]
	switch factors := g.Desires()[mode].Explain(g); {
	case !g.Mind.Mode.Active:
		return plain("his mind is not running")
	case mode == rival && leaving:
		return append(plain("%v has won, and waits for his actions to stop", mode), Stopping(g)...)
	case mode == rival:
		return nil
	case score == 0 && len(factors) > 0:
		return plain("%v scores %v because “%s” is %v", mode, score, factors[len(factors)-1].Name, factors[len(factors)-1].Score)
	case score <= toBeat:
		return plain("%v %v (%s) does not beat %v %v", mode, score, Factors(factors), rival, toBeat)
	case leaving:
		return append(plain("%v %v must wait: he is already on his way to %v", mode, score, rival), Stopping(g)...)
	default:
		return plain("%v %v leads %v %v by too little to make him change", mode, score, rival, toBeat)
	}
}

// Stopping lists the instances that were told to stop, and still hold their resources.
func Stopping(g *guard.Guard) (owners []Obstacle) {
	for _, e := range g.Commands() {
		if e.Phase.Stopping() {
			text := fmt.Sprintf("%s has been stopping since tick %d", e.Owner(), e.Since)
			if e.Phase == action.Faulted {
				text += ", and is stuck"
			}
			owners = append(owners, Obstacle{text, bt.NoNode, e.Event})
		}
	}
	return owners
}

// Factors words the considerations that lower a score.
func Factors(factors []utility.Factor) string {
	var words []string
	for _, factor := range factors {
		if factor.Score == 0 {
			words = append(words, factor.Name+": no")
		} else if factor.Score != utility.One {
			words = append(words, factor.Name+" "+factor.Score.String())
		}
	}
	return strings.Join(words, " × ")
}
