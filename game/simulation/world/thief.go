package world

import "offguard/levels/geom"

// Input is everything that the player does on one tick.
type Input struct {
	Move geom.Vec // a direction, of any length
	// Aim is the place aimed at, relative to the thief. If it is zero, aim follows movement.
	Aim           geom.Vec
	Sneak, Sprint bool
	Strike        bool
	Throw         Item
	Use           bool // does what [World.AtHand] says
	// Respawn puts the thief back at the start, and the loot in its place. The guards carry on.
	Respawn bool
}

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
	ThiefHealth = 3

	StrikeTime     = 12 // he is slowed while he stabs
	strikeCooldown = 42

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

	Stock    [itemCount]int // how many he has of each item
	Keys     Keys
	Breath   int    // for sprinting, from 0 to FullBreath
	Winded   bool   // he ran out of breath, and cannot sprint until half of it is back
	Dragging BodyID // zero if his hands are free
	TookDown int64  // the tick of his last takedown
	Record   Record
}

// ThiefPos returns where the thief is.
func (w *World) ThiefPos() geom.Vec { return w.Bodies[ThiefBody].Pos }

// ThiefAbout reports whether the thief has yet to win or lose.
func (w *World) ThiefAbout() bool { return w.Thief.Outcome == Playing }

// ThiefExposed reports whether the thief is there to be seen or bumped into.
func (w *World) ThiefExposed() bool {
	return w.ThiefAbout() && !w.Invisible && w.Bodies[ThiefBody].Hideout == 0
}

// ThiefOpen reports whether the thief can be hurt now.
func (w *World) ThiefOpen() bool {
	body, mercy := &w.Bodies[ThiefBody], int64(w.Difficulty.Pick(90, 45, 30)) // after a hit, he cannot be hit for a while
	return w.ThiefAbout() && !w.Invulnerable && body.Hideout == 0 && w.Tick-body.LastHit.Tick > mercy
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
	w.Thief = Thief{
		Gait: Still, Outcome: Playing, Struck: LongAgo, TookDown: LongAgo, Light: w.Light(w.level.Player), Breath: FullBreath,
		Stock: byItem(w.level.StartingStock()), Keys: w.Thief.Keys, Record: Record{Began: w.Tick, Ended: w.Tick},
	}
	for item := range w.Thief.Threw {
		w.Thief.Threw[item] = LongAgo
	}
}

func (w *World) control(input Input) {
	if input.Respawn {
		w.respawn()
		w.Bodies[ThiefBody].Impulse = w.noteInput("began again", "")
		w.noteOutcome()
	}
	if !w.ThiefAbout() || w.Tick-w.Thief.TookDown < TakedownTime {
		input = Input{Sneak: input.Sneak}
	} else if w.Bodies[ThiefBody].Hideout != 0 {
		input = Input{Sneak: true, Use: input.Use}
	}
	w.walk(input)
	if input.Strike && w.Tick-w.Thief.Struck >= strikeCooldown {
		w.strike(w.AimOf(input).Angle())
	}
	if input.Throw != Nothing && input.Throw < itemCount && w.Wait(input.Throw) == 0 {
		w.throw(input.Throw, w.AimOf(input))
	}
	if input.Use {
		w.use()
	}
}

// strike hurts every guard in a short arc, and twice as much from behind.
func (w *World) strike(aim geom.Angle) {
	thief := &w.Bodies[ThiefBody]
	thief.Facing, w.Thief.Struck = aim, w.Tick
	stab := w.noteInput("struck", "")
	w.drop()
	w.Thief.Stab = Sector{Origin: thief.Pos, Facing: aim, Spread: 60 * geom.Degree, Reach: strikeReach}
	for id := ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		if guard := &w.Bodies[id]; guard.Alive() && w.Covers(w.Thief.Stab, guard.Pos) {
			damage := 1
			if guard.Facing.Gap(guard.Pos.Sub(thief.Pos).Angle()) < 60*geom.Degree {
				damage = 2
			}
			w.log.Because(stab)
			w.Hurt(id, ThiefBody, damage)
		}
	}
}

// grabs reports whether the thief is near enough to pick up what is at p.
func (w *World) grabs(p geom.Vec) bool {
	body := &w.Bodies[ThiefBody]
	return body.Hideout == 0 && body.Pos.Within(p, grabReach) && w.InSight(body.Pos, p)
}

func (w *World) judge() {
	thief, body := &w.Thief, &w.Bodies[ThiefBody]
	thief.Light = w.Light(body.Pos)
	if !w.ThiefAbout() {
		return
	}
	thief.Record.Ended = w.Tick
	w.collect()
	w.log.Because(body.Impulse)
	switch atGoal := w.grabs(w.Goal()); {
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
