package diagram_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"offguard/ai/scxml"
	"offguard/overlay/diagram"
	"offguard/overlay/ui"
)

// machine has states that are nested and joined at random.
func machine(seed uint64, states int) *scxml.Document {
	dice, d := rand.New(rand.NewPCG(seed, 0)), &scxml.Document{}
	for i := range states {
		s := scxml.State{ID: fmt.Sprint("S", i)}
		for range dice.IntN(5) {
			s.Transitions = append(s.Transitions, scxml.Transition{Target: fmt.Sprint("S", dice.IntN(states))})
		}
		parent, _ := d.Find(fmt.Sprint("S", dice.IntN(3*states)))
		within, _ := d.Within(parent)
		*within = append(*within, s)
	}
	return d
}

func TestCardsKeepApartAndEachArrowGoesRoundThemToItsTarget(t *testing.T) {
	for seed := range uint64(24) {
		width := [...]float64{290, 360, 600, 900}[seed%4]
		l := diagram.Lay(machine(seed, 2+int(seed)/2), width, float64(seed%3*20))
		heads := map[string]ui.Rect{}
		for i, card := range l.Cards {
			if heads[card.State.ID] = card.Head; card.Box != card.Box.Inside(ui.Box(0, 0, width, l.Height)) || l.At(card.Box.Centre()) != &l.Cards[i] {
				t.Fatalf("seed %d: %s is at %v", seed, card.State.ID, card.Box)
			}
			for _, other := range l.Cards[:i] {
				if card.Box.Overlaps(other.Box) {
					t.Fatalf("seed %d: %s overlaps %s", seed, card.State.ID, other.State.ID)
				}
			}
		}
		for _, card := range l.Cards {
			for i, line := range card.Lines {
				if target := card.State.Transitions[i].Target; target != card.State.ID {
					if fault := faultIn(l, line, heads[target]); fault != "" {
						t.Fatalf("seed %d: the arrow from %s to %s %s: %v", seed, card.State.ID, target, fault, line.Arrow)
					}
				}
			}
		}
	}
}

func faultIn(l *diagram.Layout, line diagram.Line, head ui.Rect) string {
	way := line.Arrow
	if len(way) < 2 || !line.Box.Inset(-1).Contains(way[0]) || !head.Inset(-1).Contains(way[len(way)-1]) {
		return "does not join them"
	}
	for i := 1; i < len(way); i++ {
		if way[i].X != way[i-1].X && way[i].Y != way[i-1].Y {
			return "slants"
		}
		for _, card := range l.Cards {
			if ui.Around(way[i], 1, 1).Union(ui.Around(way[i-1], 1, 1)).Overlaps(card.Box.Inset(1)) {
				return "crosses " + card.State.ID
			}
		}
	}
	return ""
}

func BenchmarkLay(b *testing.B) {
	for _, states := range []int{14, scxml.MaxStates} {
		d := machine(1, states)
		b.Run(fmt.Sprint(states), func(b *testing.B) {
			for b.Loop() {
				diagram.Lay(d, 600, 0)
			}
		})
	}
}
