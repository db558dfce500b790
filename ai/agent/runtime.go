package agent

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"time"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// Runtime runs the agents of one world. It is not for concurrent use.
type Runtime[C, O any] struct {
	Ledger *action.Ledger[O] // read it freely; a game may add resources of its own
	Dice   random.Stream     // for [Config.Chaos]
	// Unobserved may be set while nobody reads probes on every tick. A sleeper's is then up to 16 rounds old.
	Unobserved bool

	now       int64
	members   []C
	agents    []*Agent[C, O]
	intervals []uint16 // by agent, apart from them so that one whose turn it is not is left untouched
	sleeps    []Sleep  // likewise
	rests     []rest   // likewise
	turns     []int64  // likewise: it has none before this tick. It is a cache
	edits     map[string]string
	trees     Trees[C] // with the edits

	config    Config[C, O]
	log       *trace.Log
	runner    bt.Runner[C]
	idling    bt.Idling[C]
	scores    []utility.Score // scratch
	agentOf   func(C) *Agent[C, O]
	board     []int               // the field of C that is its blackboard, if one is
	kinds     map[string]*kind[C] // those of the configuration
	loaded    map[string]*kind[C] // the last of each name that came from files
	executors executors[C, O]
	byName    map[string]*Agent[C, O]
	queries   queries[C, O]
	watch     watch
	encoding  encoding[C, O]
	fetcher   fetcher[C, O]
}

// Embedder is a pointer to a struct that embeds an [Agent].
type Embedder[C, O any] interface{ embedded() *Agent[C, O] }

// New checks config, and returns a runtime at tick 0 with no agents.
func New[C Embedder[C, O], O any](config Config[C, O]) (*Runtime[C, O], error) {
	return newRuntime(config, func(c C) *Agent[C, O] { return c.embedded() })
}

// MustNew is [New] for a configuration written in code. It panics on a mistake.
func MustNew[C Embedder[C, O], O any](config Config[C, O]) *Runtime[C, O] {
	rt, err := New(config)
	if err != nil {
		panic(err)
	}
	return rt
}

func newRuntime[C, O any](config Config[C, O], agentOf func(C) *Agent[C, O]) (*Runtime[C, O], error) {
	if config.TickRate <= 0 {
		return nil, errors.New("agent: TickRate must be positive")
	}
	if t := reflect.TypeOf(config.Shared); t != nil && (t.Kind() != reflect.Pointer || t.Elem().Kind() != reflect.Struct) {
		return nil, fmt.Errorf("agent: Shared is a %s, and must point to a struct", t)
	}
	rt := &Runtime[C, O]{
		Dice: random.New(config.Seed, 0), config: config, trees: config.Trees, agentOf: agentOf, board: boardField[C](),
		log: cmp.Or(config.Log, &trace.Log{Recording: true}), kinds: map[string]*kind[C]{}, loaded: map[string]*kind[C]{},
		byName: map[string]*Agent[C, O]{},
	}
	rt.runner.Trace, rt.runner.Budget, rt.queries.rt = rt.log, config.Budget, rt
	rt.fetcher.size = min(reflect.TypeFor[C]().Elem().Size(), mostFetched)
	rt.Ledger = action.NewLedger[O](rt.Ticks(cmp.Or(config.CancelTimeout, time.Second)), rt.log)
	for i := range config.Kinds {
		name := config.Kinds[i].Name
		checked, err := rt.newKind(&config.Kinds[i])
		if err != nil || rt.kinds[name] != nil {
			return nil, fmt.Errorf("agent: kind %q: %w", name, cmp.Or(err, errors.New("it is defined twice")))
		}
		rt.kinds[name] = checked
	}
	return rt, rt.bindExecutors()
}

func boardField[C any]() []int {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[C]().Elem()) {
		if field.IsExported() && reflect.PointerTo(field.Type).Implements(reflect.TypeFor[blackboard.AnyBoard]()) {
			return field.Index
		}
	}
	return nil
}

// Add makes c an agent of a kind, with the next ID. Its name, which must be unique, is the one in the trace.
func (rt *Runtime[C, O]) Add(c C, name, kind string) error {
	a := rt.agentOf(c)
	if a.rt != nil {
		return fmt.Errorf("%s is already an agent", a.Name())
	}
	id := action.AgentID(len(rt.agents))
	a.State = State[C]{Identity: Identity{ID: id, Name: name, Kind: kind}, Random: random.New(rt.config.Seed, uint64(id)+1)}
	if err := rt.join(c); err != nil {
		*a = Agent[C, O]{}
		return fmt.Errorf("%s: %w", name, err)
	}
	rt.Ledger.AddAgent()
	a.Identity.Resources = action.ResourceID(len(rt.Ledger.Slots) + 1)
	for _, resource := range rt.config.Resources {
		rt.Ledger.AddResource(name + "/" + resource)
	}
	rt.intervals, rt.sleeps = append(rt.intervals, 1), append(rt.sleeps, Sleep{})
	return a.build()
}

// join links an agent that has its state to the runtime, if all its trees can be had.
func (rt *Runtime[C, O]) join(c C) (err error) {
	a := rt.agentOf(c)
	a.rt, a.self, a.board, a.busy = rt, c, nil, true
	switch a.kind, err = rt.kindIn(rt.trees, a.Identity.Kind); {
	case err != nil:
		return err
	case a.Name() == "" || rt.byName[a.Name()] != nil:
		return errors.New("an agent needs a name of its own")
	case rt.board != nil:
		a.board = reflect.ValueOf(c).Elem().FieldByIndex(rt.board).Addr().Interface().(blackboard.AnyBoard)
	}
	if rt.config.Attach != nil {
		if err := rt.config.Attach(c); err != nil {
			return err
		}
	}
	if err := a.treeSet().checkTrees(rt.trees); err != nil {
		return err
	}
	rt.rests, rt.turns = append(rt.rests, rest{}), append(rt.turns, 0)
	rt.members, rt.agents, rt.byName[a.Name()] = append(rt.members, c), append(rt.agents, a), a
	return nil
}

// Step runs one whole tick. An error is a fault in an agent's tree, which stops
// that agent, or an input that was refused. The tick is still complete.
func (rt *Runtime[C, O]) Step(inputs ...Input) (faults error) {
	rt.log.Events = rt.log.Events[:0]
	rt.Begin(rt.now + 1)
	for _, input := range inputs {
		faults = errors.Join(faults, rt.apply(input))
	}
	faults = errors.Join(faults, rt.Afflict())
	_, err := rt.Think()
	rt.Answer()
	rt.Act()
	if rt.config.Advance != nil {
		rt.log.Begin(rt.now, World)
		rt.config.Advance(rt)
	}
	return errors.Join(faults, err)
}

// World is the agent of events that are no agent's.
const World = "world"

// Begin starts a tick, for a game that has work of its own between the phases. It then
// calls Afflict, Think, Answer and Act itself, and empties the log's events when it has read them.
func (rt *Runtime[C, O]) Begin(tick int64) { rt.now = tick }

// Now returns the tick that is running, or else the last that ran.
func (rt *Runtime[C, O]) Now() int64 { return rt.now }

// Ticks converts a time to ticks, rounding up.
func (rt *Runtime[C, O]) Ticks(d time.Duration) int64 {
	return (int64(d)*rt.config.TickRate + int64(time.Second) - 1) / int64(time.Second)
}

// Config returns the configuration, which the caller must not change.
func (rt *Runtime[C, O]) Config() *Config[C, O] { return &rt.config }

// Log returns the trace's log.
func (rt *Runtime[C, O]) Log() *trace.Log { return rt.log }

// Events lists what happened on the last tick. The next Step reuses the slice.
func (rt *Runtime[C, O]) Events() []trace.Event { return rt.log.Events }

// Members lists the game's agents by ID, the removed included. The caller must not change the list.
func (rt *Runtime[C, O]) Members() []C { return rt.members }

// Agents is [Runtime.Members] as the [Agent] that each embeds.
func (rt *Runtime[C, O]) Agents() []*Agent[C, O] { return rt.agents }

// Find returns the agent that has a name, or nil.
func (rt *Runtime[C, O]) Find(name string) *Agent[C, O] { return rt.byName[name] }
