package why

import (
	"fmt"
	"path"
	"strings"

	"offguard/ai/fsm"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/tape"
)

// Describe puts one event in plain words. A kind that it does not know is given by its name and fields.
func Describe(e *trace.Event) string {
	for _, describe := range [...]func(*trace.Event) string{describeDecision, describeAction, describeWorld} {
		if text := describe(e); text != "" {
			return text
		}
	}
	details := strings.Join(strings.Fields(strings.Join([]string{e.Node, e.Action, e.From, e.To, e.Status, e.Reason}, " ")), " ")
	return because(string(e.Kind), details)
}

func describeDecision(e *trace.Event) string {
	switch e.Kind {
	case trace.Fact:
		return fmt.Sprintf("%s became %s (%s)", e.Fact, e.To, e.Source)
	case trace.Condition:
		return e.Node + "? became " + e.To
	case trace.Enter:
		return "entered " + e.Node
	case trace.Exit:
		return because(e.Node+outcome(e), e.Reason)
	case trace.Abort:
		return "aborted " + e.Node
	case trace.Interrupt:
		return because("interrupted "+e.Node+e.From, e.Reason)
	case trace.Thrash:
		return because(e.Node+" is thrashing", e.Reason)
	case trace.Error:
		return because("an error in "+e.Node, e.Reason)
	case trace.Mode, trace.State:
		who := "the " + e.Machine + " machine"
		if e.Kind == trace.Mode {
			who = "he"
		}
		if e.To == fsm.Stopped {
			return who + " left " + e.From
		}
		return who + " went into " + e.To
	case mind.EventChoose:
		return e.Reason
	case mind.EventQuery:
		return "asked for a plan"
	case mind.EventAdopt:
		return because("adopted a plan", e.Reason)
	case mind.EventNoPlan:
		return because("found no plan", e.Reason)
	default:
		return ""
	}
}

func describeAction(e *trace.Event) string {
	switch e.Kind {
	case trace.Command:
		return "asked for " + e.Action
	case trace.Queue:
		return e.Action + " queued behind a cancel"
	case trace.Withdraw:
		return because("withdrew "+e.Action, e.Reason)
	case trace.Admit:
		return "admitted " + tape.Owner(e)
	case trace.Reject:
		return because(e.Action+" was rejected", e.Reason)
	case trace.Cancel:
		return because("told "+tape.Owner(e)+" to stop", e.Reason)
	case trace.Cancelled:
		return because(tape.Owner(e)+" stopped", e.Reason)
	case trace.Done:
		return because(tape.Owner(e)+outcome(e), e.Reason)
	case trace.Stale:
		return because(strings.TrimSuffix("ignored "+tape.Owner(e), " "), e.Reason)
	case trace.Fault:
		return because(tape.Owner(e)+" is stuck", e.Reason)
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

func describeWorld(e *trace.Event) string {
	switch e.Kind {
	case trace.Input, trace.Timer, guard.EventPerceive:
		return e.Reason
	case guard.EventChaos:
		return because("injected", e.Reason)
	case guard.EventCrash:
		return "his mind crashed"
	case guard.EventRecover:
		return fmt.Sprint("his mind was recovered, in epoch ", e.Generation)
	case guard.EventResend:
		return fmt.Sprint("sent command C", e.Command, " again")
	case guard.EventSay:
		return "said “" + e.Reason + "”"
	case guard.EventEffect:
		return because(e.Owner+" took effect", e.Reason)
	case guard.EventStation:
		return "his station was " + e.Status
	case world.EventSmoke:
		return "a cloud of smoke went up"
	case world.EventLoot:
		return "the player took the prize"
	case trace.Kind(world.Unlock):
		return "a door was unlocked " + e.Reason
	case world.EventNoise:
		return "the noise of " + e.Reason
	case world.EventStun:
		return person(e.To) + " was stunned"
	case world.EventHit:
		if e.Status != "" {
			return person(e.To) + " " + e.Status + " a blow"
		} else if e.Agent == e.To {
			return person(e.To) + " was hurt"
		}
		return person(e.To) + " was hurt by " + person(e.Agent)
	case world.EventDoor:
		return "a door went from " + e.From + " to " + e.To
	default:
		if deed, known := deeds[world.Act(e.Kind)]; known {
			return person(e.Agent) + " " + deed + " " + e.Reason
		}
		return ""
	}
}

var deeds = map[world.Act]string{
	world.OpenDoor: "opened a door", world.ShutDoor: "shut a door", world.BarDoor: "barred a door",
	world.Rattle: "tried a locked door", world.SmashBar: "smashed a door's bar", world.Douse: "put out a light", world.Kindle: "lit a light",
	world.Hide: "hid", world.Emerge: "came out of hiding", world.Rummage: "searched a hiding place",
	world.TakeDown: "knocked a guard out", world.LiftKey: "lifted a key", world.Wake: "woke a guard",
	world.Drag: "took hold of a body", world.Drop: "dropped a body", world.Stow: "hid a body",
	world.Collect: "picked something up", world.EmptyHand: "had nothing to throw",
}

func person(name string) string {
	if name == world.ThiefBody.String() {
		return "the " + name
	}
	return name
}

func outcome(e *trace.Event) string {
	if e.Status == "success" {
		return " succeeded"
	}
	return " failed"
}

func because(what, reason string) string {
	if reason == "" {
		return what
	}
	return what + ": " + reason
}

// Ticks words a length of time.
func Ticks(n int64) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprint(n, " ticks")
}
