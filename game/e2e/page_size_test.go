//go:build e2e

package e2e

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// One call of reflect's MethodByName, or one heavy import, would add more than this leaves to spare.
func TestTheDownloadStaysSmall(t *testing.T) {
	const most = 5_500_000
	packed, err := exec.Command("gzip", "-9", "--stdout", filepath.Join(builtSite(t), wasmFile)).Output()
	if err != nil || len(packed) > most {
		t.Errorf("gzipped, it is %d bytes (%v); see docs/performance.md#the-download", len(packed), err)
	}
}
