package why

import (
	"fmt"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
)

// Tree is one agent's tree at one moment.
type Tree struct {
	Nodes  []bt.NodeInfo
	State  func(bt.NodeID) bt.NodeState
	Report func(bt.NodeID) bt.Report
	Now    int64
}

// TreeOf reads an instance, and the probe that was attached when it was ticked.
func TreeOf[C any](in bt.Instance[C], probe *bt.Probe, now int64) Tree {
	report := func(id bt.NodeID) bt.Report { return probe.Report(in.Tree().Hash(), id) }
	return Tree{Nodes: in.Tree().Nodes(), State: in.Node, Report: report, Now: now}
}

// Obstacle is one thing that keeps a node or a mode from running.
type Obstacle struct {
	Text  string
	Node  bt.NodeID // the node to blame, or bt.NoNode
	Event trace.ID  // the event that put it there, if that is known
}

// NotNode says what keeps a node from running, most direct cause first. For a running node it says nothing.
func NotNode(t Tree, id bt.NodeID) []Obstacle {
	switch {
	case t.State(id).Active:
		return nil
	case t.Report(0).Status == 0:
		return []Obstacle{{"the tree has not been ticked yet", bt.NoNode, 0}}
	case t.visited(id) && !t.State(id).Aborted && t.Report(id).Status == bt.Success && len(t.Nodes[id].Children) > 0:
		return append(t.blame(id, "nothing: it has just run to its end"), t.decided(id)...)
	case t.visited(id) && !t.State(id).Aborted:
		return t.decided(id)
	}
	// The tick came as far as some ancestor, which did not go on towards the node.
	for child, parent := id, t.Nodes[id].Parent; parent != bt.NoNode; child, parent = parent, t.Nodes[parent].Parent {
		if t.visited(parent) && !t.State(parent).Aborted {
			return t.passedOver(parent, child)
		}
	}
	return []Obstacle{{"the whole tree was aborted", 0, t.Report(0).Abort}}
}

// visited reports whether the tree's latest tick reached a node.
func (t Tree) visited(id bt.NodeID) bool {
	return t.Report(id).Status != 0 && t.Report(id).Tick == t.Report(0).Tick
}

func (t Tree) blame(id bt.NodeID, format string, args ...any) []Obstacle {
	return []Obstacle{{Text: fmt.Sprintf(format, args...), Node: id}}
}

// passedOver says why a node that was ticked did not tick one of its children.
func (t Tree) passedOver(parent, child bt.NodeID) []Obstacle {
	info := &t.Nodes[parent]
	if held := t.clock(parent); held != nil {
		return held
	}
	other := t.decider(parent)
	if other == bt.NoNode {
		return t.decided(parent)
	}
	name, active := t.Nodes[other].Name, t.State(other).Active
	switch {
	case info.ID == "RandomChoice":
		return t.blame(other, "%s drew %s instead", info.Name, name)
	case info.ID == "Parallel":
		return append(t.blame(parent, "%s does not run it again until it starts over", info.Name), t.lastTime(child)...)
	case other > child && t.Nodes[child].ID == "When" && t.visited(child+1) && t.Report(child+1).Status == bt.Failure:
		return t.decided(child + 1) // an observer's condition is watched
	case other > child:
		return append(t.blame(parent, "%s does not look back while %s runs", info.Name, name), t.lastTime(child)...)
	case active && strings.HasSuffix(info.ID, "Fallback"):
		return t.blame(other, "the higher branch %s is running", name)
	case active:
		return t.blame(other, "its turn comes after %s, which is running", name)
	case strings.HasSuffix(info.ID, "Fallback"):
		return t.blame(other, "the higher branch %s succeeded", name)
	default:
		return t.decided(other)
	}
}

// decider returns the child that is running or, if none is, the last one to be ticked along with the node.
func (t Tree) decider(id bt.NodeID) bt.NodeID {
	found := bt.NoNode
	for _, child := range t.Nodes[id].Children {
		if t.State(child).Active {
			return child
		} else if report := t.Report(child); report.Status != 0 && report.Tick >= t.Report(id).Tick && !t.State(child).Aborted {
			found = child
		}
	}
	return found
}

func (t Tree) lastTime(id bt.NodeID) []Obstacle {
	if t.Report(id).Status == 0 {
		return nil
	}
	return t.decided(id)
}

// clock says how long a Cooldown or a Delay will go on holding its child back.
func (t Tree) clock(id bt.NodeID) []Obstacle {
	switch info, left := &t.Nodes[id], t.State(id).Until-t.Now; {
	case left > 0 && info.ID == "Cooldown":
		return t.blame(id, "%s is cooling down for %s more", info.Name, Ticks(left))
	case left > 0 && info.ID == "Delay":
		return t.blame(id, "%s waits for %s more", info.Name, Ticks(left))
	default:
		return nil
	}
}

// decided finds the leaves that gave a node its last result.
func (t Tree) decided(id bt.NodeID) (found []Obstacle) {
	info, report := &t.Nodes[id], t.Report(id)
	if held := t.clock(id); held != nil {
		return held
	}
	if strings.HasSuffix(info.ID, "Fallback") && info.Kind == bt.KindControl && report.Status == bt.Failure {
		for _, child := range info.Children {
			found = append(found, t.lastTime(child)...)
		}
		return found
	}
	if child := t.decider(id); child != bt.NoNode {
		return t.decided(child)
	}
	obstacle := Obstacle{Text: info.Name + " " + verdict(info, report, t.State(id)), Node: id}
	if report.Tick != t.Report(0).Tick {
		obstacle.Text = fmt.Sprintf("on tick %d, %s", report.Tick, obstacle.Text)
	}
	if read, changed := inputs(info, report); read != "" && (info.Kind == bt.KindCondition || report.Reason == bt.NotReady) {
		obstacle.Text, obstacle.Event = obstacle.Text+" ("+read+")", changed
	}
	if t.State(id).Aborted {
		obstacle.Event = report.Abort
	}
	return []Obstacle{obstacle}
}

// inputs words the ports and facts that a node used on its last tick, and finds the newest change among them.
func inputs(info *bt.NodeInfo, report bt.Report) (text string, changed trace.ID) {
	var read []string
	for _, port := range report.Ports {
		if port.Tick == report.Tick {
			read = append(read, Port(info, port))
		}
	}
	for _, fact := range report.Facts {
		if fact.Tick == report.Tick {
			read, changed = append(read, Fact(fact)), max(changed, fact.Changed)
		}
	}
	return strings.Join(read, ", "), changed
}

// Fact words a fact's value, under the name that the trace and tree files use.
func Fact(fact bt.Reading) string {
	fact.Name = guard.FactName(fact.Name)
	return fact.String()
}

// Port words a port's value: a constant as it was written, and any other with its key.
func Port(info *bt.NodeInfo, port bt.Reading) string {
	for _, binding := range info.Bindings {
		switch text, err := binding.Text(); {
		case err != nil || binding.Name() != port.Name:
		case strings.HasPrefix(text, "{"):
			return port.String() + " " + text
		default:
			return port.Name + " = " + text
		}
	}
	return port.String()
}

func verdict(info *bt.NodeInfo, report bt.Report, state bt.NodeState) string {
	switch {
	case state.Aborted:
		return "was aborted"
	case info.Kind == bt.KindCondition:
		return fmt.Sprint("is ", report.Status == bt.Success)
	case report.Status == bt.Success:
		return "succeeded"
	default:
		return because("failed", report.Reason)
	}
}
