package mind_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/utility"
)

func TestAStateCarriesOnAfterACloneOrARoundTripIntoAFreshValue(t *testing.T) {
	type state = mind.State[*toy, mode, int64]
	for name, transfer := range map[string]func(*state) state{
		"clone": (*state).Clone,
		"JSON": func(old *state) (fresh state) {
			data, _ := json.Marshal(old)
			if err := json.Unmarshal(data, &fresh); err != nil {
				t.Fatal(err)
			}
			if again, _ := json.Marshal(&fresh); string(again) != string(data) {
				t.Errorf("it came back as\n%s, not\n%s", again, data)
			}
			return fresh
		},
	} {
		original, twin := newToy(t, toyConfig(t)), newToy(t, toyConfig(t))
		twin.mind = transfer(&original.mind)
		for _, a := range []*toy{original, twin} { // one after the other, so that anything shared would show
			a.wants[flee] = 900
			a.run(6)
		}
		if len(twin.log.Events) == 0 || !reflect.DeepEqual(twin.log.Events, original.log.Events) {
			t.Errorf("%s: the copy did\n%v, and the original\n%v", name, twin.log.Events, original.log.Events)
		}
	}
}

func TestATokenOfAClosedTreeStaysDeadUnderTheNext(t *testing.T) {
	var tokens []bt.Token
	tree := bt.MustBuild(bt.Action("Wait", bt.Hooks[*toy, action.CommandID]{
		Enter: func(_ *toy, _ *action.CommandID, call *bt.Call) { tokens = append(tokens, call.Token()) },
		Tick:  func(*toy, *action.CommandID, *bt.Call) bt.Status { return bt.Running },
	}), bt.Options{})
	config := toyConfig(t)
	config.Install = func(*toy) (bt.Instance[*toy], error) { return tree.NewInstance(0), nil }
	a := newToy(t, config)
	a.wants[fight] = 900
	a.run(5)
	if len(tokens) != 2 || a.mind.Tree.Live(tokens[0]) || !a.mind.Tree.Live(tokens[1]) {
		t.Errorf("of %v, only the second should be live", tokens)
	}
}

func TestAMindCanHaveManyModes(t *testing.T) {
	const modes = 40
	config := toyConfig(t)
	config.Groups, config.Utility.Options = []mind.Group[*toy, mode]{{ID: modes}}, nil
	config.Names = func(m mode) string { return string(rune('A' + m)) }
	config.Install = func(*toy) (bt.Instance[*toy], error) { return using(t, "Work", legs).NewInstance(0), nil }
	for m := range mode(modes) {
		config.Groups[0].Modes = append(config.Groups[0].Modes, m)
		score := func(*toy) utility.Score { return utility.Score(10 * int(m)) }
		config.Utility.Options = append(config.Utility.Options, utility.Option[*toy]{Considerations: []utility.Consideration[*toy]{{Input: score}}})
	}
	if a := newToy(t, config); a.mind.Mode.State != modes-1 || a.mind.Stage != mind.Acting {
		t.Errorf("it is in mode %d", int(a.mind.Mode.State))
	}
}
