package editor

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/levels/tiled"
	"offguard/overlay/ui"
)

// drawProposal shows what the tool in hand would do, in red if it would be refused or would destroy.
func (e *Editor) drawProposal(c *ui.Canvas, p sandbox.Proposal) {
	level, ink := cmp.Or(p.Level(), e.run.Level()), ui.Teal
	if p.Err != nil || e.box.Tool() == sandbox.Erase {
		ink = ui.Red
	}
	if e.box.Tool() != sandbox.Select && p.Object == nil {
		tile := e.box.Tile()
		c.Outline(e.tiles(image.Rectangle{tile, tile.Add(image.Pt(1, 1))}), 2, ink)
	}
	for _, tile := range p.Tiles {
		box := e.tiles(image.Rectangle{tile, tile.Add(image.Pt(1, 1))})
		if !box.Overlaps(c.Bounds()) {
			continue
		}
		if tool := e.box.Tool(); tool.Paints && tool != sandbox.Erase {
			e.pictures.draw(c, e.lookOf(e.box.Kind().Sample), ui.Pt(box.X, box.Y), box.W, 0.75)
		}
		c.Fill(box, ui.Fade(ink, 0.25))
	}
	for _, id := range p.Doomed {
		o, _ := e.run.Level().Object(id)
		e.highlight(c, e.run.Level(), o, ui.Red)
		c.Mark(ui.Cross, e.point(o.Points[0]), 14, ui.Red)
	}
	if refusal, ok := errors.AsType[*sandbox.Refusal](p.Err); ok && (p.Object == nil || p.Object.ID != refusal.Object) {
		if o, ok := level.Object(refusal.Object); ok {
			e.highlight(c, level, o, ui.Red)
		}
	}
	if p.Object != nil {
		e.drawReach(c, level, *p.Object)
		e.drawGhost(c, level, *p.Object, 0.75)
		e.highlight(c, level, *p.Object, ink)
	}
}

// drawGhost paints an object of a level translucently, where and as large as it would be.
func (e *Editor) drawGhost(c *ui.Canvas, level *levels.Level, o levels.Object, alpha float64) {
	const largest = 16 // tiles each way; a picture of more is slow to paint and to keep
	look, at, tiles := e.lookOf(o), e.point(o.Centre()), sandbox.Footprint(level, o)
	switch look.class {
	case "route", "area", "hint", "":
		return
	case "platform":
		i := slices.IndexFunc(level.Platforms, func(p levels.Platform) bool { return p.Object == o.ID })
		if i < 0 {
			return
		}
		tiles = level.Platforms[i].Docks[0]
		fallthrough
	case "prop", "hideout", "door", "exit":
		look.size, at = tiles.Size(), e.point(tiled.Point{X: float64(tiles.Min.X), Y: float64(tiles.Min.Y)})
		look.sideways = slices.ContainsFunc(level.Doors, func(d levels.Door) bool { return d.Object == o.ID && d.Sideways })
	}
	if max(look.size.X, look.size.Y) <= largest {
		e.pictures.draw(c, look, at, e.camera.TileSize(), alpha)
	}
}
