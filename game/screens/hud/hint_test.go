package hud

import (
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestALockSaysWhereItsKeyIsOnlyUntilHeHasIt(t *testing.T) {
	level, err := levels.Open("heist-1-small")
	if err != nil {
		t.Fatal(err)
	}
	w, byLock := world.New(level, &trace.Log{}), level.Hints[len(level.Hints)-1]
	w.Bodies[world.ThiefBody].Pos = geom.Centre(byLock.Tiles.Min.X, byLock.Tiles.Min.Y)
	for keys, want := range map[world.Keys]string{0: byLock.Text, ^world.Keys(0): ""} {
		var advice Advice
		w.Thief.Keys = keys
		if advice.Follow(w); advice.hint.Text != want {
			t.Errorf("with the keys %b he is told %q", keys, advice.hint.Text)
		}
	}
}
