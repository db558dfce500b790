package menu

import (
	"image"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
)

// lettering is the game's name. Its O is the thief's hood, with his eyes in it.
const lettering = `
	...ttt....ttttttt.ttttttt..wwwwww..www..www..wwwwww..wwwwwww..wwwwww..
	..ttttt...ttttttt.ttttttt.wwwwwwww.www..www.wwwwwwww.wwwwwwww.wwwwwww.
	.ttttttt..ttt.....ttt.....www...ww.www..www.www..www.www..www.www..www
	ttt...ttt.ttt.....ttt.....www......www..www.www..www.www..www.www..www
	tt.....tt.tttttt..tttttt..www......www..www.www..www.www..www.www..www
	tt.e.e.tt.tttttt..tttttt..www.wwww.www..www.wwwwwwww.wwwwwww..www..www
	tt.e.e.tt.ttt.....ttt.....www.wwww.www..www.wwwwwwww.wwwwww...www..www
	tt.....tt.ttt.....ttt.....www..www.www..www.www..www.www.www..www..www
	ttt...ttt.ttt.....ttt.....www..www.www..www.www..www.www..www.www..www
	ttttttttt.ttt.....ttt.....wwwwwwww.wwwwwwww.www..www.www..www.wwwwwww.
	.ttttttt..ttt.....ttt......wwwwww...wwwwww..www..www.www..www.wwwwww..`

// logo paints the lettering, lit from above, over its shadow.
var logo = sync.OnceValue(func() *ebiten.Image {
	tones := map[rune][4]uint32{
		't': {0xb5fff0, 0x4fd6c0, 0x35aca4, 0x17475c},
		'w': {0xffffff, 0xf2efe6, 0xc9c4cf, 0x3a4166},
		'e': {0xffe9b0, 0xffe9b0, 0xffd166},
	}
	rows := strings.Fields(lettering)
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)+1))
	for y, row := range rows {
		for x, letter := range row {
			if tone, inked := tones[letter]; inked {
				picture.Set(x, y, ui.Hex(tone[(y+5)/6]))
				if letter != 'e' {
					picture.Set(x, y+1, ui.Hex(tone[3]))
				}
			}
		}
	}
	return ebiten.NewImageFromImage(picture)
})

// drawLogo fits the lettering to a box, in whole pixels.
func drawLogo(c *ui.Canvas, box ui.Rect) {
	picture := logo()
	var options ebiten.DrawImageOptions
	zoom := float64(max(1, int(min(box.W/float64(picture.Bounds().Dx()), box.H/float64(picture.Bounds().Dy()))*c.Scale())))
	options.GeoM.Scale(zoom, zoom)
	options.GeoM.Translate(float64(int((box.X+4)*c.Scale())), float64(int(box.Y*c.Scale())))
	c.Image.DrawImage(picture, &options)
}
