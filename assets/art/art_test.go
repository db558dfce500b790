package art_test

import (
	"fmt"
	"image"
	"image/draw"
	"reflect"
	"slices"
	"testing"

	"offguard/assets/art"
	"offguard/levels"
	"offguard/levels/geom"
)

var (
	figures = []art.Figure{art.Thief, art.Swordsman, art.Archer, art.Captain, art.Hound, art.Sleeper, art.Coward, art.Partner, art.Lookout}
	sides   = []art.Side{art.Front, art.Back, art.Left, art.Right}
)

// silhouette returns a sprite's painted pixels, measured from its anchor.
func silhouette(s art.Sprite) map[image.Point]bool {
	pixels := map[image.Point]bool{}
	for y := range s.Image.Rect.Dy() {
		for x := range s.Image.Rect.Dx() {
			if s.Image.RGBAAt(x, y).A > 0 {
				pixels[image.Pt(x, y).Sub(s.Anchor)] = true
			}
		}
	}
	return pixels
}

func wantAllDifferent(t *testing.T, what string, count int, picture func(int) art.Sprite) {
	t.Helper()
	for i := range count {
		if len(silhouette(picture(i))) == 0 {
			t.Errorf("%s: picture %d is empty", what, i)
		}
		for j := range i {
			if reflect.DeepEqual(picture(i), picture(j)) {
				t.Errorf("%s: pictures %d and %d are the same", what, j, i)
			}
		}
	}
}

func paste(whole, part *image.RGBA) { draw.Draw(whole, part.Rect, part, part.Rect.Min, draw.Src) }

func TestAMapPaintedInChunksEqualsTheWhole(t *testing.T) {
	const chunk = 7
	for theme, name := range levels.ThemeNames {
		level := new(*open(t, [...]string{"courtyard", "ferry"}[theme%2]))
		level.Theme = levels.Theme(theme)
		tiles := level.Bounds().Inset(-8)
		whole := art.Ground(level, tiles)
		pieced := image.NewRGBA(whole.Rect)
		for y := tiles.Min.Y; y < tiles.Max.Y; y += chunk {
			for x := tiles.Min.X; x < tiles.Max.X; x += chunk {
				paste(pieced, art.Ground(level, image.Rect(x, y, x+chunk, y+chunk)))
			}
		}
		if !reflect.DeepEqual(whole, pieced) {
			t.Errorf("%s has seams", name)
		}
	}
}

func TestEveryKindOfPropShowsAtAnySize(t *testing.T) {
	room := image.Rect(0, 0, 6, 6)
	level := levels.Level{Width: 6, Height: 6, Tiles: make([]levels.Tile, 36), Loot: geom.Centre(5, 5), Exit: geom.Centre(5, 5)}
	bare := art.Ground(&level, room)
	for kind, bulk := range levels.PropBulks {
		for _, tiles := range []image.Rectangle{image.Rect(0, 1, 1, 2), image.Rect(0, 1, 4, 3), image.Rect(0, 1, 1, 4)} {
			level.Props = []levels.Prop{{Kind: kind, Tiles: tiles}}
			if reflect.DeepEqual(art.Ground(&level, room), bare) {
				t.Errorf("a %s on %v leaves no mark on the ground", kind, tiles)
			}
			pieces := art.Furniture(&level)
			if stands := len(pieces) > 0 && len(silhouette(pieces[0].Piece.Sprite())) > 0; stands != (bulk != levels.Flat) {
				t.Errorf("a %s on %v has bulk %d and %d standing pieces", kind, tiles, bulk, len(pieces))
			}
		}
	}
}

func TestEveryPoseAndEveryStepHasItsOwnPicture(t *testing.T) {
	for _, f := range figures {
		for _, s := range sides {
			who := fmt.Sprintf("figure %d, side %d", f, s)
			wantAllDifferent(t, who+", poses", int(art.Fallen)+1, func(p int) art.Sprite { return art.Character(f, art.Pose(p), s, 0) })
			if f != art.Hound {
				wantAllDifferent(t, who+", poses of men", int(art.Point)+1, func(p int) art.Sprite { return art.Character(f, art.Pose(p), s, 0) })
			}
			for _, p := range []art.Pose{art.Walk, art.Sneak} {
				wantAllDifferent(t, who+", steps", art.WalkFrames, func(i int) art.Sprite { return art.Character(f, p, s, i-1) })
			}
		}
	}
}

func TestKindsOfGuardDifferInSilhouette(t *testing.T) {
	const mostShared = 80 // percent of the pixels that either covers
	guards := figures[1:]
	for _, s := range sides {
		for i, f := range guards {
			for _, other := range guards[:i] {
				a, b := silhouette(art.Character(f, art.Stand, s, 0)), silhouette(art.Character(other, art.Stand, s, 0))
				both := 0
				for p := range a {
					if b[p] {
						both++
					}
				}
				if shared := 100 * both / (len(a) + len(b) - both); shared > mostShared {
					t.Errorf("from side %d, figures %d and %d share %d%% of their outline", s, other, f, shared)
				}
			}
		}
	}
}

func TestEveryStateOfAThingHasItsOwnPicture(t *testing.T) {
	armed := slices.DeleteFunc(slices.Clone(figures), func(f art.Figure) bool { return f == art.Hound })
	wantAllDifferent(t, "weapons", len(armed), func(i int) art.Sprite { return art.Weapon(armed[i]) })
	wantAllDifferent(t, "missiles", 3, func(i int) art.Sprite { return []art.Sprite{art.Bolt(), art.SmokeBomb(), art.Pebble()}[i] })
	wantAllDifferent(t, "smoke", 4, art.Puff)
	wantAllDifferent(t, "winch", art.WinchFrames, art.Winch)
	wantAllDifferent(t, "bell", 3, func(i int) art.Sprite { return art.Bell(i - 1) })
	for _, door := range []levels.Door{{Tiles: image.Rect(3, 3, 4, 4)}, {Tiles: image.Rect(3, 3, 4, 5), Sideways: true}} {
		wantAllDifferent(t, "door", 3, func(i int) art.Sprite { return art.Door(door.Tiles.Size(), door.Sideways, art.DoorState(i)) })
	}
}

func TestADeckCoversItsTiles(t *testing.T) {
	deck := silhouette(art.Deck(4, 3))
	for y := range 3 * art.TileSize {
		for x := range 4 * art.TileSize {
			if !deck[image.Pt(x, y)] {
				t.Fatalf("the deck has a hole at %d,%d", x, y)
			}
		}
	}
}
