package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/color"
	"image/png"
	"math"

	"offguard/game/commands/compare"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// atlas is the level, drawn for each side in three ways. Its lengths are in tiles.
type atlas struct {
	Width, Height int
	Dot           float64 // the radius of a marker
	Start, Prize  point
	Exit          point
	Runs          int // of each side, on this level
	Sides         [2]sideMaps
}

type sideMaps struct {
	Plain, Looked, Blind template.URL // pictures, with a pixel for each tile
	Watched, Unwatched   string       // percentages of the ground
	Catches              []point
}

type point struct{ X, Y, Title string }

func pointAt(v geom.Vec, title string) point {
	return point{fmt.Sprintf("%.2f", v.X.Tiles()), fmt.Sprintf("%.2f", v.Y.Tiles()), title}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

var (
	wall, furniture, water, ground = rgb(0x4a5280), rgb(0x333a60), rgb(0x12304f), rgb(0x171b31)
	blind                          = rgb(0x4fd6c0)
	// heat runs from a tile that was looked at once to the one that was looked at most. The page's legend has the same colours.
	heat = [...]color.RGBA{rgb(0x2b2150), rgb(0x7a2f78), rgb(0xd4565c), rgb(0xff9f43), rgb(0xfff1b8)}
)

func heatAt(share float64) color.RGBA {
	at := math.Sqrt(share) * float64(len(heat)-1) // so that a few sentries' tiles do not leave the rest dark
	i := min(int(at), len(heat)-2)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*(at-float64(i))) }
	return color.RGBA{mix(heat[i].R, heat[i+1].R), mix(heat[i].G, heat[i+1].G), mix(heat[i].B, heat[i+1].B), 255}
}

// picture draws a level. paint colours its open ground.
func picture(level *levels.Level, paint func(tile int) color.RGBA) (template.URL, error) {
	pixels := image.NewRGBA(image.Rect(0, 0, level.Width, level.Height))
	for i, tile := range level.Tiles {
		ink := furniture
		switch {
		case tile.Wall:
			ink = wall
		case !tile.Solid:
			ink = paint(i)
		case tile.Floor == levels.Water:
			ink = water
		}
		pixels.SetRGBA(i%level.Width, i/level.Width, ink)
	}
	var file bytes.Buffer
	err := png.Encode(&file, pixels)
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())), err
}

// reachable marks the tiles that a thief can get to.
func reachable(level *levels.Level) []bool {
	open := make([]bool, len(level.Tiles))
	for i, tile := range level.Tiles {
		open[i] = !tile.Solid
	}
	cutOff, _ := level.Unreachable()
	for _, p := range cutOff {
		open[p.Y*level.Width+p.X] = false
	}
	return open
}

func atlasOf(c *compare.Comparison) (a atlas, err error) {
	level := c.Map
	a = atlas{
		Width: level.Width, Height: level.Height, Dot: max(0.5, float64(max(level.Width, level.Height))/80),
		Start: pointAt(level.Player, "The thief starts here"), Prize: pointAt(level.Loot, "The prize"), Exit: pointAt(level.Exit, "The way out"),
	}
	shares, most := [2][]float64{}, 0.0
	for side, looks := range c.Looks {
		shares[side] = make([]float64, len(level.Tiles))
		for i, count := range looks.Tiles {
			shares[side][i] = float64(count) / float64(looks.Samples)
			most = max(most, shares[side][i])
		}
	}
	open := reachable(level)
	for side := range a.Sides {
		if a.Sides[side], err = mapsOf(level, open, shares[side], most); err != nil {
			return a, err
		}
		a.Runs = 0
		for i, run := range c.Runs[side] {
			if !run.OnMap {
				continue
			}
			if a.Runs++; run.Outcome == world.Lost {
				a.Sides[side].Catches = append(a.Sides[side].Catches, pointAt(run.End, fmt.Sprint("Seed ", c.First+uint64(i))))
			}
		}
	}
	return a, nil
}

// mapsOf is given the share of the time for which each tile was watched, and the greatest of either side's.
func mapsOf(level *levels.Level, open []bool, shares []float64, most float64) (m sideMaps, err error) {
	var tiles, unwatched, watched float64
	for i, share := range shares {
		if open[i] {
			if tiles, watched = tiles+1, watched+share; share == 0 {
				unwatched++
			}
		}
	}
	m.Watched, m.Unwatched = fmt.Sprintf("%.1f%%", 100*watched/max(1, tiles)), fmt.Sprintf("%.1f%%", 100*unwatched/max(1, tiles))
	for url, paint := range map[*template.URL]func(int) color.RGBA{
		&m.Plain: func(int) color.RGBA { return ground },
		&m.Looked: func(i int) color.RGBA {
			if shares[i] == 0 {
				return ground
			}
			return heatAt(shares[i] / most)
		},
		&m.Blind: func(i int) color.RGBA {
			if shares[i] == 0 && open[i] {
				return blind
			}
			return ground
		},
	} {
		if *url, err = picture(level, paint); err != nil {
			break
		}
	}
	return m, err
}
