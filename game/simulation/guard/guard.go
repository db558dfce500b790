// Package guard is the game's guards: their senses, the loading of their kinds, the
// leaves of their trees and the executors that move their bodies. Package agent runs them.
//
// To follow one decision to a guard's feet, read senses.go, compile.go, mind.go,
// leaf_actions.go, executors.go, move.go and feet.go.
package guard

import (
	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// Guard is one guard: an agent, and the parts that each own some of his state.
// What a walk needs comes before the agent, where the runtime reads ahead for it.
type Guard struct {
	env    *Env
	kind   *Kind
	BodyID world.BodyID
	Motion Motion
	agent.Agent[*Guard, Order]

	Board    blackboard.Board[Facts]
	Senses   Senses `json:",omitzero"`
	Agenda   Agenda
	Searcher Searcher `json:",omitzero"`
	Arms     Arms
	Speech   Speech
	Plans    *Plans   `json:",omitempty"` // nil unless his kind plans
	Partner  *Partner `json:",omitempty"` // nil unless he is one of a pair

	Post int // his place in the level's list of guards
	post *levels.Guard
	// heardOn is the last tick on which a noise reached him.
	heardOn int64 `json:"-"`
}

// Kind returns what kind of guard he is.
func (g *Guard) Kind() *Kind { return g.kind }

// Body returns his body.
func (g *Guard) Body() *world.Body { return &g.env.World.Bodies[g.BodyID] }

// Facts returns what he believes.
func (g *Guard) Facts() *Facts { return &g.Board.Facts }

// Owner returns the instance that holds one of his resources, or nil.
func (g *Guard) Owner(r Resource) *action.Entry[Order] {
	return g.env.Agents.Ledger.Owner(g.Identity.Resources + action.ResourceID(r))
}

// joinParts tells each of his parts whose it is.
func (g *Guard) joinParts() {
	g.Motion.g, g.Senses.g, g.Agenda.g, g.Searcher.g, g.Arms.g, g.Speech.g = g, g, g, g, g, g
	g.Speech.sound = world.Sound(g.Name() + shoutSuffix)
	if g.Plans != nil {
		g.Plans.g = g
	}
}
