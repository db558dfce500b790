package guard_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func (s *stage) hash() string {
	s.t.Helper()
	hash, err := s.Hash()
	must(s.t, err)
	return hash
}

// reload saves the run and loads it into a new one.
func (s *stage) reload() *stage {
	s.t.Helper()
	saved, err := s.Snapshot()
	must(s.t, err)
	return s.load(saved)
}

// load returns the run in a snapshot, which has no checker.
func (s *stage) load(snapshot []byte) *stage {
	s.t.Helper()
	options := s.options
	options.Trees = s.Trees()
	run, err := sim.Load(s.level, options, snapshot)
	must(s.t, err)
	return &stage{Sim: run, t: s.t, level: s.level, options: options, g: run.Guard(s.g.BodyID)}
}

func TestANewLeafNeedsOnlyToBeRegistered(t *testing.T) {
	counting := trees{"patrol": `<Sequence>
		<TestCount name="Sheep" by="3" up_to="30" total="{sheep}"/>
		<TestCount name="Goats" by="{sheep}" up_to="9000" total="{goats}"/>
	</Sequence>`}
	s := play(t, yard, counting)
	s.vanish()
	s.await("enter node=Goats")
	s.wait(1)
	goats := bt.NodeID(slices.IndexFunc(s.g.Mind.Tree.Tree().Nodes(), func(n bt.NodeInfo) bool { return n.ID == "TestCount" && n.Name == "Goats" }))
	s.expect(s.g.Mind.Tree.LeafState(goats) == guard.Tally{Total: 60}, "its state is %v", s.g.Mind.Tree.LeafState(goats))
	s.expect(s.g.Activity() == "Goats", "he is at %s", s.g.Activity())

	loaded := s.reload()
	s.expect(loaded.hash() == s.hash(), "loading changed the hash")
	must(t, loaded.Step(world.Input{}))
	s.expect(loaded.g.Mind.Tree.LeafState(goats) == guard.Tally{Total: 90}, "after loading it is %v", loaded.g.Mind.Tree.LeafState(goats))

	saved, err := s.JSON()
	must(t, err)
	altered := s.load([]byte(strings.Replace(string(saved), `"Total":60`, `"Total":61`, 1)))
	s.expect(altered.hash() != s.hash(), "the hash does not cover the leaf's state")
}

func TestATreeErrorNamesTheNodeAndStopsOnlyThatGuard(t *testing.T) {
	level := draw(`
		s.........#P
		s.........##`)
	level.Guards[0].Trees = map[string]string{"patrol": "broken"}
	for i := range level.Guards {
		level.Guards[i].Route = []geom.Vec{geom.Centre(9, i), geom.Centre(0, i)}
	}
	s := playLevel(t, level, trees{"broken": `<Sequence><Waypoint place="{post}"/><Parallel>
		<MoveTo to="{post}"/>
		<Delay delay_msec="500"><TestPanic name="Mishap"/></Delay>
	</Parallel></Sequence>`})
	var err error
	s.until("the leaf panicked", func() bool { err = s.try(world.Input{}); return err != nil })
	for _, want := range []string{"guard1", "Mishap", "out of cheese"} {
		s.expect(strings.Contains(err.Error(), want), "%q does not say %q", err, want)
	}
	stopped := s.await("guard1 error node=Mishap", "guard1 cancelled action=MoveTo")
	s.await("guard2 done action=Walk status=success")
	s.never(stopped, "guard1 command")
	s.expect(s.g.Fault != "" && s.Guards[1].Fault == "" && len(s.g.Commands()) == 0, "the faults are %q and %q", s.g.Fault, s.Guards[1].Fault)
}

func TestTheManualListsEveryLeaf(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/guards.md")
	must(t, err)
	for _, leaf := range guard.Leaves() {
		if !strings.HasPrefix(leaf.ID(), "Test") && !strings.Contains(string(manual), "| `"+leaf.ID()+"` |") {
			t.Errorf("%s has no row", leaf.ID())
		}
	}
}
