package editor

import (
	"cmp"
	"image"
	"strings"

	"offguard/assets/art"
	"offguard/overlay/ui"
)

var iconInks = map[rune]ui.Color{
	'#': ui.Night, 'w': ui.Bright, 'm': ui.Muted, 'f': ui.Faint, 'g': ui.Gold, 'a': ui.Amber, 'r': ui.Red, 't': ui.Teal,
}

// icons are the pictures of what the game itself never draws, by class.
var icons = map[string]string{
	"select": `
		##.........
		#w#........
		#ww#.......
		#www#......
		#wwww#.....
		#wwwww#....
		#wwwwww#...
		#wwwwwww#..
		#wwwwwwmm#.
		#wwwwm#####
		#wm#wm#....
		#m#.#wm#...
		##..#wm#...
		.....##....`,
	"erase": `
		.........###...
		........#rrr#..
		.......#rrrrr#.
		......#rrrrrrr#
		.....#rrrrrrrr#
		....#wrrrrrrr#.
		...#wwwrrrrr#..
		..#wwwwwrrr#...
		.#wwwwwwwr#....
		.#mwwwwww#.....
		..#mwwww#......
		...#mmm#.......
		....###ffff.ff.`,
	"route": `
		..........ggg..
		.ggg.....gg#gg.
		gg#ggaaaag###g.
		g###g....gg#gg.
		gg#gg.....ggg..
		.ggg.......a...
		..a........a...
		..a......aaaaa.
		..a.......aaa..
		.ggg.......a...
		gg#gg.....ggg..
		g###gaaaagg#gg.
		gg#gg....g###g.
		.ggg.....gg#gg.
		..........ggg..`,
	"cover": `
		###########
		#wwwwwmmmm#
		#wttttfffm#
		#wttttfffm#
		#wttttfffm#
		#wffftttfm#
		#wffftttfm#
		.#wfftttm#.
		.#wffttfm#.
		..#wftfm#..
		...#wmm#...
		....###....`,
	"racket": `
		.#.....#......
		#a#...#a#...w.
		#aa###aa#....w
		#aaaaaaa#.w..w
		#a#aaa#a#..w.w
		#aaaaaaa#..w.w
		#aaa#aaa#.w..w
		#aa#r#aa#....w
		.#aa#aa#....w.
		..#####.......`,
	"area": `
		mm.mm.mm.mm.mm
		m............m
		......ww......
		m....wwww....m
		m....w..w....m
		....ww..ww....
		m...wwwwww...m
		m..ww....ww..m
		...ww....ww...
		m............m
		mm.mm.mm.mm.mm`,
	"hint": `
		.############.
		#wwwwwwwwwwww#
		#wwffffffffww#
		#wwwwwwwwwwww#
		#wwffffffwwww#
		#wwwwwwwwwwww#
		#mmmmmmmmmmmm#
		.###mm#######.
		...#m#........
		...##.........`,
}

// paintIcon returns a class's icon, anchored at its centre. A note looks like a hint.
func paintIcon(class string) art.Sprite {
	rows := strings.Fields(cmp.Or(icons[class], icons["hint"]))
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			picture.Set(x, y, iconInks[letter])
		}
	}
	return art.Sprite{Image: picture, Anchor: picture.Rect.Max.Div(2)}
}
