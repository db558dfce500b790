package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// coarse drops the bits of a colour that a GIF could not show anyway.
func coarse(c color.RGBA) color.RGBA { return color.RGBA{c.R | 3, c.G | 3, c.B | 3, 255} }

func distance(a, b color.RGBA) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + blue*blue
}

// paletteOf starts with a transparent colour, and adds those that the frames would miss most.
func paletteOf(frames []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += 4 * 11 {
			counts[coarse(color.RGBA{frame.Pix[i], frame.Pix[i+1], frame.Pix[i+2], 255})]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette, nearest := color.Palette{color.Transparent}, slices.Repeat([]int{1 << 18}, len(colours))
	for len(palette) < 256 {
		missed := 0
		for i, c := range colours {
			if nearest[i]*counts[c] > nearest[missed]*counts[colours[missed]] {
				missed = i
			}
		}
		palette = append(palette, colours[missed])
		for i, c := range colours {
			nearest[i] = min(nearest[i], distance(c, colours[missed]))
		}
	}
	return palette
}

// film makes an animation in which each frame holds only the pixels that have changed. delay is in hundredths of a second.
func film(frames []*image.RGBA, delay int) *gif.GIF {
	palette, indices := paletteOf(frames), map[color.RGBA]uint8{}
	shown, animation := make([]uint8, len(frames[0].Pix)/4), &gif.GIF{}
	for _, frame := range frames {
		changes := image.NewPaletted(frame.Rect, palette)
		for i := range shown {
			c := coarse(color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], 255})
			if indices[c] == 0 {
				indices[c] = uint8(1 + palette[1:].Index(c))
			}
			if index := indices[c]; index != shown[i] {
				shown[i], changes.Pix[i] = index, index
			}
		}
		animation.Image, animation.Delay = append(animation.Image, changes), append(animation.Delay, delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	return animation
}
