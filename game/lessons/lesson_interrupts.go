package lessons

import (
	"image"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

var observerAborts = Lesson{
	Name: "observer-aborts", Title: "Observer aborts",
	Point: "A When can watch its condition and abort itself, a lower branch, both or neither",
	stage: func(s *scene) {
		bell := s.prop(Bell, 11, 1)
		for i, mode := range []bt.AbortMode{bt.AbortNone, bt.AbortSelf, bt.AbortLowerPriority, bt.AbortBoth} {
			muster := act("Muster", func(g *guard) bt.Result {
				g.walk(image.Pt(12, g.At.Y), 0)
				return running
			})
			tree := build(bt.Fallback(bt.When(mode, condition("Alarm", "alarm"), muster), walkAlong("Patrol", 4)))
			g := s.guard([...]string{"none", "self", "lower", "both"}[i], 8, 2+i, tree)
			g.watches("alarm", "hearing", func() bool { return bell.Busy })
		}
		s.script[3] = func() { bell.Busy = true }
		s.script[8] = func() { bell.Busy = false }
	},
	opening: "Four guards muster at the bell when the alarm sounds, and otherwise patrol. Their Fallback has memory, " +
		"so only the When can notice a change. Each guard is named after its abort mode.",
	captions: []caption{
		onTick(1, "All is quiet, so every When fails and all four patrol. Patrol is the lower priority: it comes later in the Fallback."),
		after("both entered Muster", "The alarm sounds. With lower_priority or both, a When keeps watch while a later branch runs: "+
			"those two guards abort Patrol and turn round. The other two stroll on."),
		after("self entered Muster", "With none or self, the alarm is noticed only when Patrol has ended and the tree starts over. Now all four are mustering."),
		after("both aborted Muster", "The alarm stops. With self or both, a When watches while its own body runs: "+
			"those two abort Muster and go back to Patrol. With none or lower_priority, the guard carries on."),
		onTick(9, "So there are two separate questions. May this branch break in? That is lower_priority. "+
			"Must it stop when its reason has gone? That is self."),
	},
}

var cleanup = Lesson{
	Name: "cleanup", Title: "Leaf-to-root cleanup",
	Point: "The old path closes from its leaves up before the new one opens",
	stage: func(s *scene) {
		s.now = 40
		safety, thief, post := s.cover(), s.thief(9, 2), s.prop(Pin, 11, 3)
		thief.Hidden = true
		var asked bt.Token // of the Enter that wants a path
		head := func(g *guard, place, leaf string) { g.Work.Facts.Heading.Write("heading", place, g.Stamp(leaf)) }
		tune := func(on bool) func(*guard, *struct{}, *bt.Call) {
			return func(g *guard, _ *struct{}, _ *bt.Call) {
				g.Work.Facts.Whistling.Write("whistling", on, g.Stamp("Whistle"))
			}
		}
		moveTo := hooks[struct{}]{
			enter: func(g *guard, _ *struct{}, call *bt.Call) {
				asked, post.Busy = call.Token(), true
				head(g, "the post", "MoveTo")
			},
			tick: func(g *guard, _ *struct{}) bt.Result { return g.walk(post.At, 0) },
			abort: func(g *guard, _ *struct{}, _ *bt.Call) {
				post.Busy = false
				head(g, "nowhere", "MoveTo")
			},
		}.named("MoveTo")
		whistle := hooks[struct{}]{enter: tune(true), tick: func(*guard, *struct{}) bt.Result { return running }, abort: tune(false)}.named("Whistle")
		flee := hooks[struct{}]{
			enter: func(g *guard, _ *struct{}, _ *bt.Call) { head(g, "the crates", "MoveToSafePoint") },
			tick:  func(g *guard, _ *struct{}) bt.Result { return g.walk(safety, 0) },
		}.named("MoveToSafePoint")
		g := s.guard("guard", 6, 3, build(bt.ReactiveFallback(
			bt.Sequence(condition("DangerNearby", "thief_seen"), flee).Named("Escape"),
			bt.Sequence(bt.Parallel(moveTo, whistle).Named("Stroll")).Named("Patrol"),
		)))
		g.watchesFor(thief)
		g.Work.Facts.Heading.Value, g.Work.Facts.Heading.Source, g.Work.Facts.Whistling.Source = "nowhere", "MoveTo", "Whistle"
		s.script[42] = func() { thief.Hidden = false }
		g.senses = append(g.senses, func() {
			switch {
			case s.now != 44: // when the pathfinder answers
			case g.Mind.Tree.Live(asked):
				head(g, "the post", "pathfinder")
			default:
				g.Log().Root(trace.Stale).Reason = "a route came for MoveTo, whose token has died"
			}
		})
	},
	opening: "An interrupt is more than choosing another branch. Whatever the old one had begun must be undone, and in the right order. " +
		"Watch heading and whistling, which this guard's actions set.",
	captions: []caption{
		onTick(41, "The path is entered from the top down. MoveTo sets his heading and asks the pathfinder for a better route, "+
			"and Whistle starts a tune. Both now have something to clean up."),
		midway("aborted MoveTo", "Danger. The deepest work is undone first: MoveTo's Abort hook clears his heading, "+
			"while Stroll and Patrol are still open above it."),
		midway("aborted Whistle", "Siblings close from left to right, so Whistle is next. "+
			"Every Enter is closed by exactly one Exit or one Abort, so no tune is ever left playing."),
		after("entered MoveToSafePoint", "Then Stroll closes, then Patrol, and there it stops: the root is common to both paths. "+
			"Only now is Escape entered. The other way round, MoveTo's cleanup would have wiped the new heading."),
		after("a route came", "The route that MoveTo asked for arrives at last. It carries the token of that Enter, "+
			"which died with the abort, so it is refused and he keeps heading for the crates."),
	},
}

var targetLost = Lesson{
	Name: "target-lost", Title: "A target lost, three ways",
	Point: "Recheck the target, let the action fail, or pin it until the end",
	stage: func(s *scene) {
		thief, smoke, pin := s.thief(10, 3), s.prop(Smoke, 0, 0), s.prop(Pin, 0, 0)
		trusting := act("Chase", func(g *guard) bt.Result { return g.walk(thief.At, 1) })
		checking := act("Chase", func(g *guard) bt.Result {
			if !g.believes("thief_seen") {
				return failure("the thief is gone")
			}
			return g.walk(thief.At, 1)
		})
		pinning := hooks[image.Point]{
			enter: func(_ *guard, place *image.Point, _ *bt.Call) { *place, pin.At, pin.Busy = thief.At, thief.At, true },
			tick:  func(g *guard, place *image.Point) bt.Result { return g.walk(*place, 0) },
		}.named("Chase")
		seen := condition("ThiefSeen", "thief_seen")
		for i, hunt := range []node{bt.ReactiveSequence(seen, trusting), bt.Sequence(seen, checking), bt.Sequence(seen, pinning)} {
			s.guard([...]string{"recheck", "fail", "pin"}[i], 4, 1+2*i, build(bt.Fallback(hunt, lookAround()))).watchesFor(thief)
		}
		s.script[3] = func() { vanish(thief, smoke) }
		s.script[6] = func() { smoke.Busy = false }
	},
	opening: "What should a chase do when its target vanishes halfway? There are three sound answers, " +
		"and the shape of the tree does not always show which was meant. Each of these guards has one.",
	captions: []caption{
		onTick(1, "All three see the thief and give chase. The third also copies the thief's place into his action's own state."),
		midway("recheck entered LookAround", "Smoke! The first guard's ReactiveSequence asks ThiefSeen again, and aborts Chase from outside. "+
			"His Chase needs to know nothing about losing a target."),
		midway("fail entered LookAround", "The second guard's Sequence does not ask again. His Chase checks for itself and returns Failure. "+
			"He stops on the same tick, but by an Exit with a reason, not an Abort."),
		onTick(3, "The third guard pinned his target on entry. Nothing that he reads has changed, so he runs on."),
		after("pin Chase succeeded", "He reaches the empty spot, and his Chase succeeds. That is right for a leap or a search of the last known place. "+
			"The only wrong answer is to have chosen none."),
	},
}
