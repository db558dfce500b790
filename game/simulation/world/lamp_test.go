package world

import (
	"testing"

	"offguard/levels"
	"offguard/levels/geom"
)

func TestLightIsTheSumOfEveryLampAllOverATown(t *testing.T) {
	level, err := levels.Crowd(100, 1)
	if err != nil {
		t.Fatal(err)
	}
	w := New(level, nil)
	for i := range level.Tiles {
		p, sum := geom.Centre(i%level.Width, i/level.Width), 0
		for _, lamp := range level.Lamps {
			sum += w.Lamps.LightFrom(lamp, p)
		}
		if got := w.Lamps.Light(p); got != min(sum, FullLight) {
			t.Fatalf("the light at %s is %d, and its lamps give %d", p, got, sum)
		}
	}
}
