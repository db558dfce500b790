//go:build e2e

package e2e

import (
	"image"
	"slices"
	"strings"
)

// debugging is a session with the overlay, which the window and the page must both pass.
var debugging = []step{
	{"F7 breaks on an abort", breaksOnAnAbort},
	{"it steps by event and says why", stepsAndSaysWhy},
	{"it rewinds and plays on", rewindsAndPlaysOn},
	{"an edited tree changes the guard", editedTreeStopsThePatrol},
	{"the keyboard alone sets a breakpoint", keysSetABreakpoint},
}

func breaksOnAnAbort(p player) {
	p.waitForScreen("intro")
	p.press(keyOverlay)
	if s := p.press(keyBreak); len(s.Debugger.Breakpoints) != 1 {
		p.t.Fatalf("after F7: %+v", s)
	}
	pilot := newPilot(p)
	p.waitFor("an abort", func(s status) bool {
		pilot.approachGuard(s)
		return s.Debugger.Hit != ""
	})
	pilot.hold(nil)
	if s := p.settle(); s.Screen != "paused" {
		p.t.Errorf("at the breakpoint: %+v", s)
	}
}

func stepsAndSaysWhy(p player) {
	s := p.press(keyWhy)
	if s.Debugger.Why == "" || s.Debugger.Origin == "" {
		p.t.Errorf("after F6: %+v", s)
	}
	p.look("why")
	if next := p.choose("debug.event.on"); next.Debugger.Event == s.Debugger.Event {
		p.t.Errorf("a step stayed on %q", s.Debugger.Event)
	}
}

func rewindsAndPlaysOn(p player) {
	end := p.choose("debug.tab.Breakpoints", "debug.points.0.remove")
	bar := end.Controls["debug.scrub"]
	past := p.click(leftButton, image.Pt(bar[0]+bar[2]/20, bar[1]+bar[3]/2))
	if past.Tick >= end.Tick || !past.Debugger.Behind {
		p.t.Fatalf("from tick %d, the bar led to %+v", end.Tick, past)
	}
	p.choose("debug.playon")
	p.waitFor("a new future", func(s status) bool { return s.Tick > past.Tick && !s.Debugger.Behind })
}

// typeInto enters lower-case letters and digits in a field.
func (p player) typeInto(field, text string) {
	p.t.Helper()
	p.choose(field)
	p.write(text)
	p.tap(keyEnter)
}

func editedTreeStopsThePatrol(p player) {
	const second = 60
	moves := func() bool {
		from := p.waitForTick(p.status().Tick + second/2)
		i := slices.IndexFunc(from.Guards, func(g guardStatus) bool { return g.Name == from.Selected })
		return p.waitForTick(from.Tick + second/2).Guards[i].place != from.Guards[i].place
	}
	p.choose("debug.tab.Edit tree")
	p.press(keyPause)
	p.typeInto("edit.search", "delay")
	p.choose("edit.wrap")
	p.typeInto("edit.port.delay_msec", "60000")
	p.look("edited")
	if p.choose("edit.apply"); p.press(keyRestart).Screen != "playing" || moves() {
		p.t.Errorf("under a long Delay the guard still patrols: %+v", p.status())
	}
	if p.choose("edit.undo", "edit.undo", "edit.apply"); !eventually(moves) {
		p.t.Errorf("with the old tree back he stands still: %+v", p.status())
	}
}

func keysSetABreakpoint(p player) {
	right, down := key{"Right", "ArrowRight", "ArrowRight"}, key{"Down", "ArrowDown", "ArrowDown"}
	p.choose("debug.tab.Breakpoints")
	var s status
	for _, k := range []key{keyPause, keyEnter, right, right, right, right, keyEnter, down, keyEnter} {
		s = p.tap(k) // a held arrow would repeat
	}
	if p.look("keyboard"); len(s.Debugger.Breakpoints) != 1 || !strings.HasSuffix(s.Debugger.Breakpoints[0], " changes") {
		p.t.Errorf("there is no breakpoint on a fact: %+v", s)
	}
}
