// Package utility chooses among options by scoring them.
//
// Each consideration reads an input and shapes it with a curve; an option's score
// is their product. A margin keeps an agent from dithering between close options.
// All arithmetic is on integers, so the answers are the same everywhere.
package utility

// Chooser picks the best option. It holds no agent's state, so agents can share it.
type Chooser[C any] struct {
	Options []Option[C]
	Margin  Score // a challenger must beat the current option by more than this
}

// Choose writes each option's score to scores, which must have room for them,
// and returns the index of the option to follow. current is the one followed so
// far, or -1; if it scores zero, the margin does not protect it. Other ties go to
// the earlier option, even at zero, so the result is -1 only if there are no options.
// Options are ranked before their scores are rounded, so the better of two tiny ones still wins.
func (ch *Chooser[C]) Choose(c C, current int, scores []Score) int {
	best := -1
	var highest, held product
	for i := range ch.Options {
		p := ch.Options[i].product(c)
		if scores[i] = p.score(); best < 0 || p.exceeds(highest) {
			best, highest = i, p
		}
		if i == current {
			held = p
		}
	}
	if held.digits > 0 && (!highest.exceeds(held) || ch.Margin > 0 && scores[best]-scores[current] <= ch.Margin) {
		return current
	}
	return best
}
