package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/internal/plain"
	"offguard/ai/random"
	"offguard/ai/trace"
)

// Snapshot is the whole state of a runtime between two ticks. encoding/json saves it.
type Snapshot[C, O any] struct {
	Tick      int64
	LastEvent trace.ID
	Dice      random.Stream
	Resources []string          // each agent's own
	Executors []string          // those that the ledger's entries count among
	Edits     map[string]string `json:",omitempty"` // of tree files
	Ledger    *action.Ledger[O]
	Intervals []uint16
	Sleeps    []Sleep `json:",omitempty"`
	Agents    []Saved[C]
	Shared    any `json:",omitempty"`

	// A checkpoint also keeps what a save leaves out.
	trees  Trees[C]
	probes []bt.Probe
	single bool // it has just been decoded, so restoring takes its parts and need not copy them
}

// Saved is one agent in a [Snapshot].
type Saved[C any] struct {
	State *State[C]
	Own   C // the game's part
}

// View returns a snapshot that copies nothing, and so is valid only until the next tick.
func (rt *Runtime[C, O]) View() *Snapshot[C, O] {
	s := rt.viewOfAllButAgents()
	s.Agents = make([]Saved[C], len(rt.agents))
	for i, a := range rt.agents {
		s.Agents[i] = Saved[C]{&a.State, a.self}
	}
	return s
}

func (rt *Runtime[C, O]) viewOfAllButAgents() *Snapshot[C, O] {
	s := &Snapshot[C, O]{
		Tick: rt.now, LastEvent: rt.log.Last, Dice: rt.Dice, Resources: rt.config.Resources, Edits: rt.edits,
		Ledger: rt.Ledger, Intervals: rt.intervals, Sleeps: rt.sleeps, Shared: rt.config.Shared, trees: rt.trees,
	}
	for i := range rt.config.Executors {
		s.Executors = append(s.Executors, rt.config.Executors[i].Name)
	}
	return s
}

// checkSaved refuses types that would not come back whole.
func (rt *Runtime[C, O]) checkSaved() error {
	err := plain.CheckSaved(reflect.TypeFor[C]().Elem())
	if t := reflect.TypeFor[O](); t.Kind() == reflect.Struct {
		err = errors.Join(err, plain.CheckSaved(t))
	}
	if rt.config.Shared != nil {
		err = errors.Join(err, plain.CheckSaved(reflect.TypeOf(rt.config.Shared).Elem()))
	}
	return err
}

// Checkpoint copies every agent, in mid-action, and [Config.Shared].
func (rt *Runtime[C, O]) Checkpoint() (*Snapshot[C, O], error) {
	if err := rt.checkSaved(); err != nil {
		return nil, err
	}
	s := rt.View()
	s.Ledger, s.Intervals, s.Shared = copyOf(s.Ledger), slices.Clone(s.Intervals), copyOf(s.Shared)
	s.Sleeps = slices.Clone(s.Sleeps)
	s.probes = make([]bt.Probe, len(s.Agents))
	for i, a := range rt.agents {
		own := copyOf(a.self)
		copied := rt.agentOf(own)
		plain.Detach(&copied.State)
		s.Agents[i], s.probes[i] = Saved[C]{&copied.State, own}, a.probe.Clone()
	}
	return s, nil
}

// copyOf returns a pointer to a deep copy of what another points to.
func copyOf[P any](pointer P) (copied P) {
	old := reflect.ValueOf(pointer)
	if !old.IsValid() {
		return copied
	}
	fresh := reflect.New(old.Type().Elem())
	fresh.Elem().Set(old.Elem())
	plain.Detach(fresh.Interface())
	return fresh.Interface().(P)
}

// Clone returns an independent runtime, which carries on exactly as this one would. Its agents
// have the links of the originals until [Config.Attach] has set them.
func (rt *Runtime[C, O]) Clone() (*Runtime[C, O], error) {
	if err := rt.checkSaved(); err != nil {
		return nil, err
	}
	config := rt.config
	config.Log, config.Shared = &trace.Log{Recording: rt.log.Recording}, copyOf(config.Shared)
	clone, err := newRuntime(config, rt.agentOf)
	if err != nil {
		return nil, err
	}
	return clone, clone.Restore(rt.View())
}

// Save encodes the whole state as JSON.
func (rt *Runtime[C, O]) Save() ([]byte, error) {
	if err := rt.checkSaved(); err != nil {
		return nil, err
	}
	return json.Marshal(rt.View())
}

// Load is [Runtime.Restore] for what Save gave. After an error nothing has changed.
func (rt *Runtime[C, O]) Load(data []byte) error {
	before, err := rt.Checkpoint()
	if err != nil {
		return err
	}
	var saved Snapshot[C, O]
	if rt.config.Shared != nil {
		saved.Shared = reflect.New(reflect.TypeOf(rt.config.Shared).Elem()).Interface()
	}
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("agent: the save cannot be read: %w", err)
	}
	members := slices.Clone(rt.members)
	if err := rt.Restore(&saved); err != nil {
		rt.members = members
		return errors.Join(err, rt.Restore(before))
	}
	return nil
}
