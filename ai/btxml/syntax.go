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
	version3Attrs = []string{"__shared_blackboard", "__autoremap"}
)

const (
	noQueues   = "write a leaf that takes the next item, under KeepRunningUntilFailure"
	noUpdates  = "keep the last value in a key, and compare the two in a script"
	isVersion3 = "it belongs to version 3 files; use "
)

// unsupportedNodes are the nodes of BehaviorTree.CPP that package bt lacks, each with advice.
var unsupportedNodes = map[string]string{
	"UnsetBlackboard": "a key always has a value",
	"LoopInt":         noQueues, "LoopBool": noQueues, "LoopDouble": noQueues, "LoopString": noQueues,
	"WasEntryUpdated": noUpdates, "SkipUnlessUpdated": noUpdates, "WaitValueUpdate": noUpdates,
	"AsyncSequence": "use Sequence", "AsyncFallback": "use Fallback", "ManualSelector": "use a Switch on a key",
	"SequenceStar": isVersion3 + "SequenceWithMemory", "SubTreePlus": isVersion3 + "SubTree",
	"RetryUntilSuccesful": isVersion3 + "RetryUntilSuccessful",
	"BlackboardCheckInt":  isVersion3 + "Precondition", "BlackboardCheckDouble": isVersion3 + "Precondition",
	"BlackboardCheckBool": isVersion3 + "Precondition", "BlackboardCheckString": isVersion3 + "Precondition",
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

// scripts lists the scripted attributes that are not blank.
func (e *element) scripts() []attribute {
	return slices.DeleteFunc(slices.Clone(e.attrs), func(a attribute) bool {
		return !bt.IsAttribute(a.name) || strings.TrimSpace(a.value) == ""
	})
}

func isReserved(name string) bool {
	return name == "ID" || name == "name" || slices.Contains(cosmeticAttrs, name) || bt.IsAttribute(name)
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
		case bt.IsAttribute(a.name) && e.tag == "BehaviorTree" && strings.TrimSpace(a.value) != "":
			return errorAt(e.source, "%s belongs on a node, not on <BehaviorTree>", a.name)
		case slices.Contains(version3Attrs, a.name):
			return errorAt(e.source, "%s is not supported: %s%s", a.name, isVersion3, autoRemapAttr)
		case a.name == autoRemapAttr && e.kind() != bt.KindSubTree:
			return errorAt(e.source, "%s belongs on a <SubTree>", a.name)
		case strings.HasPrefix(a.name, "_") && a.name != autoRemapAttr && !isReserved(a.name):
			hint := suggest.Hint(a.name, slices.Concat(bt.Attributes(), []string{autoRemapAttr}, cosmeticAttrs))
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
