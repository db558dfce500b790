package why

import (
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/trace"
)

// Answer is the chain of causes of one thing.
type Answer struct {
	Question string // such as "Why engage?"
	Chain
}

// Now explains an agent as it is after the last of some events: its mode, each of its
// actions, and its latest interrupt. It leaves out whatever is older than the events.
func Now(a *inspect.Agent, events inspect.Events, words inspect.Words, tickRate int64) (answers []Answer) {
	ask := func(question string, id trace.ID) {
		if chain := Explain(events, id, words, tickRate); len(chain.Links) > 0 {
			answers = append(answers, Answer{question, chain})
		}
	}
	latest := func(kind trace.Kind) trace.ID {
		if e := events.FindLast(func(e *trace.Event) bool { return e.Agent == a.Name && e.Kind == kind }); e != nil {
			return e.ID
		}
		return 0
	}
	ask("Why not act?", a.Unable().Event)
	if mode := a.ActiveMode(); mode != nil {
		ask("Why "+mode.Name()+"?", latest(trace.Mode))
	}
	for _, c := range a.Commands {
		if c.Phase == action.Faulted {
			ask("Why is "+c.Action+" stuck?", c.Event)
		} else if c.Phase <= action.Running {
			ask("Why "+c.Action+"?", c.Event)
		}
	}
	ask("Why the latest interrupt?", latest(trace.Interrupt))
	return answers
}

// Named returns the nodes of an agent's trees that have a name or an ID, each with its tree. One in a tree
// that is not installed is given only if no installed tree has any.
func Named(a *inspect.Agent, name string) (trees []inspect.Tree, nodes []bt.NodeID) {
	for _, installed := range []bool{true, false} {
		for _, tree := range a.Trees() {
			if slices.ContainsFunc(trees, func(seen inspect.Tree) bool { return seen.Hash == tree.Hash }) {
				continue
			}
			for id := range bt.NodeID(len(tree.Nodes)) {
				if n := &tree.Nodes[id]; (tree.States != nil) == installed && (n.Name == name || n.ID == name) {
					trees, nodes = append(trees, tree), append(nodes, id)
				}
			}
		}
		if nodes != nil {
			break
		}
	}
	return trees, nodes
}

// Join puts obstacles in one sentence.
func Join(obstacles []Obstacle) string {
	texts := make([]string, len(obstacles))
	for i, o := range obstacles {
		texts[i] = o.Text
	}
	return strings.Join(texts, "; ")
}

// NotAs says what keeps an agent from doing as another does: from its mode or else, where it has them too, its running nodes.
// Each detail's name is a question.
func NotAs(a, other *inspect.Agent, now int64) (answers []inspect.Detail) {
	add := func(name string, obstacles []Obstacle) {
		if obstacles != nil {
			answers = append(answers, inspect.Detail{Name: "Why not " + name + "?", Value: Join(obstacles)})
		}
	}
	if i := slices.IndexFunc(a.Modes, func(m inspect.Mode) bool { return m.Path == other.Mode }); i >= 0 && a.Mode != other.Mode {
		add(a.Modes[i].Name(), NotMode(a, i))
		return answers
	}
	for _, tip := range other.Tree.Tips() {
		if trees, nodes := Named(a, other.Tree.Nodes[tip].Name); nodes != nil {
			add(other.Tree.Nodes[tip].Name, NotNode(a, trees[0], nodes[0], now))
		}
	}
	return answers
}
