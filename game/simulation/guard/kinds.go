package guard

import (
	"offguard/ai/mind"
	"offguard/levels/geom"
)

// Kind is a guard's configuration. It is fixed when he is created.
type Kind struct {
	Name    string
	Version int    // advances when the kind's rules change
	Brain   string // what decides within a mode, in a few words
	Health  int

	woundedAt   int // he retreats at this health
	speed       int // percent
	weapon      weapon
	shoots      bool
	smells      bool
	takesOrders bool
	// planners make the plans of the modes that have no authored tree.
	planners  [modeCount]planner
	scheduler *mind.Scheduler[*Guard, Mode, Plan]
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
		Name: "swordsman", Version: 1, Brain: "authored trees", Health: 5,
		woundedAt: 2, speed: 100, weapon: sword, takesOrders: true, scheduler: newScheduler(nil),
	}
	Archer = &Kind{
		Name: "archer", Version: 1, Brain: "GOAP", Health: 4,
		woundedAt: 1, speed: 100, weapon: knife, shoots: true, scheduler: newScheduler(nil),
		planners: [modeCount]planner{Engage: poseSkirmish},
	}
	Captain = &Kind{
		Name: "captain", Version: 1, Brain: "HTN", Health: 7,
		woundedAt: 2, speed: 90, weapon: sword, scheduler: newScheduler(nil),
		planners: [modeCount]planner{Engage: poseCommand, Search: poseCommand},
	}
	Hound = &Kind{
		Name: "hound", Version: 1, Brain: "standalone machine", Health: 3,
		woundedAt: 1, speed: 118, weapon: jaws, smells: true, scheduler: newScheduler(houndMind),
	}
)

var kinds = map[string]*Kind{Swordsman.Name: Swordsman, Archer.Name: Archer, Captain.Name: Captain, Hound.Name: Hound}
