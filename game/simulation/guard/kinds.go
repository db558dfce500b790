package guard

import (
	"slices"

	"offguard/ai/agent"
	"offguard/levels/geom"
)

// Kind is a guard's configuration. It is fixed when he is created.
type Kind struct {
	Name    string
	Version int    // advances when the kind's rules change
	Brain   string // what decides within a mode, in a few words
	Health  int
	Costume string // how he looks and sounds

	woundedAt   int // he retreats at this health
	speed       int // percent
	weapon      weapon
	shoots      bool
	smells      bool
	takesOrders bool
	// planners make the plans of the modes that have no authored tree.
	planners [modeCount]poser
	machine  *agent.Machine[*Guard] // does the work of every mode, in place of trees
}

// weapon is what a swing sweeps.
type weapon struct {
	reach  geom.Length
	spread geom.Angle
	leaps  bool
}

var (
	sword = weapon{reach: 2 * geom.Tile, spread: 48 * geom.Degree}
	knife = weapon{reach: geom.Tile * 3 / 2, spread: 40 * geom.Degree}
	jaws  = weapon{reach: geom.Tile * 11 / 4, spread: 20 * geom.Degree, leaps: true}
)

// The kinds of guard.
var (
	Swordsman = &Kind{
		Name: "swordsman", Costume: "swordsman", Version: 1, Brain: "authored trees", Health: 5,
		woundedAt: 2, speed: 100, weapon: sword, takesOrders: true,
	}
	Archer = &Kind{
		Name: "archer", Costume: "archer", Version: 1, Brain: "GOAP", Health: 4,
		woundedAt: 1, speed: 100, weapon: knife, shoots: true,
		planners: [modeCount]poser{Engage: poseSkirmish},
	}
	Captain = &Kind{
		Name: "captain", Costume: "captain", Version: 1, Brain: "HTN", Health: 7,
		woundedAt: 2, speed: 90, weapon: sword,
		planners: [modeCount]poser{Engage: poseSituation, Search: poseSituation},
	}
	Hound = &Kind{
		Name: "hound", Costume: "hound", Version: 1, Brain: "standalone machine", Health: 3,
		woundedAt: 1, speed: 118, weapon: jaws, smells: true, machine: houndMind,
	}
)

var kinds = []*Kind{Swordsman, Archer, Captain, Hound}

// kindNamed returns nil if there is no such kind.
func kindNamed(name string) *Kind {
	if i := slices.IndexFunc(kinds, func(k *Kind) bool { return k.Name == name }); i >= 0 {
		return kinds[i]
	}
	return nil
}

func (k *Kind) plans() bool {
	return slices.ContainsFunc(k.planners[:], func(p poser) bool { return p != nil })
}
