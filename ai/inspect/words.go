package inspect

import (
	"cmp"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"offguard/ai/fsm"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

// Words is a game's own vocabulary. The zero value knows the library's events only.
type Words struct {
	Agent  string // what the game calls one, such as "villager"
	Advice string // a sentence on how to get one interrupted
	// Event words the game's own kinds of event, and returns "" for others.
	Event func(*trace.Event) string
	// Asides are those of its kinds that only pass a cause along, so that an explanation can leave them out.
	Asides []trace.Kind
}

// Noun is what to call an agent.
func (w Words) Noun() string { return cmp.Or(w.Agent, "agent") }

// Describe puts one event in plain words. A kind that nobody knows is given by its name and fields.
func (w Words) Describe(e *trace.Event) string {
	for _, describe := range [...]func(*trace.Event) string{w.Event, describeDecision, describeAction, describeLife} {
		if describe == nil {
			continue
		}
		if text := describe(e); text != "" {
			return text
		}
	}
	details := strings.Join(strings.Fields(strings.Join([]string{e.Node, e.Action, e.From, e.To, e.Status, e.Reason}, " ")), " ")
	return Because(string(e.Kind), details)
}

func describeDecision(e *trace.Event) string {
	switch e.Kind {
	case trace.Fact:
		return fmt.Sprintf("%s became %s (%s)", e.Fact, e.To, e.Source)
	case trace.Condition:
		if e.Fact != "" {
			return e.Node + "'s " + e.Fact + " became " + e.To
		}
		return e.Node + "? became " + e.To
	case trace.Enter:
		return "entered " + e.Node
	case trace.Exit:
		return Because(e.Node+outcome(e), e.Reason)
	case trace.Abort:
		return "aborted " + e.Node
	case trace.Interrupt:
		return Because("interrupted "+e.Node+e.From, e.Reason)
	case trace.Thrash:
		return Because(e.Node+" is thrashing", e.Reason)
	case trace.Error:
		return Because("an error in "+e.Node, e.Reason)
	case trace.Mode:
		if e.To == fsm.Stopped {
			return "left the mode " + e.From
		}
		return "went into the mode " + e.To
	case trace.State:
		if e.To == fsm.Stopped {
			return "the " + e.Machine + " machine left " + e.From
		}
		return "the " + e.Machine + " machine went into " + e.To
	case mind.EventChoose:
		return e.Reason
	case mind.EventQuery:
		return "asked for a plan"
	case mind.EventAdopt:
		return Because("adopted a plan", e.Reason)
	case mind.EventNoPlan:
		return Because("found no plan", e.Reason)
	default:
		return ""
	}
}

func describeAction(e *trace.Event) string {
	switch e.Kind {
	case trace.Command:
		return "asked for " + e.Action
	case trace.Queue:
		if e.Reason != "" {
			return Because(e.Action+" queued", e.Reason)
		}
		return e.Action + " queued behind a cancel"
	case trace.Withdraw:
		return Because("withdrew "+e.Action, e.Reason)
	case trace.Admit:
		return "admitted " + Owner(e)
	case trace.Reject:
		return Because(e.Action+" was rejected", e.Reason)
	case trace.Cancel:
		return Because("told "+Owner(e)+" to stop", e.Reason)
	case trace.Cancelled:
		return Because(Owner(e)+" stopped", e.Reason)
	case trace.Done:
		return Because(Owner(e)+outcome(e), e.Reason)
	case trace.Stale:
		return Because(strings.TrimSuffix("ignored "+Owner(e), " "), e.Reason)
	case trace.Fault:
		return Because(Owner(e)+" is stuck", e.Reason)
	case trace.Acquire:
		return path.Base(e.Resource) + " to " + e.Owner
	case trace.Release:
		return e.Owner + " released " + path.Base(e.Resource)
	case trace.Handoff:
		return e.From + " handed " + path.Base(e.Resource) + " to " + e.Owner
	default:
		return ""
	}
}

func describeLife(e *trace.Event) string {
	switch e.Kind {
	case trace.Input, trace.Timer, trace.Perceive:
		return e.Reason
	case trace.Chaos:
		if e.Instance != 0 {
			return Because("injected into "+Owner(e), e.Reason)
		}
		return Because("injected", e.Reason)
	case trace.Crash:
		return "the mind crashed"
	case trace.Recover:
		return fmt.Sprint("the mind was recovered, in epoch ", e.Generation)
	case trace.Resend:
		return fmt.Sprint("sent command C", e.Command, " again")
	case trace.Effect:
		return Because(e.Owner+" took effect", e.Reason)
	default:
		return ""
	}
}

func outcome(e *trace.Event) string {
	switch e.Status {
	case "success":
		return " succeeded"
	case "skipped":
		return " was skipped"
	default:
		return " failed"
	}
}

// Because follows some words with their reason, if they have one.
func Because(what, reason string) string {
	if reason == "" {
		return what
	}
	return what + ": " + reason
}

// Capital begins some words with a capital letter.
func Capital(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}

// Count words a number of things, such as "1 tile" or "3 tiles".
func Count(n int64, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprint(n, " ", thing, "s")
}

// Ticks words a length of time.
func Ticks(n int64) string { return Count(n, "tick") }
