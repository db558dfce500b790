package art

import "image"

// Figure is who a character is.
type Figure uint8

// The figures.
const (
	Thief Figure = iota
	Swordsman
	Archer
	Captain
	Hound
	Sleeper
	Coward
	Partner
	Lookout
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

// The poses. A hound sniffs for Sneak, crouches for WindUp, leaps for Strike
// and lies licking his wounds for Kneel or Doze.
const (
	Stand Pose = iota
	Walk
	Sneak
	WindUp
	Strike
	Hurt
	Kneel // recovering
	Fallen
	Doze // asleep where he sits
	Point
)

// WalkFrames is the length of the Walk, Sneak and Doze cycles. Other poses ignore the frame.
const WalkFrames = 4

// Character returns a figure without its shadow or weapon, anchored between its feet.
func Character(f Figure, p Pose, s Side, frame int) Sprite {
	switch {
	case s == Left:
		return Character(f, p, Right, frame).rearranged(func(at image.Point) image.Point { return image.Pt(-1-at.X, at.Y) })
	case f == Hound && p == Doze:
		return hound(Kneel, s, frame)
	case f == Hound:
		return hound(p, s, frame)
	}
	k := costumeOf(f)
	if p == Fallen {
		waist := (k.headTop - k.rise + 1) / 2
		return k.dress(sprawl, Front).rearranged(func(at image.Point) image.Point { return image.Pt(waist-at.Y, at.X-3) })
	}
	return k.dress(k.stance(p, s, frame), s)
}

// costume is the look of a figure. Grids are centred on him, and indexed by
// Front, Back and, for the profile facing right, Left.
type costume struct {
	heads, torsos [3]grid
	headTop       int  // above the feet, when standing
	build         int  // added to each shoulder
	rise          int  // added to the legs
	caped         bool // the shoulders of his torso cover his arms
	// packs are worn on the back, so they hide the torso only from behind.
	packs   [3]grid
	packTop int
	// facing and profile replace some of the common stances.
	facing, profile map[Pose][]stance
	// tails are what trails behind the profile: at rest, and streaming.
	tails                   [2]grid
	colours                 palette
	sleeve, hand, leg, boot ink
}

const (
	torsoTop  = -9
	tailLeft  = -10
	shoulderY = -8
	hipY      = -4
)

var figureBounds = image.Rect(-18, -32, 18, 6)

// dress assembles a figure in a stance, from its furthest part to its nearest.
func (k *costume) dress(st stance, s Side) Sprite {
	c := newCanvas(figureBounds)
	view, profile := min(s, Left), s == Right
	colours := k.colours
	if st.wince {
		colours = colours.with(palette{'e': colours['S']})
	}
	body := c.at(st.body.X, st.body.Y-k.rise)
	shoulders, hips := [2]int{-6 - k.build, 4 + k.build}, [2]int{-3, 1}
	if s != Back {
		body.stampCentred(0, k.packTop, k.packs[view], colours)
	}
	if profile {
		shoulders, hips = [2]int{-1, -1}, [2]int{-2, 0}
		k.paintArm(body, shoulders[1], st.hands[1], -24)
		body.stamp(tailLeft, torsoTop, k.tails[st.tail], colours)
	} else {
		st.hands[0].X -= k.build
		st.hands[1].X += k.build
	}
	for i := 1; i >= 0; i-- {
		k.paintLeg(c, image.Pt(hips[i]+st.body.X, hipY+st.body.Y-k.rise), st.feet[i], profile, i)
	}
	body.stampCentred(0, torsoTop, k.torsos[view], colours)
	if !profile {
		k.paintArm(body, shoulders[1], st.hands[1], -12)
	}
	raised := st.hands[0].Y < shoulderY
	if !raised {
		k.paintArm(body, shoulders[0], st.hands[0], 0)
	}
	if k.caped && (s == Back || !profile && st.hands[0].X < shoulders[0]+2) {
		body.stampCentred(0, torsoTop, k.torsos[view], colours)
	}
	body.stampCentred(st.head.X, k.headTop+st.head.Y, k.heads[view], colours)
	if s == Back {
		body.stampCentred(0, k.packTop, k.packs[view], colours)
	}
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
