package ui

import (
	"math"
	"math/rand/v2"
	"testing"
)

// drifting returns notes of two forms each, and a box to keep clear, that move a point or so for each step of time.
func drifting(seed uint64, step float64) *Notes {
	dice := rand.New(rand.NewPCG(seed, 0))
	place := func() Point {
		return Pt(100+200*dice.Float64(), 50+100*dice.Float64()).Add(Polar(7*dice.Float64()+step*(dice.Float64()-0.5)/40, 80))
	}
	n := &Notes{Bounds: Box(0, 0, 400, 200), Clear: []Rect{Around(place(), 30, 40)}}
	for i := range 12 {
		at := place()
		n.Add(Note{Rank: Rank(dice.IntN(4)), Topic: string(rune('a' + min(i, 9))), Forms: Boxes(Around(at, 90, 18), Around(at, 18, 18)), Fade: 0.01 * float64(i)})
	}
	return n
}

func TestNotesNeverOverlapAndNeverAppearAtOnce(t *testing.T) {
	type key struct {
		fade float64 // tells the notes apart
		form int
	}
	forms := map[int]int{}
	for seed := range uint64(20) {
		var before map[key]float64
		for step := range 200 {
			n, now, topics := drifting(seed, float64(step)/4), map[key]float64{}, map[string]bool{}
			seen, shown := n.place()
			for i, s := range shown {
				if s.Box.Overlaps(n.Clear[0]) || s.Box != s.Box.Inside(n.Bounds) || topics[seen[i].Topic] {
					t.Fatalf("seed %d, step %d: %+v is where it may not be, or repeats a topic", seed, step, s)
				}
				for _, other := range shown[:i] {
					if s.Box.Overlaps(other.Box) {
						t.Fatalf("seed %d, step %d: %+v covers %+v", seed, step, s, other)
					}
				}
				now[key{seen[i].Fade, s.Form}], topics[seen[i].Topic] = s.Opacity, true
				forms[s.Form]++
			}
			for _, opacities := range []map[key]float64{now, before} {
				for k := range opacities {
					if before != nil && math.Abs(now[k]-before[k]) > 0.15 {
						t.Fatalf("seed %d, step %d: an opacity jumps from %.2f to %.2f", seed, step, before[k], now[k])
					}
				}
			}
			before = now
		}
	}
	if forms[0] == 0 || forms[1] == 0 {
		t.Errorf("the forms were seen this often: %v", forms)
	}
}

func TestTheNoteThatMattersLessShrinks(t *testing.T) {
	n := Notes{Bounds: Box(0, 0, 400, 200)}
	n.Add(Note{Rank: Incidental, Forms: Boxes(Box(0, 0, 100, 20), Box(0, 0, 20, 20))})
	n.Add(Note{Rank: Urgent, Forms: Boxes(Box(50, 0, 100, 20))})
	if _, shown := n.place(); len(shown) != 2 || shown[0] != (Shown{0, Box(50, 0, 100, 20), 1}) || shown[1] != (Shown{1, Box(0, 0, 20, 20), 1}) {
		t.Errorf("they are shown as %+v", shown)
	}
}

func TestADockedNoteChangesSidesAtTheEdgeOfTheScreen(t *testing.T) {
	for y, above := range map[float64]bool{300: true, 40: false} {
		n := Notes{Bounds: Box(0, 0, 400, 600), Arena: Arena{Pt(200, y), 60, 1}}
		n.Add(Note{Forms: n.Docked(1, Pt(100, 20), Box(190, y, 100, 20))})
		if _, shown := n.place(); len(shown) != 1 || math.Abs(shown[0].Box.Centre().Y-y) < 70 || shown[0].Box.Y < y != above {
			t.Errorf("beside an arena at %g it is shown as %+v", y, shown)
		}
	}
}
