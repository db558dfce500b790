package art

// ink is a colour written 0xRRGGBB. Its top byte is transparency, so that a
// plain hex constant is opaque.
type ink uint32

// The materials that many pictures share.
const (
	outlineInk ink = 0x1c1626
	shadowInk  ink = 0x1a1630
	stone      ink = 0xd6cec4
	wood       ink = 0xc08c58
	darkWood   ink = 0x86583c
	iron       ink = 0x747888
	steel      ink = 0xc4ccd8
	gold       ink = 0xf8c848
	linen      ink = 0xf6ecd6
	straw      ink = 0xecca70
	clay       ink = 0xd4865a
	leaf       ink = 0x72b058
	moss       ink = 0x8cac62
	wine       ink = 0xa8405c
	royal      ink = 0x6468c4
	waterInk   ink = 0x88a8d8
)

func rgb(r, g, b int) ink {
	return ink(min(max(r, 0), 255)<<16 | min(max(g, 0), 255)<<8 | min(max(b, 0), 255))
}

func (i ink) channels() (r, g, b int) { return int(i >> 16 & 255), int(i >> 8 & 255), int(i & 255) }

// tone lightens by a percentage, or darkens if it is negative. Blue moves
// least, so highlights turn warm and shadows cool.
func (i ink) tone(percent int) ink {
	r, g, b := i.channels()
	return rgb(r+r*percent/100, g+g*percent/100, b+b*percent/128)
}

// mix moves a percentage of the way towards another colour.
func (i ink) mix(other ink, percent int) ink {
	r, g, b := i.channels()
	toR, toG, toB := other.channels()
	return rgb(r+(toR-r)*percent/100, g+(toG-g)*percent/100, b+(toB-b)*percent/100)
}

// faint returns the colour with an opacity given as a percentage.
func (i ink) faint(percent int) ink { return i&0xffffff | ink(255-255*percent/100)<<24 }
