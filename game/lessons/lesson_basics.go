package lessons

import (
	"fmt"
	"image"

	"offguard/ai/bt"
	"offguard/assets/art"
)

var threeResults = Lesson{
	Name: "three-results", Title: "Three results",
	Point: "Every tick of a node ends in Success, Failure or Running",
	stage: func(s *scene) {
		door, other := s.gatehouse()
		other.Door = art.DoorShut
		thief := s.thief(5, 2)
		approach := act("Approach", func(g *guard) bt.Result {
			if !g.believes("door_open") {
				return failure("the door is barred")
			}
			return g.walk(thief.At, 1)
		})
		strike := timed("Strike", 1, func(g *guard, gone int) {
			if g.Pose = art.WindUp; gone > 0 {
				g.Pose, thief.Pose = art.Strike, art.Hurt
			}
		})
		s.guard("guard", 2, 2, build(bt.Sequence(approach, strike).Named("Attack"))).watches("door_open", "sight", door.isOpen)
		s.script[5] = func() { thief.runTo(11, 2, 3) }
		s.script[7] = func() { door.Door, thief.Side = art.DoorBarred, art.Left }
	},
	opening: "This guard's whole mind is a Sequence of two actions: approach the thief, then strike. " +
		"Once a tick the tree is asked how it is getting on, and it has only three answers.",
	captions: []caption{
		onTick(1, "Approach takes one step and answers Running: not yet, ask me again. "+
			"The Sequence stops there and passes Running up. The lit nodes are the running path."),
		onTick(2, "The next tick goes straight back to Approach. There is no second Enter: "+
			"an action is entered once, however many ticks it takes."),
		after("entered Strike", "He is within reach, so Approach answers Success and exits. "+
			"The Sequence does not wait for another tick: it enters Strike at once."),
		after("Attack succeeded", "The blow lands. Strike was the last child, so the Sequence succeeds too, and nothing is left running."),
		after("entered Approach", "A root that has finished starts over on the next tick. The thief bolts, and Approach is entered afresh."),
		after("Attack failed", "The door is barred, so Approach answers Failure, with a reason, and Strike is never tried. "+
			"Failure is an ordinary answer for a parent to act on. A bug is something else: an error that names its node."),
	},
}

var fallback = Lesson{
	Name: "fallback", Title: "Fallback",
	Point: "A Fallback tries its children in order until one works",
	stage: func(s *scene) {
		front, side := s.gatehouse()
		front.Door = art.DoorBarred
		bell := s.prop(Bell, 5, 1)
		s.thief(11, 3)
		through := func(name, fact string, door *Prop) node {
			return act(name, func(g *guard) bt.Result {
				if !g.believes(fact) {
					return failure("it was barred on the way")
				}
				return g.walk(door.At, 0)
			})
		}
		ring := act("RingBell", func(g *guard) bt.Result {
			result := g.walk(bell.At.Sub(image.Pt(1, 0)), 0)
			if result == success {
				g.Pose, g.Side, bell.Busy = art.Strike, art.Right, true
			}
			return result
		})
		g := s.guard("guard", 2, 4, build(bt.Fallback(
			bt.Sequence(condition("FrontOpen", "front_open"), through("UseFront", "front_open", front)).Named("Front"),
			bt.Sequence(condition("SideOpen", "side_open"), through("UseSide", "side_open", side)).Named("Side"),
			ring,
		).Named("StopThief")))
		g.watches("front_open", "sight", front.isOpen)
		g.watches("side_open", "sight", side.isOpen)
		s.script[4] = func() { side.Door = art.DoorBarred }
	},
	opening: "A Sequence means \"this and then that\". A Fallback means \"this, or else that\". " +
		"The guard has three ways to stop the thief, best first: the front door, the side door and the bell.",
	captions: []caption{
		midway("entered UseSide", "The front door is barred, so the first branch fails at its condition. Nothing in it was entered, so nothing needs undoing: "+
			"asking is free. In the same tick the Fallback tries its next child."),
		onTick(1, "The side door is open, so UseSide takes a step, and its Running ends the search. The bell is not even considered."),
		midway("UseSide failed", "The thief bars the side door too. A branch can fail long after it began: "+
			"UseSide gives up by itself, and the Fallback carries on from there to its third child."),
		onTick(4, "He turns back for the bell on that same tick. "+
			"No node had to know what comes after it: the order of the children is the whole policy."),
		after("StopThief succeeded", "The bell rings. One child's Success is the Fallback's Success; it fails only when every child has."),
	},
}

var memoryAndReactive = Lesson{
	Name: "memory-reactive", Title: "Memory against reactive",
	Point: "One sequence resumes where it was; the other rechecks on every tick",
	stage: func(s *scene) {
		north, south := s.gatehouse()
		add := func(name string, door *Prop, sequence func(...node) node) {
			leave := act("WalkOut", func(g *guard) bt.Result {
				if distance(g.At, door.At) == 1 && !door.isOpen() {
					g.Pose = art.Hurt
					return failure("he walked into the door")
				}
				return g.walk(door.At, 0)
			})
			tree := build(sequence(condition("DoorOpen", "door_open"), leave))
			g := s.guard(name, 4, door.At.Y, tree)
			g.watches("door_open", "sight", door.isOpen)
			g.note = func() string {
				if asked := g.Probe().Report(tree.Hash(), 1).Tick; asked > 0 {
					return fmt.Sprint("last asked DoorOpen on tick ", asked)
				}
				return ""
			}
		}
		add("memory", north, bt.Sequence[*guard])
		add("reactive", south, bt.ReactiveSequence[*guard])
		s.script[3] = func() { north.Door, south.Door = art.DoorBarred, art.DoorBarred }
	},
	opening: "Two guards have the same two leaves: if the door is open, walk out. " +
		"One has them under a Sequence, which remembers its place. The other has a ReactiveSequence.",
	captions: []caption{
		onTick(1, "On the first tick there is no difference. Both ask DoorOpen, hear yes, and set off."),
		onTick(2, "Now see when each last asked. The Sequence resumes at WalkOut without asking again. "+
			"The ReactiveSequence starts from its first child on every tick, and pays for a question each time."),
		after("reactive aborted WalkOut", "Both doors are barred, and both blackboards say so. "+
			"Only the reactive tree reads the fact: it aborts WalkOut on this very tick. The other still shows its old answer."),
		after("memory WalkOut failed", "The guard with memory finds out with his nose. Use memory for steps that stay done, "+
			"and a reactive node for a condition that must go on holding. If that condition flickers, so will the guard."),
	},
}
