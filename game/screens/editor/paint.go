package editor

import (
	"image"
	"image/draw"
	"slices"

	"offguard/assets/art"
	"offguard/game/screens/view"
	"offguard/levels"
	"offguard/levels/geom"
)

var supplies = map[string]func() art.Sprite{"pebbles": art.Pebbles, "smoke": art.SmokeBomb, "stun": art.StunFlask}

// paint anchors what covers tiles at their top left, and anything else at its place.
func paint(l look) art.Sprite {
	switch l.class {
	case "player":
		return art.Character(art.Thief, art.Stand, art.Front, 0)
	case "guard":
		return art.Character(view.FigureOf(l.kind), art.Stand, art.Front, 0)
	case "door":
		if l.key != levels.NoKey && l.icon {
			return art.Padlock(l.key)
		}
		if l.kind == "true" || l.key != levels.NoKey {
			return art.Door(l.size, l.sideways, art.DoorShut)
		}
		return art.Door(l.size, l.sideways, art.DoorOpen)
	case "platform":
		return art.Deck(l.size.X, l.size.Y)
	case "loot":
		return art.Loot(levels.Keep)
	case "bell":
		return art.Bell(0)
	case "pickup":
		if sprite, ok := supplies[l.kind]; ok {
			return sprite()
		}
		if slices.Contains(levels.Valuables, l.kind) {
			return art.Valuable(l.kind)
		}
		return art.Key(max(l.key, levels.Brass))
	case "wall", "floor", "exit", "lamp", "prop", "hideout":
		return paintOnStage(l)
	}
	return paintIcon(l.class)
}

// paintOnStage puts a thing alone in a small level, since that is how package art paints scenery.
func paintOnStage(l look) art.Sprite {
	const wings = 3 // tiles round it
	tiles := image.Rectangle{Max: l.size}.Add(image.Pt(wings, wings))
	room, middle, away := tiles.Inset(-wings).Max, geom.Centre(wings, wings), geom.Centre(0, 0)
	stage := &levels.Level{Width: room.X, Height: room.Y, Tiles: make([]levels.Tile, room.X*room.Y), Loot: away, Exit: away}
	anchor := tiles.Min.Mul(art.TileSize)
	wall := func(y int) {
		for x := range room.X {
			stage.Tiles[y*room.X+x] = levels.Tile{Wall: true, Solid: true, Opaque: true}
		}
	}
	switch l.class {
	case "wall":
		wall(wings)
	case "floor":
		for i := range stage.Tiles {
			stage.Tiles[i].Floor = levels.Floor(slices.Index(levels.FloorNames, l.kind))
		}
	case "exit":
		stage.Exit = middle
	case "lamp":
		stage.Lamps, anchor = []levels.Lamp{{Pos: middle, Radius: geom.Tile}}, anchor.Add(image.Pt(art.TileSize/2, art.TileSize/2))
	default:
		stage.Props = []levels.Prop{{Kind: levels.PropKind(l.kind), Tiles: tiles}}
		if slices.Contains(hangings, l.kind) {
			wall(wings)
		}
	}
	furniture := art.Furniture(stage)
	if len(furniture) == 0 {
		return art.Sprite{Image: art.Ground(stage, tiles), Anchor: anchor}
	}
	canvas := image.NewRGBA(image.Rectangle{Max: room.Mul(art.TileSize)})
	stamp := func(s art.Sprite, at image.Point) {
		draw.Draw(canvas, s.Image.Rect.Add(at.Sub(s.Anchor)), s.Image, s.Image.Rect.Min, draw.Over)
	}
	for _, standing := range furniture {
		stamp(standing.Piece.Sprite(), standing.Foot)
	}
	for _, lamp := range stage.Lamps {
		flame, _ := art.FlameAt(stage, lamp)
		stamp(art.Flame(0), flame)
	}
	return art.Sprite{Image: canvas, Anchor: anchor}
}

// hangings are the props that show only on a wall.
var hangings = []string{"banner", "grate", "nets", "pans", "shield", "window"}
