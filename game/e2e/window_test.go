//go:build e2e

package e2e

import "testing"

func TestTheWindowPlays(t *testing.T) {
	playThrough(t, openWindow(t).during)
}
