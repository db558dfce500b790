package dryrun

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/words"
)

// Line words an event for the readable trace. path is what to call its node, such as [Path] returns.
func Line(e *trace.Event, path string) string {
	kind, reason := words.Capital(strings.ReplaceAll(string(e.Kind), "_", " ")), because(e.Reason)
	switch e.Kind {
	case trace.Exit:
		return fmt.Sprintf("Exit %s (%s%s)", path, words.Capital(e.Status), reason)
	case trace.Condition:
		return fmt.Sprintf("%s: %s -> %s", strings.TrimSpace(e.Node+" "+e.Fact), e.From, e.To)
	case trace.Thrash:
		return fmt.Sprintf("Warning: %s is thrashing%s", path, reason)
	case trace.Timer:
		return "Timer" + reason
	case trace.Result:
		return "Result: " + words.Capital(e.Status)
	case trace.Fact:
		return fmt.Sprintf("Fact %s: %s -> %s (%s)", e.Fact, e.From, e.To, e.Source)
	case trace.State:
		return fmt.Sprintf("State of %s: %s -> %s", e.Machine, e.From, e.To)
	case trace.Mode, mind.EventChoose:
		return fmt.Sprintf("%s %s -> %s%s", kind, e.From, e.To, reason)
	case mind.EventAdopt:
		return fmt.Sprintf("Adopt a plan (generation %d)%s", e.Generation, reason)
	case trace.Admit:
		return fmt.Sprintf("Admit C%d as %s", e.Command, subject(e))
	case trace.Done:
		return fmt.Sprintf("Done %s (%s%s)", subject(e), words.Capital(e.Status), reason)
	case trace.Acquire:
		return fmt.Sprintf("Acquire %s for %s (generation %d)", e.Resource, e.Owner, e.Generation)
	case trace.Release:
		return fmt.Sprintf("Release %s from %s", e.Resource, e.Owner)
	case trace.Handoff:
		return fmt.Sprintf("Handoff %s: %s -> %s (generation %d)", e.Resource, e.From, e.Owner, e.Generation)
	default:
		return strings.TrimSpace(kind+" "+cmp.Or(path, subject(e))) + reason
	}
}

// subject names an event's instance or, before there is one, its command.
func subject(e *trace.Event) string {
	switch {
	case e.Instance != 0:
		return fmt.Sprintf("%s#%d", e.Action, e.Instance)
	case e.Command != 0:
		return fmt.Sprintf("C%d %s", e.Command, e.Action)
	default:
		return e.Machine
	}
}

// Explained reports whether an event needs no line: a condition's change has one already, and explains an interrupt.
func Explained(e *trace.Event, others []trace.Event) bool {
	return e.Kind == trace.Interrupt &&
		slices.ContainsFunc(others, func(o trace.Event) bool { return o.ID == e.Cause && o.Kind == trace.Condition })
}

// Returned words what a leaf's tick returned.
func Returned(leaf string, kind bt.Kind, result bt.Result) string {
	if kind == bt.KindCondition {
		return fmt.Sprintf("%s: %t", leaf, result.Status == bt.Success)
	}
	return leaf + " -> " + words.Capital(result.Status.String()) + because(result.Reason)
}

// Path names a node without the root's name, which would start every line.
func Path[C any](tree *bt.Tree[C], id bt.NodeID) string {
	return strings.TrimPrefix(tree.Path(id), tree.Path(0)+"/")
}

func because(reason string) string {
	if reason == "" {
		return ""
	}
	return ": " + reason
}
