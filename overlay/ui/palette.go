package ui

import "image/color"

// Color is not premultiplied, so that it can be faded.
type Color = color.NRGBA

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

// Fade returns c with its opacity multiplied by alpha.
func Fade(c Color, alpha float64) Color {
	c.A = uint8(float64(c.A) * fraction(alpha))
	return c
}

// The palette.
var (
	Night   = Hex(0x0d0f1c)
	Panel   = Hex(0x13162a)
	Raised  = Hex(0x20253f)
	Hovered = Hex(0x2c3357)
	Chosen  = Hex(0x1d5058)
	Rule    = Hex(0x3a4166)
	Faint   = Hex(0x7880a6)
	Muted   = Hex(0xa6add0)
	Bright  = Hex(0xf2efe6)
	Teal    = Hex(0x4fd6c0)
	Gold    = Hex(0xffd166)
	Amber   = Hex(0xff9f43)
	Red     = Hex(0xff5a5f)
	Green   = Hex(0x7bd88f)
)
