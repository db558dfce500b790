package watch

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strings"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/tiled"
)

// move is one thing that a player does.
type move func(*Attempt) sim.Meddle

func tree(a *Attempt) string { return a.set.Trees.Texts()["watch.xml"] }

// rewrite replaces what a pattern matches in the tree.
func rewrite(pattern, with string) move {
	return func(a *Attempt) sim.Meddle {
		text := regexp.MustCompile("(?s)"+pattern).ReplaceAllString(tree(a), with)
		if text == tree(a) {
			panic(pattern + " is not in the tree of " + a.Name)
		}
		return sim.Meddle{Kind: sim.ReplaceTree, Name: "watch.xml", Value: text}
	}
}

func edit(e levels.Edit) sim.Meddle { return sim.Meddle{Kind: sim.EditLevel, Edit: &e} }

func add(class string, x, y float64, properties ...string) move {
	o := levels.Object{Class: class, Shape: tiled.Dot, Points: []tiled.Point{{X: x + 0.5, Y: y + 0.5}}}
	for pair := range slices.Chunk(properties, 2) {
		o.PropertySet = levels.Set(o.PropertySet, pair[0], pair[1])
	}
	return func(*Attempt) sim.Meddle { return edit(levels.Edit{Op: levels.AddObject, Object: &o}) }
}

func post(x, y float64, properties ...string) move {
	return func(a *Attempt) sim.Meddle {
		o, _ := a.set.Level.Object(a.set.Level.Guards[0].Object)
		o.Points = []tiled.Point{{X: x + 0.5, Y: y + 0.5}}
		for pair := range slices.Chunk(properties, 2) {
			o.PropertySet = levels.Set(o.PropertySet, pair[0], pair[1])
		}
		return edit(levels.Edit{Op: levels.ChangeObject, Object: &o})
	}
}

func try(name string, moves ...move) (*Attempt, error) {
	a, err := Find(name).Try(Answer{})
	for i := 0; err == nil && i < len(moves); i++ {
		a, err = a.Revised(moves[i](a))
	}
	return a, err
}

var (
	replans    = rewrite(`name="OldPlan"`, `$0 _while="!fresh_lead"`)
	lightsLoot = add("lamp", 19, 2)
)

// deletions returns a move for each node that a tree still loads without, which takes it out with all that is under it.
func deletions(name string) (moves [][]move) {
	given, _ := try(name)
	var starts []int64
	for text, reader := tree(given), xml.NewDecoder(strings.NewReader(tree(given))); ; {
		at := reader.InputOffset()
		switch token, _ := reader.Token(); token.(type) {
		case nil:
			return moves
		case xml.StartElement:
			starts = append(starts, at)
		case xml.EndElement:
			cut := sim.Meddle{Kind: sim.ReplaceTree, Name: "watch.xml", Value: text[:starts[len(starts)-1]] + text[reader.InputOffset():]}
			if _, err := given.Revised(cut); err == nil {
				moves = append(moves, []move{func(*Attempt) sim.Meddle { return cut }})
			}
			starts = starts[:len(starts)-1]
		}
	}
}

// answers has, for each puzzle, some that win, the first of which its hints give, and some that are too easy to.
// Deleting any one node is too easy for all of them, unless that is listed as good.
var answers = map[string]struct{ good, trivial [][]move }{
	"eyes-front": {
		good:    [][]move{{rewrite(`abort="none"`, `abort="lower_priority"`)}, {rewrite(`abort="none"`, `abort="both"`)}},
		trivial: [][]move{{rewrite(`abort="none"`, `abort="self"`)}, {rewrite(`<Sequence.*</Sequence>`, "")}},
	},
	"two-minds": {
		good:    [][]move{{rewrite(`abort="both"`, `abort="lower_priority"`)}},
		trivial: [][]move{{rewrite(`abort="both"`, `abort="self"`)}, {rewrite(`<Sequence name="StandAtPost".*</Sequence>`, "")}},
	},
	"wild-goose": {
		good: [][]move{
			{rewrite(`abort="lower_priority"`, `abort="both"`)},
			{rewrite(`<KeepRunningUntilFailure.*</KeepRunningUntilFailure>`, `<Timeout msec="8000">$0</Timeout>`)},
			{rewrite(`<Sequence name="Hunt">.*?</Sequence>`, "")}, // the one node that cannot fail
		},
		trivial: [][]move{{rewrite(`LookAround msec="2000"`, `LookAround msec="200"`)}},
	},
	"half-a-swing": {
		good: [][]move{{rewrite(`name="Strike"`, `$0 _onHalted="my_swinging = 0"`)}, {rewrite(`name="Strike"`, `$0 _post="my_swinging = 0"`)}},
		trivial: [][]move{
			{rewrite(`name="Strike"`, `$0 _onSuccess="my_swinging = 0"`)}, {rewrite(`abort="both"`, `abort="lower_priority"`)},
			{rewrite(`code="!my_swinging"`, `code="true"`)}, {rewrite(`my_swinging = 1`, `my_swinging = 0`)},
		},
	},
	"one-doorway": {
		good:    [][]move{{rewrite(`(<Reserve.*?/>)(\s*</Sequence>)`, "$2$1")}, {post(6, 6)}},
		trivial: [][]move{{rewrite(`<Reserve.*?/>`, "")}, {add("lamp", 17, 6)}},
	},
	"old-news": {
		good:    [][]move{{replans, lightsLoot}},
		trivial: [][]move{{replans}, {lightsLoot}, {post(14, 3), lightsLoot}, {rewrite(`<When name="IfHeHearsANoise".*</When>`, ""), lightsLoot}},
	},
}

func TestEachPuzzleIsLostAsGivenWonByAnAnswerAndNotByATrivialOne(t *testing.T) {
	if len(Puzzles()) != len(answers) {
		t.Fatalf("there are %d puzzles", len(Puzzles()))
	}
	for _, p := range Puzzles() {
		check := func(what string, i int, moves []move, right func(*Attempt) bool) {
			a, err := try(p.Name, moves...)
			if err != nil {
				t.Fatalf("%s, %s %d: %v", p.Name, what, i, err)
			}
			for more := true; more && (what == "as given" || what == "answer" || a.Count(Lost) == 0); {
				more = a.Check(100)
			}
			if !right(a) {
				run, _ := a.set.Record(uint64(1 + max(0, slices.Index(a.Nights, Lost))))
				t.Errorf("%s, %s %d: the nights are %v\n%v\n%s", p.Name, what, i, a.Nights, run.Failure, tree(a))
			}
		}
		check("as given", 0, nil, func(a *Attempt) bool {
			_, trouble, err := a.Replay(0)
			return a.Count(Lost) == len(a.Nights) && trouble == "" && err == nil
		})
		meant := map[string]bool{}
		for i, moves := range answers[p.Name].good {
			check("answer", i, moves, func(a *Attempt) bool {
				meant[tree(a)] = true
				return a.Solved()
			})
		}
		for i, moves := range answers[p.Name].trivial {
			check("trivial answer", i, moves, func(a *Attempt) bool { return !a.Solved() })
		}
		for i, moves := range deletions(p.Name) {
			check("deletion", i, moves, func(a *Attempt) bool { return !a.Solved() || meant[tree(a)] })
		}
		if p.Title == "" || p.Brief == "" || p.Look == "" || p.Lesson == "" || len(p.Hints) < 3 || p.Moment == 0 || !strings.Contains(p.scenario.Minds["watch.xml"], p.Node) || p.Node == "" {
			t.Errorf("%s lacks some of its words: %+v", p.Name, p)
		}
	}
}

func TestWhatTheBudgetDoesNotBuyIsRefused(t *testing.T) {
	meddle := func(m sim.Meddle) move { return func(*Attempt) sim.Meddle { return m } }
	for cause, moves := range map[string][]move{
		"would cost 3 coins":           {lightsLoot, add("lamp", 12, 2), post(14, 3)},
		"no guard stand within 5":      {post(18, 3)},
		"reaches at most 6":            {add("lamp", 12, 2, "radius", "16")},
		"coins buy only lamps":         {add("guard", 12, 2)},
		"only lamps, and new posts":    {post(7, 1, "sight", "20")},
		"for the men that you have":    {meddle(edit(levels.Edit{Op: levels.PaintWalls, Blocks: []levels.Block{{12, 1, 1, 2}}}))},
		"you can change only watch.xm": {meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: "watchman.toml", Value: "speed = 200"})},
		"cannot step in":               {meddle(sim.Meddle{Kind: sim.Hurt, Guard: 1})},
		"Dance":                        {rewrite("<Attack/>", "<Dance/>")},
	} {
		if _, err := try("old-news", moves...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	if _, err := try("eyes-front", add("lamp", 3, 3)); err == nil || !strings.Contains(err.Error(), "no coins") {
		t.Errorf("without a budget: %v", err)
	}
}

func TestACheckGoesNoFurtherThanItIsAsked(t *testing.T) {
	a, _ := Find("eyes-front").Try(Answer{})
	if !a.Check(10) || a.checking.Sim.World.Tick != 10 || a.Count(Unchecked) != len(a.Nights) {
		t.Errorf("it is on tick %d, with %v", a.checking.Sim.World.Tick, a.Nights)
	}
}
