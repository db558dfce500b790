package art

// valuables are the things that the thief may steal besides the loot, by their names in a map.
var valuables = map[string]grid{
	"purse":    `..rr.rr.. ...rRR... ...ygG... ..rrrRR.. .rrrrrRR. rrrygrrRR rrrgGrRRR .rrrRRRR. ..RRRRygG`,
	"goblet":   `yRRRRRG ywggggG ygeggGG .yggGG. ..ygG.. ...g... ...G... ..ygG.. .yggGG.`,
	"necklace": `..wlwlw.. .l.....l. w.......w l.......l .w.....w. ..l...l.. ...ygG... ...acC... ....C....`,
	"idol":     `..eev.. .eevvV. .ekvkV. ..vvV.. eevvvVV e.vgV.V ..vvV.. .evVvV. yyggGGG`,
}

// Valuable returns one of [levels.Valuables], anchored at its centre.
func Valuable(name string) Sprite {
	picture := valuables[name].sprite(0, 0, jewels)
	picture.Anchor = picture.Image.Rect.Min.Add(picture.Image.Rect.Max).Div(2)
	return picture
}
