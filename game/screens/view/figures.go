package view

import (
	"cmp"
	"math"
	"slices"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// figures poses the characters, and puts them among the scenery.
type figures struct{ *scenery }

// figure is how a character looks on this tick.
type figure struct {
	who      art.Figure
	body     *world.Body
	facing   geom.Angle
	pose     art.Pose
	frame    int     // while he stays where he is
	lunge    float64 // map pixels along his facing
	blade    float64 // the weapon's angle from his facing, in radians
	armed    bool
	guarding bool // the blade is held across him
	ghostly  bool
}

func (fs figures) queueAll() {
	fs.queueGhost()
	fs.queueThief()
	for _, g := range fs.guards {
		if fs.Camera.Sees(g.Body().Pos, 2*geom.Tile) {
			fs.queueGuard(g)
		}
	}
}

func (fs figures) queueThief() {
	w := fs.sim.World
	f := figure{who: art.Thief, body: &w.Bodies[world.ThiefBody], facing: w.Bodies[world.ThiefBody].Facing, ghostly: w.Invisible}
	if age := float64(w.Tick - w.Thief.Struck); age < world.StrikeTime {
		f.pose, f.armed = art.Strike, true
		f.lunge, f.blade = 4*math.Sin(math.Pi*easeOut(age/world.StrikeTime)), 2*easeOut(age/5)-1
	} else if age := float64(w.Tick - w.Thief.TookDown); age < world.TakedownTime {
		f.pose, f.lunge = art.Strike, 7*math.Sin(math.Pi*easeOut(age/world.TakedownTime))
	} else if w.Thief.Dragging != 0 {
		f.pose, f.facing = art.Sneak, w.Bodies[w.Thief.Dragging].Pos.Sub(f.body.Pos).Angle()
	} else if w.Thief.Crouched {
		f.pose = art.Sneak
	}
	fs.queueFigure(f)
}

func (fs figures) queueGuard(g *guard.Guard) {
	const carried, raised, followThrough = 0.7, -2.3, 1.1
	f := figure{who: FigureOf(g.Kind().Costume), body: g.Body(), facing: g.Body().Facing, armed: g.Kind().Costume != "hound", blade: carried}
	doing := func(tasks ...guard.Task) bool {
		return slices.ContainsFunc(tasks, func(t guard.Task) bool { return g.Doing(t) != nil })
	}
	switch age, swinging := fs.swingAge(g); {
	case fs.sim.World.IsStunned(g.BodyID):
		f.pose, f.lunge = art.Hurt, math.Sin(fs.clock/5)
	case doing(guard.TaskDraw, guard.TaskAim):
		f.pose, f.blade = art.WindUp, 0
	case doing(guard.TaskLoose):
		f.pose, f.blade, f.lunge = art.Strike, 0, -1
	case g.Body().Parrying:
		f.pose, f.blade, f.guarding = art.WindUp, 0, true
	case doing(guard.TaskRelight):
		f.pose, f.armed = art.Strike, false
		taper := mapPixel(f.body.Pos).Add(ui.Polar(f.facing.Radians(), 8)).Sub(ui.Pt(0, 10+math.Sin(fs.clock/7)))
		fs.addGlow(taper, 6, ui.Fade(ui.Gold, 0.6))
		fs.addStar(taper, 2.5+math.Sin(fs.clock/2), ui.Gold)
	case doing(guard.TaskDoze):
		f.pose, f.armed, f.frame = art.Doze, false, int(fs.clock/36+float64(g.BodyID))%art.WalkFrames
	case doing(guard.TaskPoint):
		f.pose, f.blade = art.Point, 0
	case doing(guard.TaskTend):
		f.pose, f.armed, f.lunge = art.Kneel, false, 2+math.Sin(fs.clock/3)
	case doing(guard.TaskWinch, guard.TaskRing, guard.TaskRummage):
		f.pose, f.armed, f.lunge = art.Strike, false, 1.5*math.Sin(fs.clock/6)
	case g.Kind().Costume == "hound" && (g.Mode() == guard.Investigate || g.Mode() == guard.Search) && doing(guard.TaskMove):
		f.pose = art.Sneak
	case swinging && age < float64(g.WindUp()):
		lift := easeOut(age / float64(g.WindUp()) * 1.5)
		f.pose, f.lunge, f.blade = art.WindUp, -2*lift, carried+(raised-carried)*lift
	case swinging:
		after := age - float64(g.WindUp())
		f.pose, f.lunge = art.Strike, 9*easeOut((after+1)/3)*max(0, 1-after/22)
		f.blade = raised + (followThrough-raised)*easeOut((after+1)/guard.StrikeTime)
	case doing(guard.TaskReload):
		f.pose, f.blade = art.Kneel, -1
	case doing(guard.TaskRecover, guard.TaskRestock):
		f.pose, f.armed = art.Kneel, false
	default:
		if age, battering := fs.thumpAge(func(n *world.Noise) bool { return n.Word.Speaker == g.BodyID }); battering {
			f.pose, f.lunge = art.Strike, 4*(1-age)
		}
	}
	fs.queueFigure(f)
}

func (fs figures) queueFigure(f figure) {
	const flashTime, flinchTime = 5, 16
	w, body := fs.sim.World, f.body
	if body.Gone || body.Hideout != 0 {
		return
	}
	sinceHit, frame := w.Tick-body.LastHit.Tick, f.frame
	if !body.Velocity.IsZero() {
		frame = int(body.Stride/(geom.Tile*3/8)) % art.WalkFrames
		f.pose = cmp.Or(f.pose, art.Walk)
	}
	switch {
	case sinceHit < flinchTime:
		f.pose = art.Hurt
	case !body.Alive():
		f.pose, f.armed = art.Fallen, false
	}
	// Characters are tinted by the light, but never too dark to read.
	shade := fs.tint(w.Lamps.Light(body.Pos), 0.55)
	if f.ghostly {
		shade.ScaleAlpha(0.5)
	}
	if sinceHit < flashTime && !body.KnockedOut {
		flash := float32(1 + 8*fs.flashing())
		shade.Scale(flash, flash, flash, 1)
	}

	facing := f.facing.Radians()
	feet := mapPixel(body.Pos).Add(ui.Polar(facing, f.lunge)).Add(ui.Pt(0, 2))
	depth := feet.Y
	if f.pose == art.Fallen {
		depth -= art.TileSize
	}
	fs.drawSprite(fs.sprites.shadow, feet.Sub(ui.Pt(0, 1)), 0, untinted)
	side := [...]art.Side{art.Right, art.Front, art.Left, art.Back}[(f.facing+geom.South/2)/geom.South]
	if f.pose == art.Fallen && math.Cos(facing) < 0 { // a body is dragged head first
		side = art.Left
	}
	fs.queue = append(fs.queue, standing{depth: depth, sprite: fs.sprites.character(look{f.who, f.pose, side, frame}), at: feet, tint: shade})
	if body.Key != levels.NoKey {
		belt := feet.Add(ui.Pt(-math.Copysign(6, math.Cos(facing)+0.3), -3))
		fs.queue = append(fs.queue, standing{depth: depth + 0.1, sprite: fs.sprites.key(body.Key), at: belt})
		fs.addGlint(belt.Sub(ui.Pt(0, 3)), int(body.Key))
	}
	if f.armed {
		hand := ui.Polar(facing+f.blade, 5)
		if f.guarding {
			hand, f.blade = ui.Polar(facing+0.8, 9), -math.Pi/2
			shade.Scale(1.5, 1.5, 1.5, 1)
		}
		at := feet.Add(ui.Pt(hand.X, hand.Y*0.6-chestHeight))
		fs.queue = append(fs.queue, standing{depth: depth + hand.Y/100, sprite: fs.sprites.weapon(f.who), at: at, angle: facing + f.blade, tint: shade})
	}
}

// queueGhost shows where the hunters last saw the thief, once none of them can see him.
func (fs figures) queueGhost() {
	const lifetime, fadeTime = 8 * world.Second, world.Second
	w, newest := fs.sim.World, int64(world.LongAgo)
	var place geom.Vec
	for _, g := range fs.guards {
		facts := g.Facts()
		switch {
		case !g.Body().Alive():
		case facts.Tracking.Value && facts.Visible.Value:
			return
		case g.Senses.Spotting.Happened && g.InCombat() && facts.LastKnown.Value.Known && facts.LastKnown.Updated > newest:
			newest, place = facts.LastKnown.Updated, facts.LastKnown.Value.Pos
		}
	}
	if left := lifetime - (w.Tick - newest); left > 0 && w.ThiefAbout() && !place.Within(w.ThiefPos(), geom.Tile) {
		ghost := standing{depth: mapPixel(place).Y, sprite: fs.sprites.ghost, at: mapPixel(place).Add(ui.Pt(0, 2))}
		ghost.tint.ScaleAlpha(0.75 * min(1, float32(left)/fadeTime))
		fs.queue = append(fs.queue, ghost)
	}
}
