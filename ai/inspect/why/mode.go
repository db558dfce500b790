package why

import (
	"cmp"
	"fmt"
	"strings"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/utility"
)

func plain(format string, args ...any) []Obstacle {
	return []Obstacle{{Text: fmt.Sprintf(format, args...), Node: bt.NoNode}}
}

// Unable says why an agent cannot act at all, or can run only its fallback tree. For one that can, it says nothing.
func Unable(a *inspect.Agent) []Obstacle {
	if reason := a.Unable(); reason.Text != "" {
		return []Obstacle{{reason.Text, bt.NoNode, reason.Event}}
	}
	return nil
}

// NotMode says what keeps an agent out of one of its modes: a consideration, a better score
// or an owner that has yet to stop. For its present mode it says nothing.
func NotMode(a *inspect.Agent, index int) []Obstacle {
	mode, rival := &a.Modes[index], cmp.Or(a.NextMode(), a.ActiveMode())
	switch {
	case mode == rival && mode.Active && !mode.Next:
		return nil
	case a.Halted.Text != "":
		return Unable(a)
	case rival == nil:
		return plain("the mind is not running")
	default:
		return append(Unable(a), outscored(a, mode, rival)...)
	}
}

func outscored(a *inspect.Agent, mode, rival *inspect.Mode) []Obstacle {
	switch name, score := mode.Name(), mode.Score; {
	case mode == rival:
		return append(plain("%v has won, and waits for the old mode's actions to stop", name), Stopping(a)...)
	case score == 0 && len(mode.Factors) > 0:
		last := mode.Factors[len(mode.Factors)-1]
		return plain("%s", inspect.Because(fmt.Sprintf("%v scores %v because “%s” is %v", name, score, last.Name, last.Score), mode.Unmet))
	case score <= rival.Score:
		if factors := Factors(mode.Factors); factors != "" {
			return plain("%v %v (%s) does not beat %v %v", name, score, factors, rival.Name(), rival.Score)
		}
		return plain("%v %v does not beat %v %v", name, score, rival.Name(), rival.Score)
	case rival.Next:
		return append(plain("%v %v must wait: a change to %v has begun", name, score, rival.Name()), Stopping(a)...)
	default:
		return plain("%v %v leads %v %v by too little to bring a change", name, score, rival.Name(), rival.Score)
	}
}

// Stopping lists the instances that were told to stop, and still hold their resources.
func Stopping(a *inspect.Agent) (owners []Obstacle) {
	for _, e := range a.Commands {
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
