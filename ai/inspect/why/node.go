package why

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/trace"
)

// installed is one of an agent's trees at one moment.
type installed struct {
	inspect.Tree
	agent *inspect.Agent
	now   int64
}

func (t installed) state(id bt.NodeID) bt.NodeState { return t.States[id] }

func (t installed) report(id bt.NodeID) bt.Report { return t.agent.Probe.Report(t.Hash, id) }

// Obstacle is one thing that keeps a node or a mode from running.
type Obstacle struct {
	Text  string
	Node  bt.NodeID // the node to blame, or bt.NoNode
	Event trace.ID  // the event that put it there, if that is known
}

// NotNode says what keeps a node from running, most direct cause first. For a running node it says nothing.
func NotNode(a *inspect.Agent, tree inspect.Tree, id bt.NodeID, now int64) []Obstacle {
	t := installed{tree, a, now}
	switch {
	case t.States != nil && t.state(id).Active:
		return nil
	case a.Halted.Text != "" || a.Hindrance.Text != "" && t.Hash != a.Fallback.Hash:
		return append(Unable(a), Stopping(a)...)
	case t.States == nil:
		return append(plain("its tree is not installed"), Stopping(a)...)
	}
	found := t.blocked(id)
	return slices.Concat(found, t.forcedWithin(found), Stopping(a))
}

// forcedWithin lists the forced conditions in the branches that are blamed, for they may be why those were taken.
func (t installed) forcedWithin(blamed []Obstacle) (found []Obstacle) {
	for id := range bt.NodeID(len(t.Nodes)) {
		forced := t.forced(id)
		for above := t.Nodes[id].Parent; forced != nil && above != bt.NoNode; above = t.Nodes[above].Parent {
			if slices.ContainsFunc(blamed, func(o Obstacle) bool { return o.Node == above }) && !slices.Contains(blamed, *forced) {
				found, forced = append(found, *forced), nil
			}
		}
	}
	return found
}

// forced says that a condition's last answer was a debugger's, or returns nil.
func (t installed) forced(id bt.NodeID) *Obstacle {
	info, status := &t.Nodes[id], t.report(id).Status
	f := t.agent.Forced(info.Name)
	if f == nil || info.Kind != bt.KindCondition || status == 0 || f.Answer != (status == bt.Success) {
		return nil
	}
	return &Obstacle{fmt.Sprint(info.Name, " is forced to be ", f.Answer), id, f.Event}
}

func (t installed) blocked(id bt.NodeID) []Obstacle {
	switch {
	case t.report(0).Status == 0:
		return []Obstacle{{"the tree has not been ticked yet", bt.NoNode, 0}}
	case t.visited(id) && !t.state(id).Aborted && t.report(id).Status == bt.Success && t.decider(id) != bt.NoNode:
		return append(t.blame(id, "nothing: it has just run to its end"), t.decided(id)...)
	case t.visited(id) && !t.state(id).Aborted:
		return t.decided(id)
	}
	// The tick came as far as some ancestor, which did not go on towards the node.
	for child, parent := id, t.Nodes[id].Parent; parent != bt.NoNode; child, parent = parent, t.Nodes[parent].Parent {
		if t.visited(parent) && !t.state(parent).Aborted {
			return t.passedOver(parent, child)
		}
	}
	return []Obstacle{{"the whole tree was aborted", 0, t.report(0).Abort}}
}

// visited reports whether the tree's latest tick reached a node.
func (t installed) visited(id bt.NodeID) bool {
	return t.report(id).Status != 0 && t.report(id).Tick == t.report(0).Tick
}

func (t installed) blame(id bt.NodeID, format string, args ...any) []Obstacle {
	return []Obstacle{{Text: fmt.Sprintf(format, args...), Node: id}}
}

// passedOver says why a node that was ticked did not tick one of its children.
func (t installed) passedOver(parent, child bt.NodeID) []Obstacle {
	info := &t.Nodes[parent]
	if held := t.clock(parent); held != nil {
		return held
	}
	other := t.decider(parent)
	if other == bt.NoNode {
		return t.decided(parent)
	}
	name, active := t.Nodes[other].Name, t.state(other).Active
	switch {
	case info.ID == "RandomChoice":
		return t.blame(other, "%s drew %s instead", info.Name, name)
	case strings.HasPrefix(info.ID, "Switch") && t.report(parent).Names != nil:
		read, changed := t.inputs(info, t.report(parent))
		return []Obstacle{{fmt.Sprintf("%s chose %s (%s)", info.Name, name, read), parent, changed}}
	case (info.ID == "IfThenElse" || info.ID == "WhileDoElse") && child != parent+1 && other != parent+1:
		if t.visited(parent + 1) {
			return t.decided(parent + 1)
		}
		return append(t.blame(parent, "%s does not ask again while %s runs", info.Name, name), t.decided(parent+1)...)
	case info.ID == "TryCatch" && child == info.Children[len(info.Children)-1]:
		return t.blame(parent, "%s runs it only after a failure", info.Name)
	case info.ID == "Parallel" || info.ID == "ParallelAll":
		return append(t.blame(parent, "%s does not run it again until it starts over", info.Name), t.lastTime(child)...)
	case other > child && t.Nodes[child].ID == "When" && t.visited(child+1) && t.report(child+1).Status == bt.Failure:
		return t.decided(child + 1) // an observer's condition is watched
	case other > child:
		return append(t.blame(parent, "%s does not look back while %s runs", info.Name, name), t.lastTime(child)...)
	case active && strings.HasSuffix(info.ID, "Fallback"):
		return t.blame(other, "the higher branch %s is running", name)
	case active && t.report(child).Status == bt.Skipped:
		return append(t.blame(other, "its turn comes after %s, which is running", name), t.lastTime(child)...)
	case active:
		return t.blame(other, "its turn comes after %s, which is running", name)
	case strings.HasSuffix(info.ID, "Fallback"):
		return t.blame(other, "the higher branch %s succeeded", name)
	default:
		return t.decided(other)
	}
}

// decider returns the child that is running or, if none is, the last one to be ticked along with the node.
func (t installed) decider(id bt.NodeID) bt.NodeID {
	found := bt.NoNode
	for _, child := range t.Nodes[id].Children {
		if t.state(child).Active {
			return child
		} else if report := t.report(child); report.Status != 0 && report.Tick >= t.report(id).Tick && !t.state(child).Aborted {
			found = child
		}
	}
	return found
}

func (t installed) lastTime(id bt.NodeID) []Obstacle {
	if t.report(id).Status == 0 {
		return nil
	}
	return t.decided(id)
}

// clock says how long a Cooldown or a Delay will go on holding its child back.
func (t installed) clock(id bt.NodeID) []Obstacle {
	switch info, left := &t.Nodes[id], t.state(id).Until-t.now; {
	case left > 0 && info.ID == "Cooldown":
		return t.blame(id, "%s is cooling down for %s more", info.Name, inspect.Ticks(left))
	case left > 0 && info.ID == "Delay":
		return t.blame(id, "%s waits for %s more", info.Name, inspect.Ticks(left))
	default:
		return nil
	}
}

// decided finds the leaves that gave a node its last result.
func (t installed) decided(id bt.NodeID) (found []Obstacle) {
	info, report := &t.Nodes[id], t.report(id)
	if held := t.clock(id); held != nil {
		return held
	}
	child := t.decider(id)
	triedAll := report.Status == bt.Failure && strings.HasSuffix(info.ID, "Fallback") ||
		report.Status == bt.Skipped && (strings.HasSuffix(info.ID, "Fallback") || strings.Contains(info.ID, "Sequence"))
	if triedAll && child != bt.NoNode && info.Kind == bt.KindControl {
		for _, child := range info.Children {
			found = append(found, t.lastTime(child)...)
		}
		return found
	}
	if child != bt.NoNode {
		return t.decided(child)
	}
	if forced := t.forced(id); forced != nil {
		return []Obstacle{*forced}
	}
	obstacle := Obstacle{Text: info.Name + " " + verdict(info, report, t.state(id)), Node: id}
	if report.Tick != t.report(0).Tick {
		obstacle.Text = fmt.Sprintf("on tick %d, %s", report.Tick, obstacle.Text)
	}
	if read, changed := t.inputs(info, report); read != "" && (info.Kind == bt.KindCondition || report.Reason == bt.NotReady || report.Names != nil) {
		obstacle.Text, obstacle.Event = obstacle.Text+" ("+read+")", changed
	}
	if t.state(id).Aborted {
		obstacle.Event = report.Abort
	}
	return []Obstacle{obstacle}
}

// inputs words the names, ports and facts that a node used on its last tick, and finds the newest change among them.
func (t installed) inputs(info *bt.NodeInfo, report bt.Report) (text string, changed trace.ID) {
	var read []string
	for _, name := range report.Names {
		if name.Tick == report.Tick {
			read, changed = append(read, name.String()), max(changed, name.Changed)
		}
	}
	scripted := read != nil // then its names say what the facts behind them would
	for _, port := range report.Ports {
		if port.Tick == report.Tick && !scripted {
			read = append(read, Port(info, port))
		}
	}
	for _, fact := range report.Facts {
		switch kept := t.agent.Fact(blackboard.Name(fact.Name)); {
		case fact.Tick != report.Tick:
		case kept != nil && kept.Pinned:
			read, changed = append(read, Fact(fact)+", which is pinned"), max(changed, fact.Changed)
		case !scripted:
			read, changed = append(read, Fact(fact)), max(changed, fact.Changed)
		}
	}
	return strings.Join(read, ", "), changed
}

// Fact words a fact's value, under the name that the trace and tree files use.
func Fact(fact bt.Reading) string {
	fact.Name = blackboard.Name(fact.Name)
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
	case report.Status == bt.Skipped:
		return inspect.Because("was skipped", report.Reason)
	case report.Status == bt.Running:
		return inspect.Because("is waiting", report.Reason)
	case info.Kind == bt.KindCondition && report.Names == nil:
		return fmt.Sprint("is ", report.Status == bt.Success)
	case info.Kind == bt.KindCondition && report.Reason == "":
		return "is true"
	case report.Status == bt.Success:
		return inspect.Because("succeeded", report.Reason)
	default:
		return inspect.Because("failed", report.Reason)
	}
}
