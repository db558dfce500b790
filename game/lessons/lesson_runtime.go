package lessons

import (
	"fmt"
	"image"

	"offguard/ai/bt"
	"offguard/assets/art"
)

var stepBudget = Lesson{
	Name: "step-budget", Title: "The step budget",
	Point: "One tick may cross many nodes, but never without limit",
	stage: func(s *scene) {
		pebble := s.prop(Pebble, 8, 5)
		check := func(name string, side art.Side) node { return instant(name, func(g *guard) { g.Side = side }) }
		inspect := bt.Sequence(check("CheckLeft", art.Left), check("CheckBehind", art.Back), check("CheckRight", art.Right), check("CheckAhead", art.Front))
		tree := build(bt.Repeat(bt.Endless, bt.Sequence(
			instant("Pace", func(g *guard) { g.stepTo(image.Pt(Width-1, g.At.Y)) }),
			bt.Fallback(condition("AllQuiet", "all_quiet"), inspect.Named("Inspect")).Named("Listen"),
		).Named("Round")))
		for i, name := range []string{"far", "near"} {
			g := s.guard(name, 4, 2+2*i, tree)
			g.watches("all_quiet", "hearing", func() bool { return !pebble.Busy || distance(g.At, pebble.At) > 2 })
		}
		s.config.Budget = 8
		s.script[3] = func() { pebble.Busy = true }
	},
	opening: "Every leaf here finishes at once, and they sit under a Repeat that never ends. That looks like a way to hang the game. " +
		"These two guards have been given a tiny budget: 8 nodes a tick.",
	captions: []caption{
		onTick(1, "One tick crosses five nodes and completes a whole round. Repeat does not spin: "+
			"it returns Running and leaves the next round for the next tick."),
		onTick(2, "One more tick, one more round. Loops cannot hang a tick, but a large enough tree can still make one slow."),
		after("an error in CheckRight", "A pebble clatters, and the near guard needs the long branch. CheckRight would be the ninth node, so the tick ends there. "+
			"This is an error that names the path, never a Failure for a parent to swallow, and all that was entered is aborted."),
		onTick(4, "An error stops that one mind, and the other guard paces on. The default budget is enough for the largest tree allowed; "+
			"set it lower to be told when a tick costs more than you meant it to."),
	},
}

var manyGuards = Lesson{
	Name: "many-guards", Title: "One tree, many guards",
	Point: "The tree is shared and never changes; each guard owns his place in it",
	stage: func(s *scene) {
		pebble := s.prop(Pebble, 7, 4)
		tree := build(bt.ReactiveFallback(
			bt.ReactiveSequence(condition("HeardNoise", "noise"), lookAround()).Named("Wonder"),
			bt.Sequence(
				walkAlong("WalkOut", 10), timed("Rest", 3, func(g *guard, _ int) { g.Pose = art.Kneel }), walkAlong("WalkBack", 4),
			).Named("Beat"),
		))
		for i, name := range []string{"Abel", "Bram", "Cole"} {
			g := s.guard(name, [...]int{9, 7, 4}[i], 1+2*i, tree)
			g.note = func() string { return fmt.Sprintf("%d bytes of his own", tree.StateSize()) }
			g.watches("noise", "hearing", func() bool { return pebble.Busy && distance(g.At, pebble.At) <= 2 })
		}
		s.script[6] = func() { pebble.Busy = true }
		s.script[7] = func() { pebble.Busy = false }
	},
	opening: "These three guards run one tree, built once. If its Sequence kept its own place, each guard would overwrite the others'. " +
		"So a node keeps nothing: every guard has an instance, a few bytes of plain data.",
	captions: []caption{
		onTick(1, "One runner ticks all three instances, and all three enter WalkOut."),
		after("Abel entered Rest", "Abel had the least way to go. The very same Sequence is now at its second child for him and at its first for the others."),
		after("Bram entered Rest", "Bram starts his rest two ticks after Abel. It is one leaf with two timers, because a leaf's state lives in the instance too."),
		after("Cole aborted Beat", "Only Cole is near enough to hear the pebble, and only his Beat is aborted. "+
			"Abel is already walking back and Bram is still resting: one tree, three running paths."),
		after("Cole entered WalkOut", "Cole begins his beat afresh, and the others have lost nothing. "+
			"As an instance is plain data, copying it is all that a save or a rewind needs."),
	},
}
