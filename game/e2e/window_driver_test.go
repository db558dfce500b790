//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// window is the desktop game, on an X display of its own.
type window struct {
	t           *testing.T
	environment []string
	game        *process
	id          string
}

// openWindow gives the game a home of its own, and no sound server.
func openWindow(t *testing.T, home string, args ...string) window {
	t.Helper()
	game := exec.Command(builtProgram(t), append(args, "--status")...)
	server := startProcess(t, exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"))
	game.Env = append(os.Environ(), "DISPLAY=:"+server.waitForLine(t), "WAYLAND_DISPLAY=",
		"OFFGUARD_HOME="+home, "PULSE_SERVER=unix:"+filepath.Join(home, "none"), "ALSA_CONFIG_PATH="+os.DevNull)
	w := window{t: t, environment: game.Env, game: startProcess(t, game)}
	w.game.waitForLine(t)
	w.id = strings.TrimSpace(string(w.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Offguard$")))
	w.run("xdotool", "windowfocus", "--sync", w.id) // there is no window manager to do it
	return w
}

func (w window) during(t *testing.T) driver {
	w.t = t
	return w
}

func (w window) run(program string, args ...string) []byte {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.Stderr = w.environment, &stderr
	output, err := cmd.Output()
	if err != nil {
		w.t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return output
}

func (w window) status() status {
	s, err := parseStatus(w.game.lastLine(w.t))
	if err != nil {
		w.t.Fatal(err)
	}
	return s
}

func (w window) setKey(k key, down bool) { w.run("xdotool", "key"+direction(down), k.keysym) }

func (w window) setButton(b button, down bool) { w.run("xdotool", "mouse"+direction(down), b.number) }

func direction(down bool) string {
	if down {
		return "down"
	}
	return "up"
}

func (w window) moveMouse(to image.Point) {
	w.run("xdotool", "mousemove", "--window", w.id, strconv.Itoa(to.X), strconv.Itoa(to.Y))
}

func (w window) resize(size image.Point) {
	w.run("xdotool", "windowsize", w.id, strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

func (w window) screenshot() []byte {
	return w.run("import", "-silent", "-window", w.id, "-quality", "10", "png24:-")
}

func (w window) loggedErrors() []string { return w.game.stderr.lines() }
