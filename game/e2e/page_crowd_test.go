//go:build e2e

package e2e

import "testing"

func TestThePageOpensACrowdOfTheSizeInItsAddress(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.visit(host(t, nil) + "?level=crowd&guards=37&player=bot")
	if s := p.waitForScreen("playing"); s.Level != "crowd" || len(s.Guards) != 37 {
		t.Errorf("it opened %s with %d guards", s.Level, len(s.Guards))
	}
	p.waitFor("a second of play", func(s status) bool { return s.Tick > 90 })
	p.look("crowd")
	p.checkNoErrors()
}
