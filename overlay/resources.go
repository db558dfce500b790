package overlay

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

func resourceHeight(f *frame) float64 { return f.target(22) + 6 }

func resourcesHeight(f *frame) float64 {
	if len(f.a.Resources) == 0 {
		return 0
	}
	return look.HeadingHeight + float64(len(f.a.Resources))*resourceHeight(f)
}

func drawResources(f *frame, box ui.Rect) {
	if len(f.a.Resources) == 0 {
		return
	}
	c := f.c
	box = look.Heading(c, box, "RESOURCES", "owner, generation and who waits")
	nameWidth := 0.0
	for _, resource := range f.a.Resources {
		nameWidth = max(nameWidth, c.Measure(f.resource(resource.Name).Name, look.Heavy)+14)
	}
	for _, resource := range f.a.Resources {
		row, symbol := box.Cut(resourceHeight(f)), f.resource(resource.Name)
		row.Cut(2)
		row.H -= 4
		c.Mark(symbol.Shape, row.CutLeft(12, 6).Centre(), 10, symbol.Ink)
		c.Label(symbol.Name, row.CutLeft(nameWidth, 0), look.Heavy, symbol.Ink)

		const usual, widest, trimmings = 154, 200, 76 // a long name takes room from whoever waits
		held := holdingAt(f.a, resource, f.head.restOfTick())
		slot := row.CutLeft(max(min(usual, row.W*0.6), min(widest, c.Measure(held.owner, look.Heavy)+trimmings)), 5)
		f.askable("owner."+symbol.Name, slot, held.event)
		if slot = ui.Around(slot.Centre(), slot.W, 20); held.owner == "" && resource.Capacity > 0 {
			look.State(c, slot, vacancy(resource), false, symbol.Ink)
		} else {
			look.Owner(c, slot, symbol, held.owner, held.generation, held.stopping)
		}
		if text, ink := waiter(f, resource); text != "" {
			c.Mark(ui.Hourglass, row.CutLeft(10, 4).Centre(), 9, ink)
			lines := []string{text}
			if first, rest, found := strings.Cut(text, " "); found && c.Measure(text, look.Small) > row.W {
				lines = []string{first, rest}
			}
			for i, line := range lines {
				c.Label(line, ui.Box(row.X, row.Y+(float64(i)-float64(len(lines)-1)/2)*row.H/2, row.W, row.H), look.Small, ink)
			}
		}
	}
}

// vacancy says how a resource stands that the agent does not hold.
func vacancy(r inspect.Resource) string {
	if r.Capacity == 0 {
		return "free"
	}
	return fmt.Sprint(r.InUse, " of ", r.Capacity, " in use")
}

// holding is who has a resource.
type holding struct {
	owner      string // "" if it is free
	generation uint32
	stopping   bool
	event      trace.ID // that made it so
}

// holdingAt gives a resource as it stood before the last events of the tick, by undoing them.
func holdingAt(a *inspect.Agent, resource inspect.Resource, rest inspect.Events) holding {
	held := holding{generation: resource.Generation}
	if owner := resource.Owner; owner.ID != 0 {
		held.owner, held.stopping, held.event = owner.Owner(), owner.Phase.Stopping(), owner.Event
	}
	var cancelled uint64 // an instance, whose releases come just before
	for _, e := range slices.Backward(rest) {
		switch {
		case e.Kind == trace.Cancelled:
			cancelled = e.Instance
		case e.Kind == trace.Cancel && inspect.Owner(&e) == held.owner:
			held.stopping = false
		case e.Agent != a.Name || inspect.ResourceName(e.Resource) != resource.Name:
		case e.Kind == trace.Release:
			held = holding{e.Owner, e.Generation, e.Instance == cancelled, e.Cause}
		case e.Kind == trace.Acquire || e.Kind == trace.Handoff:
			held = holding{owner: e.From, generation: e.Generation - 1}
		}
	}
	return held
}

// waiter names who waits for a resource. Waits are short, so the last one lingers, dimmed.
func waiter(f *frame, resource inspect.Resource) (string, ui.Color) {
	const lingers = 2 // seconds
	if e := resource.Waiter; resource.Place > 0 {
		return fmt.Sprintf("%s, %d of %d", e.Action, resource.Place, resource.Queue), ui.Gold
	} else if e.ID != 0 {
		return fmt.Sprintf("%s C%d", e.Action, e.ID), ui.Gold
	}
	if next := f.a.NextMode(); next != nil && resource.Owner.ID != 0 {
		return next.Name() + " mode", ui.Gold
	}
	if wait, ok := f.record.historyOf(f.a.Name).Waits[resource.Name]; ok && f.seconds(f.record.Now()-wait.Until) < lingers {
		return "waited " + inspect.Ticks(wait.Ticks), ui.Faint
	}
	if resource.Queue > 0 {
		return fmt.Sprint(resource.Queue, " waiting"), ui.Faint
	}
	return "", ui.Color{}
}
