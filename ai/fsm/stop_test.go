package fsm_test

import (
	"testing"

	"offguard/ai/fsm"
)

func TestAStoppedRunStillNamesItsLastInnermostState(t *testing.T) {
	type state = fsm.State[struct{}, string, string]
	machine := fsm.MustNew(fsm.Config[struct{}, string, string]{States: []state{{ID: "combat", Children: []state{{ID: "engage"}}}}})
	var run fsm.Run[string, string]
	if err := machine.Start(struct{}{}, &run); err != nil {
		t.Fatal(err)
	}
	machine.Stop(struct{}{}, &run)
	if run.Active || run.State != "engage" {
		t.Errorf("the run is %+v", run)
	}
}
