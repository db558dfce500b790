package bt

import (
	"slices"
	"strconv"

	"offguard/ai/trace"
)

// role is the part that a script plays for its node.
type role uint8

// The tests come first, in the order in which they are asked.
const (
	failureIf role = iota
	successIf
	skipIf
	while
	ownScript // of a Script, a ScriptCondition or a Precondition
	onSuccess
	onFailure
	onHalted
	post
	roles
)

var attributeNames = [roles]string{
	failureIf: "_failureIf", successIf: "_successIf", skipIf: "_skipIf", while: "_while",
	onSuccess: "_onSuccess", onFailure: "_onFailure", onHalted: "_onHalted", post: "_post",
}

// Attributes lists the scripts that any node can be given with [Attr], in the order in which they run.
// _failureIf, _successIf and _skipIf decide the result of a node that is about to start. _while skips
// it when false, and aborts it if it is running. _onSuccess, _onFailure and _onHalted run when it ends
// in that way, and _post after a Success or a Failure. A blank one is no script.
func Attributes() []string {
	return slices.Concat(attributeNames[:ownScript], attributeNames[ownScript+1:])
}

// IsAttribute reports whether a name is one of the [Attributes].
func IsAttribute(name string) bool { return name != "" && slices.Contains(attributeNames[:], name) }

// answers holds the last answer of each of a node's tests, plus one.
type answers [ownScript + 1]uint8

// tickAttributes ticks the double of a node.
func (r *Runner[C]) tickAttributes(double *node[C]) Status {
	status := r.overrule(double)
	if status == 0 {
		status = r.tick(double)
	}
	switch status {
	case Success:
		r.runAttribute(double, onSuccess)
	case Failure:
		r.runAttribute(double, onFailure)
	default:
		return status
	}
	r.runAttribute(double, post)
	return status
}

// overrule returns the result that a node's tests give it, or zero if it is to be ticked.
func (r *Runner[C]) overrule(n *node[C]) Status {
	test, isEntered := failureIf, r.isEntered(n)
	if isEntered {
		test = while
	}
	for ; test <= while; test++ {
		p := n.scripts.programs[test]
		if p == nil || r.ask(n, test) == (test == while) {
			continue
		}
		if isEntered {
			r.blameTheTick(n.id)
			r.interrupt(&r.tree.nodes[n.id], p.reason)
		}
		r.call.steps++ // a node that is not visited costs a step as well
		return r.call.explain([...]Status{Failure, Success, Skipped, Skipped}[test], p.reason)
	}
	return 0
}

// ask runs one of a node's tests.
func (r *Runner[C]) ask(n *node[C], test role) bool {
	p, cause, answer := n.scripts.programs[test], r.Trace.Cause(), 0
	holds := p.run(&r.call)
	if holds {
		answer = 1
	}
	if event, _ := r.noteAnswer(n, test, answer, cause); event != nil {
		event.Fact, event.From, event.To = p.label, strconv.FormatBool(!holds), strconv.FormatBool(holds)
	}
	return holds
}

// noteAnswer traces an answer that has changed. Otherwise what the test read is no cause, and the earlier one stands.
func (r *Runner[C]) noteAnswer(n *node[C], test role, answer int, cause trace.ID) (event *trace.Event, before int) {
	last := &slot[answers](&r.call, n.scripts.answers)[test]
	before, *last = int(*last)-1, uint8(answer+1)
	if before < 0 || before == answer {
		r.Trace.Because(cause)
		return nil, before
	}
	return r.note(trace.Condition, n.id), before
}

func (r *Runner[C]) runAttribute(n *node[C], when role) {
	if p := n.scripts.programs[when]; p != nil {
		r.call.at = n.id
		p.do(&r.call)
	}
}
