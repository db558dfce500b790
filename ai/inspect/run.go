package inspect

import (
	"iter"
	"time"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/rewind"
	"offguard/ai/trace"
)

// Run steps a runtime and records it. It is a [Target], a [Clock], a [Rewinder], a [Meddler] and [Editable].
type Run[C, O any] struct {
	Rewinder
	agents   *agent.Runtime[C, O]
	recorder *rewind.Recorder[*agent.Snapshot[C, O], agent.Input]
	waiting  []agent.Input // for the next tick
	paused   bool
}

// Record begins a run that can go back five minutes. From then on, only the run may step the runtime.
func Record[C, O any](agents *agent.Runtime[C, O]) (*Run[C, O], error) {
	const mostEvents, mostCopies = 200_000, 20_000 // of agents, in all the checkpoints
	recorder, err := rewind.NewRecorder(agents, agents.Ticks(time.Second/2), rewind.Limits[*agent.Snapshot[C, O]]{
		Ticks: agents.Ticks(5 * time.Minute), Events: mostEvents,
		Bytes: mostCopies, Size: func(s *agent.Snapshot[C, O]) int { return len(s.Agents) },
	})
	if err != nil {
		return nil, err
	}
	return &Run[C, O]{Rewinder: recorder, agents: agents, recorder: recorder}, nil
}

// Send keeps an input for the next tick, which then gives up any recorded future. One that would be refused is explained.
func (r *Run[C, O]) Send(in agent.Input) error {
	_, err := r.agents.Prepare(in)
	if err == nil {
		r.waiting = append(r.waiting, in)
	}
	return err
}

// Step is for [Clock].
func (r *Run[C, O]) Step() error {
	inputs := r.waiting
	r.waiting = nil
	return r.recorder.Step(inputs...)
}

// meddle runs a tick with an input, so that it shows even while the run is paused.
func (r *Run[C, O]) meddle(kind agent.InputKind, to, name, value string) error {
	if err := r.Send(agent.Input{Kind: kind, Agent: to, Name: name, Value: value}); err != nil {
		return err
	}
	_ = r.Step() // the input has been taken, and an error in a tree is in the trace
	return nil
}

// Paused is for [Clock].
func (r *Run[C, O]) Paused() bool { return r.paused }

// SetPaused is for [Clock].
func (r *Run[C, O]) SetPaused(paused bool) { r.paused = paused }

// Now is for [Target].
func (r *Run[C, O]) Now() int64 { return r.agents.Now() }

// TickRate is for [Target].
func (r *Run[C, O]) TickRate() int64 { return r.agents.Config().TickRate }

// Events is for [Target].
func (r *Run[C, O]) Events() []trace.Event { return r.recorder.Events() }

// Agents is for [Target].
func (r *Run[C, O]) Agents() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, a := range r.agents.Agents() {
			if !a.Removed && !yield(a.Name()) {
				return
			}
		}
	}
}

// Glance is for [Target].
func (r *Run[C, O]) Glance(name string) (Summary, bool) {
	if a := r.agents.Find(name); a != nil && !a.Removed {
		return SummaryOf(a), true
	}
	return Summary{}, false
}

// Inspect is for [Target].
func (r *Run[C, O]) Inspect(name string) *Agent {
	if a := r.agents.Find(name); a != nil && !a.Removed {
		return Of(a)
	}
	return nil
}

// Faults is for [Meddler].
func (r *Run[C, O]) Faults(name string) []Fault { return FaultsOf(r.agents.Find(name)) }

// FaultsOf lists the faults that any agent of package agent can be given, each named by its kind of input.
func FaultsOf[C, O any](a *agent.Agent[C, O]) []Fault {
	return []Fault{
		{string(agent.DelayResult), "Delay the next result", "It reaches the ledger a second late", a.Delays.NextResult.Ticks > 0},
		{string(agent.JamCancel), "Jam the next cancel", "It times out, and is acknowledged after three times as long", a.Delays.NextCancel.Ticks > 0},
		{string(agent.RestartMind), "Restart the mind", "It is down for half a second, and recovers from its last commit", a.MindIsDown()},
	}
}

// Inject is for [Meddler].
func (r *Run[C, O]) Inject(name, fault string) error {
	return r.meddle(agent.InputKind(fault), name, "", "")
}

// CanSet is for [Meddler].
func (r *Run[C, O]) CanSet(_ string, fact Fact) bool {
	_, err := bt.Format(fact.Value)
	return err == nil || r.agents.Config().ParseFact != nil
}

// SetFact is for [Meddler].
func (r *Run[C, O]) SetFact(name, fact, value string) error {
	return r.meddle(agent.SetFact, name, fact, value)
}

// Force is for [Meddler].
func (r *Run[C, O]) Force(name, condition, answer string) error {
	return r.meddle(agent.Force, name, condition, answer)
}

// Trees is for [Editable]. It returns nil unless the runtime's are files, as those of [agent.NewFiles] are.
func (r *Run[C, O]) Trees() Trees[C] {
	files, _ := r.agents.Trees().(Trees[C])
	return files
}

// Replace is for [Editable].
func (r *Run[C, O]) Replace(file, text string) error {
	return r.meddle(agent.ReplaceTree, "", file, text)
}
