package heist_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/heist"
)

var seeds = flag.Uint64("seeds", 6, "how many heists of each size to check")

var sizes = []heist.Size{heist.Small, heist.Medium, heist.Large}

func open(t testing.TB, h heist.Heist) *levels.Level {
	t.Helper()
	level, err := levels.Open(h.String())
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func tileOf(p geom.Vec) image.Point { return image.Pt(p.Cell()) }

// walk returns how many steps each tile is from a place, without going through the doors that are shut.
func walk(l *levels.Level, from geom.Vec, shut func(levels.Door) bool) func(geom.Vec) (steps int, reached bool) {
	far, index := make([]int, len(l.Tiles)), func(p image.Point) int { return p.Y*l.Width + p.X }
	for _, door := range l.Doors {
		for p := range levels.TilesIn(door.Tiles) {
			if shut(door) {
				far[index(p)] = -1
			}
		}
	}
	far[index(tileOf(from))] = 1
	for queue := []image.Point{tileOf(from)}; len(queue) > 0; queue = queue[1:] {
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if next := queue[0].Add(step); !l.At(next.X, next.Y).Solid && far[index(next)] == 0 {
				far[index(next)], queue = far[index(queue[0])]+1, append(queue, next)
			}
		}
	}
	return func(p geom.Vec) (int, bool) { return far[index(tileOf(p))] - 1, far[index(tileOf(p))] > 0 }
}

// rob collects keys from a place until the loot and the exit can be reached, and returns how many it took, or -1.
func rob(l *levels.Level, from geom.Vec, shut func(levels.Door) bool) int {
	held := []levels.Key{levels.NoKey}
	for {
		to := walk(l, from, func(d levels.Door) bool { return shut(d) || !slices.Contains(held, d.Lock) })
		reached := func(p geom.Vec) bool { _, ok := to(p); return ok }
		if reached(l.Loot) && reached(l.Exit) {
			return len(held) - 1
		}
		had := len(held)
		take := func(key levels.Key, at geom.Vec) {
			if !slices.Contains(held, key) && reached(at) {
				held = append(held, key)
			}
		}
		for _, p := range l.Pickups {
			take(p.Key, p.Pos)
		}
		for _, g := range l.Guards {
			take(g.Key, g.Pos)
		}
		if len(held) == had {
			return -1
		}
	}
}

func never(levels.Door) bool    { return false }
func locked(d levels.Door) bool { return d.Lock != levels.NoKey }

// promises are what holds of every heist. Each returns what is wrong, if anything is.
var promises = []func(*levels.Level, heist.Size) string{
	func(l *levels.Level, _ heist.Size) string {
		if ground, _ := l.Unreachable(); len(ground)+len(l.Warnings()) > 0 {
			return fmt.Sprint("it has warnings ", l.Warnings(), " or ground that is cut off ", ground)
		}
		return ""
	},
	func(l *levels.Level, size heist.Size) string {
		if got, want := rob(l, l.Player, never), map[heist.Size]int{heist.Small: 1, heist.Medium: 2, heist.Large: 4}[size]; got != want {
			return fmt.Sprintf("it takes %d keys, not %d", got, want)
		}
		return ""
	},
	func(l *levels.Level, _ heist.Size) string {
		for _, door := range l.Doors {
			if rob(l, l.Player, func(d levels.Door) bool { return d == door }) < 0 {
				return fmt.Sprint("the only way is through the door at ", door.Tiles)
			}
		}
		return ""
	},
	func(l *levels.Level, _ heist.Size) string {
		for _, p := range l.Pickups {
			if p.Key != levels.NoKey && rob(l, p.Pos, never) < 0 {
				return fmt.Sprint("a thief who slips in to ", tileOf(p.Pos), " is locked in")
			}
		}
		return ""
	},
	func(l *levels.Level, _ heist.Size) string {
		for _, g := range l.Guards {
			to := walk(l, g.Pos, locked)
			if slices.ContainsFunc(g.Route, func(p geom.Vec) bool { _, reached := to(p); return !reached }) {
				return fmt.Sprint("the beat from ", tileOf(g.Pos), " goes through a lock")
			}
			if g.Pos.Within(l.Player, 8*geom.Tile) {
				return fmt.Sprint("a guard starts beside the thief, at ", tileOf(g.Pos))
			}
		}
		return ""
	},
	func(l *levels.Level, size heist.Size) string {
		kinds := map[string]bool{}
		for _, g := range l.Guards {
			kinds[g.Kind] = true
		}
		if len(kinds) < map[heist.Size]int{heist.Small: 4, heist.Medium: 5, heist.Large: 6}[size] {
			return fmt.Sprint("its kinds are only ", kinds)
		}
		return ""
	},
	func(l *levels.Level, _ heist.Size) string {
		valuables := slices.DeleteFunc(slices.Clone(l.Pickups), func(p levels.Pickup) bool { return p.Valuable == "" })
		if len(valuables) < 2 || len(l.Hideouts) < len(l.Areas) {
			return fmt.Sprintf("it has %d valuables, and %d hiding places in %d rooms", len(valuables), len(l.Hideouts), len(l.Areas))
		}
		return ""
	},
}

func TestEveryHeistKeepsItsPromises(t *testing.T) {
	themes := map[levels.Theme]bool{}
	for _, size := range sizes {
		for seed := range *seeds {
			h := heist.Heist{Seed: seed + 1, Size: size}
			level := open(t, h)
			themes[level.Theme] = true
			for _, promise := range promises {
				if broken := promise(level, size); broken != "" {
					t.Errorf("%s: %s", h, broken)
				}
			}
		}
	}
	if len(themes) != len(levels.ThemeNames) {
		t.Errorf("the themes are %v", themes)
	}
}

// Links, and the best scores that are kept by a heist's name, count on this. make platforms runs it on each platform.
func TestASeedGivesTheMapThatItAlwaysHas(t *testing.T) {
	all := sha256.New()
	for seed := range uint64(6) {
		all.Write(open(t, heist.Heist{Seed: 20270101 + seed, Size: sizes[seed%3]}).TMX())
	}
	if got, want := fmt.Sprintf("%x", all.Sum(nil)[:8]), "f2a347ad3c29413a"; got != want {
		t.Errorf("the maps' digest is %s, and was %s", got, want)
	}
}

func TestAHeistIsAnOrdinaryMapThatKnowsWhenItHasBeenChanged(t *testing.T) {
	level := open(t, heist.Heist{Seed: 7, Size: heist.Small})
	copied, err := levels.Parse(level.Name, level.TMX())
	if err != nil || !reflect.DeepEqual(copied, level) || !copied.IsShipped() {
		t.Fatalf("its file is not read back as the heist: %v", err)
	}
	edited, _, err := level.Edited(levels.Edit{Op: levels.DeleteObject, ID: level.Guards[0].Object})
	if err != nil || edited.IsShipped() {
		t.Errorf("without a guard it still counts as the heist: %v", err)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"heist": "heist-1", "Heist-7": "heist-7", "heist-7-medium": "heist-7", "HEIST-0-Large": "heist-0-large",
		"heist-18446744073709551615-small": "heist-18446744073709551615-small",
		"heist-":                           "", "heist-x": "", "heist-7-huge": "", "heist-7.tmx": "", "heist-7-small-2": "", "heists": "", "heist--7": "",
	} {
		if h, ok := heist.Parse(name); ok != (want != "") || ok && h.String() != want {
			t.Errorf("%s is read as %s, %t", name, h, ok)
		}
	}
	var size heist.Size
	if err := size.UnmarshalText([]byte("huge")); err == nil || !strings.Contains(err.Error(), "small, medium and large") {
		t.Errorf("a size of huge gives %v", err)
	}
}

func TestADaysHeistIsTheSameInEveryTimeZone(t *testing.T) {
	moment := time.Date(2027, 1, 4, 23, 30, 0, 0, time.UTC)
	h := heist.Heist{Seed: heist.SeedOn(moment.In(time.FixedZone("east", 9*3600)))}
	if day, dated := h.Day(); h.Seed != 20270104 || !dated || day.YearDay() != 4 {
		t.Errorf("its seed is %d, of %v", h.Seed, day)
	}
	if _, dated := (heist.Heist{Seed: 20271304}).Day(); dated {
		t.Error("there is a thirteenth month")
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, size := range sizes {
		b.Run(size.String(), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				open(b, heist.Heist{Seed: seed, Size: size})
			}
		})
	}
}
