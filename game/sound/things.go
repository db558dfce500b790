package sound

import (
	"slices"

	synth "offguard/assets/sound"
	"offguard/game/world"
)

type thingsMemory struct {
	doors     []world.Door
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
	for _, noise := range w.Noises {
		if heard, ok := noises[noise.Sound]; ok && noise.Tick == d.tick {
			d.at(heard.effect, noise.Pos, heard.carry)
		}
	}
	before.doors = append(before.doors[:0], w.Doors...)
	before.platforms = append(before.platforms[:0], w.Platforms...)
	before.bolts = append(before.bolts[:0], w.Bolts...)
}

var noises = map[world.Sound]carried{
	world.Clatter: {synth.Pebble, far},
	world.Bang:    {synth.Stun, alarmed},
	world.Bell:    {synth.Bell, alarmed},
}

func (d *Director) hearDoors(w *world.World) {
	if len(w.Doors) != len(d.things.doors) { // the level was edited
		return
	}
	for i, door := range w.Doors {
		var effect *synth.Effect
		switch before := d.things.doors[i].State; {
		case door.State == before:
			continue
		case door.State == world.Barred:
			effect = synth.DoorBar
		case door.State == world.Open:
			effect = synth.DoorOpen
		default:
			effect = synth.DoorShut
		}
		d.at(effect, w.DoorPoint(i, w.Bodies[world.ThiefBody].Pos), far)
	}
}

func (d *Director) hearPlatforms(w *world.World) {
	const tooth = world.Second / 4
	if len(w.Platforms) != len(d.things.platforms) {
		return
	}
	for i, platform := range w.Platforms {
		before := d.things.platforms[i]
		if platform.Turns/tooth != before.Turns/tooth {
			d.at(synth.Winch, w.Winch(i), far)
		}
		if platform.Docked && !before.Docked {
			d.at(synth.Moor, w.Winch(i), far)
		}
	}
}

func (d *Director) hearMissiles(w *world.World) {
	for _, missile := range w.Missiles {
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
		if !slices.ContainsFunc(w.Bolts, func(b world.Bolt) bool { return b.Event == bolt.Event }) {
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
