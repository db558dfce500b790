package art

import "image"

// Figure is who a character is.
type Figure uint8

// The figures.
const (
	Thief Figure = iota
	Swordsman
)

// Side is the way a character faces: Front is towards the viewer.
type Side uint8

// The sides.
const (
	Front Side = iota
	Back
	Left
	Right
)

// Pose is what a character is doing.
type Pose uint8

// The poses.
const (
	Stand Pose = iota
	Walk
	Sneak
	WindUp
	Strike
	Hurt
	Kneel // recovering
	Fallen
)

// WalkFrames is the length of the Walk and Sneak cycles. Other poses ignore the frame.
const WalkFrames = 4

// Character returns a figure without its shadow or weapon, anchored between its feet.
func Character(f Figure, p Pose, s Side, frame int) Sprite {
	switch {
	case s == Left:
		return Character(f, p, Right, frame).rearranged(func(at image.Point) image.Point { return image.Pt(-1-at.X, at.Y) })
	case p == Fallen:
		upright := costumeOf(f).dress(sprawl, Front)
		return upright.rearranged(func(at image.Point) image.Point { return image.Pt(-at.Y-10, at.X-3) })
	}
	return costumeOf(f).dress(stanceOf(p, s, wrap(frame, WalkFrames)), s)
}

// costume is the look of a figure. Grids are 14 pixels wide, and indexed by
// Front, Back and, for the profile facing right, Left.
type costume struct {
	heads, torsos [3]grid
	headTop       int // above the feet, when standing
	// tails are what trails behind the profile: at rest, and streaming.
	tails                   [2]grid
	colours                 palette
	sleeve, hand, leg, boot ink
}

const (
	torsoTop  = -9
	gridLeft  = -7
	shoulderY = -8
	hipY      = -4
)

var figureBounds = image.Rect(-16, -28, 16, 6)

// dress assembles a figure in a stance, from its furthest part to its nearest.
func (k *costume) dress(st stance, s Side) Sprite {
	c := newCanvas(figureBounds)
	view, profile := min(s, Left), s == Right
	colours := k.colours
	if st.wince {
		colours = colours.with(palette{'e': colours['S']})
	}
	body := c.at(st.body.X, st.body.Y)
	shoulders, hips := [2]int{-6, 4}, [2]int{-3, 1}
	if profile {
		shoulders, hips = [2]int{-1, -1}, [2]int{-2, 0}
		k.paintArm(body, shoulders[1], st.hands[1], -24)
		body.stamp(gridLeft-3, torsoTop, k.tails[st.tail], colours)
	}
	for i := 1; i >= 0; i-- {
		k.paintLeg(c, image.Pt(hips[i]+st.body.X, hipY+st.body.Y), st.feet[i], profile, i)
	}
	body.stamp(gridLeft, torsoTop, k.torsos[view], colours)
	if !profile {
		k.paintArm(body, shoulders[1], st.hands[1], -12)
	}
	raised := st.hands[0].Y < shoulderY
	if !raised {
		k.paintArm(body, shoulders[0], st.hands[0], 0)
	}
	body.stamp(gridLeft+st.head.X, k.headTop+st.head.Y, k.heads[view], colours)
	if raised {
		body.outlined(figureBounds, outlineInk, func(c canvas) { k.paintArm(c, shoulders[0], st.hands[0], 0) })
	}
	c.outline(outlineInk)
	return c.sprite()
}

func (k *costume) paintArm(c canvas, shoulderX int, hand image.Point, tone int) {
	c.line(shoulderX, shoulderY, hand.X, hand.Y, 2, k.sleeve.tone(tone))
	c.rect(hand.X, hand.Y, 2, 2, k.hand.tone(tone))
}

// paintLeg paints the near (0) or far (1) leg.
func (k *costume) paintLeg(c canvas, hip, foot image.Point, profile bool, far int) {
	tone, toe := -16*far, foot.X-1+far
	if profile {
		toe = foot.X
	}
	c.line(hip.X, hip.Y, foot.X, foot.Y-1, 2, k.leg.tone(tone))
	c.rect(foot.X, foot.Y-1, 2, 1, k.boot.tone(tone+16))
	c.rect(toe, foot.Y, 3, 1, k.boot.tone(tone))
}
