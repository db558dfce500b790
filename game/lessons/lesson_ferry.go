package lessons

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/assets/art"
)

// ferry is a raft and the hold that keeps its guard at the winch.
type ferry struct {
	*guard
	raft    *Prop
	command action.CommandID // of the hold, or zero
	station station
}

// station says whether a hold has him in place. Hand work is bound to one generation of it.
type station struct {
	hold       action.InstanceID
	generation int
}

func (s station) String() string {
	if s.hold == 0 {
		return "none"
	}
	return fmt.Sprintf("Hold#%d gen %d", s.hold, s.generation)
}

func (f *ferry) setStation(hold action.InstanceID, valid bool) {
	f.station = station{hold, f.station.generation + 1}
	f.write("holding", "hold", hold != 0)
	f.write("on station", "hold", valid)
	f.write("station", "hold", f.station)
}

// board is a move that ends by handing the mover to a hold.
func (f *ferry) board(*guard) order {
	walk := f.moveOrder(&f.raft.At, 0)
	return order{run: func(e *entry) bt.Result {
		if walk.run(e) == success {
			command, hold := f.ledger.Handoff(f.agent, e.Instance, f.now, "Hold", order{run: f.hold})
			f.command = command
			f.setStation(hold, true)
		}
		return running
	}}
}

// hold follows the raft. He has lost his station if he is out of line with the winch.
func (f *ferry) hold(e *entry) bt.Result {
	switch valid := f.believes("on station"); {
	case valid && f.At.Y != f.raft.At.Y:
		f.setStation(e.Instance, false)
	case f.At != f.raft.At:
		f.stepTo(f.raft.At)
		f.say(e.Owner() + " corrects his position")
		if !valid && f.At == f.raft.At {
			f.setStation(e.Instance, true)
		}
	}
	return running
}

func (f *ferry) winch(*guard) order {
	bound := f.station
	refuse := func() string {
		if f.station != bound {
			return "he is off his station"
		}
		return ""
	}
	return order{refuse: refuse, run: func(*entry) bt.Result {
		if reason := refuse(); reason != "" {
			return failure(reason)
		}
		f.Pose, f.Side, f.raft.Busy = art.Strike, art.Right, true
		return running
	}}
}

// drift moves the raft, but not the man on it, if the winch was worked on the last tick.
func (f *ferry) drift() {
	if f.raft.Busy {
		f.raft.At.X = min(f.raft.At.X+1, FarBank-1-RaftSize/2)
	}
	f.raft.Busy = false
}

func (f *ferry) endHold() {
	if f.command != 0 {
		f.ledger.Cancel(f.agent, f.command, f.now)
		f.command = 0
		f.setStation(0, false)
	}
}

var ferryHold = Lesson{
	Name: "ferry-hold", Title: "The ferry hold",
	Point: "A finished move hands the mover to a hold that the mode owns",
	stage: func(s *scene) {
		s.Set = Quay
		f, thief := &ferry{raft: s.prop(Raft, NearBank+RaftSize/2, 3)}, s.thief(12, 2)
		thief.Hidden = true
		trees := map[mode]*bt.Tree[*guard]{
			patrol: build(bt.Sequence(
				bt.Fallback(condition("Holding", "holding"), command("Board", "mover", f.board)).Named("Aboard"),
				condition("OnStation", "on station"), command("Winch", "hands", f.winch),
			).Named("Crew")),
			engage: build(bt.Sequence(move("Chase", &thief.At, 1), lookAround()).Named("Engage")),
		}
		f.guard = s.guard("guard", 1, 3, trees[patrol])
		f.thinker = &thinker{trees: trees, leave: f.endHold}
		f.owns("mover", "hands")
		f.knows("holding", "hold", false)
		f.knows("on station", "hold", false)
		f.knows("station", "hold", f.station)
		f.watchesFor(thief)
		f.senses = append(f.senses, f.drift)
		s.script[9] = func() { f.At.Y, f.Pose = f.At.Y+1, art.Hurt }
		s.script[14] = func() { thief.Hidden = false }
	},
	opening: "On dry land, a move that has arrived is over. On a ferry the deck slides from under him, so someone must go on keeping him at the winch, " +
		"long after the leaf that brought him there has finished.",
	captions: []caption{
		{"Admit C1 as Board#1", "Board is an ordinary move, and its instance owns the mover."},
		{"Handoff mover", "He arrives. Board#1 succeeds and hands the mover straight to Hold#2, with no tick unowned. " +
			"The hold belongs to his mode and not to any leaf, and it publishes a station fact."},
		{"Hold#2 corrects", "The tree has gone on to Winch, which needs only his hands. As the ferry moves, the host keeps correcting his position. " +
			"The tree registers no more moves."},
		{"Done Winch#3 (Failure", "A wave throws him off his station, and its generation advances. Winch#3 was bound to generation 1, " +
			"so it stops having any effect on this very tick. The hold still owns the mover."},
		{"Admit C4 as Winch#4", "The hold walks him back, and the generation advances again. The old work is not revived: " +
			"the tree asks for a new Winch, bound to generation 3."},
		{"Cancel Hold#2", "He sees the thief on the bank. Aborting the tree cancels Winch, but no leaf owns the hold: leaving the mode is what settles it."},
		{"Admit C5 as Chase#5", "Only when the hold has let go does engage begin, and Chase takes the mover."},
	},
}
