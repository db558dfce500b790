package debug

import (
	"errors"
	"fmt"

	"offguard/game/scenario"
)

// saveScenario hands the player the seconds before the tick on show, as a scenario about one guard.
func (r *run) saveScenario(agent string) (name string, text []byte, err error) {
	if r.guard(agent) == nil {
		return "", nil, errors.New("a scenario is about a guard; select one")
	}
	shown, err := r.session.Shown()
	if err != nil {
		return "", nil, err
	}
	text, err = scenario.Capture(shown.Past, r.guard(agent).BodyID)
	return fmt.Sprint(agent, "-", shown.Tick, scenario.Extension), text, err
}
