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

func (v *View) queueThief() {
	w := v.sim.World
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
	v.queueFigure(f)
}

func (v *View) queueGuard(g *guard.Guard) {
	const carried, raised, followThrough = 0.7, -2.3, 1.1
	f := figure{who: FigureOf(g.Kind().Costume), body: g.Body(), facing: g.Body().Facing, armed: g.Kind().Costume != "hound", blade: carried}
	doing := func(tasks ...guard.Task) bool {
		return slices.ContainsFunc(tasks, func(t guard.Task) bool { return g.Doing(t) != nil })
	}
	switch age, swinging := v.swingAge(g); {
	case v.sim.World.IsStunned(g.BodyID):
		f.pose, f.lunge = art.Hurt, math.Sin(v.clock/5)
	case doing(guard.TaskDraw, guard.TaskAim):
		f.pose, f.blade = art.WindUp, 0
	case doing(guard.TaskLoose):
		f.pose, f.blade, f.lunge = art.Strike, 0, -1
	case g.Body().Parrying:
		f.pose, f.blade, f.guarding = art.WindUp, 0, true
	case doing(guard.TaskRelight):
		f.pose, f.armed = art.Strike, false
		taper := mapPixel(f.body.Pos).Add(ui.Polar(f.facing.Radians(), 8)).Sub(ui.Pt(0, 10+math.Sin(v.clock/7)))
		v.addGlow(taper, 6, ui.Fade(ui.Gold, 0.6))
		v.addStar(taper, 2.5+math.Sin(v.clock/2), ui.Gold)
	case doing(guard.TaskDoze):
		f.pose, f.armed, f.frame = art.Doze, false, int(v.clock/36+float64(g.BodyID))%art.WalkFrames
	case doing(guard.TaskPoint):
		f.pose, f.blade = art.Point, 0
	case doing(guard.TaskTend):
		f.pose, f.armed, f.lunge = art.Kneel, false, 2+math.Sin(v.clock/3)
	case doing(guard.TaskWinch, guard.TaskRing, guard.TaskRummage):
		f.pose, f.armed, f.lunge = art.Strike, false, 1.5*math.Sin(v.clock/6)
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
		if age, battering := v.thumpAge(func(n *world.Noise) bool { return n.Word.Speaker == g.BodyID }); battering {
			f.pose, f.lunge = art.Strike, 4*(1-age)
		}
	}
	v.queueFigure(f)
}

func (v *View) queueFigure(f figure) {
	const flashTime, flinchTime = 5, 16
	w, body := v.sim.World, f.body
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
	shade := v.tint(w.Lamps.Light(body.Pos), 0.55)
	if f.ghostly {
		shade.ScaleAlpha(0.5)
	}
	if sinceHit < flashTime && !body.KnockedOut {
		flash := float32(1 + 8*v.flashing())
		shade.Scale(flash, flash, flash, 1)
	}

	facing := f.facing.Radians()
	feet := mapPixel(body.Pos).Add(ui.Polar(facing, f.lunge)).Add(ui.Pt(0, 2))
	depth := feet.Y
	if f.pose == art.Fallen {
		depth -= art.TileSize
	}
	v.drawSprite(v.sprites.shadow, feet.Sub(ui.Pt(0, 1)), 0, untinted)
	side := [...]art.Side{art.Right, art.Front, art.Left, art.Back}[(f.facing+geom.South/2)/geom.South]
	if f.pose == art.Fallen && math.Cos(facing) < 0 { // a body is dragged head first
		side = art.Left
	}
	v.queue = append(v.queue, standing{depth: depth, sprite: v.sprites.character(look{f.who, f.pose, side, frame}), at: feet, tint: shade})
	if body.Key != levels.NoKey {
		belt := feet.Add(ui.Pt(-math.Copysign(6, math.Cos(facing)+0.3), -3))
		v.queue = append(v.queue, standing{depth: depth + 0.1, sprite: v.sprites.key(body.Key), at: belt})
		v.addGlint(belt.Sub(ui.Pt(0, 3)), int(body.Key))
	}
	if f.armed {
		hand := ui.Polar(facing+f.blade, 5)
		if f.guarding {
			hand, f.blade = ui.Polar(facing+0.8, 9), -math.Pi/2
			shade.Scale(1.5, 1.5, 1.5, 1)
		}
		at := feet.Add(ui.Pt(hand.X, hand.Y*0.6-chestHeight))
		v.queue = append(v.queue, standing{depth: depth + hand.Y/100, sprite: v.sprites.weapon(f.who), at: at, angle: facing + f.blade, tint: shade})
	}
}
