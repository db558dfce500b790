package view

import (
	"testing"

	"offguard/levels"
)

func TestEveryKindOfGuardHasACostume(t *testing.T) {
	for _, kind := range levels.GuardKinds {
		if costumes[kind].height == 0 {
			t.Errorf("the %s has no row in costumes", kind)
		}
	}
}
