package main

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"offguard/ai/random"
)

func rgb(c uint32) color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255} }

var inks = map[rune]uint32{
	'k': 0x2b2230, 'f': 0xf0c49a, 'h': 0xe3bd5a, 'b': 0x6e4630, 'w': 0xb98552, 'g': 0x2f6b45, 'l': 0x43895a, 's': 0x767c8c, 'S': 0xb4b9c4,
	'a': 0x59b3e6, 'r': 0xa8483c, 'R': 0xc9604a, 'p': 0xefe0bd, 'y': 0xffe27a,
	'0': 0xd9534f, '1': 0x4f7fd9, '2': 0xf2f2f2, '3': 0x9b6bd3, '4': 0xf29a3d, '5': 0x3fc1c9, '6': 0xe87fb0,
}

// Pictures have a letter for each pixel, and a space after each row. A tunic, t, takes its wearer's colour.
const (
	person  = "..hhh.. .hhhhh. hhhhhhh ..ffk.. ..fff.. .ttttt. fttttt. .ttttt. .ttttt. "
	beast   = "...........s.s.. ...........sss.. s..ssssssssyssk. ssssssssssssSSS. .ssssssssssSS... ...sSSSSSsss.... "
	timber  = "pwwwwwwwb pbbbbbbbb"
	fir     = ".....l..... ....llg.... ...lllgg... ..llllggg.. ...lllgg... ..llllggg.. .lllllgggg. ..llllggg.. .lllllgggg. llllllggggg ....bbb.... ....bbb...."
	well    = "...RRRRRRR... .RRRRRRRRRRR. rrrrrrrrrrrrr ..b...k...b.. ..b...k...b.. ..b..www..b.. .SSSSSSSSSSS. .SaaaaaaaaaS. .SSSSSSSSSSS. .sSssSssSsss. .sssSssSssSs."
	cottage = "....RRRRRRRRRss.... ...RRRRRRRRRRssR... ..RRRRRRRRRRRRRRR.. .RRrRRRrRRRrRRRrRR. rrrrrrrrrrrrrrrrrrr .bpppppppppppppppb. .bpyyppbbbbbppyypb. " +
		".bpyyppbwwwbppyypb. .bpppppbwwkbpppppb. .bsssssbwwwbsssssb."
)

var sprites = map[string]*ebiten.Image{}

// thing is a picture that stands on a point.
type thing struct {
	picture string
	walker
	zoom, lift float64
}

func (t thing) draw(screen *ebiten.Image) {
	if rows := strings.Fields(t.picture); sprites[t.picture] == nil {
		pixels := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
		for i, letter := range strings.Join(rows, "") {
			if letter != '.' {
				pixels.Set(i%len(rows[0]), i/len(rows[0]), rgb(inks[letter]))
			}
		}
		sprites[t.picture] = ebiten.NewImageFromImage(pixels)
	}
	var options ebiten.DrawImageOptions
	size := sprites[t.picture].Bounds().Size()
	options.GeoM.Translate(-float64(size.X/2), -float64(size.Y))
	options.GeoM.Scale(map[bool]float64{false: t.zoom, true: -t.zoom}[t.West], t.zoom)
	options.GeoM.Translate(float64(int(t.At.X)), float64(int(t.At.Y-t.lift)))
	screen.DrawImage(sprites[t.picture], &options)
}

func (v *villager) outline() image.Rectangle {
	return image.Rect(-4, -12, 4, 0).Add(image.Pt(int(v.Body.At.X), int(v.Body.At.Y)))
}

// things lists what a villager looks like now.
func (v *villager) things() []thing {
	legs := [...]string{"..b.b.. ..k.k..", ".b...b. .k...k."}[int(v.Body.Walked/3)%2]
	things := []thing{{strings.ReplaceAll(person, "t", string('0'+rune(v.Identity.ID))) + legs, v.Body, 1, 0}}
	switch beat := v.Now() / 12 % 2; {
	case v.Doing("Chop") != nil:
		things = append(things, thing{[...]string{"..........SS .........bSS ........b...", "........bbbS ...........S"}[beat], v.Body, 1, float64(6 - 3*beat)})
	case v.Doing("Drink") != nil:
		things = append(things, thing{"......aaa ......www ......www", v.Body, 1, float64(4 + beat)})
	case v.Board.Facts.Wolf.Value:
		things = append(things, thing{"y y y . y", v.Body, 1, 14})
	}
	if v.Laden {
		things = append(things, thing{timber, v.Body, 1, 11})
	}
	return things
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(rgb(0x7fb069))
	dice, fixed := random.New(7, 7), func(picture string, x, y, zoom float64) thing {
		return thing{picture, walker{At: point{x, y}}, zoom, 0}
	}
	for i := range 160 {
		fixed([...]string{"l.l .l.", "l", "l.l .l.", ".p. pyp .p.", "..l l.l"}[i%5], float64(dice.Below(width)), float64(dice.Below(height)), 1).draw(screen)
	}
	for _, way := range [...][2]string{{"woods", "well"}, {"well", "pile"}, {"well", "hall"}} {
		for w := (walker{At: places[way[0]]}); !w.step(places[way[1]], 4); {
			vector.FillRect(screen, float32(int(w.At.X)-6+dice.Below(3)), float32(int(w.At.Y)-5+dice.Below(3)), 10, 7, rgb(0xcdb582), false)
		}
	}
	things := []thing{fixed(cottage, places["hall"].X, places["hall"].Y, 3), fixed(well, places["well"].X, places["well"].Y+6, 2)}
	for i := range 26 {
		things = append(things, fixed(fir, float64(i%9*13+dice.Below(6)-i/9*5), float64(22+i/9*12+dice.Below(5)), 2))
	}
	for i := range min(g.Logs+3, 30) {
		things = append(things, thing{timber, walker{At: point{places["pile"].X - 9 + float64(i%3*9+i/3%2), places["pile"].Y}}, 1, float64(i / 3 * 2)})
	}
	for _, v := range g.agents.Members() {
		if !v.indoors() {
			things = append(things, v.things()...)
		}
	}
	for _, w := range g.Wolves {
		things = append(things, thing{beast + [...]string{"...s.s...s.s.... ...k.k...k.k....", "..s...s.s...s... ..k...k.k...k..."}[int(w.Body.Walked/4)%2], w.Body, 1, 0})
	}
	slices.SortStableFunc(things, func(a, b thing) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for _, t := range things {
		t.draw(screen)
	}
}
