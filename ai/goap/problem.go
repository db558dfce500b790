// Package goap finds the cheapest sequence of actions that reaches a goal.
//
// The world is up to 64 facts, each true or false. Planning changes nothing: an
// action's effects are only expected, and the caller learns the real ones by doing it.
package goap

// State has a bit for each fact, set if the fact is true.
type State uint64

// Condition lists the facts that must be true and those that must be false.
type Condition struct{ True, False State }

// Holds reports whether s meets the condition.
func (c Condition) Holds(s State) bool { return c.unmet(s) == 0 }

func (c Condition) unmet(s State) State { return c.True&^s | c.False&s }

// Action is a step that a plan may take, as often as it needs.
type Action struct {
	Name         string
	Needs        Condition
	Sets, Clears State // a fact in both ends up true
	Cost         int   // zero or more
}

// Apply returns the state that is expected after the action.
func (a Action) Apply(s State) State { return s&^a.Clears | a.Sets }

// effects is what holds after the action, whatever came before.
func (a Action) effects() Condition { return Condition{a.Sets, a.Clears &^ a.Sets} }

// Problem is one question for [Solve].
type Problem struct {
	Facts   []string // the name of each bit, lowest first, for messages
	Actions []Action
	Start   State
	Goal    Condition
	Budget  int // the most states to expand; zero allows none
}
