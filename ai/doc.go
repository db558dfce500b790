// Package ai is the root of a library for game agents that depends only on the
// standard library. Start with package bt for behavior trees, fsm for state
// machines and blackboard for facts. Packages utility, goap and htn decide and
// plan; action hands resources from one action to the next; mind joins them all
// into one agent; nav finds paths; and trace records why things happened.
package ai
