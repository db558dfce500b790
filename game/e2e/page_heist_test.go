//go:build e2e

package e2e

import (
	"testing"

	"offguard/levels"
)

func TestALinkOpensTheHeistThatTheDesktopDraws(t *testing.T) {
	want, err := levels.Open("heist-7-large")
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(t)
	p := b.player()
	b.visit(host(t, nil) + "?level=heist&seed=7&size=large")
	if s := p.waitForScreen("intro"); s.Level != want.Name || len(s.Guards) != len(want.Guards) || s.Player.X != want.Player.X.Tiles() {
		t.Errorf("it opened %s with %d guards, and the thief at %v", s.Level, len(s.Guards), s.Player)
	}
	p.look("heist")
	p.checkNoErrors()
}
