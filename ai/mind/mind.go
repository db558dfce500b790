// Package mind is the scheduler that joins utility, a machine of modes, planners
// and behavior trees into one agent.
//
// Each round, utility proposes a mode. The old mode's tree is closed and its
// actions stop, which may take several rounds; the new mode's gate is then
// checked again before it is entered. A mode starts by asking for a plan, which
// is adopted in a later round and installs a tree. Meanwhile a fallback tree
// keeps the agent safe with whatever resources are free.
package mind

import (
	"errors"
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/internal/plain"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// The trace events of a mind.
const (
	EventChoose trace.Kind = "choose"  // utility prefers another mode
	EventAdopt  trace.Kind = "adopt"   // a plan becomes the intention
	EventNoPlan trace.Kind = "no_plan" // its reason says why
	EventQuery  trace.Kind = "query"
)

// The identities of a mind. Each counts from 1 within one agent.
type (
	// ModeInstance changes when a mode is entered, and not on replanning.
	ModeInstance uint32
	// PlanGeneration changes when a plan is replaced or withdrawn.
	PlanGeneration uint32
	// TreeInstance changes when a tree is installed.
	TreeInstance uint32
)

// Stage is how far a mode has come.
type Stage uint8

// The stages.
const (
	Planning Stage = iota
	Acting
	Leaving // its work is closed, and its actions are coming to a stop
)

// State is one agent's mind. C is the agent, M its modes and P its plans. Copy it
// with [State.Clone] and save it with encoding/json. Decoded into a fresh value, it
// finds its tree again through Install; only a Fallback must be set before decoding.
type State[C any, M ~uint8, P any] struct {
	Mode         fsm.Run[M, M]
	ModeInstance ModeInstance
	Stage        Stage
	Scores       []utility.Score // by mode, from the first round on

	Epoch      Epoch
	Query      Query
	Plan       P // the problem while the query is out, then the candidate, then the intention
	Generation PlanGeneration
	Candidate  bool   // a plan has been delivered and awaits adoption
	OneShot    bool   // the plan is replaced when its tree finishes or is interrupted
	NoPlan     string // why the last query found none
	RetryAt    int64  // the tick from which the mode may ask again, after finding none

	Tree         bt.Instance[C]
	TreeInstance TreeInstance
	Cooldowns    bt.Cooldowns   `json:",omitempty"` // those of the trees that it has run, which outlast them
	Fallback     bt.Instance[C] // optional; set it when the agent is created
	InFallback   bool           // the fallback tree is being ticked

	Cause trace.ID // the event that the present stage follows from
}

// Clone returns an independent copy, which carries on exactly as the original would.
func (st *State[C, M, P]) Clone() State[C, M, P] { return plain.Clone(st) }

// Group is a parent mode. Its hooks pair up once around any moves among its modes.
type Group[C any, M ~uint8] struct {
	ID          M
	Modes       []M
	Enter, Exit func(C) // optional
}

// Request is a planning problem, posed on this round's facts.
type Request[P any] struct {
	Problem P
	Latency int64 // ticks until the answer is delivered
	OneShot bool  // false for an authored tree, which starts over when it finishes
}

// Config describes one kind of mind. Hooks marked optional may be nil.
type Config[C any, M ~uint8, P any] struct {
	// Groups hold the modes. The first mode of the first group is the initial one.
	Groups []Group[C, M]
	// Utility has an option for each mode, in the order of their values. A mode's gate is that it scores above zero.
	Utility utility.Chooser[C]

	// Names, if set, names the modes and groups in place of fmt.Sprint. A group called "" does not show.
	Names func(M) string
	// RetryDelay is how many ticks a mode waits after finding no plan. Zero means 30.
	RetryDelay int64

	State func(C) *State[C, M, P]
	Log   func(C) *trace.Log // may return nil
	Now   func(C) int64

	// Motive words why the agent wants a mode, and may set the log's cause. Optional.
	Motive func(C, M) string
	// Entered fires when a mode is entered. Optional.
	Entered func(C)
	// Settle ends whatever the mode still holds, and reports whether all its actions have stopped.
	Settle func(C) bool
	// Hindered says why only the fallback tree can run now, or returns "". Optional.
	Hindered func(C) string

	// Pose sets the current mode's planning problem.
	Pose func(C) Request[P]
	// Solve is the worker: it sees only the problem, and turns it into a plan. Optional.
	Solve func(*P) error
	// Install returns the tree of the plan that is being adopted.
	Install func(C) (bt.Instance[C], error)
	// Finished fires when a one-shot plan's tree has finished. Optional.
	Finished func(C, bt.Result)

	// Standalone, if set, takes the place of Install: a machine does the mode's work, and no tree.
	Standalone *Standalone[C]
}

// Standalone drives a state machine whose states register actions; see [Adapter].
type Standalone[C any] struct {
	// Update starts the machine if it is stopped, and updates it.
	Update func(C) error
	// Stop exits its states, for a reason.
	Stop func(c C, reason string)
	// When, if set, says whether the present mode is one that the machine runs. Install serves the rest.
	When func(C) bool
}

// Scheduler runs the minds of one kind. It is immutable and shared.
type Scheduler[C any, M ~uint8, P any] struct {
	config Config[C, M, P]
	modes  *fsm.Machine[C, M, M]
}

// New checks config and returns its scheduler.
func New[C any, M ~uint8, P any](config Config[C, M, P]) (*Scheduler[C, M, P], error) {
	s := &Scheduler[C, M, P]{config: config}
	if err := config.check(); err != nil {
		return nil, err
	}
	machine := fsm.Config[C, M, M]{Name: "mode", Names: config.Names, Trace: config.Log, TraceAs: trace.Mode}
	for _, group := range config.Groups {
		parent := fsm.State[C, M, M]{ID: group.ID, Enter: stateHook[C, M](group.Enter), Exit: stateHook[C, M](group.Exit)}
		for _, mode := range group.Modes {
			parent.Children = append(parent.Children, fsm.State[C, M, M]{
				ID: mode, Enter: stateHook[C, M](s.enterMode),
				Leave: func(c C, _ *fsm.Run[M, M]) bool { return config.Settle(c) },
			})
		}
		machine.States = append(machine.States, parent)
		for to := range M(len(config.Utility.Options)) {
			gate := func(c C) bool { return config.State(c).Scores[to] > 0 }
			machine.Transitions = append(machine.Transitions, fsm.Transition[C, M, M]{From: group.ID, On: to, To: to, Guard: gate})
		}
	}
	var err error
	s.modes, err = fsm.New(machine)
	return s, err
}

func stateHook[C any, M comparable](hook func(C)) func(C, *fsm.Run[M, M]) {
	if hook == nil {
		return nil
	}
	return func(c C, _ *fsm.Run[M, M]) { hook(c) }
}

func (c *Config[C, M, P]) check() error {
	modes, highest := 0, 0
	for _, group := range c.Groups {
		modes += len(group.Modes)
		for _, mode := range group.Modes {
			highest = max(highest, int(mode))
		}
	}
	switch {
	case modes != len(c.Utility.Options):
		return fmt.Errorf("mind: %d modes and %d utility options; they must match", modes, len(c.Utility.Options))
	case modes > 0 && highest >= modes:
		return fmt.Errorf("mind: the modes must have the values 0 to %d, and their parents higher ones", modes-1)
	case c.State == nil || c.Log == nil || c.Now == nil || c.Settle == nil || c.Pose == nil:
		return errors.New("mind: State, Log, Now, Settle and Pose must all be set")
	case (c.Install == nil) != (c.Standalone != nil && c.Standalone.When == nil):
		return errors.New("mind: set either Install or Standalone")
	case c.Standalone != nil && (c.Standalone.Update == nil || c.Standalone.Stop == nil):
		return errors.New("mind: Standalone needs both Update and Stop")
	default:
		return nil
	}
}

// Modes returns the machine of modes, for its Path, In and Heading.
func (s *Scheduler[C, M, P]) Modes() *fsm.Machine[C, M, M] { return s.modes }

// Options returns the utility option of each mode.
func (s *Scheduler[C, M, P]) Options() []utility.Option[C] { return s.config.Utility.Options }

// standalone returns the machine that does the present mode's work, or nil if a tree does.
func (s *Scheduler[C, M, P]) standalone(c C) *Standalone[C] {
	if m := s.config.Standalone; m != nil && (m.When == nil || m.When(c)) {
		return m
	}
	return nil
}
