package lessons

import (
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/assets/art"
)

// ferryWork is the executors of a raft's crew.
func ferryWork(raft *Prop) []executor {
	offStation := func(g *guard, e *entry) string {
		if !g.OnStation(e.Order.station) {
			return "he is off his station"
		}
		return ""
	}
	return []executor{
		walking,
		{Name: "board", Needs: []string{"mover"}, Step: func(g *guard, e *entry) agent.Progress {
			if walking.Step(g, e).Over {
				return g.HandToHold(e, "Hold", "hold", order{})
			}
			return agent.Progress{}
		}},
		{
			Name: "hold", Needs: []string{"mover"},
			OnStation: func(g *guard, _ bool) bool { return g.At.Y == raft.At.Y }, // in line with the winch
			Step: func(g *guard, _ *entry) agent.Progress {
				if g.Pose != art.Hurt {
					g.stepTo(raft.At)
				}
				return agent.Progress{}
			},
		},
		{Name: "winch", Needs: []string{"hands"}, Refuse: offStation, Step: func(g *guard, e *entry) agent.Progress {
			if reason := offStation(g, e); reason != "" {
				return agent.Fail(reason)
			}
			g.Pose, g.Side, raft.Busy = art.Strike, art.Right, true
			return agent.Progress{}
		}},
	}
}

// drift moves a raft, but not the man on it, if the winch was worked on the last tick.
func (p *Prop) drift() {
	if p.Busy {
		p.At.X = min(p.At.X+1, FarBank-1-RaftSize/2)
	}
	p.Busy = false
}

var ferryHold = Lesson{
	Name: "ferry-hold", Title: "The ferry hold",
	Point: "A finished move hands the mover to a hold that the mode owns",
	stage: func(s *scene) {
		s.Set = Quay
		raft, thief := s.prop(Raft, NearBank+RaftSize/2, 3), s.thief(12, 2)
		thief.Hidden = true
		s.executes(ferryWork(raft)...)
		s.config.Resources = append(s.config.Resources, "animation", "hands") // in the game's order, and so its colours
		g := s.guardOf(withModes(
			bt.Sequence(
				bt.Fallback(condition("Holding", "holding"), command("Board", "board", order{goal: &raft.At})).Named("Aboard"),
				condition("OnStation", "on_station"), command("Winch", "winch", order{}),
			).Named("Crew"),
			bt.Sequence(move("Chase", &thief.At, 1), lookAround()).Named("Engage"),
		), 1, 3)
		g.watches("holding", "the hold", func() bool { return g.Hold.Hold != 0 })
		g.watches("on_station", "the hold", func() bool { return g.Hold.Valid })
		g.watchesFor(thief)
		g.senses = append(g.senses, raft.drift)
		g.note = func() string { return "station: " + g.Hold.String() }
		s.script[9] = func() { g.At.Y, g.Pose = g.At.Y+1, art.Hurt }
		s.script[14] = func() { thief.Hidden = false }
	},
	opening: "On dry land, a move that has arrived is over. On a ferry the deck slides from under him, so someone must go on keeping him at the winch, " +
		"long after the leaf that brought him there has finished.",
	captions: []caption{
		after("admitted Board#1", "Board is an ordinary move, and its instance owns the mover."),
		after("handed mover", "He arrives. Board#1 succeeds and hands the mover straight to Hold#2, with no tick unowned. "+
			"The hold belongs to his mode and not to any leaf, and it says whether he is on his station."),
		onTick(7, "The tree has gone on to Winch, which needs only his hands. As the ferry moves, the host keeps correcting his position. "+
			"The tree registers no more moves."),
		after("Winch#3 failed", "A wave throws him off his station, and the station's generation advances to 2. Winch#3 was bound to generation 1, "+
			"so it stops having any effect on this very tick. The hold still owns the mover."),
		after("admitted Winch#4", "The hold has walked him back, and the station is at generation 3. The old work is not revived: "+
			"the tree asks for a new Winch, which is bound to that generation."),
		after("told Hold#2 to stop", "He sees the thief on the bank. Aborting the tree cancels Winch, but no leaf owns the hold: leaving the mode is what settles it."),
		after("admitted Chase#5", "Only when the hold has let go does engage begin, and Chase takes the mover."),
	},
}
