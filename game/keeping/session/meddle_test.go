package session_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/tiled"
)

func at(x, y float64) []tiled.Point { return []tiled.Point{{X: x, Y: y}} }

func add(class string, points []tiled.Point, properties map[string]string) sim.Meddle {
	object := &levels.Object{Class: class, Shape: tiled.Dot, Points: points}
	if len(points) > 1 {
		object.Shape = tiled.Polyline
	}
	object.Properties = properties
	return sim.Meddle{Kind: sim.EditLevel, Edit: &levels.Edit{Op: levels.AddObject, Object: object}}
}

// sentry is an empty room with one swordsman, who is on a beat and cannot see the thief.
func sentry(t *testing.T) *session.Session {
	t.Helper()
	level := must(levels.Blank("room", 40, 20))
	route := level.NextID()
	for _, m := range []sim.Meddle{
		add("route", []tiled.Point{{X: 10.5, Y: 3.5}, {X: 25.5, Y: 3.5}}, nil),
		add("guard", at(10.5, 3.5), map[string]string{"route": strconv.Itoa(route)}),
	} {
		var err error
		level, _, err = level.Edited(*m.Edit)
		check(t, err)
	}
	s := must(session.New(level, sim.Options{}, false))
	check(t, s.Meddle(sim.Meddle{Kind: sim.Invisible, Value: "true"}))
	step(t, s, 60, world.Input{})
	return s
}

// story lists the kinds of event, each with its node or else its destination, since a tick.
func story(s *session.Session, since int64) string {
	var words []string
	for _, e := range s.Events() {
		if e.Tick > since {
			words = append(words, strings.TrimSuffix(string(e.Kind)+":"+cmp.Or(e.Node, e.To), ":"))
		}
	}
	return strings.Join(words, " ")
}

func TestEachMeddlingHasItsEffectAndReplays(t *testing.T) {
	for want, meddles := range map[string][]sim.Meddle{
		"input fact:5.0,5.0 abort:Beat mode:calm/investigate": {{Kind: sim.SetFact, Name: "lead", Value: "5, 5"}},
		"input condition:Suspicious abort:Beat enter:Stare":   {{Kind: sim.Force, Name: "Suspicious", Value: "true"}},
		"input hit:guard1 abort:Beat":                         {{Kind: sim.Hurt}},
		"input stun:guard1 abort:Beat enter:Reel":             {{Kind: sim.Stun}},
		"input input cancel fault cancelled":                  {{Kind: sim.JamCancel}, {Kind: sim.Stun}},
		"input crash recover":                                 {{Kind: sim.RestartMind}},
		"crash stun:guard1 recover abort:Beat":                {{Kind: sim.RestartMind}, {Kind: sim.Stun}},
		"input abort:Beat abort:Patrol adopt enter:Gaze":      {{Kind: sim.ReplaceTree, Name: "patrol.xml", Value: looking("Gaze")}},
	} {
		s := sentry(t)
		since := s.Sim.World.Tick
		for _, m := range meddles {
			m.Guard = 1
			check(t, s.Meddle(m))
		}
		step(t, s, 4*world.Second, world.Input{})
		got := strings.Fields(story(s, since))
		for word := range strings.FieldsSeq(want) {
			i := slices.Index(got, word)
			if i < 0 {
				t.Fatalf("%v: want %s in order, but %s is missing from %s", meddles, want, word, story(s, since))
			}
			got = got[i+1:]
		}
		if !verified(t, s).Sim.Meddled || hash(must(session.Resume(must(s.Save())))) != hash(s) {
			t.Errorf("%v is lost from a replay or a save", meddles)
		}
	}
}

func firstTick(events []trace.Event, kind trace.Kind) int64 {
	return events[slices.IndexFunc(events, func(e trace.Event) bool { return e.Kind == kind })].Tick
}

func TestADelayedResultComesASecondLate(t *testing.T) {
	var done []int64
	for _, m := range []sim.Meddle{{Kind: sim.Invulnerable, Value: "true"}, {Kind: sim.DelayResult, Guard: 1}} {
		s := sentry(t)
		check(t, s.Meddle(m))
		since := len(s.Events())
		step(t, s, 15*world.Second, world.Input{})
		done = append(done, firstTick(s.Events()[since:], trace.Done))
	}
	if done[1]-done[0] != world.Second {
		t.Errorf("the results came on ticks %v", done)
	}
}

func TestAnEditedFactHoldsUntilItIsFreed(t *testing.T) {
	s := sentry(t)
	check(t, s.Meddle(sim.Meddle{Kind: sim.SetFact, Guard: 1, Name: "wounded", Value: "true"}))
	if step(t, s, 60, world.Input{}); s.Sim.Guards[0].Mode() != guard.Retreat {
		t.Errorf("he is in %v", s.Sim.Guards[0].Mode())
	}
	check(t, s.Meddle(sim.Meddle{Kind: sim.SetFact, Guard: 1, Name: "wounded"}))
	if step(t, s, 60, world.Input{}); s.Sim.Guards[0].Mode() != guard.Patrol {
		t.Errorf("once it was freed he is in %v", s.Sim.Guards[0].Mode())
	}
}

func TestTuningChangesTheGuardsAndOutlastsARestart(t *testing.T) {
	s := sentry(t)
	check(t, s.Meddle(sim.Meddle{Kind: sim.Tune, Name: "wind-up", Value: "1000"}))
	check(t, s.Meddle(sim.Meddle{Kind: sim.Tune, Name: "investigate", Value: "0"}))
	check(t, s.Restart())
	check(t, s.Meddle(sim.Meddle{Kind: sim.SetFact, Guard: 1, Name: "lead", Value: "5,5"}))
	step(t, s, 60, world.Input{})
	if g := s.Sim.Guards[0]; g.Mode() != guard.Patrol || g.WindUp() != world.Second || !s.Sim.World.Invisible {
		t.Errorf("he is in %v, and winds up for %d ticks", g.Mode(), g.WindUp())
	}
}

func TestMeddlingThatIsRefusedIsExplainedAndChangesNothing(t *testing.T) {
	s := sentry(t)
	before := hash(s)
	for cause, m := range map[string]sim.Meddle{
		"no guard 7":           {Kind: sim.Hurt, Guard: 7},
		"not a kind":           {Kind: "tickle", Guard: 1},
		"no fact":              {Kind: sim.SetFact, Guard: 1, Name: "mood", Value: "1"},
		"true or false":        {Kind: sim.SetFact, Guard: 1, Name: "visible", Value: "maybe"},
		"a tile of the map":    {Kind: sim.SetFact, Guard: 1, Name: "lead", Value: "900,2"},
		"no condition":         {Kind: sim.Force, Guard: 1, Name: "Walk", Value: "true"},
		"from 50 to 2000":      {Kind: sim.Tune, Name: "wind-up", Value: "0"},
		"patrol.xml:1":         {Kind: sim.ReplaceTree, Name: "patrol.xml", Value: strings.Replace(lookOnly, "LookAround", "LookAbout", 1)},
		"name of a tree file":  {Kind: sim.ReplaceTree, Name: "../patrol.xml", Value: lookOnly},
		"inside a wall":        add("guard", at(0.5, 0.5), nil),
		"its patrol tree: nap": add("guard", at(5.5, 5.5), map[string]string{"patrol": "nap"}),
	} {
		if err := s.Meddle(m); err == nil || !strings.Contains(err.Error(), cause) || hash(s) != before {
			t.Errorf("%v gave %v, want %q", m, err, cause)
		}
	}
}

// randomEdit adds, moves or deletes something near the thief, where the guards are busiest.
func randomEdit(s *session.Session, dice *random.Stream) sim.Meddle {
	x, y := s.Sim.World.ThiefPos().Cell()
	x, y = x+dice.Between(-5, 5), y+dice.Between(-5, 5)
	objects, here := slices.Clone(s.Level().Objects()), at(float64(x)+0.5, float64(y)+0.5)
	objects = slices.DeleteFunc(objects, func(o levels.Object) bool { return o.Class == "prop" || o.Class == "floor" })
	object, edit := objects[dice.Below(len(objects))], levels.Edit{}
	switch dice.Below(6) {
	case 0:
		return add("guard", here, map[string]string{"kind": []string{"swordsman", "archer", "captain", "hound"}[dice.Below(4)]})
	case 1:
		return add([]string{"cover", "lamp", "bell", "door"}[dice.Below(4)], here, nil)
	case 2:
		edit = levels.Edit{Op: levels.DeleteObject, ID: object.ID}
	case 3:
		object = object.Moved(tiled.Point{X: float64(dice.Between(-2, 2)), Y: 1})
		edit = levels.Edit{Op: levels.ChangeObject, Object: &object}
	default:
		edit = levels.Edit{Op: []levels.Op{levels.PaintWalls, levels.EraseWalls}[dice.Below(2)], Blocks: []levels.Block{{x, y, 2, 1}}}
	}
	return sim.Meddle{Kind: sim.EditLevel, Edit: &edit}
}

func TestGuardsCopeWithEditsUnderTheirFeet(t *testing.T) {
	for seed, name := range []string{"courtyard", "ferry"} {
		s, dice, accepted := open(name, true), random.New(uint64(seed), 0), 0
		checker := sim.NewChecker(s.Sim)
		s.Record = func(events []trace.Event) error {
			if found := checker.Check(events); len(found) > 0 || s.Fault != nil {
				t.Fatalf("%s, tick %d: %v %v", name, s.Sim.World.Tick, found, s.Fault)
			}
			return nil
		}
		for range 80 {
			if step(t, s, 40, world.Input{}); s.Meddle(randomEdit(s, &dice)) == nil {
				accepted++
			}
		}
		resumed := must(session.Resume(must(s.Save())))
		step(t, s, 300, world.Input{})
		if step(t, resumed, 300, world.Input{}); hash(resumed) != hash(s) || !resumed.Edited() || accepted < 30 {
			t.Errorf("%s: after %d edits, a save went on differently", name, accepted)
		}
		verified(t, s)
		if check(t, resumed.Restart()); !slices.Equal(resumed.Level().TMX(), s.Level().TMX()) || !resumed.Meddled() {
			t.Errorf("%s: a restart lost the edits", name)
		}
	}
}
