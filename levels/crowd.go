package levels

import (
	"fmt"
	"image"
	"strconv"

	"offguard/ai/random"
	"offguard/levels/tiled"
)

// The level that grows with its number of guards.
const (
	CrowdName = "crowd"
	MaxCrowd  = 20_000
)

const usualCrowd = 100

// Crowd returns a town of districts, each with the same number of guards, and as many as it takes. The thief
// starts in the middle. Cats and false alarms keep the far districts as busy as he keeps his own.
func Crowd(guards int, seed uint64) (*Level, error) {
	if guards < 0 || guards > MaxCrowd {
		return nil, fmt.Errorf("%d guards were asked for; the crowd takes 0 to %d", guards, MaxCrowd)
	}
	count, across := max(4, 1+(guards+len(watch)-1)/len(watch)), 2
	for across*across < count {
		across++
	}
	down := (count + across - 1) / across
	t := town{tiled.NewSketch(across*districtSide+1, down*districtSide+1), random.New(seed, 0)}
	home, vault := image.Pt(across/2, down/2), image.Pt(max(0, across/2-2), max(0, down/2-2))
	for at := range TilesIn(image.Rect(0, 0, across, down)) {
		plan := districts[t.dice.Below(len(districts))]
		if at == home {
			plan = thiefsDistrict
		}
		if open := t.lay(plan, at.Mul(districtSide)); at != home {
			t.man(open, min(guards, len(watch)))
			guards -= min(guards, len(watch))
			t.enliven(open, at, at == vault)
		}
	}
	return drawn(t.Sketch, CrowdName)
}

// watch is the guards of one district.
var watch = [...]string{"swordsman", "archer", "swordsman", "hound", "swordsman", "captain", "swordsman", "archer"}

// town is a crowd's map, while it is being drawn.
type town struct {
	*tiled.Sketch
	dice random.Stream
}

// lay draws a district, and returns its bare ground.
func (t *town) lay(plan district, corner image.Point) (open []image.Point) {
	if plan.floor != "" {
		t.Cover("floor", "", image.Rect(1, 1, districtSide, districtSide).Add(corner), "kind", plan.floor)
	}
	for p := range TilesIn(image.Rect(0, 0, districtSide, districtSide)) {
		tile, sign := corner.Add(p), plan.rows[p.Y][p.X]
		if sign == '#' || tile.X == 0 || tile.Y == 0 {
			continue
		}
		t.Open(tile)
		if thing, known := signs[sign]; known {
			t.Mark(thing[0], tile, thing[1:]...)
		} else if sign == '.' {
			open = append(open, tile)
		}
	}
	return open
}

// man gives a district its guards. Most have a beat from one corner of it to another.
func (t *town) man(open []image.Point, guards int) {
	for i, kind := range watch[:guards] {
		// Each starts in a band of his own, so that no two share a tile.
		band := len(open) / len(watch)
		beat := []image.Point{open[i*band+t.dice.Below(band)], open[t.dice.Below(len(open))], open[t.dice.Below(len(open))]}
		if kind == "captain" {
			t.Mark("guard", beat[0], "kind", kind, "facing", strconv.Itoa(90*t.dice.Below(4)))
		} else {
			t.Mark("guard", beat[0], "kind", kind, "route", strconv.Itoa(t.Add("route", tiled.Polygon, beat)))
		}
	}
}

func (t *town) enliven(open []image.Point, district image.Point, hasLoot bool) {
	anywhere := func() image.Point { return open[t.dice.Below(len(open))] }
	if district.X%4 == 1 && district.Y%4 == 1 {
		t.Mark("racket", anywhere(), "every", strconv.Itoa(t.dice.Between(70, 110)), "alarm", "true")
		t.Mark("bell", anywhere())
	} else {
		t.Mark("racket", anywhere(), "every", strconv.Itoa(t.dice.Between(16, 32)))
	}
	if hasLoot {
		t.Mark("loot", anywhere())
	}
}
