package guard

import (
	"cmp"
	"maps"

	"offguard/ai/agent"
	"offguard/levels/geom"
	"offguard/levels/kinds"
)

// Kind is a kind's file, made ready to run. It never changes: an edit makes another.
type Kind struct {
	// counts holds the standard mode that each of his modes counts as.
	counts [kinds.MaxModes]Mode
	Traits

	Name  string
	File  string      // its name among the [Trees]
	Own   *kinds.File // as it was written
	Whole *kinds.File // with all that it inherits

	mind    *agent.Kind[*Guard]
	planner *planner // nil if no mode plans
}

// Traits are a kind's [kinds.Settings] in the simulation's units.
type Traits struct {
	senses  keenness
	Health  int
	Costume string // how he looks and sounds
	Animal  bool

	woundedAt           int
	speed               int // percent
	takesOrders, paired bool
	weapon              weapon
}

// keenness is how well he senses.
type keenness struct {
	sight, smell    geom.Length
	spread          geom.Angle // to each side
	notice, hearing int        // percent
}

// weapon is what he fights with.
type weapon struct {
	reach                      geom.Length
	spread                     geom.Angle // to each side
	windUp, recovery, cooldown int        // in milliseconds
	parries, leaps             bool
	bolts                      int
}

func traitsOf(f *kinds.File) Traits {
	whole := func(name string) int { return int(f.Number(name)) }
	length := func(name string) geom.Length { return geom.FromTiles(f.Number(name)) }
	half := func(name string) geom.Angle { return geom.Angle(whole(name) * int(geom.Degree) / 2) }
	is := func(name string) bool { return f.Value(name).(bool) }
	return Traits{
		Health: whole("health"), Costume: f.Value("costume").(string), Animal: is("animal"),
		woundedAt: min(whole("wounded_at"), whole("health")-1), speed: whole("speed"), takesOrders: is("takes_orders"), paired: is("paired"),
		senses: keenness{sight: length("sight"), smell: length("smell"), spread: half("cone"), notice: whole("notice"), hearing: whole("hearing")},
		weapon: weapon{
			reach: length("reach"), spread: half("arc"), windUp: whole("wind_up"), recovery: whole("recovery"), cooldown: whole("cooldown"),
			parries: is("parries"), leaps: is("leaps"), bolts: whole("bolts"),
		},
	}
}

// with returns the kind as it is for a guard whose post changes some of its numbers.
func (k *Kind) with(numbers map[string]float64) *Kind {
	if len(numbers) == 0 {
		return k
	}
	his, values := *k, maps.Clone(k.Whole.Values)
	for name, n := range numbers {
		values[name] = n
	}
	his.Traits = traitsOf(&kinds.File{Values: values})
	return &his
}

// Shoots reports whether he has a crossbow.
func (t *Traits) Shoots() bool { return t.weapon.bolts > 0 }

// Smells reports whether he can follow the thief's trail.
func (t *Traits) Smells() bool { return t.senses.smell > 0 }

// Brain says in a few words what decides within his modes.
func (k *Kind) Brain() (brain string) {
	for _, m := range k.Whole.Modes {
		switch {
		case m.Task != "":
			return "HTN"
		case len(m.Goal) > 0:
			return "GOAP"
		case m.Machine != "":
			brain = "state machine"
		}
	}
	return cmp.Or(brain, "authored trees")
}
