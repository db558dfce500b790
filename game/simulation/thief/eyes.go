package thief

import (
	"image"
	"slices"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// What the rival sees, and how soon. The screen is the usual one's, in tiles from its middle.
const (
	screenWidth, screenHeight = 19, 10

	glanceEvery = 5
	// ReactionTime is the least ticks from something that a guard does to the rival's knowing of it.
	ReactionTime = 3 * glanceEvery
)

// Eyes make a thief's [brain.View] of a run. This file is all that reads the guards for him.
type Eyes struct {
	// Keen eyes see at once, and know who wears the keys, wherever he is.
	Keen    bool           `json:",omitempty"`
	Glances []brain.Glance `json:",omitempty"` // the first is the one that he has taken in

	view  brain.View
	level *levels.Level // that view.Map was made from
}

// Look returns the view after a tick. It lasts until the next call.
func (e *Eyes) Look(s *sim.Sim) *brain.View {
	w, v := s.World, &e.view
	if e.level != w.Level() {
		e.level, v.Map = w.Level(), withoutGuards(w.Level())
	}
	if v.Terrain != &w.Terrain {
		v.Terrain, v.Light = &w.Terrain, w.Lamps.Light
	}
	v.Tick, v.Edits, v.Self = w.Tick, w.Edits, selfOf(w)
	v.Doors, v.Lamps, v.Platforms, v.Pickups, v.Clouds = w.Doors.All, w.Lamps.All, w.Platforms.All, w.Pickups, w.Clouds
	if len(e.Glances) == 0 || w.Tick%glanceEvery == 0 {
		e.Glances = append(e.Glances, e.glance(s))
	}
	for len(e.Glances) > 1 && (e.Keen || w.Tick-e.Glances[1].Tick >= ReactionTime) {
		e.Glances = slices.Delete(e.Glances, 0, 1)
	}
	v.Glance = e.Glances[0]
	return v
}

// withoutGuards copies what is drawn on a map, and not the file that it came from.
func withoutGuards(l *levels.Level) *levels.Level {
	return &levels.Level{
		Width: l.Width, Height: l.Height, Tiles: l.Tiles, Player: l.Player, Loot: l.Loot, Exit: l.Exit,
		Lamps: l.Lamps, Doors: l.Doors, Platforms: l.Platforms, Hideouts: l.Hideouts, Pickups: l.Pickups,
	}
}

func selfOf(w *world.World) brain.Self {
	body, t := &w.Bodies[world.ThiefBody], &w.Thief
	self := brain.Self{
		Pos: body.Pos, Afloat: body.Riding != 0, Hidden: body.Hideout != 0,
		HasLoot: t.HasLoot, Keys: t.Keys, Stock: t.Stock, AtHand: w.Hands.AtHand(),
	}
	if !t.Winded {
		self.Breath = t.Breath
	}
	for item := world.Pebble; item <= world.Flash; item++ {
		self.Ready[item] = t.Stock[item] > 0 && t.Wait(item) == 0 && !self.Hidden
	}
	return self
}

func (e *Eyes) glance(s *sim.Sim) brain.Glance {
	w := s.World
	x, y := w.ThiefPos().Cell()
	glance := brain.Glance{Tick: w.Tick, Screen: image.Rect(x-screenWidth, y-screenHeight, x+screenWidth+1, y+screenHeight+1)}
	glance.Guards = slices.Grow(glance.Guards, len(e.view.Glance.Guards))
	for id := world.ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		body := &w.Bodies[id]
		if (image.Pt(body.Pos.Cell()).In(glance.Screen) || e.Keen && body.Key != levels.NoKey) && !body.Gone && body.Hideout == 0 {
			glance.Guards = append(glance.Guards, Sight(s, id))
		}
	}
	return glance
}

// Sight returns what the screen shows of a guard.
func Sight(s *sim.Sim, id world.BodyID) brain.Sighting {
	g := s.Guard(id)
	body := g.Body()
	seen := brain.Sighting{
		ID: id, Cone: g.Cone(), Velocity: body.Velocity, Suspicion: 100 * g.Senses.Suspicion / guard.Certain,
		Stunned: s.World.IsStunned(id), Fallen: !body.Alive(), Key: body.Key, Smells: g.Kind().Smells(),
	}
	switch {
	case seen.Fallen || !g.Mind.Mode.Active:
	case body.Alert:
		seen.Temper = brain.Hunting
	case g.InCombat():
		seen.Temper = brain.Searching
	case g.Mode() != guard.Patrol:
		seen.Temper = brain.Curious
	}
	if g.Doing(guard.TaskAim) != nil || g.Doing(guard.TaskSwing) != nil && s.World.Tick-g.Arms.Began <= g.WindUp() {
		seen.Mark = g.Arms.Ground
	}
	return seen
}

// Clone returns eyes that have seen the same.
func (e *Eyes) Clone() Eyes { return Eyes{Keen: e.Keen, Glances: slices.Clone(e.Glances)} }
