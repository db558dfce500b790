package art_test

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"offguard/assets/art"
	"offguard/levels"
	"offguard/levels/geom"
)

func open(t *testing.T, name string) *levels.Level {
	t.Helper()
	level, err := levels.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestEveryFloorInEveryThemeLooksDifferent(t *testing.T) {
	for theme, name := range levels.ThemeNames {
		wantAllDifferent(t, name, len(levels.FloorNames), func(floor int) art.Sprite {
			tiles := slices.Repeat([]levels.Tile{{Floor: levels.Floor(floor)}}, 36)
			level := levels.Level{Width: 6, Height: 6, Tiles: tiles, Theme: levels.Theme(theme)}
			return art.Sprite{Image: art.Ground(&level, image.Rect(0, 0, 4, 4))}
		})
	}
}

func TestEveryThemeHasItsOwnWallsAndTreasureAndLampsThatNeverPassWhite(t *testing.T) {
	count := len(levels.ThemeNames)
	wantAllDifferent(t, "treasure", count, func(i int) art.Sprite { return art.Loot(levels.Theme(i)) })
	wantAllDifferent(t, "walls", count, func(i int) art.Sprite {
		return art.Sprite{Image: art.Ground(&levels.Level{Theme: levels.Theme(i)}, image.Rect(0, 0, 4, 4))}
	})
	for theme, name := range levels.ThemeNames {
		mood := art.MoodOf(&levels.Level{Theme: levels.Theme(theme)})
		if a, l := mood.Ambient, mood.Lamplight; a.R > 255-l.R || a.G > 255-l.G || a.B > 255-l.B {
			t.Errorf("%s: ambient %v and lamplight %v pass white", name, a, l)
		}
	}
}

func TestTheLootLooksLikeItsNameOrElseSuitsTheTheme(t *testing.T) {
	for treasure, want := range map[string]levels.Theme{"": levels.Keep, "bishop's Chalice": levels.Crypt, "ledger": levels.Snow} {
		if got := art.LootOf(&levels.Level{Theme: levels.Snow, Treasure: treasure}); got != want {
			t.Errorf("%q is drawn as the treasure of %v; want %v", treasure, got, want)
		}
	}
}

func TestKeysDifferInShapeAsWellAsColour(t *testing.T) {
	outlineOnly := func(s art.Sprite) art.Sprite {
		for pix := s.Image.Pix; len(pix) > 0; pix = pix[4:] {
			pix[0] = min(pix[0]/64, 1) // the outline is dark, and every metal is lighter
			pix[1], pix[2] = 0, 0
		}
		return s
	}
	wantAllDifferent(t, "keys", int(levels.Gold), func(i int) art.Sprite { return outlineOnly(art.Key(levels.Key(i + 1))) })
	wantAllDifferent(t, "locks", int(levels.Gold), func(i int) art.Sprite { return outlineOnly(art.Padlock(levels.Key(i + 1))) })
}

func TestAnEditChangesNoPixelOutsideItsChanges(t *testing.T) {
	before := open(t, "ferry")
	all := image.Rect(0, 0, before.Width, before.Height)
	painted := art.Ground(before, all)
	paintAt := func(p geom.Vec, tile levels.Tile) func(*levels.Level) {
		return func(l *levels.Level) { x, y := p.Cell(); l.Tiles[y*l.Width+x] = tile }
	}
	for name, edit := range map[string]func(*levels.Level){
		"a wall":       paintAt(before.Player, levels.Tile{Wall: true}),
		"a pool":       paintAt(before.Lamps[0].Pos, levels.Tile{Floor: levels.Water}),
		"no prop":      func(l *levels.Level) { l.Props = l.Props[1:] },
		"a moved lamp": func(l *levels.Level) { l.Lamps[0].Pos = l.Player },
		"moved loot":   func(l *levels.Level) { l.Loot = l.Player },
		"no ferry":     func(l *levels.Level) { l.Platforms = nil },
	} {
		after := *before
		after.Tiles, after.Lamps = slices.Clone(before.Tiles), slices.Clone(before.Lamps)
		edit(&after)
		patched := &image.RGBA{Pix: slices.Clone(painted.Pix), Stride: painted.Stride, Rect: painted.Rect}
		for _, tiles := range art.Changes(before, &after) {
			if all.In(tiles) {
				t.Errorf("%s changes the whole map", name)
			}
			paste(patched, art.Ground(&after, tiles))
		}
		if !reflect.DeepEqual(patched, art.Ground(&after, all)) {
			t.Errorf("%s changes more than is reported", name)
		}
	}
}
