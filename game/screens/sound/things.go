package sound

import (
	"slices"

	synth "offguard/assets/sound"
	"offguard/game/simulation/world"
)

type thingsMemory struct {
	platforms []world.Platform
	bolts     []world.Bolt
}

// hearThings plays what the state shows, with its place, and the trace does not.
func (d *Director) hearThings() {
	w, before := d.run.World, &d.things
	d.hearDoors(w)
	d.hearPlatforms(w)
	d.hearMissiles(w)
	d.hearBlows(w)
	for _, noise := range w.Noises.All {
		if heard, ok := noises[noise.Sound]; ok && noise.Tick == d.tick {
			d.at(heard.effect, noise.Pos, heard.carry)
		}
	}
	for _, deed := range w.RecentActs {
		if effect := acts[deed.Act]; effect != nil && deed.Tick == d.tick {
			d.at(effect, deed.Pos, far)
		}
	}
	before.platforms = append(before.platforms[:0], w.Platforms.All...)
	before.bolts = append(before.bolts[:0], w.Bolts.All...)
}

var noises = map[world.Sound]carried{
	world.Clatter: {synth.Pebble, far},
	world.Bang:    {synth.Stun, alarmed},
	world.Thump:   {synth.Batter, far},
	world.Bell:    {synth.Bell, alarmed},
	world.Yowl:    {synth.Yowl, far},
	world.Cry:     {synth.Cry, far},
}

var acts = map[world.Act]*synth.Effect{
	world.Unlock:    synth.Unlock,
	world.Rattle:    synth.DoorLocked,
	world.SmashBar:  synth.Smash,
	world.Douse:     synth.LampOut,
	world.Kindle:    synth.LampLit,
	world.Hide:      synth.Hide,
	world.Emerge:    synth.Hide,
	world.Stow:      synth.Hide,
	world.Rummage:   synth.Hide,
	world.TakeDown:  synth.Takedown,
	world.Drag:      synth.Armour,
	world.Drop:      synth.BodyDrop,
	world.Collect:   synth.Pickup,
	world.EmptyHand: synth.EmptyPouch,
}

var doorSounds = [...]*synth.Effect{world.Open: synth.DoorOpen, world.Shut: synth.DoorShut, world.Barred: synth.DoorBar}

func (d *Director) hearDoors(w *world.World) {
	for i, door := range w.Doors.All {
		if door.Since == d.tick {
			d.at(doorSounds[door.State], w.Doors.Point(i, w.ThiefPos()), far)
		}
	}
}

func (d *Director) hearPlatforms(w *world.World) {
	const tooth = world.Second / 4
	if len(w.Platforms.All) != len(d.things.platforms) { // the level was edited
		return
	}
	for i, platform := range w.Platforms.All {
		before := d.things.platforms[i]
		if platform.Turns/tooth != before.Turns/tooth {
			d.at(synth.Winch, w.Platforms.Winch(i), far)
		}
		if platform.Docked && !before.Docked {
			d.at(synth.Moor, w.Platforms.Winch(i), far)
		}
	}
}

func (d *Director) hearMissiles(w *world.World) {
	for _, missile := range w.Missiles.All {
		if missile.Thrown == d.tick {
			d.here(synth.Throw)
		}
	}
	for _, cloud := range w.Clouds {
		if cloud.Tick == d.tick {
			d.at(synth.Smoke, cloud.Pos, far)
		}
	}
	for _, bolt := range d.things.bolts {
		if !slices.ContainsFunc(w.Bolts.All, func(b world.Bolt) bool { return b.Event == bolt.Event }) {
			d.at(synth.BoltStrike, bolt.Pos, far)
		}
	}
}

func (d *Director) hearBlows(w *world.World) {
	for _, hit := range w.Hits {
		switch {
		case hit.Tick != d.tick:
		case hit.Parried:
			d.at(synth.Parry, hit.Pos, far)
		default:
			d.at(synth.Hit, hit.Pos, far)
			if g := d.run.Guard(hit.On); g != nil {
				d.speak(g, mannerOf(g).hurt)
			}
		}
	}
}
