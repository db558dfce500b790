package save_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
)

// Beside each of these saves are the events of the two seconds that the game of rules 1 played on from it.
func TestASaveOfRules1OpensWholeAndCarriesOnInMidAction(t *testing.T) {
	names := must(filepath.Glob("testdata/rules1/*.save"))
	if len(names) == 0 {
		t.Fatal("there are no saves")
	}
	for _, name := range names {
		file := must(os.ReadFile(name))
		s := must(session.Resume(file))
		var saved, loaded any
		check(t, json.Unmarshal(must(save.Open(file)).State, &saved))
		check(t, json.Unmarshal(must(s.Sim.JSON()), &loaded))
		restarted := dropRestarted(saved, loaded)
		if lost := missing(saved, asSaved(saved, loaded)); lost != "" {
			t.Errorf("%s: %s was lost", name, lost)
		}
		want := map[string][]string{} // by agent, without their IDs
		for line := range strings.Lines(string(must(os.ReadFile(strings.TrimSuffix(name, ".save") + ".txt")))) {
			fields := strings.Fields(line)
			want[fields[2]] = append(want[fields[2]], strings.Join(fields[1:], " "))
		}
		checker, start, acted := sim.NewChecker(s.Sim), s.Sim.World.Tick, map[string]bool{}
		for range 120 {
			advance(t, s, 1)
			for _, e := range s.Sim.Events() {
				acted[e.Agent] = acted[e.Agent] || e.Kind == trace.Admit
				// The others go on as they did, until those who have started again can have made a difference to them.
				if _, again := restarted[e.Agent]; again || !strings.HasPrefix(e.Agent, "guard") || len(restarted) > 0 && e.Tick > start+20 {
					continue
				}
				got := strings.Join(strings.Fields(fmt.Sprintln(e.Tick, e.Agent, e.Kind, e.Node, e.Action, e.To)), " ")
				if len(want[e.Agent]) == 0 || !strings.HasPrefix(got, want[e.Agent][0]) { // a fault of chaos now names its action too
					t.Fatalf("%s: got %q, want %q", name, got, want[e.Agent])
				}
				want[e.Agent] = want[e.Agent][1:]
			}
			if broken := checker.Check(s.Sim.Events()); len(broken) > 0 {
				t.Fatalf("%s: %q", name, broken)
			}
		}
		for guard, wasActing := range restarted {
			if wasActing && !acted[guard] {
				t.Errorf("%s: %s never began again", name, guard)
			}
		}
	}
}

// dropRestarted takes out of a snapshot of rules 1 what could not carry on: the place that a guard had in a
// machine or a plan, which were Go and are files, and his commands. It names those guards, and says if each was acting.
func dropRestarted(saved, loaded any) map[string]bool {
	guards, _ := at(saved)["Guards"].([]any)
	restarted := map[string]bool{}
	for i, g := range guards {
		was, now := at(g, "Mind"), at(at(loaded, "Agents")["Agents"].([]any)[i], "State", "Mind")
		delete(at(g), "Hound")
		delete(at(was, "Mode"), "Deferred") // it counts among more transitions now
		delete(at(g, "Board", "Facts"), "News")
		for _, plan := range []object{at(was, "Plan"), at(g, "Work", "Installed")} {
			delete(plan, "Archer")
			delete(plan, "Captain")
		}
		if now["Tree"] != nil || was["Tree"] == nil && was["Stage"] != float64(mind.Acting) && was["OneShot"] != true {
			continue
		}
		restarted[fmt.Sprint("guard", i+1)] = was["Stage"] == float64(mind.Acting)
		for _, field := range []string{"Tree", "Stage", "Generation", "Query"} {
			delete(was, field)
		}
		at(saved, "Ledger")["Entries"].([]any)[i] = nil
		delete(at(saved), "LastEvent")
	}
	return restarted
}

type object = map[string]any

func at(value any, path ...string) object {
	for _, name := range path {
		fields, _ := value.(object)
		value = fields[name]
	}
	fields, _ := value.(object)
	return fields
}

func merged(objects ...object) object {
	all := object{}
	for _, o := range objects {
		maps.Copy(all, o)
	}
	return all
}

// asSaved puts the values of a snapshot back where rules 1 had them, if that is what it was loaded from.
// Both are decoded JSON. The few that only follow from others are taken from saved.
func asSaved(saved, loaded any) any {
	oldGuards, old := at(saved)["Guards"].([]any)
	if !old {
		return loaded
	}
	agents := at(loaded, "Agents")
	var intervals []byte
	for _, interval := range agents["Intervals"].([]any) {
		intervals = append(intervals, byte(interval.(float64)))
	}
	for _, entries := range at(agents, "Ledger")["Entries"].([]any) {
		list, _ := entries.([]any)
		for _, e := range list {
			at(e)["Order"] = merged(object{"Pace": "walk", "Errand": "none"}, at(e, "Order"),
				object{"Task": taskNumber(agents, at(e)["Executor"]), "Fallback": at(e)["Fallback"]})
		}
	}
	var guards []any
	for i, a := range agents["Agents"].([]any) {
		state, own, was := at(a, "State"), at(a, "Own"), oldGuards[i]
		if at(was)["Post"] == -1.0 && state["Removed"] == true { // he had been deleted, and now his mind goes too
			guards = append(guards, was)
			continue
		}
		plan := func(now object, before ...string) object {
			return merged(now, object{"Mode": at(was, before...)["Mode"]})
		}
		guards = append(guards, merged(state, own, at(state, "Identity"), object{
			"Agent": at(state, "Identity")["ID"], "Resources": at(was)["Resources"],
			"Mind":   merged(at(state, "Mind"), object{"Plan": plan(at(own, "Plans", "Posed"), "Mind", "Plan")}),
			"Motion": merged(at(own, "Motion"), object{"Nearest": at(loaded, "Shared")["Nearest"].([]any)[i]}),
			"Arms":   merged(at(own, "Arms"), object{"Orders": at(own, "Speech")["Calls"]}),
			"Work": merged(at(own, "Agenda"), object{
				"Hunt": at(own, "Searcher")["Serial"], "HuntSlot": at(own, "Searcher")["Slot"],
				"Spoiled": at(own, "Plans")["Failed"], "Installed": plan(at(own, "Plans", "Adopted"), "Work", "Installed"),
			}),
		}))
	}
	return merged(at(loaded), agents, object{"Guards": guards, "Shared": merged(at(loaded, "Shared"), object{
		"Chaos": object{"Random": agents["Dice"]}, "Intervals": base64.StdEncoding.EncodeToString(intervals), "TreeEdits": agents["Edits"],
	})})
}

// taskNumber is the place of an entry's executor in the list of rules 1.
func taskNumber(agents object, executor any) float64 {
	index, _ := executor.(float64)
	tasks := "move pursue face look menace swing parry reel recover reserve shout ring restock reload draw aim loose board hold winch relight tend rummage"
	return float64(slices.Index(strings.Fields(tasks), agents["Executors"].([]any)[int(index)].(string)))
}
