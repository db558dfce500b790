package bt_test

import (
	"encoding/json"
	"testing"

	"offguard/ai/bt"
	"offguard/ai/fsm"
)

// swordsman patrols, and attacks what he sees with a machine.
type swordsman struct {
	now              int64
	sees, stunned    bool
	distance, hits   int
	strikeAt, restTo int64
	swinging         bool
	patrols          int
	inbox            fsm.Mailbox[string]
}

type meleeRun = fsm.Run[string, string]

const (
	engageRange = 15
	reach       = 2
	windUp      = 2
	weaponRest  = 60
)

var melee = fsm.MustNew(fsm.Config[*swordsman, string, string]{
	Name: "melee",
	States: []fsm.State[*swordsman, string, string]{
		{ID: "idle"},
		{ID: "approaching", Update: func(s *swordsman, _ *meleeRun) { s.distance -= 5 }},
		{
			ID:    "swinging",
			Enter: func(s *swordsman, _ *meleeRun) { s.swinging, s.strikeAt = true, s.now+windUp },
			Update: func(s *swordsman, run *meleeRun) {
				if s.now >= s.strikeAt {
					s.hits++
					run.Raise("struck")
				}
			},
			Exit: func(s *swordsman, _ *meleeRun) { s.swinging, s.restTo = false, s.now+weaponRest },
		},
		{ID: "cooldown"},
	},
	Transitions: []fsm.Transition[*swordsman, string, string]{
		{From: "swinging", On: "struck", To: "cooldown"},
		{From: "swinging", On: "parried", To: "cooldown"},
	},
	Automatic: []fsm.Automatic[*swordsman, string]{
		{From: "idle", To: "approaching", When: func(s *swordsman) bool { return s.distance <= engageRange && s.hits == 0 }},
		{From: "approaching", To: "swinging", When: func(s *swordsman) bool { return s.distance <= reach && s.now >= s.restTo }},
		{From: "cooldown", To: "idle", When: func(s *swordsman) bool { return s.now >= s.restTo }},
	},
	Inbox: func(s *swordsman) *fsm.Mailbox[string] { return &s.inbox },
})

var swordsmanTree = bt.MustBuild(bt.ReactiveFallback(
	bt.Condition("Stunned", func(s *swordsman, _ *bt.Call) bool { return s.stunned }),
	bt.Sequence(
		bt.Condition("Sees", func(s *swordsman, _ *bt.Call) bool { return s.sees }),
		bt.Machine("Attack", melee, bt.Ending[*swordsman, string, string]{
			Failed: func(s *swordsman, _ *meleeRun) string {
				if !s.sees {
					return "target lost"
				}
				return ""
			},
			Done: func(_ *swordsman, run *meleeRun) bool { return run.State == "idle" && run.Moves > 0 },
		}),
	),
	bt.Instant("Patrol", func(s *swordsman, _ *bt.Call) bt.Status {
		s.patrols++
		return bt.Success
	}),
), bt.Options{})

const attackLeaf bt.NodeID = 4

type duel struct {
	swordsman
	t      *testing.T
	in     bt.Instance[*swordsman]
	runner bt.Runner[*swordsman]
}

func newDuel(t *testing.T, distance int) *duel {
	t.Helper()
	return &duel{swordsman: swordsman{sees: true, distance: distance}, t: t, in: swordsmanTree.NewInstance(0)}
}

// expect runs n ticks, after each of which the root and the machine must be as given.
func (d *duel) expect(n int, status bt.Status, state string) {
	d.t.Helper()
	for range n {
		d.now++
		result, err := d.runner.Tick(d.in, &d.swordsman, d.now)
		if got := d.in.MachineState(attackLeaf); err != nil || result.Status != status || got != state {
			d.t.Fatalf("tick %d: got %v in %q (%v), want %v in %q", d.now, result.Status, got, err, status, state)
		}
	}
}

func TestAGuardPatrolsThenApproachesSwingsAndRests(t *testing.T) {
	d := newDuel(t, 12)
	d.sees = false
	d.expect(9, bt.Success, "")
	d.sees = true
	d.expect(1, bt.Running, "approaching")
	d.expect(windUp, bt.Running, "swinging")
	d.expect(weaponRest, bt.Running, "cooldown")
	d.expect(1, bt.Success, "")
	wantEqual(t, d.hits, 1)
	wantEqual(t, d.patrols, 9)
}

func TestAnAttackDoesNotSucceedInItsFirstIdle(t *testing.T) {
	d := newDuel(t, 20)
	d.expect(5, bt.Running, "idle")
	d.distance = 14
	d.expect(1, bt.Running, "approaching")
}

func TestAnAttackFailsWithoutStrikingWhenItsTargetVanishes(t *testing.T) {
	d := newDuel(t, reach)
	d.expect(windUp, bt.Running, "swinging")
	d.sees = false
	d.expect(1, bt.Success, "")
	wantEqual(t, d.in.Node(attackLeaf).Last, bt.Failure)
	wantEqual(t, [2]int{d.hits, d.patrols}, [2]int{0, 1})
	wantEqual(t, d.swinging, false)
}

func TestAnInterruptedAttackLeavesItsSwingButKeepsTheWeaponsCooldown(t *testing.T) {
	d := newDuel(t, reach)
	d.expect(1, bt.Running, "swinging")
	d.stunned = true
	d.expect(1, bt.Success, "")
	wantEqual(t, d.swinging, false)
	d.stunned = false
	d.expect(weaponRest-1, bt.Running, "approaching")
	d.expect(1, bt.Running, "swinging")
}

func TestAMachineLeafHearsEventsLeftInItsMailbox(t *testing.T) {
	d := newDuel(t, reach)
	d.expect(1, bt.Running, "swinging")
	d.inbox.Post("parried")
	d.expect(3, bt.Running, "cooldown")
	wantEqual(t, d.hits, 0)
}

func TestAMachineLeafIsSavedInMidSwing(t *testing.T) {
	d := newDuel(t, reach)
	d.expect(1, bt.Running, "swinging")
	data, err := json.Marshal(d.in)
	wantEqual(t, err, nil)
	d.in = swordsmanTree.NewInstance(0)
	wantEqual(t, json.Unmarshal(data, &d.in), nil)
	d.expect(1, bt.Running, "swinging")
	d.expect(1, bt.Running, "cooldown")
}

type bareRun = fsm.Run[string, int]

func TestFailedIsAskedBeforeDone(t *testing.T) {
	m := fsm.MustNew(fsm.Config[*actor, string, int]{States: []fsm.State[*actor, string, int]{{ID: "only"}}})
	s := newStage(t, bt.Machine("M", m, bt.Ending[*actor, string, int]{
		Failed: func(*actor, *bareRun) string { return "unreachable" },
		Done:   func(*actor, *bareRun) bool { return true },
	}), nil)
	wantEqual(t, s.tick(), bt.Result{Status: bt.Failure, Reason: "unreachable"})
}

func TestAMachinesErrorNamesItsLeaf(t *testing.T) {
	m := fsm.MustNew(fsm.Config[*actor, string, int]{
		Name:      "spin",
		States:    []fsm.State[*actor, string, int]{{ID: "a"}, {ID: "b"}},
		Automatic: []fsm.Automatic[*actor, string]{{From: "a", To: "b"}, {From: "b", To: "a"}},
	})
	_, err := newStage(t, bt.Inverter(bt.Machine("Spin", m, bt.Ending[*actor, string, int]{})), nil).try()
	wantError(t, err, "Inverter/Spin: machine spin: transitions never settle")
}

func TestAMachineLeafHasItsOwnDataAndPorts(t *testing.T) {
	type laps struct {
		run  *int
		goal int
	}
	m := fsm.MustNew(fsm.Config[laps, string, int]{States: []fsm.State[laps, string, int]{
		{ID: "running", Update: func(l laps, _ *bareRun) { *l.run++ }},
	}})
	race := bt.MachineWith("Race", m,
		bt.Ending[laps, string, int]{Done: func(l laps, _ *bareRun) bool { return *l.run == l.goal }},
		func(_ *actor, run *int, call *bt.Call) laps { return laps{run, value.Get(call)} }, value)
	s := newStage(t, race.With(value.Is(2)), nil)
	s.expect("running", "success", "running", "success")
	wantList(t, s.tree.Nodes()[0].Chart.States, "running")
}
