//go:build e2e

package e2e

import (
	"image"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheVillageIsDebuggedInAWindow(t *testing.T) {
	program := filepath.Join(t.TempDir(), "village")
	if output, err := exec.Command("go", "build", "-o", program, "../../overlay/example").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	server := startProcess(t, exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"))
	game := exec.Command(program)
	game.Env = append(os.Environ(), "DISPLAY=:"+server.waitForLine(t), "WAYLAND_DISPLAY=")
	w := window{t: t, environment: game.Env, game: startProcess(t, game)}
	w.id = strings.TrimSpace(string(w.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Village$")))
	w.run("xdotool", "windowfocus", "--sync", w.id)
	debugTheVillage(player{w, t})
}

func TestTheVillageIsDebuggedInAPage(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(built(t, "village-web", "VILLAGE_DIR"))))
	t.Cleanup(server.Close)
	page := openTab(t)
	page.visit(server.URL)
	debugTheVillage(page.player())
}

// debugTheVillage goes by the picture alone, for the village has no status.
func debugTheVillage(p player) {
	meadow := image.Rect(100, 0, 800, 340) // clear of the panels and the notices
	waitFor := func(what string, holds func(image.Image) bool) {
		p.t.Helper()
		if !eventually(func() bool { return holds(p.look(what)) }) {
			p.t.Fatalf("gave up waiting for the %s; errors: %q", what, p.loggedErrors())
		}
	}
	tap := func(k key) {
		p.setKey(k, true)
		p.setKey(k, false)
	}
	shows := func(area image.Rectangle) func(image.Image) bool {
		return func(picture image.Image) bool { return paletteOf(picture, area).looksLikePanel() }
	}
	waitFor("village", func(picture image.Image) bool { return len(paletteOf(picture, meadow)) > 10 })
	tap(keyOverlay)
	waitFor("overlay", shows(sidePanel(openingSize)))
	tap(keyBreak)
	waitFor("breakpoint", shows(image.Rect(0, 420, 890, 560))) // which opens the dock
	stopped := paletteOf(p.look("stopped"), meadow)
	for range 5 {
		tap(key{"comma", "Comma", ","})
		p.look("stepping") // a screenshot takes long enough for the key to be read
	}
	waitFor("rewound", func(picture image.Image) bool { return !maps.Equal(paletteOf(picture, meadow), stopped) })
	tap(keyPause)
	waitFor("same stop", func(picture image.Image) bool { return maps.Equal(paletteOf(picture, meadow), stopped) })
	p.checkNoErrors()
}
