//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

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
		p.waitFor("the scene to fade in behind the menu", func(status) bool {
			picture := p.look("title")
			return paletteOf(picture, picture.Bounds()).looksLikeScenery()
		})
		p.choose("title.missions", "missions.courtyard")
		left = walkAndPause(p)
	})
	p := player{openWindow(t, home), t}
	if s := p.choose("title.continue"); s.Tick != left.Tick || s.Player != left.Player {
		t.Errorf("left at %+v\ncontinued at %+v", left, s)
	}
	p.checkNoErrors()
}

func TestATreeFileThatIsSavedChangesTheGuardsAndABrokenOneIsNamed(t *testing.T) {
	const standing = `<root BTCPP_format="4"><BehaviorTree ID="Patrol"><%s msec="600000"/></BehaviorTree></root>`
	trees := t.TempDir()
	write := func(text string) {
		if err := os.WriteFile(filepath.Join(trees, "patrol.xml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(fmt.Sprintf(standing, "Sleep"))
	p := player{openWindow(t, t.TempDir(), "play", "courtyard", "--trees", trees), t}
	p.waitForScreen("intro")
	p.press(keySneak)
	post := p.status().Guards[0].place
	moved := func(s status) bool { return s.Guards[0].place != post }

	write(fmt.Sprintf(standing, "Dance"))
	named := p.waitFor("the mistake to be named", func(s status) bool { return strings.Contains(strings.Join(s.Notices, " "), "patrol.xml:1") })
	if s := p.waitForTick(named.Tick + 120); moved(s) {
		t.Fatalf("the guard has left his post: %+v", s)
	}
	shipped, err := os.ReadFile("../../assets/trees/patrol.xml")
	if err != nil {
		t.Fatal(err)
	}
	write(string(shipped))
	p.waitFor("the guard to patrol", moved)
	p.checkNoErrors()
}
