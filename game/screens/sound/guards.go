package sound

import (
	"strings"

	synth "offguard/assets/sound"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

type guardMemory struct {
	tick   int64 // on which he was last nearby
	stride geom.Length
	unease synth.Layer
	alive  bool
	said   *synth.Effect // the last thing, and when he had finished
	quiet  int64
}

// manner is how a kind of creature sounds.
type manner struct {
	puzzled, alarmed, resigned, intent, hurt, windUp *synth.Effect
}

var (
	man = manner{synth.Huh, synth.Shout, synth.Grumble, synth.Remark, synth.Grunt, synth.WindUp}
	dog = manner{synth.Sniff, synth.Bark, synth.Sniff, synth.Growl, synth.Yelp, synth.Growl}
)

func mannerOf(g *guard.Guard) *manner {
	if g.Kind().Costume == "hound" {
		return &dog
	}
	return &man
}

func (d *Director) hearGuards() {
	if d.mute {
		d.guards = d.guards[:0]
	}
	for len(d.guards) < len(d.run.Guards) {
		d.guards = append(d.guards, guardMemory{tick: world.LongAgo})
	}
	for _, g := range d.nearby {
		before, now := d.guards[g.BodyID-1], guardMemory{tick: d.tick, stride: g.Body().Stride, unease: unease(g), alive: g.Body().Alive()}
		now.said, now.quiet = before.said, before.quiet
		d.guards[g.BodyID-1] = now
		switch {
		case before.tick != d.tick-1:
		case now.alive && !before.alive:
			d.speak(g, mannerOf(g).resigned)
		case now.alive:
			d.hearFeet(g, before.stride)
			d.hearWeapon(g)
			d.hearVoice(g, before.unease, now.unease)
		case before.alive:
			d.at(synth.BodyDrop, g.Body().Pos, far)
		}
	}
}

// hearFeet plays a step at every second picture of his walk.
func (d *Director) hearFeet(g *guard.Guard, before geom.Length) {
	const step, heavy = geom.Tile * 3 / 4, 0.8
	switch body := g.Body(); {
	case body.Stride/step == before/step:
	case g.Kind().Costume == "hound":
		d.at(synth.Paws, body.Pos, near)
	default:
		d.pitched(stepsUnder(d.run.World, body).Walk, body.Pos, near, heavy)
		d.at(synth.Armour, body.Pos, near)
	}
}

func (d *Director) hearWeapon(g *guard.Guard) {
	switch {
	case g.Arms.Began != d.tick:
	case g.Doing(guard.TaskAim) != nil:
		d.at(synth.Aim, g.Body().Pos, far)
	default:
		d.at(mannerOf(g).windUp, g.Body().Pos, far)
	}
}

// hearVoice gives a spoken line the tone of its punctuation, and a voice to a start that has no line.
func (d *Director) hearVoice(g *guard.Guard, before, now synth.Layer) {
	m, spoke := mannerOf(g), g.Speech.Tick == d.tick
	switch {
	case now == synth.Chase && before != now, spoke && strings.HasSuffix(g.Speech.Line, "!"):
		d.speak(g, m.alarmed)
	case now == synth.Suspicious && before == synth.Calm, spoke && strings.HasSuffix(g.Speech.Line, "?"):
		d.speak(g, m.puzzled)
	case spoke && now >= synth.Search:
		d.speak(g, m.intent)
	case spoke:
		d.speak(g, m.resigned)
	}
}

// speak plays a guard's voice, at a pitch of his own, unless he is still using it. An alarm cuts in.
func (d *Director) speak(g *guard.Guard, effect *synth.Effect) {
	const breath = world.Second * 2 / 3
	memory := &d.guards[g.BodyID-1]
	if d.tick < memory.quiet && (effect != mannerOf(g).alarmed || effect == memory.said) {
		return
	}
	memory.said, memory.quiet = effect, d.tick+breath
	pitch := 0.92 + 0.04*float64(g.BodyID*3%5)
	if g.Kind().Costume == "captain" {
		pitch = 0.84
	}
	d.pitched(effect, g.Body().Pos, far, pitch)
}
