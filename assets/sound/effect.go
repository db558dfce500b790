package sound

import "fmt"

// Effect is one kind of sound, in variants that take turns so that it does not repeat itself.
type Effect struct {
	Name     string
	Variants []*Clip
	// Spread is how far its pitch may be varied, as a share. It is 0 if it must stay in tune.
	Spread float64
}

var effects []*Effect

// effect registers a sound, with its length in seconds and its level in decibels.
func effect(name string, seconds, level float64, perform func(*take)) *Effect {
	e := &Effect{Name: name, Spread: 0.06}
	for variant := range 3 {
		e.Variants = append(e.Variants, newClip(fmt.Sprint(name, " ", variant+1), seconds, level, perform))
	}
	effects = append(effects, e)
	return e
}

// tuned registers a sound that is in the music's key.
func tuned(name string, seconds, level float64, perform func(*take)) *Effect {
	e := &Effect{Name: name, Variants: []*Clip{newClip(name, seconds, level, perform)}}
	effects = append(effects, e)
	return e
}
