package classroom

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"

	"offguard/assets/art"
	"offguard/game/lessons"
	"offguard/levels"
	"offguard/levels/geom"
)

var stageTiles = image.Rect(0, 0, lessons.Width, lessons.Height)

// dress makes a level of a set, for the game's own painters. Nothing stands where a scene walks.
func dress(set lessons.Set) *levels.Level {
	offstage := geom.Centre(-9, -9)
	l := &levels.Level{Width: lessons.Width + 1, Height: lessons.Height + 2, Loot: offstage, Exit: offstage}
	l.Tiles = make([]levels.Tile, l.Width*l.Height)
	pave := func(left, top, right, bottom int, tile levels.Tile) {
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				l.Tiles[y*l.Width+x] = tile
			}
		}
	}
	put := func(kind levels.PropKind, x, y, w, h int) {
		l.Props = append(l.Props, levels.Prop{Kind: kind, Tiles: image.Rect(x, y, x+w, y+h)})
	}
	wall, sconces := levels.Tile{Wall: true, Solid: true, Opaque: true}, []int{2, 6, 10}
	switch set {
	case lessons.Hall:
		put("carpet", 3, 2, 9, 3)
		put("banner", 4, 1, 1, 1)
		put("banner", 8, 1, 1, 1)
		put("shield", 0, 1, 1, 1)
		put("barrel", 0, 1, 1, 1)
	case lessons.Gatehouse:
		pave(lessons.GateColumn+1, 0, l.Width, l.Height, levels.Tile{Floor: levels.Grass})
		for _, y := range []int{3, 6} {
			pave(lessons.GateColumn, y, lessons.GateColumn+1, y+1, wall)
		}
		put("banner", 8, 1, 1, 1)
		put("barrel", 0, 1, 1, 1)
		put("straw", 1, 5, 2, 1)
		put("bush", 12, 5, 1, 1)
		put("flowers", 11, 1, 2, 1)
		sconces = []int{2, 7, 11}
	case lessons.Quay:
		pave(0, 0, l.Width, l.Height, levels.Tile{Floor: levels.Planks})
		pave(lessons.NearBank, 0, lessons.FarBank, l.Height, levels.Tile{Floor: levels.Water, Solid: true})
		dock := image.Rect(0, 2, lessons.RaftSize, 2+lessons.RaftSize)
		l.Platforms = []levels.Platform{{Docks: [2]image.Rectangle{
			dock.Add(image.Pt(lessons.NearBank, 0)), dock.Add(image.Pt(lessons.FarBank-lessons.RaftSize, 0)),
		}}}
		put("nets", 0, 1, 1, 1)
		put("barrel", 0, 5, 1, 1)
		put("rope", 12, 5, 1, 1)
		sconces = []int{1, 11}
	}
	pave(0, 0, l.Width, 1, wall)
	for _, x := range sconces {
		l.Lamps = append(l.Lamps, levels.Lamp{Pos: geom.Centre(x, 1), Radius: 6 * geom.Tile})
	}
	return l
}

// paintSet paints a level's floor and furniture by lamplight, brighter than in the game so that every corner can be read.
func paintSet(l *levels.Level) *image.RGBA {
	picture, furniture := art.Ground(l, stageTiles), art.Furniture(l)
	slices.SortStableFunc(furniture, func(a, b art.Standing) int { return cmp.Compare(a.Foot.Y, b.Foot.Y) })
	for _, standing := range furniture {
		sprite := standing.Piece.Sprite()
		draw.Draw(picture, sprite.Image.Rect.Add(standing.Foot.Sub(sprite.Anchor)), sprite.Image, sprite.Image.Rect.Min, draw.Over)
	}
	mood := art.MoodOf(l)
	ambient := [3]uint8{mood.Ambient.R, mood.Ambient.G, mood.Ambient.B}
	lamplight := [3]uint8{mood.Lamplight.R, mood.Lamplight.G, mood.Lamplight.B}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			light := 0.06
			for _, lamp := range l.Lamps {
				away := math.Hypot(float64(x)/art.TileSize-lamp.Pos.X.Tiles(), float64(y)/art.TileSize-lamp.Pos.Y.Tiles())
				light += 0.75 * math.Pow(max(0, 1-away/lamp.Radius.Tiles()), 2)
			}
			for i, value := range picture.Pix[picture.PixOffset(x, y):][:3] {
				picture.Pix[picture.PixOffset(x, y)+i] = uint8(float64(value) * min(1, (float64(ambient[i])+float64(lamplight[i])*min(1, light))/255))
			}
		}
	}
	return picture
}
