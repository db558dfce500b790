package guard

import (
	"offguard/ai/bt"
	"offguard/levels/geom"
)

// The steps that planners can use.
const (
	stepTakeCover = "TakeCover"
	stepKeepRange = "KeepRange"
	stepCloseIn   = "CloseIn"
	stepGoFetch   = "GoFetch"
	stepRestock   = "Restock"
	stepReload    = "Reload"
	stepDraw      = "Draw"
	stepAim       = "Aim"
	stepLoose     = "Loose"
	stepKnife     = "Knife"

	stepGoToBell  = "GoToBell"
	stepRingBell  = "RingBell"
	stepShout     = "Shout"
	stepPostExit  = "PostExit"
	stepSendFlank = "SendFlank"
	stepSendSweep = "SendSweep"
	stepFight     = "Fight"
	stepGlare     = "Glare"
	stepGoLook    = "GoLook"
	stepGoToBody  = "GoToBody"
	stepTend      = "Tend"
	stepGoFlush   = "GoFlush"
	stepFlush     = "Flush"
	stepLook      = "Look"
	stepStandDown = "StandDown"
)

type node = bt.Node[*Guard]

// stepNodes makes the node for each step, from the same leaves that tree files use.
var stepNodes = map[string]func(stepKey) node{
	stepTakeCover: goTo(Limp, 0, true),
	stepKeepRange: goTo(Limp, geom.Tile/2, true),
	stepCloseIn:   fixed(pursueLeaf.With(within.Is(geom.Distance(idealRange)))),
	stepGoFetch:   goTo(Run, geom.Tile*5/4, false),
	stepRestock:   fixed(restockLeaf),
	stepReload:    fixed(reloadLeaf),
	stepDraw:      fixed(drawLeaf),
	stepAim:       fixed(aimLeaf),
	stepLoose:     fixed(looseLeaf),
	stepKnife:     fixed(attackLeaf.With(engageRange.Is(geom.Distance(sightReach)))),

	stepGoToBell:  goTo(Run, geom.Tile, false),
	stepRingBell:  fixed(ringBellLeaf),
	stepShout:     fixed(shoutLeaf),
	stepPostExit:  giveOrder(holdExit),
	stepSendFlank: giveOrder(flank),
	stepSendSweep: giveOrder(sweep),
	stepFight:     fixed(attackLeaf.With(engageRange.Is(geom.Distance(sightReach)))),
	stepGlare:     func(k stepKey) node { return faceLeaf.With(at.Bind(k.place), msec.Is(800)) },
	stepGoLook:    untilANewLead(goTo(Hurry, geom.Tile, false)),
	stepLook:      untilANewLead(fixed(lookAroundLeaf.With(msec.Is(2200), degrees.Is(100)))),
	stepGoToBody:  goTo(Run, geom.Tile, false),
	stepTend:      deal(bodyDoneLeaf, tendLeaf),
	stepGoFlush:   goTo(Run, geom.Tile, false),
	stepFlush:     deal(hideoutDoneLeaf, rummageLeaf),
	stepStandDown: fixed(giveUpLeaf),
}

func fixed(n node) func(stepKey) node { return func(stepKey) node { return n } }

func goTo(speed Pace, near geom.Length, watching bool) func(stepKey) node {
	return func(k stepKey) node {
		return moveToLeaf.With(to.Bind(k.place), pace.Is(speed), within.Is(geom.Distance(near)), watch.Is(watching))
	}
}

// untilANewLead fails a step, and so its plan, when there is somewhere better to look.
func untilANewLead(step func(stepKey) node) func(stepKey) node {
	return func(k stepKey) node { return bt.When(bt.AbortSelf, bt.Inverter(freshLeadLeaf), step(k)) }
}

// deal closes a matter, whether or not the chore then succeeds.
func deal(closer, chore node) func(stepKey) node {
	return func(k stepKey) node { return bt.Sequence(closer, chore.With(at.Bind(k.place))) }
}

func giveOrder(e Errand) func(stepKey) node {
	return func(k stepKey) node { return orderLeaf.With(to.Bind(k.place), man.Bind(k.man), errand.Is(e)) }
}
