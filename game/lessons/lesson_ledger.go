package lessons

import (
	"image"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/assets/art"
)

var admission = Lesson{
	Name: "admission", Title: "Command, admission, instance",
	Point: "A leaf only asks; the host decides whether and when the action runs",
	stage: func(s *scene) {
		other, door := s.gatehouse()
		other.Door = art.DoorShut
		thief, post := s.thief(7, 2), image.Pt(0, 4)
		thief.Hidden = true
		leaving := walking
		leaving.Name, leaving.Refuse = "leave", func(g *guard, e *entry) string {
			if g.Board.Facts.DoorOpen.Version != e.Order.door {
				return "the door has changed"
			}
			return ""
		}
		s.executes(walking, leaving)
		goOut := command("GoOut", leaving.Name, order{goal: &door.At})
		g := s.guard("guard", 6, 4, build(bt.ReactiveFallback(
			bt.Sequence(condition("ThiefSeen", "thief_seen"), move("Chase", &thief.At, 1)).Named("Hunt"),
			bt.Fallback(goOut, move("Patrol", &post, 0)).Named("Rounds"),
		)))
		g.watchesFor(thief)
		g.watches("door_open", "sight", door.isOpen)
		s.script[0] = func() { g.DelayAdmissions(3) }
		s.script[3] = func() { door.Door = art.DoorBarred }
		s.script[6] = func() { thief.Hidden = false }
		s.script[10] = func() { thief.runTo(2, 1, 3) }
	},
	opening: "So far, leaves have moved the guard themselves. In the game they may not: his legs are a resource, the mover, with one owner at a time. " +
		"A leaf registers a command, and the host answers.",
	captions: []caption{
		onTick(1, "GoOut registers command C1, which carries the version of the door that he saw. "+
			"A command is only a request: the mover is still free, and he has not moved."),
		onTick(2, "The host is busy, and has not answered. The leaf waits on C1. It is not entered again, and does not ask twice."),
		after("GoOut was rejected", "By the time the host looks, the door is barred and its version has moved on. "+
			"C1 is rejected with a reason. It never had an instance, and there is nothing to clean up."),
		after("admitted Patrol#1", "The leaf reads the rejection and fails, so Patrol asks instead. C2 is admitted as instance 1, "+
			"and takes the mover in the same step. Now he walks."),
		after("Chase queued", "The thief! Patrol is aborted, but a body takes time to stop, and Patrol#1 keeps the mover until it has. "+
			"The tree is already in Chase; its command C3 waits in the queue."),
		after("admitted Chase#2", "The cancel is complete and the mover released. Only now is C3 admitted. At no point did two actions have his legs."),
		after("admitted Chase#3", "He catches up, the thief slips away, and the same leaf asks again. It is the same name but a new command and a new instance. "+
			"Results go to the instance, so one chase can never be mistaken for another."),
	},
}

var cancelTimeout = Lesson{
	Name: "cancel-timeout", Title: "A cancel that times out",
	Point: "An action that will not stop keeps its resources, and the guard makes do",
	stage: func(s *scene) {
		cover, thief, wounded := s.cover(), s.thief(9, 3), false
		s.executes(walking, executor{Name: "parry", Needs: []string{"weapon"}, Step: func(g *guard, e *entry) agent.Progress {
			g.Pose = art.WindUp
			return agent.DoneIf(g.Elapsed(e) >= 2)
		}})
		parry := command("Parry", "parry", order{})
		g := s.guard("guard", 4, 3, build(bt.ReactiveFallback(
			bt.Sequence(condition("Wounded", "wounded"), bt.Fallback(move("MoveToCover", &cover, 0), parry).Named("GetSafe")).Named("Survive"),
			move("Approach", &thief.At, 1),
		)))
		g.watches("wounded", "a blow", func() bool { return wounded })
		s.script[3] = func() {
			thief.runTo(7, 3, 2)
			wounded, g.Pose, thief.Pose = true, art.Hurt, art.Strike
			g.JamNextCancel(5)
		}
	},
	opening: "A cancel is a request to stop, and the executor must acknowledge it. Suppose that it never does. " +
		"This ledger waits 3 ticks before it calls that a fault.",
	captions: []caption{
		after("admitted Approach#1", "Approach#1 owns the mover, and he closes in."),
		after("a jammed cancel", "He is wounded, and the tree turns to MoveToCover. Approach#1 is told to stop and C2 queues behind it. But the mover has jammed."),
		after("Approach#1 is stuck", "Three ticks, and no acknowledgement. The ledger reports a fault but does not take the mover back, "+
			"as the old action may still be driving those legs. Nothing should queue for ever, so C2 is rejected."),
		after("admitted Parry#2", "To the tree, a rejection is an ordinary Failure, and it has a fallback. Parry needs only the weapon, which is free, so he defends himself where he stands."),
		after("Approach#1 stopped", "The acknowledgement comes at last. Approach#1 releases the mover, just as it would have done on time."),
		after("admitted MoveToCover#3", "When the parry is over, the tree asks again and is admitted. He has recovered without anyone forcing a resource free."),
	},
}
