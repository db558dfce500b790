package scenario_test

import (
	"flag"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"offguard/ai/agenttest"
	"offguard/ai/bt"
	"offguard/game/scenario"
	"offguard/game/simulation/guard"
)

var mutate = flag.String("mutate", "", "break each action, in turn, of the shipped files whose names match this `pattern`")

// mutant is a shipped file in which one action has become AlwaysSuccess.
type mutant struct {
	at     bt.Source
	action string
	text   string
}

var (
	leafPattern = regexp.MustCompile(`(?s)<!--.*?-->|<([A-Z]\w*)(?:\s+[\w:]+="[^"]*")*\s*/>`)
	notActions  = []string{"", "Condition", "ScriptCondition", "AlwaysSuccess", "AlwaysFailure"}
	nodeName    = regexp.MustCompile(`(<[A-Z]\w*[^<>]*\sname=")`)
	spokenLine  = regexp.MustCompile(`(<Say[^<>]*\sline=")`)
)

func mutantsOf(file, text string) (mutants []mutant) {
	for _, match := range leafPattern.FindAllStringSubmatchIndex(text, -1) {
		before, leaf, id := text[:match[0]], text[match[0]:match[1]], text[max(0, match[2]):max(0, match[3])]
		isCondition := func(n bt.Node[*guard.Guard]) bool { return n.ID() == id && n.Kind() == bt.KindCondition }
		if !slices.Contains(notActions, id) && !slices.ContainsFunc(guard.Leaves(), isCondition) {
			mutants = append(mutants, mutant{bt.Source{File: file, Line: 1 + strings.Count(before, "\n")}, leaf, before + "<AlwaysSuccess/>" + text[match[1]:]})
		}
	}
	return mutants
}

// reachers lists the scenarios that tick a node on each line and, under line 0 of its file, those that have each kind.
func reachers(all []*scenario.Scenario) map[bt.Source][]*scenario.Scenario {
	found := map[bt.Source][]*scenario.Scenario{}
	for _, s := range all {
		coverage := &agenttest.Coverage{}
		scenario.Suite{Coverage: coverage}.Run([]*scenario.Scenario{s}, func(*scenario.Result) bool { return true })
		for sort, extension := range map[agenttest.Sort]string{agenttest.Nodes: "", agenttest.Modes: ".toml"} {
			parts, missed := coverage.Parts(sort)
			for _, part := range parts {
				if at := (bt.Source{File: part.Owner + extension, Line: part.Line}); !slices.Contains(missed, part) && !slices.Contains(found[at], s) {
					found[at] = append(found[at], s)
				}
			}
		}
	}
	return found
}

// likeliestFirst begins with the scenarios that are named after a file.
func likeliestFirst(scenarios []*scenario.Scenario, file string) []*scenario.Scenario {
	stem := strings.TrimSuffix(file, path.Ext(file))
	return slices.SortedStableFunc(slices.Values(scenarios), func(a, b *scenario.Scenario) int {
		return strings.Count(b.Name(), stem) - strings.Count(a.Name(), stem)
	})
}

// firstToFail returns nil if they all pass.
func firstToFail(scenarios []*scenario.Scenario, minds map[string]string) (failed *scenario.Result) {
	scenario.Suite{Minds: minds}.Run(scenarios, func(r *scenario.Result) bool {
		if !r.Passed() {
			failed = r
		}
		return failed == nil
	})
	return failed
}

func TestEveryMutantFailsAScenario(t *testing.T) {
	if *mutate == "" {
		t.Skip("run make mutants")
	}
	all, texts := shipped(t), guard.ShippedTrees()
	if failed := firstToFail(all, nil); failed != nil {
		t.Fatalf("a scenario fails with nothing broken, and so would seem to notice anything: %+v", failed)
	}
	reached := reachers(all)
	var made, refused, survived int
	for _, file := range slices.Sorted(maps.Keys(texts)) {
		if wanted, _ := path.Match(*mutate, file); !wanted {
			continue
		}
		for _, m := range mutantsOf(file, texts[file]) {
			suspects := reached[m.at]
			if suspects == nil {
				suspects = reached[bt.Source{File: file}]
			}
			suspects = likeliestFirst(suspects, file)
			switch failed := firstToFail(suspects, map[string]string{file: m.text}); {
			case failed == nil:
				survived++
				t.Errorf("%v: no scenario misses %s", m.at, m.action)
			case failed.Err != nil:
				refused++
				t.Logf("%v: the file is refused without %s", m.at, m.action)
			default:
				t.Logf("%v: %v fails without %s", m.at, failed.Failure.Line.Source, m.action)
			}
			made++
		}
	}
	fmt.Printf("Of %d mutants, %d failed a scenario, %d were refused at load and %d survived.\n", made, made-refused-survived, refused, survived)
}

func TestABrokenActionFailsAScenario(t *testing.T) {
	mutants := mutantsOf("patrol.xml", guard.ShippedTrees()["patrol.xml"])
	m := mutants[slices.IndexFunc(mutants, func(m mutant) bool { return strings.HasPrefix(m.action, "<Relight") })]
	lamps := slices.DeleteFunc(shipped(t), func(s *scenario.Scenario) bool { return s.Name() != "lamp" })
	if failed := firstToFail(lamps, map[string]string{m.at.File: m.text}); failed == nil || failed.Failure == nil {
		t.Errorf("a guard who cannot light a lamp gave %+v", failed)
	}
}

func TestRenamingEveryNodeAndRewordingEveryLineFailsNoScenario(t *testing.T) {
	edited := guard.ShippedTrees()
	for file, text := range edited {
		edited[file] = spokenLine.ReplaceAllString(nodeName.ReplaceAllString(text, "${1}Renamed"), "${1}Well. ")
	}
	if maps.Equal(edited, guard.ShippedTrees()) {
		t.Fatal("nothing was edited")
	}
	scenario.Suite{Minds: edited, Seeds: 1}.Run(shipped(t), func(r *scenario.Result) bool {
		if !r.Passed() {
			t.Errorf("%s: %v %v", r.Scenario.Name(), r.Err, r.Failure)
		}
		return true
	})
}
