// Package sound plays what happens in a run, as the thief would hear it, with
// music that follows the alarm. It reads the simulation and never changes it.
package sound

import (
	synth "offguard/assets/sound"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Director turns a run into sound. It is silent until it is opened.
type Director struct {
	mixer          *mixer
	effects, music float64

	// run is only compared with the next one that is followed, and read during that call.
	run    *sim.Sim
	tick   int64
	nearby []*guard.Guard // the thief's neighbours, on this tick
	still  int            // calls since the tick last changed
	alarm  alarm

	// What things were like on the last tick.
	thief  thiefMemory
	guards []guardMemory
	things thingsMemory
	mute   bool // they are being learnt afresh, so their changes are not news
}

// New returns a director at full volume. It touches no device.
func New() *Director { return &Director{mixer: newMixer(), effects: 1, music: 1} }

// SetVolumes sets the loudness of the effects and of the music, each from 0 to 1, from the next Follow.
func (d *Director) SetVolumes(effects, music float64) {
	d.effects, d.music = taper(effects), taper(music)
}

// taper makes equal steps of a slider sound about equal.
func taper(volume float64) float64 {
	if volume > 0 {
		return min(volume*volume, 1)
	}
	return 0
}

// Follow must be called on every frame, and after every tick of a frame that
// has several. The run is nil when only menus are shown. Only a step of exactly
// one tick is heard: a pause lowers the music, and a seek or a new run cuts the effects off.
func (d *Director) Follow(run *sim.Sim) {
	const pause, pausedMusic = world.Second / 2, 0.45
	var tick int64
	if run != nil {
		tick = run.World.Tick
	}
	if run == d.run && tick == d.tick {
		d.still++
	} else {
		d.mute = run != d.run || tick != d.tick+1
		d.run, d.tick, d.still = run, tick, 0
		d.listen()
	}
	c := controls{effects: d.effects, music: d.music, layers: d.alarm.layers()}
	if run != nil && d.still > pause {
		for layer := range c.layers {
			c.layers[layer] *= pausedMusic
		}
	}
	d.alarm.rest = max(0, d.alarm.rest-1)
	d.mixer.set(c)
}

func (d *Director) listen() {
	if d.mute {
		d.mixer.hush()
		d.alarm = alarm{}
	}
	if d.run != nil {
		d.nearby = d.run.Neighbours()
		d.hearThief()
		d.hearGuards()
		d.hearThings()
		d.hearEvents()
		d.hearNight()
		d.followAlarm()
	}
}

// MenuMove marks a change of choice in a menu.
func (d *Director) MenuMove() { d.menu(synth.MenuMove) }

// MenuConfirm marks a choice that is made.
func (d *Director) MenuConfirm() { d.menu(synth.MenuConfirm) }

// MenuBack marks the closing of a menu.
func (d *Director) MenuBack() { d.menu(synth.MenuBack) }

func (d *Director) menu(effect *synth.Effect) { d.mixer.play(cue{effect, atHand, 1, inMenu}) }

func (d *Director) cue(c cue) {
	if !d.mute && c.gain > 0 {
		d.mixer.play(c)
	}
}

// here plays an effect at the thief's own ear.
func (d *Director) here(effect *synth.Effect) { d.cue(cue{effect, atHand, 1, inWorld}) }

// at plays an effect somewhere in the world.
func (d *Director) at(effect *synth.Effect, pos geom.Vec, carry geom.Length) {
	d.pitched(effect, pos, carry, 1)
}

func (d *Director) pitched(effect *synth.Effect, pos geom.Vec, carry geom.Length, pitch float64) {
	d.cue(cue{effect, locate(d.run.World, pos, carry), pitch, inWorld})
}
