package levels

import (
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// Racket is a noise that is none of the thief's making, and comes again and again.
type Racket struct {
	Pos     geom.Vec
	Seconds int  // from one to the next
	Alarm   bool // it is a cry of "thief", which starts a search there
}

func (b *builder) addRacket(o tiled.Object) (err error) {
	const longest = 3600
	var r Racket
	if r.Seconds, err = measure(o, "every", "a whole number of seconds", 1, longest); err != nil {
		return err
	}
	if r.Alarm, err = truth(o, "alarm"); err != nil {
		return err
	}
	r.Pos, err = b.standing(o.Centre())
	b.Rackets = append(b.Rackets, r)
	return err
}
