// Package ai is the root of a library for game agents that depends only on the
// standard library. Start with package bt for behavior trees, fsm for state
// machines and blackboard for facts.
package ai
