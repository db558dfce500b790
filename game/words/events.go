package words

import (
	"offguard/ai/agent"
	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
)

// Trace is what the overlay and the commands call the things of this game.
var Trace = inspect.Words{
	Agent: "guard", Event: describe, Asides: []trace.Kind{guard.EventSay},
	Advice: "Throw a pebble near him, or let him see you.",
}

func describe(e *trace.Event) string {
	switch e.Kind {
	case guard.EventSay:
		return "said “" + e.Reason + "”"
	case agent.EventStation:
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
		if act, known := acts[world.Act(e.Kind)]; known {
			return person(e.Agent) + " " + act + " " + e.Reason
		}
		return ""
	}
}

var acts = map[world.Act]string{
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
