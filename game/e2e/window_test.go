//go:build e2e

package e2e

import "testing"

func TestTheWindowPlays(t *testing.T) {
	follow(t, openWindow(t, t.TempDir(), "play", "courtyard").during, playing)
}

func TestTheWindowDebugs(t *testing.T) {
	follow(t, openWindow(t, t.TempDir(), "play", "courtyard").during, debugging)
}

func TestTheWindowOpensOnTheTitleAndContinuesAfterItIsKilled(t *testing.T) {
	home := t.TempDir()
	var left status
	t.Run("the first sitting", func(t *testing.T) {
		p := player{openWindow(t, home), t}
		p.waitForScreen("title")
		p.look("title")
		p.choose("title.missions", "missions.courtyard")
		left = walkAndPause(p)
	})
	p := player{openWindow(t, home), t}
	if s := p.choose("title.continue"); s.Tick != left.Tick || s.Player != left.Player {
		t.Errorf("left at %+v\ncontinued at %+v", left, s)
	}
	p.checkNoErrors()
}
