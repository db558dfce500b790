//go:build amd64 || arm64

package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A process can open the device only once, so the test runs itself again, with no sound server and no cards.
func TestAMissingDeviceIsNoticedWithoutAWordOnStandardError(t *testing.T) {
	const child = "OFFGUARD_TEST_NO_DEVICE"
	if os.Getenv(child) != "" {
		if connect(newMixer()) == nil {
			t.Error("a device opened")
		}
		return
	}
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1", "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(t.TempDir(), "none"))
	var stderr strings.Builder
	cmd.Stderr = &stderr
	if out, err := cmd.Output(); err != nil || stderr.Len() > 0 {
		t.Errorf("%v\n%s%s", err, out, &stderr)
	}
}
