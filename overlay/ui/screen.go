package ui

import "cmp"

// The least sizes on a phone, in CSS pixels.
const (
	SmallestText   = 12
	SmallestTarget = 40
)

// Screen is the window's size, and how it is used.
type Screen struct {
	Width, Height int     // in pixels
	Density       float64 // pixels to one of the system's, which in a browser is a CSS pixel; zero means 1
	Interface     float64 // how much larger than usual the interface is drawn; zero means 1
	Touch         bool    // the player is using fingers
}

func (s Screen) density() float64 { return cmp.Or(s.Density, 1) }

// Compact reports whether the window is too small to show 1280 by 720 points legibly,
// as a phone's is. A point is then one of the system's pixels, and layouts must fit what there is.
func (s Screen) Compact() bool {
	return float64(s.Width) < 900*s.density() || float64(s.Height) < 500*s.density()
}

// Upright reports whether the window is taller than it is wide.
func (s Screen) Upright() bool { return s.Height > s.Width }

// Scale is the number of pixels in a point.
func (s Screen) Scale() float64 {
	if s.Compact() {
		return s.density()
	}
	return cmp.Or(s.Interface, 1) * min(float64(s.Width)/1280, float64(s.Height)/720)
}

// Bounds is the whole window, in points.
func (s Screen) Bounds() Rect {
	return Rect{0, 0, float64(s.Width) / s.Scale(), float64(s.Height) / s.Scale()}
}

// Target returns the side of a control: its usual one, or more if a finger needs it.
func (s Screen) Target(usual float64) float64 {
	if s.Touch {
		return max(usual, SmallestTarget*s.density()/s.Scale())
	}
	return usual
}
