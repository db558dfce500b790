package scenario_test

import (
	"testing"

	"offguard/ai/agenttest"
	"offguard/game/scenario"
)

func shipped(t testing.TB) []*scenario.Scenario {
	t.Helper()
	all, err := scenario.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheShippedScenariosPass(t *testing.T) {
	suite := scenario.Suite{Coverage: &agenttest.Coverage{}}
	suite.Run(shipped(t), func(r *scenario.Result) bool {
		if r.Err != nil {
			t.Error(r.Err)
		} else if !r.Passed() {
			t.Errorf("%s on seeds %v:\n%v", r.Kind, r.Failed, r.Failure)
		}
		return true
	})
}
