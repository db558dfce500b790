package art

import "image"

// xy is an offset in pixels.
type xy = image.Point

// stance places the parts of a figure. Feet are measured from the anchor; the
// head and hands move with the body. The weapon hand and the near foot come first.
type stance struct {
	body, head  xy
	hands, feet [2]xy
	tail        int  // 1 when the cloak streams out
	wince       bool // the eyes are shut
}

func pair(x0, y0, x1, y1 int) [2]xy { return [2]xy{pt(x0, y0), pt(x1, y1)} }

var (
	pt      = image.Pt
	planted = pair(-3, -1, 1, -1)
	braced  = pair(-5, -1, 3, -1)
	sprawl  = stance{hands: pair(-8, -6, 6, -8), feet: pair(-4, 0, 2, -1), wince: true}
)

// facingStances are the frames of each pose seen from the front or the back.
var facingStances = map[Pose][]stance{
	Stand: {{hands: pair(-6, -5, 4, -5), feet: planted}},
	Walk: {
		{hands: pair(-6, -7, 4, -4), feet: pair(-3, 0, 1, -3)},
		{body: pt(0, -1), hands: pair(-6, -5, 4, -5), feet: pair(-3, -1, 1, -2)},
		{hands: pair(-6, -4, 4, -7), feet: pair(-3, -3, 1, 0)},
		{body: pt(0, -1), hands: pair(-6, -5, 4, -5), feet: pair(-3, -2, 1, -1)},
	},
	Sneak: {
		{body: pt(-1, 1), head: pt(0, 2), hands: pair(-7, -6, 5, -4), feet: pair(-4, 0, 2, -2)},
		{body: pt(0, 1), head: pt(0, 1), hands: pair(-7, -5, 5, -5), feet: pair(-4, -1, 2, -2)},
		{body: pt(1, 1), head: pt(0, 2), hands: pair(-7, -4, 5, -6), feet: pair(-4, -2, 2, 0)},
		{body: pt(0, 1), head: pt(0, 1), hands: pair(-7, -5, 5, -5), feet: pair(-4, -2, 2, -1)},
	},
	WindUp: {{body: pt(-1, -1), head: pt(0, -1), hands: pair(-9, -17, 7, -8), feet: braced}},
	Strike: {{body: pt(1, 1), head: pt(0, 2), hands: pair(-1, -3, 7, -9), feet: pair(-5, 0, 4, -2)}},
	Hurt:   {{body: pt(0, -1), head: pt(1, 0), hands: pair(-9, -10, 7, -10), feet: pair(-5, -2, 2, -1), wince: true}},
	Kneel:  {{body: pt(0, 2), head: pt(0, 2), hands: pair(-7, -4, 1, -5), feet: pair(-4, 0, 3, -1), wince: true}},
	Point:  {{head: pt(0, -1), hands: pair(-11, -12, 4, -5), feet: braced}},
	Doze: {
		{body: pt(0, 3), head: pt(0, 1), hands: pair(-3, -5, 1, -5), feet: pair(-6, 2, 4, 2), wince: true},
		{body: pt(0, 3), head: pt(1, 2), hands: pair(-3, -4, 1, -4), feet: pair(-6, 2, 4, 2), wince: true},
		{body: pt(0, 3), head: pt(1, 3), hands: pair(-3, -4, 1, -4), feet: pair(-6, 2, 4, 2), wince: true},
		{body: pt(0, 3), head: pt(1, 2), hands: pair(-3, -5, 1, -5), feet: pair(-6, 2, 4, 2), wince: true},
	},
}

// profileStances are the frames of each pose facing right.
var profileStances = map[Pose][]stance{
	Stand: {{hands: pair(-1, -5, 0, -5), feet: pair(-2, -1, 1, -1)}},
	Walk: {
		{hands: pair(-4, -6, 4, -6), feet: pair(3, -1, -5, -2), tail: 1},
		{body: pt(0, -1), hands: pair(-1, -5, 0, -5), feet: pair(-1, -1, -2, -3)},
		{hands: pair(3, -6, -5, -6), feet: pair(-5, -2, 3, -1), tail: 1},
		{body: pt(0, -1), hands: pair(0, -5, -1, -5), feet: pair(-2, -3, 0, -1)},
	},
	Sneak: {
		{body: pt(0, 1), head: pt(2, 2), hands: pair(2, -4, 5, -6), feet: pair(3, -1, -5, -1), tail: 1},
		{body: pt(0, 1), head: pt(2, 1), hands: pair(3, -5, 4, -5), feet: pair(0, -1, -3, -2)},
		{body: pt(0, 1), head: pt(2, 2), hands: pair(4, -5, 2, -4), feet: pair(-5, -1, 3, -1), tail: 1},
		{body: pt(0, 1), head: pt(2, 1), hands: pair(3, -5, 4, -5), feet: pair(-3, -2, 0, -1)},
	},
	WindUp: {{body: pt(-2, 0), head: pt(-1, 0), hands: pair(-9, -15, 6, -8), feet: pair(-6, -1, 3, -1)}},
	Strike: {{body: pt(3, 1), head: pt(2, 1), hands: pair(7, -7, -6, -7), feet: pair(6, -1, -5, -1), tail: 1}},
	Hurt:   {{body: pt(-2, -1), head: pt(-2, 0), hands: pair(4, -7, 5, -10), feet: pair(2, -3, -2, -1), wince: true}},
	Kneel:  {{body: pt(0, 2), head: pt(2, 2), hands: pair(3, -4, 2, -5), feet: pair(-6, -1, 3, -1), wince: true}},
	Point:  {{head: pt(1, 0), hands: pair(9, -10, -3, -5), feet: pair(-4, -1, 3, -1)}},
	Doze: {
		{body: pt(-2, 3), head: pt(0, 1), hands: pair(2, -5, 3, -5), feet: pair(6, 0, 7, -1), wince: true},
		{body: pt(-2, 3), head: pt(1, 2), hands: pair(2, -4, 3, -5), feet: pair(6, 0, 7, -1), wince: true},
		{body: pt(-2, 3), head: pt(2, 3), hands: pair(2, -4, 3, -5), feet: pair(6, 0, 7, -1), wince: true},
		{body: pt(-2, 3), head: pt(1, 2), hands: pair(2, -5, 3, -5), feet: pair(6, 0, 7, -1), wince: true},
	},
}

func (k *costume) stance(p Pose, s Side, frame int) stance {
	own, common := k.facing, facingStances
	if s == Right {
		own, common = k.profile, profileStances
	}
	if _, ok := own[p]; ok {
		return frameOf(own, p, frame)
	}
	return frameOf(common, p, frame)
}

// frameOf picks a frame of a pose, or of Stand if there is no such pose.
func frameOf[Stance any](stances map[Pose][]Stance, p Pose, frame int) Stance {
	frames, ok := stances[p]
	if !ok {
		frames = stances[Stand]
	}
	return frames[wrap(frame, len(frames))]
}
