package cli

import (
	"strings"
	"testing"
)

func TestTheSeedAndTheSizeChooseTheHeist(t *testing.T) {
	if out, err := outputOf(checkCommand(), "heist heist-3 --seed 9 --size small"); err != nil || out != "heist-9-small: ok\nheist-3: ok\n" {
		t.Errorf("check printed %q, %v", out, err)
	}
	byFlags, _ := outputOf(shareCommand(), "HEIST --seed 9 --size small --map")
	if byName, err := outputOf(shareCommand(), "heist-9-small --map"); err != nil || byName != byFlags {
		t.Errorf("the heist's name gives another map than its flags do: %v", err)
	}
	if _, err := outputOf(shareCommand(), "ferry --size large"); err == nil || !strings.Contains(err.Error(), "only for the level heist") {
		t.Errorf("a size for a mission gives %v", err)
	}
}
