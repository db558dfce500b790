package hud

import (
	"testing"

	"offguard/overlay/ui"
)

func TestNoPartCoversAnotherHoweverLittleThePanelsLeave(t *testing.T) {
	for _, screen := range []ui.Screen{{Width: 667, Height: 325, Touch: true}, {Width: 360, Height: 640, Touch: true}, {Width: 1280, Height: 720}} {
		for free := screen.Bounds(); free.W >= 140; free.W-- {
			l := Lay(screen, free, free == screen.Bounds())
			parts := map[string]ui.Rect{"vitals": l.vitals, "menu": l.Menu, "out": l.Zoom[0], "in": l.Zoom[1], "headline": l.headline}
			for name, box := range parts {
				if box != box.Inside(free) || box.W < 0 || box.W > free.W {
					t.Fatalf("in %v, the %s is at %v", free, name, box)
				}
				for other, its := range parts {
					if name < other && box.Overlaps(its) {
						t.Fatalf("in %v, the %s overlaps the %s", free, name, other)
					}
				}
			}
		}
	}
}
