package art

// houndStance places the middles of a hound's parts, measured from the anchor.
// The tip of the tail is measured from the rump, and the near paws come first.
type houndStance struct {
	rump, chest, head, tail xy
	hind, fore              [2]xy
	gape, wince             bool
}

var houndSprawl = houndStance{
	rump: pt(-7, -8), chest: pt(1, -8), head: pt(10, -8), tail: pt(-7, -3),
	hind: pair(-10, 0, -6, -1), fore: pair(-1, 1, 3, 0), wince: true,
}

// houndProfileStances are the frames of each pose facing right.
var houndProfileStances = map[Pose][]houndStance{
	Stand: {{rump: pt(-6, -8), chest: pt(2, -8), head: pt(7, -12), tail: pt(-6, -6), hind: pair(-9, -1, -6, -1), fore: pair(1, -1, 4, -1)}},
	Walk: {
		{rump: pt(-6, -8), chest: pt(2, -8), head: pt(8, -11), tail: pt(-7, -5), hind: pair(-11, -2, -4, -1), fore: pair(6, -1, -2, -2)},
		{rump: pt(-6, -9), chest: pt(2, -9), head: pt(8, -12), tail: pt(-6, -6), hind: pair(-7, -3, -8, -1), fore: pair(2, -1, 3, -3)},
		{rump: pt(-6, -8), chest: pt(2, -8), head: pt(8, -11), tail: pt(-7, -4), hind: pair(-4, -1, -11, -2), fore: pair(-1, -2, 6, -1)},
		{rump: pt(-6, -9), chest: pt(2, -9), head: pt(8, -12), tail: pt(-6, -6), hind: pair(-8, -1, -6, -3), fore: pair(3, -3, 1, -1)},
	},
	Sneak: {
		{rump: pt(-6, -8), chest: pt(2, -7), head: pt(9, -4), tail: pt(-4, -8), hind: pair(-10, -1, -5, -1), fore: pair(3, -1, -1, -1)},
		{rump: pt(-6, -9), chest: pt(2, -7), head: pt(9, -5), tail: pt(-3, -8), hind: pair(-7, -2, -8, -1), fore: pair(1, -1, 2, -2)},
		{rump: pt(-6, -8), chest: pt(2, -7), head: pt(10, -4), tail: pt(-5, -7), hind: pair(-5, -1, -10, -1), fore: pair(-1, -1, 3, -1)},
		{rump: pt(-6, -9), chest: pt(2, -7), head: pt(9, -5), tail: pt(-3, -8), hind: pair(-8, -1, -6, -2), fore: pair(2, -2, 0, -1)},
	},
	WindUp: {{rump: pt(-7, -8), chest: pt(0, -5), head: pt(6, -7), tail: pt(-7, -5), hind: pair(-10, -1, -7, -1), fore: pair(5, 0, 8, -1), gape: true}},
	Strike: {{rump: pt(-6, -10), chest: pt(3, -13), head: pt(9, -16), tail: pt(-8, -1), hind: pair(-14, -5, -12, -4), fore: pair(10, -7, 12, -9), gape: true}},
	Hurt:   {{rump: pt(-6, -6), chest: pt(0, -9), head: pt(4, -15), tail: pt(-6, 3), hind: pair(-6, -1, -4, -1), fore: pair(5, -4, 4, -1), gape: true, wince: true}},
	Kneel:  {{rump: pt(-6, -4), chest: pt(1, -4), head: pt(6, -8), tail: pt(-8, 1), hind: pair(-4, 0, -5, -1), fore: pair(9, 0, 10, -1), wince: true}},
}

var houndPlanted = pair(-5, -1, 2, -1)

// houndFacingStances are the frames of each pose seen from the front or the back.
var houndFacingStances = map[Pose][]houndStance{
	Stand: {{rump: pt(0, -8), chest: pt(0, -7), head: pt(0, -10), tail: pt(1, -8), hind: houndPlanted, fore: houndPlanted}},
	Walk: {
		{rump: pt(0, -8), chest: pt(0, -7), head: pt(0, -10), tail: pt(2, -7), hind: pair(-5, -3, 2, 0), fore: pair(-5, 0, 2, -3)},
		{rump: pt(0, -9), chest: pt(0, -8), head: pt(0, -11), tail: pt(0, -8), hind: pair(-5, -2, 2, -1), fore: pair(-5, -1, 2, -2)},
		{rump: pt(0, -8), chest: pt(0, -7), head: pt(0, -10), tail: pt(-4, -7), hind: pair(-5, 0, 2, -3), fore: pair(-5, -3, 2, 0)},
		{rump: pt(0, -9), chest: pt(0, -8), head: pt(0, -11), tail: pt(-2, -8), hind: pair(-5, -1, 2, -2), fore: pair(-5, -2, 2, -1)},
	},
	Sneak: {
		{rump: pt(0, -8), chest: pt(0, -6), head: pt(-1, -4), tail: pt(2, -8), hind: pair(-5, -2, 2, 0), fore: pair(-7, 0, 4, -2)},
		{rump: pt(0, -9), chest: pt(0, -6), head: pt(0, -5), tail: pt(0, -8), hind: houndPlanted, fore: pair(-7, -1, 4, -1)},
		{rump: pt(0, -8), chest: pt(0, -6), head: pt(1, -4), tail: pt(-4, -8), hind: pair(-5, 0, 2, -2), fore: pair(-7, -2, 4, 0)},
		{rump: pt(0, -9), chest: pt(0, -6), head: pt(0, -5), tail: pt(-2, -8), hind: houndPlanted, fore: pair(-7, -1, 4, -1)},
	},
	WindUp: {{rump: pt(0, -8), chest: pt(0, -5), head: pt(0, -7), tail: pt(-1, -9), hind: pair(-7, -1, 4, -1), fore: pair(-9, -1, 6, -1), gape: true}},
	Strike: {{rump: pt(0, -9), chest: pt(0, -12), head: pt(0, -15), tail: pt(-1, -4), hind: pair(-5, -1, 2, -1), fore: pair(-9, -8, 6, -8), gape: true}},
	Hurt:   {{rump: pt(1, -6), chest: pt(0, -8), head: pt(-2, -13), tail: pt(6, 0), hind: houndPlanted, fore: pair(-7, -4, 3, -1), gape: true, wince: true}},
	Kneel:  {{rump: pt(2, -4), chest: pt(0, -4), head: pt(-2, -7), tail: pt(7, 1), hind: pair(-5, -1, 6, -1), fore: pair(-5, 1, 2, 1), wince: true}},
}
