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
	Use           bool // does what [Hands.AtHand] says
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
	Flushed  int64  `json:",omitempty"` // the tick until which he cannot hide, having been turned out
	Record   Record

	w *World
}

// ThiefPos returns where the thief is.
func (w *World) ThiefPos() geom.Vec { return w.Bodies[ThiefBody].Pos }

// ThiefAbout reports whether the thief has yet to win or lose.
func (w *World) ThiefAbout() bool { return w.Thief.Outcome == Playing }

// Exposed reports whether the thief is there to be seen or bumped into.
func (t *Thief) Exposed() bool {
	return t.w.ThiefAbout() && !t.w.Invisible && t.w.Bodies[ThiefBody].Hideout == 0
}

// Vulnerable reports whether the thief can be hurt now.
func (t *Thief) Vulnerable() bool {
	body, mercy := &t.w.Bodies[ThiefBody], int64(t.w.Difficulty.Pick(90, 45, 30)) // after a hit, he cannot be hit for a while
	return t.w.ThiefAbout() && !t.w.Invulnerable && body.Hideout == 0 && t.w.Tick-body.LastHit.Tick > mercy
}

// Goal returns where the thief must go next: to the loot, and then to the exit.
func (t *Thief) Goal() geom.Vec {
	if t.HasLoot {
		return t.w.level.Exit
	}
	return t.w.level.Loot
}

// ExitIsHeld reports whether a thief who has the loot must first blind, stun, fell or draw off a guard
// who is after him and stands by the exit. On easy he never must.
func (t *Thief) ExitIsHeld() bool {
	const reach = geom.Tile * 5 / 2
	w, exit := t.w, t.w.level.Exit
	if !t.HasLoot || w.Difficulty == Easy {
		return false
	}
	for id := range w.Near(exit, reach) {
		if guard := &w.Bodies[id]; id != ThiefBody && guard.OnGuard && guard.Alive() && !w.IsStunned(id) && w.Terrain.InSight(guard.Pos, exit) && !w.Terrain.SmokeBetween(guard.Pos, exit) {
			return true
		}
	}
	return false
}

// AimOf returns where an input aims, relative to the thief.
func (t *Thief) AimOf(input Input) geom.Vec {
	switch {
	case !input.Aim.IsZero():
		return input.Aim
	case !input.Move.IsZero():
		return input.Move.Resize(keyboardAim)
	default:
		return t.w.Bodies[ThiefBody].Facing.Vec(keyboardAim)
	}
}

func (t *Thief) respawn() {
	t.w.Bodies[ThiefBody] = t.w.newBody(t.w.level.Player, geom.South, ThiefHealth)
	*t = Thief{
		w:    t.w,
		Gait: Still, Outcome: Playing, Struck: LongAgo, TookDown: LongAgo, Light: t.w.Lamps.Light(t.w.level.Player), Breath: FullBreath,
		Stock: byItem(t.w.level.StartingStock()), Keys: t.Keys, Record: Record{Began: t.w.Tick, Ended: t.w.Tick},
	}
	for item := range t.Threw {
		t.Threw[item] = LongAgo
	}
}

func (t *Thief) control(input Input) {
	if input.Respawn {
		t.respawn()
		t.w.Bodies[ThiefBody].Impulse = t.w.noteInput("began again", "")
		t.noteOutcome()
	}
	if !t.w.ThiefAbout() || t.w.Tick-t.TookDown < TakedownTime {
		input = Input{Sneak: input.Sneak}
	} else if t.w.Bodies[ThiefBody].Hideout != 0 {
		input = Input{Sneak: true, Use: input.Use}
	}
	t.walk(input)
	if input.Strike && t.CanStrike() {
		t.strike(t.AimOf(input).Angle())
	}
	if input.Throw != Nothing && input.Throw < itemCount && t.Wait(input.Throw) == 0 {
		t.w.Missiles.throw(input.Throw, t.AimOf(input))
	}
	if input.Use {
		t.w.Hands.use()
	}
}

// CanStrike reports whether he has recovered from his last strike.
func (t *Thief) CanStrike() bool { return t.w.Tick-t.Struck >= strikeCooldown }

// strike hurts every guard in a short arc, and twice as much from behind.
func (t *Thief) strike(aim geom.Angle) {
	thief := &t.w.Bodies[ThiefBody]
	thief.Facing, t.Struck = aim, t.w.Tick
	stab := t.w.noteInput("struck", "")
	t.w.Hands.drop()
	t.Stab = Sector{Origin: thief.Pos, Facing: aim, Spread: 60 * geom.Degree, Reach: strikeReach}
	for id := ThiefBody + 1; int(id) < len(t.w.Bodies); id++ {
		if guard := &t.w.Bodies[id]; guard.Alive() && t.w.Terrain.Covers(t.Stab, guard.Pos) {
			damage := 1
			if guard.Facing.Gap(guard.Pos.Sub(thief.Pos).Angle()) < 60*geom.Degree {
				damage = 2
			}
			t.w.log.Because(stab)
			t.w.Hurt(id, ThiefBody, damage)
		}
	}
}

// grabs reports whether the thief is near enough to pick up what is at p.
func (hs *Hands) grabs(p geom.Vec) bool {
	body := &hs.w.Bodies[ThiefBody]
	return body.Hideout == 0 && body.Pos.Within(p, grabReach) && hs.w.Terrain.InSight(body.Pos, p)
}

func (t *Thief) judge() {
	body := &t.w.Bodies[ThiefBody]
	t.Light = t.w.Lamps.Light(body.Pos)
	if !t.w.ThiefAbout() {
		return
	}
	t.Record.Ended = t.w.Tick
	t.w.Hands.collect()
	t.w.log.Because(body.Impulse)
	switch atGoal := t.w.Hands.grabs(t.Goal()); {
	case !body.Alive():
		t.Outcome = Lost
		t.w.log.Because(body.LastHit.Event)
		t.noteOutcome()
	case atGoal && t.ExitIsHeld():
	case atGoal && t.HasLoot:
		t.Outcome = Won
		t.noteOutcome()
	case atGoal:
		t.HasLoot = true
		t.w.log.Add(EventLoot)
	}
}

func (t *Thief) noteOutcome() {
	if event := t.w.log.Add(EventOutcome); event != nil {
		event.Status = string(t.Outcome)
	}
}
