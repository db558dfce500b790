package rewind

import (
	"slices"

	"offguard/ai/trace"
)

// Game is a [Host] that a [Recorder] can run. I is one input, from a player or a tool.
type Game[S, I any] interface {
	Host[S]
	// Step runs one tick. The same state and inputs must give the same result.
	// An error is a fault within the tick, which must still be complete.
	Step(inputs ...I) error
	// Events lists what happened on the last tick.
	Events() []trace.Event
}

// Recorder runs a game, and can show any recent tick of it again.
type Recorder[S, I any] struct {
	game    Game[S, I]
	every   int64
	history History[S]
	inputs  Log[I]
	last    int64 // the newest tick that has run
}

// NewRecorder starts recording a game, with a checkpoint now and then every so many ticks.
func NewRecorder[S, I any](game Game[S, I], every int64, limits Limits[S]) (*Recorder[S, I], error) {
	r := &Recorder[S, I]{game: game, every: max(1, every), history: History[S]{Limits: limits}, last: game.Now()}
	return r, r.checkpoint()
}

func (r *Recorder[S, I]) checkpoint() error {
	checkpoint, err := r.game.Checkpoint()
	if err == nil {
		r.history.Add(r.last, checkpoint)
		r.inputs = slices.Delete(r.inputs, 0, len(r.inputs.UpTo(r.history.First())))
	}
	return err
}

// Step runs one tick. Behind the newest tick it follows the recording, unless
// it is given an input: that gives up the recorded future.
func (r *Recorder[S, I]) Step(inputs ...I) error {
	if len(inputs) > 0 {
		r.TakeOver()
	}
	if r.game.Now() < r.last {
		return r.replay()
	}
	r.last++
	for _, input := range inputs {
		r.inputs.Add(r.last, input)
	}
	fault := r.game.Step(inputs...)
	if r.history.Record(r.game.Events()...); r.last%r.every == 0 {
		if err := r.checkpoint(); err != nil {
			return err
		}
	}
	return fault
}

func (r *Recorder[S, I]) replay() error {
	var inputs []I
	for _, at := range r.inputs.On(r.game.Now() + 1) {
		inputs = append(inputs, at.Value)
	}
	return r.game.Step(inputs...)
}

// TakeOver gives up the recorded future, so that the run goes on afresh from the tick on show.
func (r *Recorder[S, I]) TakeOver() {
	if now := r.game.Now(); now < r.last {
		r.history.Cut(now)
		r.inputs.Cut(now)
		r.last = now
	}
}

// Span returns the ticks that [Recorder.GoTo] can reach.
func (r *Recorder[S, I]) Span() (first, last int64) { return r.history.First(), r.last }

// GoTo shows the game as it was after a tick, or the nearest in the span. The recorded future is kept.
func (r *Recorder[S, I]) GoTo(tick int64) error {
	return r.history.Seek(r.game, min(tick, r.last), func() error {
		_ = r.replay() // a fault was reported when the tick first ran
		return nil
	})
}

// Events is [History.Events].
func (r *Recorder[S, I]) Events() []trace.Event { return r.history.Events() }

// Branch is [History.Branch].
func (r *Recorder[S, I]) Branch() int { return r.history.Branch() }
