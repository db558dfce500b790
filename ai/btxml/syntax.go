package btxml

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/suggest"
)

// tagKinds are the tags that give a node's kind, and leave its type to the ID attribute.
var tagKinds = map[string]bt.Kind{
	"Action":    bt.KindAction,
	"Condition": bt.KindCondition,
	"Control":   bt.KindControl,
	"Decorator": bt.KindDecorator,
	"SubTree":   bt.KindSubTree,
}

const (
	autoRemapAttr = "_autoremap"
	sameName      = "=" // BehaviorTree.CPP's older spelling of {=}
)

var (
	// cosmeticAttrs are notes by editors and loggers, which change nothing.
	cosmeticAttrs = []string{"_description", "_uid", "_fullpath", "_fullPath", "_collapsed"}
	scriptAttrs   = []string{"_skipIf", "_while", "_successIf", "_failureIf", "_onSuccess", "_onFailure", "_onHalted", "_post"}
	version3Attrs = []string{"__shared_blackboard", "__autoremap"}
)

const (
	noScripts  = "there is no scripting; write a leaf in Go"
	noQueues   = "write a leaf that takes the next item, under KeepRunningUntilFailure"
	useWhen    = "use When nodes under a Fallback"
	isVersion3 = "it belongs to version 3 files; use "
)

// unsupportedNodes are the nodes of BehaviorTree.CPP that package bt lacks, each with advice.
var unsupportedNodes = map[string]string{
	"Script": noScripts, "ScriptCondition": noScripts, "Precondition": noScripts,
	"SetBlackboard": "write a leaf with an output port", "UnsetBlackboard": "a key always has a value",
	"LoopInt": noQueues, "LoopBool": noQueues, "LoopDouble": noQueues, "LoopString": noQueues,
	"IfThenElse": useWhen, "WhileDoElse": useWhen, "ManualSelector": useWhen,
	"Switch2": useWhen, "Switch3": useWhen, "Switch4": useWhen, "Switch5": useWhen, "Switch6": useWhen,
	"WasEntryUpdated": useWhen, "SkipUnlessUpdated": useWhen, "WaitValueUpdate": useWhen,
	"AsyncSequence": "use Sequence", "AsyncFallback": "use Fallback", "TryCatch": "use Fallback",
	"ParallelAll":  "use Parallel with ForceSuccess around each child",
	"RunOnce":      "use SequenceWithMemory or Cooldown",
	"SequenceStar": isVersion3 + "SequenceWithMemory", "SubTreePlus": isVersion3 + "SubTree",
	"RetryUntilSuccesful": isVersion3 + "RetryUntilSuccessful",
	"BlackboardCheckInt":  isVersion3 + "When", "BlackboardCheckDouble": isVersion3 + "When",
	"BlackboardCheckBool": isVersion3 + "When", "BlackboardCheckString": isVersion3 + "When",
}

// kind is the kind that a node's tag gives, or zero.
func (e *element) kind() bt.Kind { return tagKinds[e.tag] }

// id is a node's type, in either way of writing it.
func (e *element) id() string {
	if e.kind() != 0 {
		return e.get("ID")
	}
	return e.tag
}

// ports lists the attributes that bind a node's ports or a subtree's keys.
func (e *element) ports() []attribute {
	return slices.DeleteFunc(slices.Clone(e.attrs), func(a attribute) bool { return isReserved(a.name) })
}

func isReserved(name string) bool {
	return name == "ID" || name == "name" || slices.Contains(cosmeticAttrs, name) || slices.Contains(scriptAttrs, name)
}

// below yields an element's descendants, in the order of the file.
func (e *element) below() iter.Seq[*element] {
	return func(yield func(*element) bool) { e.walk(yield) }
}

func (e *element) walk(yield func(*element) bool) bool {
	for _, child := range e.children {
		if !yield(child) || !child.walk(yield) {
			return false
		}
	}
	return true
}

// checkNode finds the mistakes in one node that do not depend on which leaves there are.
func checkNode(e *element, versioned bool) error {
	if id, ok := e.lookUp("ID"); ok && e.kind() == 0 && id != e.tag {
		advice, known := unsupportedNodes[e.tag]
		if known {
			return errorAt(e.source, "%s is not supported: %s", e.tag, advice)
		}
		hint := suggest.Hint(e.tag, []string{"Action", "Condition", "Control", "Decorator", "SubTree"})
		return errorAt(e.source, "<%s> cannot have an ID%s", e.tag, cmp.Or(hint, "; to label a node, use name"))
	}
	if e.id() == "" {
		return errorAt(e.source, "<%s> needs an ID", e.tag)
	}
	if err := cmp.Or(refuseText(e), refuseReserved(e)); err != nil || e.kind() != bt.KindSubTree {
		return err
	}
	if len(e.children) > 0 {
		return errorAt(e.source, "<SubTree> takes no children; its nodes belong in <BehaviorTree ID=%q>", e.id())
	}
	for _, a := range e.ports() {
		if !versioned && a.name != autoRemapAttr && !isKey(a.value) {
			return errorAt(e.source, `%s=%q is a key in a version 3 file, which is not supported, and a value in version 4; `+
				`put keys in braces and add BTCPP_format="4" to <root>`, a.name, a.value)
		}
	}
	return nil
}

// refuseReserved refuses the attributes that have a meaning which package bt lacks.
func refuseReserved(e *element) error {
	for _, a := range e.attrs {
		switch {
		case slices.Contains(scriptAttrs, a.name) && strings.TrimSpace(a.value) != "":
			return errorAt(e.source, "%s is not supported: there is no scripting; use When, or a leaf written in Go", a.name)
		case slices.Contains(version3Attrs, a.name):
			return errorAt(e.source, "%s is not supported: %s%s", a.name, isVersion3, autoRemapAttr)
		case a.name == autoRemapAttr && e.kind() != bt.KindSubTree:
			return errorAt(e.source, "%s belongs on a <SubTree>", a.name)
		case strings.HasPrefix(a.name, "_") && a.name != autoRemapAttr && !isReserved(a.name):
			hint := suggest.Hint(a.name, append([]string{autoRemapAttr}, cosmeticAttrs...))
			return errorAt(e.source, "the attribute %s is not supported%s", a.name, hint)
		}
	}
	return nil
}

// isKey reports whether an attribute's text names a {key}.
func isKey(text string) bool {
	key := strings.TrimSpace(text)
	return text == sameName || len(key) > 2 && key[0] == '{' && key[len(key)-1] == '}'
}
