package art

import "offguard/levels"

// paintPierEdges gives a tile of water the beams, piles and shadow of any planks next to it.
func paintPierEdges(c canvas, l site, col, row int) {
	if tile := l.At(col, row); tile.Wall || tile.Floor != levels.Water {
		return
	}
	isPier := func(dx, dy int) bool { t := l.At(col+dx, row+dy); return !t.Wall && t.Floor == levels.Planks }
	c = c.onTile(col, row)
	if isPier(-1, 0) {
		c.rect(0, 0, 4, TileSize, shadowInk.faint(28))
		c.rect(0, 0, 1, TileSize, outlineInk.faint(70))
	}
	if isPier(1, 0) {
		c.rect(TileSize-1, 0, 1, TileSize, outlineInk.faint(70))
	}
	if isPier(0, 1) {
		c.rect(0, TileSize-1, TileSize, 1, outlineInk.faint(70))
	}
	if isPier(0, -1) {
		c.rect(0, 0, TileSize, 11, shadowInk.faint(26))
		c.rect(0, 0, TileSize, 6, shadowInk.faint(40))
		c.oval(4, 7, 8, 4, l.water.mix(0xffffff, 40))
		c.column(6, 0, 4, 9, darkWood.tone(-10))
		c.column(6, 7, 4, 2, moss.tone(-34))
		c.rect(0, 0, TileSize, 2, darkWood.tone(-22))
	}
}
