package levels

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"offguard/game/geom"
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
	text := cmp.Or(o.Properties["every"], "20")
	if r.Seconds, err = strconv.Atoi(text); err != nil || r.Seconds < 1 || r.Seconds > longest {
		return fmt.Errorf("every is %.40q; it must be a whole number of seconds from 1 to %d", text, longest)
	}
	text = cmp.Or(o.Properties["alarm"], "false")
	if r.Alarm, err = strconv.ParseBool(strings.ToLower(text)); err != nil {
		return fmt.Errorf("alarm is %.40q; it must be true or false", text)
	}
	r.Pos, err = b.standing(o.Centre())
	b.Rackets = append(b.Rackets, r)
	return err
}
