package agenttest

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"sync"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/trace"
)

// Sort is a sort of [Part].
type Sort string

// The sorts.
const (
	Modes  Sort = "modes"
	States Sort = "states"
	Nodes  Sort = "nodes"
)

// Part is something in a mind that a run can reach.
type Part struct {
	Sort  Sort
	Owner string // the kind that has the mode, the machine that has the state, or the file that has the node
	Line  int    // of a node
	Name  string
}

// Coverage gathers which parts some runs have reached, of all that the runtime's kinds and agents
// have. Nodes count if they are from a file. The zero value is ready, and goroutines can share it.
type Coverage struct {
	mutex   sync.Mutex
	reached map[Part]bool
}

// Parts lists those of one sort, in order: all of them, and those that no run reached.
func (c *Coverage) Parts(sort Sort) (all, missed []Part) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	all = slices.DeleteFunc(slices.Collect(maps.Keys(c.reached)), func(p Part) bool { return p.Sort != sort })
	slices.SortFunc(all, func(a, b Part) int {
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), a.Line-b.Line, cmp.Compare(a.Name, b.Name))
	})
	return all, slices.DeleteFunc(slices.Clone(all), func(p Part) bool { return c.reached[p] })
}

// Add takes in another coverage, less the parts that are not wanted.
func (c *Coverage) Add(other *Coverage, wanted func(Part) bool) {
	other.mutex.Lock()
	parts := maps.Clone(other.reached)
	other.mutex.Unlock()
	for part, reached := range parts {
		if wanted(part) {
			c.mark(part, reached)
		}
	}
}

func (c *Coverage) mark(part Part, reached bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.reached == nil {
		c.reached = map[Part]bool{}
	}
	c.reached[part] = c.reached[part] || reached
}

// note takes the modes and states that were entered from a tick's events.
func (c *Coverage) note(events []trace.Event, kindOf func(agent string) string) {
	for i := range events {
		switch e := &events[i]; {
		case e.To == fsm.Stopped:
		case e.Kind == trace.Mode:
			c.mark(Part{Sort: Modes, Owner: kindOf(e.Agent), Name: path.Base(e.To)}, true)
		case e.Kind == trace.State:
			for state := e.To; state != "." && state != "/"; state = path.Dir(state) {
				c.mark(Part{Sort: States, Owner: e.Machine, Name: state}, true)
			}
		}
	}
}

// survey notes the parts that a runtime has, whether or not any agent is of their kind.
func survey[C, O any](c *Coverage, rt *agent.Runtime[C, O]) {
	tree := func(built *bt.Tree[C], file string) {
		if built == nil && file != "" && rt.Trees() != nil {
			built, _ = rt.Trees().Load(file) // an agent that needs it says what is wrong
		}
		if built != nil {
			c.markTree(built.Nodes(), nil, "")
		}
	}
	for _, kind := range rt.Kinds() {
		tree(kind.Tree, kind.File)
		tree(kind.Fallback, kind.FallbackFile)
		for _, mode := range kind.Modes {
			c.mark(Part{Sort: Modes, Owner: kind.Name, Name: mode.Name}, false)
			tree(mode.Tree, mode.File)
		}
	}
}

// cover takes the nodes that have been ticked from the agents' probes, which remember only a few trees.
func cover[C, O any](c *Coverage, rt *agent.Runtime[C, O]) {
	for _, a := range rt.Agents() {
		for tree := range a.Trees() {
			c.markTree(tree.Nodes(), a.Probe(), tree.Hash())
		}
	}
}

// coverGivenUp is cover for the trees that agents have just given up, since nothing else leads to a plan's.
func (p *Play[C, O]) coverGivenUp() {
	for i, a := range p.stage.Agents.Agents() {
		if i == len(p.installed) {
			p.installed = append(p.installed, nil)
		}
		if old := p.installed[i]; old != nil && old != a.Mind.Tree.Tree() {
			p.stage.Coverage.markTree(old.Nodes(), a.Probe(), old.Hash())
		}
		p.installed[i] = a.Mind.Tree.Tree()
	}
}

func (c *Coverage) markTree(nodes []bt.NodeInfo, probe *bt.Probe, hash string) {
	for id := range nodes {
		node := &nodes[id]
		if node.Source.File != "" {
			c.mark(Part{Nodes, node.Source.File, node.Source.Line, node.Name}, probe.Report(hash, bt.NodeID(id)).Status != 0)
		}
		if node.Chart != nil {
			c.markChart(node.Chart)
		}
	}
}

func (c *Coverage) markChart(chart *fsm.Chart) {
	for _, state := range chart.States {
		c.mark(Part{Sort: States, Owner: chart.Name, Name: state}, false)
	}
}
