//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheWindowPlays(t *testing.T) {
	playThrough(t, openWindow(t).during)
}

func TestWithoutADisplayTheGameSaysSoInOneLine(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), builtProgram(t), "play")
	cmd.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=")
	output, err := cmd.CombinedOutput()
	if message := string(output); err == nil || strings.Count(message, "\n") != 1 || !strings.Contains(strings.ToLower(message), "display") {
		t.Errorf("ended with %v, saying %q", err, message)
	}
}
