package main

import (
	"errors"
	"strings"
	"testing"

	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/ai/script"
)

// stage gives scenarios a new village, with a word and a verb of its own.
func stage(t *testing.T) agenttest.Stage[*villager, order] {
	w, err := newVillage()
	if err != nil {
		t.Fatal(err)
	}
	return agenttest.Stage[*villager, order]{
		Agents: w.agents,
		Names:  script.Names[*villager]{"indoors": script.Var((*villager).indoors, nil)},
		Verbs: map[string]agenttest.Verb{"wolf": func(place []string) (agenttest.Step, error) {
			return func(send agenttest.Send) (bool, error) {
				send(agent.Input{Kind: callWolf, Value: strings.Join(place, " ")})
				return true, nil
			}, nil
		}},
	}
}

func TestAVillagerDropsHisLogAndFleesAWolf(t *testing.T) {
	if err := stage(t).Run("flee", `
		wolf 130 95
		within 10s: carrying
		within 10s: wolf
		within 1s: mode == flee && !carrying
		within 5s: indoors
		never: count.doing.Drink > 2`); err != nil {
		t.Error(err)
	}
}

func TestAThirstyVillagerDrinks(t *testing.T) {
	s := stage(t)
	s.Coverage = &agenttest.Coverage{}
	if err := s.Run("drink", "set thirst 90\nwithin 1s: mode == drink\nwithin 12s: did.Drink"); err != nil {
		t.Error(err)
	}
	if _, missed := s.Coverage.Parts(agenttest.Nodes); len(missed) == 0 || missed[0].Owner == "drink.xml" {
		t.Errorf("it missed %v", missed)
	}
}

func TestAFailureSaysWhyAVillagerDidSomethingElse(t *testing.T) {
	var failure *agenttest.Failure
	err := stage(t).Run("calm", "about villager2\nset wolf true\nfor 1s: mode == work")
	if !errors.As(err, &failure) || failure.Line.Source.Line != 3 || !strings.Contains(err.Error(), "why not work: work 0.40 (habit 0.40) does not beat flee 1.00") {
		t.Errorf("it says: %v", err)
	}
}
