package sound

import (
	synth "offguard/assets/sound"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
)

// arrangements give the level of each layer of the music, for each degree of alarm.
var arrangements = [synth.Layers][synth.Layers]float64{
	synth.Calm:       {synth.Calm: 1},
	synth.Suspicious: {synth.Calm: 0.4, synth.Suspicious: 1},
	synth.Search:     {synth.Suspicious: 0.8, synth.Search: 1},
	synth.Chase:      {synth.Suspicious: 0.5, synth.Search: 0.7, synth.Chase: 1},
}

// alarm is the mood of the music.
type alarm struct {
	degree synth.Layer
	worst  synth.Layer // since it was last calm
	until  int64       // the tick before which it does not fall
	rest   int         // frames of silence left for the tune of a win or a loss
}

func (a *alarm) layers() (levels [synth.Layers]float64) {
	if a.rest > 0 {
		return levels
	}
	return arrangements[a.degree]
}

// followAlarm raises the music at once, and lowers it only when the danger has been gone a while.
func (d *Director) followAlarm() {
	const linger = 2 * world.Second
	a, degree := &d.alarm, synth.Calm
	if !d.run.World.ThiefAbout() {
		*a = alarm{rest: a.rest}
		return
	}
	for _, g := range d.nearby {
		degree = max(degree, unease(g))
	}
	if degree < a.degree && d.tick < a.until {
		return
	}
	if stinger := a.stinger(degree); stinger != nil {
		d.cue(cue{stinger, place{gain: 1, echo: 0.4}, 1, inMusic})
	}
	a.degree, a.worst, a.until = degree, max(a.worst, degree), d.tick+linger
	if degree == synth.Calm {
		a.worst = degree
	}
}

// stinger returns what marks a move to a new degree of alarm, or nil.
func (a *alarm) stinger(next synth.Layer) *synth.Effect {
	switch {
	case next == a.degree:
		return nil
	case next == synth.Chase:
		return synth.Spotted
	case a.degree == synth.Calm:
		return synth.Noticed
	case next == synth.Calm && a.worst >= synth.Search:
		return synth.AllClear
	default:
		return nil
	}
}

// unease is the degree of alarm that one guard calls for.
func unease(g *guard.Guard) synth.Layer {
	switch mode := g.Mode(); {
	case !g.Mind.Mode.Active || !g.Body().Alive():
		return synth.Calm
	case mode == guard.Engage:
		return synth.Chase
	case mode == guard.Search || mode == guard.Retreat:
		return synth.Search
	case mode == guard.Investigate || g.Facts().Suspicious.Value:
		return synth.Suspicious
	default:
		return synth.Calm
	}
}
