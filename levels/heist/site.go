package heist

import (
	"offguard/ai/random"
	"offguard/levels/tiled"
)

// scale is what a size decides.
type scale struct {
	width, height int
	wards         []int // the most rooms behind each lock, from the vault's outwards
	wings         int   // the chance that the grounds go round a second side, in percent
}

var scales = [...]scale{
	Small:  {48, 36, []int{1}, 0},
	Medium: {68, 48, []int{1, 3}, 50},
	Large:  {104, 72, []int{1, 4, 3, 3}, 100},
}

// site is a heist while it is being drawn.
type site struct {
	*tiled.Sketch
	dice
	ground
	scale
	theme *theme

	rooms []*room
	yards []*room // those of the rooms that make up the grounds
	links []*link
	front point // the side on which the grounds lie
	shore rect  // water beyond them, if there is any

	start, vault, exit *room
	keys               []*room // where each ward's key is, by the ward's number less one
	player             point
}

// room is one yard, room or corridor.
type room struct {
	rect      // its floor
	index     int
	plot      rect // with its walls to the north and west
	outdoors  bool
	corridor  bool
	ward      int // how many keys it takes to get in
	lit       bool
	purpose   *purpose
	name      string
	links     []*link
	lamps     []point
	goods     []point // what the thief must be able to get at
	watchedBy int     // guards who start in it
	visited   bool    // by a guard from another
}

// link is a way between two rooms.
type link struct {
	rooms   [2]*room // the one to the north or west first
	between rect     // the wall that parts them
	way     point    // from the first to the second
	gap     rect     // the part of it that is opened
}

func (l *link) other(r *room) *room {
	if l.rooms[0] == r {
		return l.rooms[1]
	}
	return l.rooms[0]
}

func (l *link) outdoors() bool { return l.rooms[0].outdoors && l.rooms[1].outdoors }

// lock returns the ward whose key opens it, or 0.
func (l *link) lock() int {
	if a, b := l.rooms[0].ward, l.rooms[1].ward; a != b {
		return max(a, b)
	}
	return 0
}

// into returns the direction in which it leads into a room.
func (l *link) into(r *room) point {
	if l.rooms[1] == r {
		return l.way
	}
	return opposite(l.way)
}

// threshold returns the tiles of a room that are just inside it.
func (l *link) threshold(r *room) rect { return beyond(l.gap, l.into(r), 1) }

// Draw makes the map. tall says whether a kind of prop blocks sight.
func (h Heist) Draw(tall func(prop string) bool) *tiled.Sketch {
	s := &site{dice: dice{random.New(h.Seed, drawingStream+uint64(h.Size))}, scale: scales[h.Size], theme: h.theme()}
	for planned := false; !planned; {
		planned = s.plan()
	}
	s.tall = tall
	s.assignPurposes()
	s.build()
	for _, r := range s.rooms {
		s.furnish(r)
	}
	s.stock()
	s.postWatch()
	for p := range tilesIn(s.bounds) {
		if s.at(p)&wall == 0 {
			s.Open(p)
		}
	}
	return s.Sketch
}

// plan lays out the rooms and their links afresh, and reports whether they will do.
func (s *site) plan() bool {
	s.divide()
	s.findLinks()
	if !s.chooseWards() {
		return false
	}
	s.thinLinks()
	s.chooseErrands()
	return true
}
