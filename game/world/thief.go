package world

import "offguard/game/geom"

// Input is everything that the player does on one tick.
type Input struct {
	Move geom.Vec // a direction, of any length
	// Aim is the place aimed at, relative to the thief. If it is zero, aim follows movement.
	Aim           geom.Vec
	Sneak, Sprint bool
	Strike        bool
	Throw         Item
	Use           bool // works the door at hand
	// Respawn puts the thief back at the start, and the loot in its place. The guards carry on.
	Respawn bool
}

// Gait is how the thief is moving.
type Gait string

// The gaits.
const (
	Still     Gait = "standing"
	Sneaking  Gait = "sneaking"
	Walking   Gait = "walking"
	Sprinting Gait = "sprinting"
)

// Outcome is how the run stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// The thief's limits. Times are in ticks.
const (
	ThiefHealth = 4
	SprintSpeed = 56 * Tenth

	StrikeTime     = 12 // he is slowed while he stabs
	strikeCooldown = 42
	mercy          = 45 // how long after a hit he cannot be hit again

	strikeReach = geom.Tile * 3 / 2
	grabReach   = geom.Tile * 9 / 10
	keyboardAim = 5 * geom.Tile
)

// Thief is the player's state, beyond his body.
type Thief struct {
	Gait     Gait
	Crouched bool
	Light    int // how well lit he is, from 0 to FullLight
	HasLoot  bool
	Outcome  Outcome
	Stab     Sector           // his last strike
	Struck   int64            // its tick
	Threw    [itemCount]int64 // the tick of his last throw of each item
	NextStep int64            // the tick of his next footfall
}

// ThiefAbout reports whether the thief is there to be seen and hit.
func (w *World) ThiefAbout() bool { return w.Thief.Outcome == Playing }

// ThiefOpen reports whether the thief can be hurt now.
func (w *World) ThiefOpen() bool {
	return w.ThiefAbout() && w.Tick-w.Bodies[ThiefBody].LastHit.Tick > mercy
}

// Goal returns where the thief must go next: to the loot, and then to the exit.
func (w *World) Goal() geom.Vec {
	if w.Thief.HasLoot {
		return w.level.Exit
	}
	return w.level.Loot
}

// AimOf returns where an input aims, relative to the thief.
func (w *World) AimOf(input Input) geom.Vec {
	switch {
	case !input.Aim.IsZero():
		return input.Aim
	case !input.Move.IsZero():
		return input.Move.Resize(keyboardAim)
	default:
		return w.Bodies[ThiefBody].Facing.Vec(keyboardAim)
	}
}

func (w *World) respawn() {
	w.Bodies[ThiefBody] = w.newBody(w.level.Player, geom.South, ThiefHealth)
	w.Thief = Thief{Gait: Still, Outcome: Playing, Struck: LongAgo, Light: w.Light(w.level.Player)}
	for item := range w.Thief.Threw {
		w.Thief.Threw[item] = LongAgo
	}
}

func (w *World) control(input Input) {
	if input.Respawn {
		w.respawn()
		w.noteOutcome()
	}
	if !w.ThiefAbout() {
		input = Input{}
	}
	w.walk(input)
	if input.Strike && w.Tick-w.Thief.Struck >= strikeCooldown {
		w.strike(w.AimOf(input).Angle())
	}
	if input.Throw != Nothing && input.Throw < itemCount && w.Wait(input.Throw) == 0 {
		w.throw(input.Throw, w.AimOf(input))
	}
	if input.Use {
		w.log.Because(0)
		w.useDoor()
	}
}

func (w *World) walk(input Input) {
	const acceleration = 12 * Tenth
	thief, body := &w.Thief, &w.Bodies[ThiefBody]
	var speed, loudness geom.Length
	var stepTime int64
	switch {
	case input.Move.IsZero():
		thief.Gait = Still
	case input.Sprint:
		thief.Gait, speed, loudness, stepTime = Sprinting, SprintSpeed, 6*geom.Tile, 16
	case input.Sneak:
		thief.Gait, speed = Sneaking, 18*Tenth
	default:
		thief.Gait, speed, loudness, stepTime = Walking, 32*Tenth, 2*geom.Tile, 22
	}
	thief.Crouched = input.Sneak && thief.Gait != Sprinting
	if w.Tick-thief.Struck < StrikeTime {
		speed /= 4
	} else if thief.Gait != Still {
		body.Facing = input.Move.Angle()
	}
	body.Velocity = body.Velocity.Add(input.Move.Resize(speed).Sub(body.Velocity).Limit(acceleration))
	if loudness > 0 && w.Tick >= thief.NextStep {
		thief.NextStep = w.Tick + stepTime
		w.MakeNoise(Footsteps, body.Pos, loudness, Word{})
	}
}

// strike hurts every guard in a short arc, and twice as much from behind.
func (w *World) strike(aim geom.Angle) {
	thief := &w.Bodies[ThiefBody]
	thief.Facing, w.Thief.Struck = aim, w.Tick
	w.Thief.Stab = Sector{Origin: thief.Pos, Facing: aim, Spread: 60 * geom.Degree, Reach: strikeReach}
	for id := ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		if guard := &w.Bodies[id]; guard.Alive() && w.Covers(w.Thief.Stab, guard.Pos) {
			damage := 1
			if guard.Facing.Gap(guard.Pos.Sub(thief.Pos).Angle()) < 60*geom.Degree {
				damage = 2
			}
			w.log.Because(0)
			w.Hurt(id, ThiefBody, damage)
		}
	}
}

func (w *World) judge() {
	thief, body := &w.Thief, &w.Bodies[ThiefBody]
	thief.Light = w.Light(body.Pos)
	atGoal := body.Pos.Within(w.Goal(), grabReach) && w.InSight(body.Pos, w.Goal())
	switch {
	case !w.ThiefAbout():
	case !body.Alive():
		thief.Outcome = Lost
		w.log.Because(body.LastHit.Event)
		w.noteOutcome()
	case atGoal && thief.HasLoot:
		thief.Outcome = Won
		w.noteOutcome()
	case atGoal:
		thief.HasLoot = true
		w.log.Add(EventLoot)
	}
}

func (w *World) noteOutcome() {
	if event := w.log.Add(EventOutcome); event != nil {
		event.Status = string(w.Thief.Outcome)
	}
}
