package agent

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// ModeID is a mode's place in its kind's list. The groups follow the modes, in the order of their first mention.
type ModeID uint8

// Kind is one way of deciding: a single tree, or modes that utility chooses among. All else is optional.
type Kind[C any] struct {
	Name string

	// A kind with no modes runs this tree, or the one in this file, on every round.
	Tree *bt.Tree[C]
	File string

	Modes  []Mode[C]     // an agent starts in the first
	Margin utility.Score // another mode must beat the present one by more than this
	// The fallback tree runs on what resources are free while a mode is leaving,
	// planning or hindered, or a cancel is stuck.
	Fallback     *bt.Tree[C]
	FallbackFile string

	// Override names a file that one agent runs in a mode, whatever the mode says, or returns "".
	Override func(C, ModeID) string
	// Motive words why an agent wants a mode, and reads the fact behind that. By default, or if it
	// returns "", the trace names the consideration whose fact has just changed.
	Motive func(C, ModeID) string
	// Entered fires when a mode is entered, and Adopted when a plan or a tree is about to be installed.
	Entered, Adopted func(C)

	// For a kind from [Kinds]: Revision tells one wording of it from another, and Revised fires when an agent has been given a new one.
	Revision string
	Revised  func(C)
}

// Mode is something that an agent can want. The first of Planner, Tree and File that is set does its
// work. A state machine is a tree of one node; see bt.Machine and package scxml.
type Mode[C any] struct {
	Name, Group string
	// Its score is the product of these, and it is entered only if that is above zero.
	Considerations []utility.Consideration[C]
	Because        string // why an agent wants it, for the trace, in place of the name of a consideration

	Planner *Planner[C]
	Tree    *bt.Tree[C]
	File    string
}

// Planner makes a mode's tree afresh whenever the last has finished or been interrupted.
// The problem and the plan lie in the game's own agent, and so are saved with it.
type Planner[C any] struct {
	// Pose writes the problem down, from this round's facts.
	Pose func(C)
	// Solve runs on a worker, after Latency ticks. It may write only the agent's own plan, which it sums up for the trace.
	Solve   func(C) (summary string, err error)
	Latency int64
	// Tree returns the tree of the plan that was last adopted. It is asked again when a save is loaded.
	Tree func(C) (*bt.Tree[C], error)
	// Finished, if set, fires when that tree has finished.
	Finished func(C, bt.Result)
}

// kind is a checked [Kind].
type kind[C any] struct {
	*Kind[C]
	scheduler *mind.Scheduler[C, ModeID, string] // nil if it has no modes
	authored  []string                           // how the trace sums up each mode's plan, if it is not a planner's
}

func (rt *Runtime[C, O]) newKind(k *Kind[C]) (*kind[C], error) {
	if plain := k.Tree != nil || k.File != ""; plain == (len(k.Modes) > 0) {
		return nil, errors.New("give it either a tree or modes")
	} else if plain {
		if k.Fallback != nil || k.FallbackFile != "" {
			return nil, errors.New("a fallback tree needs modes")
		}
		return &kind[C]{Kind: k}, nil
	}
	checked, config := &kind[C]{Kind: k}, rt.mindConfig(k)
	var names, groups []string
	for i, mode := range k.Modes {
		if err := mode.check(); err != nil || slices.Contains(names, mode.Name) {
			return nil, fmt.Errorf("mode %q: %w", mode.Name, cmp.Or(err, errors.New("it is defined twice")))
		}
		if !slices.Contains(groups, mode.Group) {
			config.Groups = append(config.Groups, mind.Group[C, ModeID]{ID: ModeID(len(k.Modes) + len(groups))})
			groups = append(groups, mode.Group)
		}
		group := &config.Groups[slices.Index(groups, mode.Group)]
		group.Modes, names = append(group.Modes, ModeID(i)), append(names, mode.Name)
		config.Utility.Options = append(config.Utility.Options, utility.Option[C]{Name: mode.Name, Considerations: mode.Considerations})
		checked.authored = append(checked.authored, "as authored for "+mode.Name)
	}
	if names = append(names, groups...); len(names) > math.MaxUint8 {
		return nil, fmt.Errorf("it has %d modes and groups, and the most is %d", len(names), math.MaxUint8)
	}
	config.Names = func(m ModeID) string { return names[m] }
	var err error
	checked.scheduler, err = mind.New(config)
	return checked, err
}

func (m *Mode[C]) check() error {
	switch p := m.Planner; {
	case m.Name == "":
		return errors.New("it has no name")
	case p == nil && m.Tree == nil && m.File == "":
		return errors.New("give it a Tree, a File or a Planner")
	case p != nil && (p.Pose == nil || p.Solve == nil || p.Tree == nil):
		return errors.New("its Planner needs Pose, Solve and Tree")
	default:
		return nil
	}
}

// mindConfig joins a kind's scheduler to the runtime.
func (rt *Runtime[C, O]) mindConfig(k *Kind[C]) mind.Config[C, ModeID, string] {
	of := rt.agentOf
	return mind.Config[C, ModeID, string]{
		Utility:    utility.Chooser[C]{Margin: k.Margin},
		RetryDelay: rt.Ticks(cmp.Or(rt.config.RetryDelay, time.Second/2)),
		State:      func(c C) *mind.State[C, ModeID, string] { return &of(c).Mind },
		Log:        func(C) *trace.Log { return rt.log },
		Now:        func(C) int64 { return rt.now },
		Motive:     func(c C, wanted ModeID) string { return of(c).thinker().motive(wanted) },
		Entered:    k.Entered,
		Settle:     func(c C) bool { return of(c).thinker().settle() },
		Hindered:   func(c C) string { return of(c).thinker().hindrance() },
		Pose:       func(c C) mind.Request[string] { return of(c).thinker().pose() },
		Install:    func(c C) (bt.Instance[C], error) { return of(c).thinker().install() },
		Finished: func(c C, result bt.Result) {
			if finished := of(c).mode().Planner.Finished; finished != nil {
				finished(c, result)
			}
		},
	}
}
