package lessons

import (
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/assets/art"
)

var lateSuccess = Lesson{
	Name: "late-success", Title: "The late success",
	Point: "Snapshots 42 to 44: a result that comes after its cancel settles only the old instance",
	stage: func(s *scene) {
		s.Clock, s.now = "Snapshot", 39
		cover, thief, wounded := s.cover(), s.thief(8, 3), false
		s.executes(walking, executor{Name: "strike", Needs: []string{"weapon"}, Step: func(g *guard, _ *entry) agent.Progress {
			g.Pose, thief.Pose = art.Strike, art.Hurt
			return agent.DoneIf(true)
		}})
		g := s.guardOf(withModes(
			lookAround(),
			bt.Sequence(move("Approach", &thief.At, 1), command("Strike", "strike", order{})).Named("Engage"),
			bt.Sequence(move("MoveToCover", &cover, 0), lookAround()).Named("Retreat"),
		), 6, 3)
		g.watchesFor(thief)
		g.watches("wounded", "a blow", func() bool { return wounded })
		// The move's report is delayed by one round, and later sent a second time.
		s.script[39] = func() {
			s.runtime.Ledger.LastCommand, s.runtime.Ledger.LastInstance = 16, 16
			g.DelayNextResult(1)
		}
		s.script[46] = func() { g.DeliverLate(17, "", 46) }
		s.script[43] = func() { wounded, g.Pose, thief.Pose = true, art.Hurt, art.Strike }
	},
	opening: "This guard has a whole mind: utility picks a mode, and the mode installs a tree. Each round decides on one numbered snapshot of the facts. " +
		"He is about to change his mind just as his last order comes good.",
	captions: []caption{
		after("admitted Approach#17", "Snapshot 42. He is in engage, and its tree registers C17, which is admitted as instance 17. "+
			"He reaches the thief, but the report of that success is still on its way."),
		midway("told Approach#17 to stop", "Snapshot 43. He is wounded, and retreat now outscores engage. The tree is aborted and instance 17 is told to stop. "+
			"The mode cannot change yet, because 17 still owns the mover."),
		after("Approach#17 stopped", "Now the success arrives. Matched by name, it would finish Approach and start a Strike that he no longer wants. "+
			"It is addressed to instance 17, so it is marked stale and only completes that cancel."),
		after("went into the mode combat/retreat", "Snapshot 44. Everything that engage began has stopped. Retreat's gate is checked again on these newer facts, "+
			"and only then is the mode entered. It has no plan yet, so it asks for one."),
		after("admitted MoveToCover#18", "A round later the plan is adopted and its tree installed. MoveToCover#18 is the mover's next owner, with a new generation."),
		after("no longer running", "A second copy of the old report turns up. Instance 17 is gone, so nothing changes: "+
			"an old action can neither finish the new one nor empty its slot."),
	},
}
