package classroom

import (
	"slices"

	"offguard/game/lessons"
)

// Times, in updates.
const (
	tickTime      = 26 // long enough for a figure to cross a tile
	momentTime    = 3
	readingTime   = 70
	timePerLetter = 3
)

// player moves through a recording. Forwards it shows every moment on the way; backwards it jumps.
type player struct {
	lessons.Playback
	goal    int // the moment that it is heading for
	seen    int // how many events are not new
	playing bool
	waited  int // updates since the moment changed
}

// step returns the latest step that the player has reached or is heading for.
func (p *player) step() int {
	if i := slices.IndexFunc(p.Steps, func(s lessons.Step) bool { return s.Moment > p.goal }); i >= 0 {
		return i - 1
	}
	return len(p.Steps) - 1
}

// onStep reports whether the caption speaks of this very moment, and not of an earlier one.
func (p *player) onStep() bool { return p.Steps[p.step()].Moment == p.goal }

func (p *player) ended() bool { return p.goal == len(p.Moments)-1 }

func (p *player) update() {
	p.waited++
	switch {
	case p.At < p.goal:
		wait := tickTime
		if p.Moments[p.At+1].Tick == p.Moment().Tick {
			wait = momentTime
		}
		if p.waited >= wait {
			p.At, p.waited = p.At+1, 0
		}
	case p.playing && p.ended():
		p.playing = false
	case p.playing && p.waited >= p.dwell():
		p.forward()
	}
}

// dwell is how long the present caption takes to read.
func (p *player) dwell() int { return readingTime + timePerLetter*len(p.Steps[p.step()].Caption) }

// run sets off for a later moment, skipping what was left of the last journey.
func (p *player) run(goal int) {
	p.At, p.goal, p.waited = p.goal, goal, tickTime
	p.seen = p.Moment().Events
}

// jump goes straight to a moment, and lights the events since an earlier one.
func (p *player) jump(to, since int) {
	p.At, p.goal, p.seen, p.playing, p.waited = to, to, p.Moments[since].Events, false, 0
}

func (p *player) forward() {
	if !p.ended() {
		p.run(p.Steps[p.step()+1].Moment)
	}
}

func (p *player) back() {
	step := p.step()
	if p.onStep() {
		step = max(0, step-1)
	}
	p.jump(p.Steps[step].Moment, p.Steps[max(0, step-1)].Moment)
}

func (p *player) restart() { p.jump(0, 0) }

func (p *player) togglePlay() {
	playing := !p.playing
	if playing && p.ended() {
		p.restart()
	} else if playing {
		p.forward()
	}
	p.playing = playing
}

// endOf returns the last moment of a tick, or the nearest that there is.
func (p *player) endOf(tick int64) int {
	if i := slices.IndexFunc(p.Moments, func(m lessons.Moment) bool { return m.Tick > tick }); i >= 0 {
		return max(0, i-1)
	}
	return len(p.Moments) - 1
}

// tickForward finishes the present tick, or else runs the next.
func (p *player) tickForward() {
	if p.playing = false; !p.ended() {
		p.run(p.endOf(p.Moments[p.goal+1].Tick))
	}
}

func (p *player) tickBack() { p.seek(p.Moments[p.goal].Tick - 1) }

func (p *player) seek(tick int64) {
	to := p.endOf(tick)
	p.jump(to, p.endOf(p.Moments[to].Tick-1))
}
