package ui

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"
)

func TestAnAtlasKeepsItsPicturesApartAndOnTheirSheets(t *testing.T) {
	side := rapid.OneOf(rapid.IntRange(1, 130), rapid.IntRange(495, 505))
	rapid.Check(t, func(t *rapid.T) {
		var atlas Atlas
		var parts []Part
		for range 8 {
			size := image.Pt(side.Draw(t, "width"), side.Draw(t, "height"))
			part := atlas.Add(image.NewRGBA(image.Rectangle{Max: size}.Sub(image.Pt(3, 3))))
			if part.Rect.Size() != size || !part.Rect.In(part.Sheet.Bounds()) {
				t.Fatalf("%v was put at %v of %v", size, part.Rect, part.Sheet.Bounds())
			}
			for _, other := range parts {
				if other.Sheet == part.Sheet && other.Rect.Inset(-1).Overlaps(part.Rect) {
					t.Fatalf("%v touches %v", part.Rect, other.Rect)
				}
			}
			parts = append(parts, part)
		}
		atlas.Free()
	})
}

func TestOnlyBatchedLeavesAnythingUnpainted(t *testing.T) {
	var c Canvas
	c.Begin(ebiten.NewImage(1280, 720))
	box := Box(10, 10, 80, 20)
	for name, draw := range map[string]func(){
		"text":    func() { c.Text("Halt", box.Centre(), Bold(12), Red) },
		"fill":    func() { c.Fill(box, Red) },
		"rounded": func() { c.Rounded(box, 4, Red) },
		"mark":    func() { c.Mark(Tick, box.Centre(), 9, Red) },
		"turned":  func() { c.Turned(Dart, box.Centre(), 9, -2, Red) },
		"line":    func() { c.Line(Pt(0, 0), box.Centre(), 2, Red) },
		"sprite":  func() { c.Sprite(ebiten.NewImage(2, 2), box.Centre(), 2) },
	} {
		if draw(); len(c.batch.indices) > 0 {
			t.Errorf("%s waits", name)
		}
		c.Batched(func() {
			if c.Batched(draw); len(c.batch.indices) == 0 {
				t.Errorf("%s does not wait for the outer batch", name)
			}
		})
		if len(c.batch.indices) > 0 {
			t.Errorf("%s waits after its batch", name)
		}
	}
}

func TestALineIsAsWideAsItsPartsAndCostsNothingToMeasureAgain(t *testing.T) {
	var c Canvas
	c.Begin(ebiten.NewImage(1280, 720))
	font := Regular(14)
	if whole, parts := c.Measure("Zoë\t→ 門", font), c.Measure("Zoë ", font)+c.Measure("→ 門", font); whole != parts || whole < 40 {
		t.Errorf("the line is %v wide, and its parts %v", whole, parts)
	}
	if allocations := testing.AllocsPerRun(3, func() { c.Measure("Zoë 123", font) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
