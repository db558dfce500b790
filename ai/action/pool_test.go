package action_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/action"
)

func TestAPoolServesItsQueueInOrderAndNeverIdlesOrOverfills(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const agents = 6
		w, capacity := newWorld(t), rapid.IntRange(1, 3).Draw(t, "capacity")
		well := w.AddPool("well", capacity)
		for len(w.Entries) < agents {
			w.AddAgent()
		}
		var line []action.AgentID // those who have asked and not been served, in the order of asking
		for range 100 {
			agent := action.AgentID(rapid.IntRange(0, agents-1).Draw(t, "agent"))
			switch entries := w.Entries[agent]; {
			case len(entries) == 0:
				w.ask(agent, "Draw", well)
				w.Admit(agent, w.now, w)
				line = append(line, agent)
			case entries[0].Phase == action.Running:
				command := entries[0].Command
				w.Finish(agent, entries[0].Instance, "")
				w.wantPoll(agent, command, action.Succeeded, "")
			case rapid.Bool().Draw(t, "dismiss"):
				w.Dismiss(agent)
			default:
				w.Cancel(agent, entries[0].Command, w.now)
			}
			line = slices.DeleteFunc(line, func(a action.AgentID) bool { return len(w.Entries[a]) == 0 })
			using := 0
			for a := range action.AgentID(agents) {
				if w.Admit(a, w.now, w); len(w.Entries[a]) > 0 && w.Entries[a][0].Phase == action.Running {
					using++
				}
			}
			for len(line) > 0 && w.Entries[line[0]][0].Phase == action.Running {
				line = line[1:]
			}
			overtook := slices.ContainsFunc(line, func(a action.AgentID) bool { return w.Entries[a][0].Phase != action.Queued })
			if broken := slices.Collect(w.Audit()); overtook || using > capacity || len(line) > 0 && using < capacity || broken != nil {
				t.Fatalf("%d use it while %v wait: %+v %v", using, line, w.Entries, broken)
			}
		}
	})
}

func TestAQueuedCommandThatIsRefusedGivesUpItsPlace(t *testing.T) {
	w := newWorld(t)
	well := w.AddPool("well", 1)
	w.ask(ada, "Draw", well)
	waiting := w.ask(bo, "Draw", well)
	w.tick(1)
	w.wantPoll(bo, waiting, action.Queued, "waiting for a turn at well")
	w.target++
	w.tick(1)
	if w.wantPoll(bo, waiting, action.Rejected, "the target has changed"); len(w.Pool(well).Queue) != 0 {
		t.Error("the queue is", w.Pool(well).Queue)
	}
}

func TestALedgerDecodedIntoAFreshValueKeepsItsTimeout(t *testing.T) {
	w, command, _ := chasing(t)
	w.Cancel(ada, command, w.now)
	data, _ := json.Marshal(w.Ledger)
	w.Ledger = new(action.Ledger[int])
	if err := json.Unmarshal(data, w.Ledger); err != nil {
		t.Fatal(err)
	}
	w.tick(timeout - 1)
	w.wantPoll(ada, command, action.Cancelling, "")
	w.tick(1)
	w.wantPoll(ada, command, action.Faulted, "the cancel timed out")
}
