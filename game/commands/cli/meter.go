package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"time"

	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// report is the line that sim and replay print.
type report struct {
	Level       string        `json:"level"`
	Tick        int64         `json:"tick"`
	Hash        string        `json:"hash"`
	Outcome     world.Outcome `json:"outcome"`
	Unseen      bool          `json:"unseen"`
	Harmless    bool          `json:"harmless"`
	Ended       *int64        `json:"ended"` // null while he has yet to win or lose
	Guards      int           `json:"guards"`
	Alert       float64       `json:"alert"`
	Meddled     bool          `json:"meddled"`
	Violations  int           `json:"violations"`
	NsPerTick   int64         `json:"ns_per_tick"`
	Verified    *bool         `json:"verified,omitempty"` // only of a replay
	Approximate bool          `json:"approximate,omitempty"`
}

// meter steps a run, and gathers its report.
type meter struct {
	report
	run     *sim.Sim
	checker *sim.Checker // nil if the run is not checked
	write   func([]trace.Event) error

	ticks          int64
	alert          int
	spent          time.Duration
	firstViolation string
}

func newMeter(run *sim.Sim, checked bool, write func([]trace.Event) error) *meter {
	m := &meter{run: run, write: write}
	if checked {
		m.checker = sim.NewChecker(run)
	}
	return m
}

// jump goes on with a run that the ticks so far did not lead to.
func (m *meter) jump(run *sim.Sim) {
	if m.run = run; m.checker != nil {
		m.checker = sim.NewChecker(run)
	}
	_ = m.write([]trace.Event{session.Rewind(run.World.Tick)}) // the next tick's write fails too
}

func (m *meter) step(input world.Input, meddles []sim.Meddle) error {
	start := time.Now()
	fault := m.run.Step(input, meddles...)
	m.spent += time.Since(start)
	m.ticks, m.alert = m.ticks+1, m.alert+m.run.Alert()
	if m.checker != nil {
		found := m.checker.Check(m.run.Events())
		if m.Violations == 0 && len(found) > 0 {
			m.firstViolation = fmt.Sprintf("on tick %d: %s", m.run.World.Tick, found[0])
		}
		m.Violations += len(found)
	}
	return cmp.Or(m.write(m.run.Events()), fault)
}

// print writes the report, and returns an error if there were violations.
func (m *meter) print(out io.Writer) (err error) {
	w, ticks := m.run.World, max(1, m.ticks)
	m.Level, m.Tick, m.Outcome, m.Guards, m.Meddled = w.Level().Name, w.Tick, w.Thief.Outcome, len(w.Level().Guards), m.run.Meddled
	m.Alert, m.NsPerTick = math.Round(1000*float64(m.alert)/float64(ticks))/1000, m.spent.Nanoseconds()/ticks
	if m.Unseen, m.Harmless = w.Rating().Unseen, w.Rating().Harmless; !w.ThiefAbout() {
		m.Ended = &w.Thief.Record.Ended
	}
	if m.Hash, err = m.run.Hash(); err != nil {
		return err
	}
	if err := json.NewEncoder(out).Encode(m.report); err != nil || m.Violations == 0 {
		return err
	}
	return fmt.Errorf("%d invariant violations; the first was %s", m.Violations, m.firstViolation)
}
