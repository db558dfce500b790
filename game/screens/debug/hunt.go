package debug

import (
	"fmt"

	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/levels/geom"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// drawHunt paints the search that a guard shares: where the thief may be, what
// has been looked at, and the place that each searcher has taken as his.
func drawHunt(c *ui.Canvas, camera *view.Camera, hunt *guard.Hunt) {
	tile, ink := camera.TileSize(), view.ModeColor(guard.Search)
	for lead := range hunt.Leads() {
		switch at := camera.Point(geom.Centre(lead.Tile.X, lead.Tile.Y)); {
		case !camera.Free.Inset(-tile).Contains(at):
		case lead.Cleared:
			c.Mark(ui.Tick, at, 7, ui.Fade(ui.Green, 0.7))
		default:
			nearness := 1 - float64(lead.Steps)/float64(hunt.Steps+1)
			c.Fill(ui.Around(at, tile-2, tile-2), ui.Fade(ink, 0.15+0.25*nearness))
			c.Mark(ui.Ring, at, 7, ui.Fade(ui.Bright, 0.7))
		}
	}
	for _, claim := range hunt.Claims {
		if claim.Guard != 0 {
			c.Mark(ui.Diamond, camera.Point(claim.Pos), 22, ink)
			c.Centred(fmt.Sprint(int(claim.Guard)), camera.Point(claim.Pos), look.Heavy, ui.Night)
		}
	}
}
