// Package agent runs a game's agents. The game gives its facts, leaves and executors;
// the [Runtime] owns the loop, and sets the cause of every event around each hook.
//
// The game's type of agent embeds an [Agent]. Throughout, C is a pointer to that type, and O
// is the game's description of some work: an order. One tick, [Runtime.Step], has these phases:
//
//  1. Inputs from a player or a debugger take effect.
//  2. Think: each agent whose turn it is senses, and then has a round on those facts. Its
//     leaves only issue commands and cancel them. The end of this phase is the commit.
//  3. Answer: workers solve the plans and other queries that are due.
//  4. Act: in ID order, each agent's commands are admitted, and its executors run.
//
// Read config.go and kind.go for what a game supplies; think.go, command.go, act.go
// and query.go for the tick; and save.go for checkpoints. Package agenttest has a checker and chaos.
package agent
