package cli

import (
	"strings"
	"testing"
)

const pebbleScenario = `throw pebble x
within 1s: mode == investigate
within 1s: to.x < 1
-- map --
#################
#...........1...#
#..P......x.....#
#################
`

func TestWhyExplainsAFailedScenarioAndAnyOtherTickOfItsReplay(t *testing.T) {
	inFolderWith(t, map[string]string{"pebble.scenario": pebbleScenario})
	if _, err := outputOf(testCommand(), "pebble.scenario"); err == nil {
		t.Fatal("the scenario was meant to fail")
	}
	for args, wants := range map[string][]string{
		"--not Listen": {
			"Swordsman 1, on tick", "calm/investigate", "GoLook (investigate.xml:", "Why investigate? It began with an input.",
			"the noise of a pebble", "Why GoLook?", "engage scores 0.00 because", "is cooling down",
		},
		"--guard 1 --tick 5": {"on tick 5 ", "calm/patrol", "investigate scores 0.00"},
		"--tick 0":           {"on tick 0 "},
		"--tick 9999":        {"the replay runs from 0 to"},
		"--guard 2":          {"numbered from 1 to 1"},
		"--not Lisen":        {`did you mean "Listen"?`},
	} {
		out, err := outputOf(whyCommand(), "failures/pebble.replay "+args)
		if err != nil {
			out = err.Error()
		}
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s: no %q in\n%s", args, want, out)
			}
		}
	}
}

func TestWhyNamesTheFalsePartOfAModesCondition(t *testing.T) {
	inFolderWith(t, map[string]string{"pebble.scenario": "guard 1 sleeper\n" + pebbleScenario})
	if _, err := outputOf(testCommand(), "pebble.scenario"); err == nil {
		t.Fatal("the scenario was meant to fail")
	}
	out, err := outputOf(whyCommand(), "failures/pebble.replay")
	if want := "doze scores 0.00 because “!has_lead” is 0.00: has_lead = true\n"; err != nil || !strings.Contains(out, want) {
		t.Errorf("%v; no %q in\n%s", err, want, out)
	}
}
