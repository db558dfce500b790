package sound

import (
	"math"

	synth "offguard/assets/sound"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

var backgrounds = map[levels.Theme]*synth.Effect{
	levels.Keep: synth.Wind, levels.Snow: synth.Wind, levels.Harbour: synth.Waves,
	levels.Garden: synth.Crickets, levels.Palace: synth.Crickets, levels.Crypt: synth.Drip,
}

// hearNight plays the lamps that burn nearby, and now and then the place itself, from one side or another.
func (d *Director) hearNight() {
	const flicker, lampCarry = world.Second * 2 / 3, 4 * geom.Tile
	// Two periods that never fall into step, so that there is no beat.
	const often, seldom = 6*world.Second + 7, 11*world.Second + 1
	w := d.run.World
	if d.tick%flicker == 0 {
		for i, lamp := range w.Level().Lamps {
			if !w.Lamps.All[i].Out {
				d.at(synth.Flame, lamp.Pos, lampCarry)
			}
		}
	}
	if effect := backgrounds[w.Level().Theme]; effect != nil && (d.tick%often == 0 || d.tick%seldom == 0) {
		d.cue(cue{effect, place{gain: 1, pan: 0.7 * math.Sin(float64(d.tick)), echo: 0.5}, 1, inWorld})
	}
}
