//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

var (
	buildFolder string
	builtPaths  = map[string]string{} // by Make target
)

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "offguard-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

func builtProgram(t *testing.T) string { return built(t, "build", "BINARY") }
func builtSite(t *testing.T) string    { return built(t, "web", "WEB_DIR") }

// built runs a Make target once, and returns the path that it wrote to.
func built(t *testing.T, target, pathVariable string) string {
	t.Helper()
	if builtPaths[target] == "" {
		path := filepath.Join(buildFolder, target)
		if output, err := exec.Command("make", "-C", "../..", target, pathVariable+"="+path).CombinedOutput(); err != nil {
			t.Fatalf("make %s: %v\n%s", target, err, output)
		}
		builtPaths[target] = path
	}
	return builtPaths[target]
}
