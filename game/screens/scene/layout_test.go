package scene

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/store"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/levels/heist"
	"offguard/overlay/ui"
)

// display is a window's size in CSS pixels.
type display struct {
	width, height, density int
	touch                  bool
	scale                  int // the setting
}

var displays = []display{
	{390, 844, 3, true, 0}, {667, 325, 2, true, 0}, {360, 640, 2, true, 150}, {1180, 820, 2, true, 0},
	{1280, 720, 1, false, 0}, {1280, 720, 1, false, 150}, {640, 360, 1, false, 0},
}

func (d display) String() string { return fmt.Sprintf("%dx%d@%d", d.width, d.height, d.scale) }

// title opens a new game on the display.
func (d display) title(t *testing.T) *rig {
	r := launchIn(t, new(store.Memory), Launch{})
	r.target, r.density, r.library.Settings.Scale = ebiten.NewImage(d.width*d.density, d.height*d.density), float64(d.density), d.scale
	r.menusOnly = false
	r.draw()
	d.tap(r)
	return r
}

// tap touches a place that holds no control, or presses a key that does nothing.
func (d display) tap(r *rig) {
	if !d.touch {
		r.press(ebiten.KeyJ)
		return
	}
	r.hold(1, input.Devices{Fingers: []input.Finger{{At: ui.Pt(-1, -1)}}})
	r.wait(1)
}

// stop is one screen of the tour. Each begins where the one before it ended.
type stop struct {
	name   string
	says   string
	reach  func(*rig, display)
	panels bool // it lays itself out for a mouse unless the screen is compact
	cuts   bool // it shows a designer's own text, and all of that elsewhere if it must be cut short
	busy   bool // it may leave a phone no room for a notice
}

func showing(screens ...menu.Screen) func(*rig, display) {
	return func(r *rig, _ display) { r.menu.Show(screens...) }
}

func choosing(control string) func(*rig, display) {
	return func(r *rig, _ display) { r.kit.Click(control) }
}

var tour = []stop{
	{name: "opening", says: "to begin", reach: func(r *rig, _ display) { r.opener.OpenMission(missionEntries[0].Name) }},
	{name: "hint", says: "orchid,", reach: func(r *rig, d display) { d.tap(r); r.wait(30) }},
	{name: "chased", says: "Reach the exit", reach: func(r *rig, _ display) {
		w := r.Session().Sim.World
		w.Invulnerable, w.Thief.HasLoot, w.Thief.Breath = true, true, world.FullBreath/4
		w.Bodies[world.ThiefBody].Pos = w.Paths.Standable(r.Session().Sim.Guards[0].Body().Pos)
		r.wait(world.Second)
	}},
	{name: "pause", says: "Go back to", reach: func(r *rig, _ display) { r.shelf.QuickSave(); r.opener.Restart(); r.screens.play().pause() }},
	{name: "won", says: "Unseen", reach: func(r *rig, d display) { r.menu.Show(); d.tap(r); r.reachExit(); r.wait(2 * world.Second) }},
	{name: "replay", says: "Play from here", reach: func(r *rig, _ display) { r.shelf.WatchReplay() }},
	{name: "caught", says: "Try again", reach: func(r *rig, d display) {
		r.opener.OpenMission("ferry")
		d.tap(r)
		r.shelf.QuickSave()
		w := r.Session().Sim.World
		for w.ThiefAbout() {
			w.Bodies[world.ThiefBody].Pos = w.Paths.Standable(r.Session().Sim.Guards[0].Body().Pos)
			r.act(world.Second, input.Devices{})
		}
		r.wait(2 * world.Second)
	}},
	{name: "heist", says: "Two keys", reach: func(r *rig, _ display) { r.opener.OpenMission("heist-20270104") }},
	{name: "robbed", says: "1 of ", reach: func(r *rig, d display) { d.tap(r); r.pocketValuable(); r.reachExit(); r.wait(2 * world.Second) }},
	{name: "crowd", says: "frames a second", reach: func(r *rig, d display) {
		r.opener.OpenCrowd(10)
		d.tap(r)
		r.meter.last = costs{Ticks: 60, Frames: 60, Span: 60 * tickTime}
	}},
	{name: "stopped", says: "Paused", reach: func(r *rig, _ display) { r.Session().Paused = true }},
	{name: "fault", says: "Carry on", reach: func(r *rig, _ display) {
		r.Session().Fault = errors.New(`guard1: patrol.xml:12: Patrol/Round/Walk: the port "to" reads {post}, which nothing has written`)
	}},
	{name: "title", says: "Continue", reach: func(r *rig, d display) {
		r.opener.OpenMission(missionEntries[0].Name)
		d.tap(r)
		r.opener.Leave(menu.Title)
	}},
	{name: "missions", says: "Resume at", reach: showing(menu.Title, menu.Missions)},
	{name: "heists", says: "Today: ", reach: showing(menu.Title, menu.Heists)},
	{name: "sandbox", says: "An empty yard", reach: showing(menu.Title, menu.Sandbox)},
	{name: "lessons", says: "Short scenes", reach: showing(menu.Title, menu.Lessons)},
	{name: "saves", says: "Unfinished", reach: showing(menu.Title, menu.Saves)},
	{name: "crowds", says: "Enter the town", reach: showing(menu.Title, menu.Crowd), busy: true},
	{name: "settings", says: "Normal", reach: showing(menu.Title, menu.Settings), busy: true},
	{name: "keys", says: "Walk up", reach: choosing("settings.tab.Keyboard"), busy: true},
	{name: "gamepad", says: "Left stick", reach: choosing("settings.tab.Gamepad"), busy: true},
	{name: "question", says: "Cancel", reach: func(r *rig, _ display) { r.menu.Show(menu.Title); r.shelf.OpenSaved(r.menu.Saves[0].Name) }},
	{name: "lesson", panels: true, says: "Snapshot 43.", busy: true, reach: func(r *rig, _ display) {
		r.opener.OpenLesson("late-success")
		for range 2 {
			r.wait(1)
			r.kit.Click("lesson.step")
			r.wait(2 * world.Second)
		}
	}},
	{name: "watches", says: "Eyes front", reach: func(r *rig, _ display) { r.opener.Leave(menu.Watch) }},
	{name: "orders", says: "Start over", reach: func(r *rig, _ display) {
		r.opener.OpenWatch("old-news")
		r.menu.Show()
		r.screens.onWatch().showOrders()
	}},
	{name: "watch", panels: true, says: "Night 1", reach: func(r *rig, _ display) { r.menu.Show(); r.wait(3 * world.Second) }},
	{name: "overlay", panels: true, says: "Swordsman 1", reach: func(r *rig, d display) {
		r.opener.OpenMission("ferry")
		d.tap(r)
		r.Overlay().Open = true
		r.wait(world.Second)
	}},
	{name: "meddle", panels: true, busy: true, cuts: true, says: "DO TO THIS", reach: func(r *rig, _ display) { r.Overlay().ShowTab("Meddle") }},
	{name: "tune", panels: true, busy: true, cuts: true, says: "Defaults", reach: func(r *rig, _ display) { r.Overlay().ShowTab("Tune") }},
	{name: "outline", panels: true, busy: true, cuts: true, says: "Export XML", reach: func(r *rig, _ display) { r.Overlay().ShowTab("Edit tree") }},
	{name: "ports", panels: true, busy: true, cuts: true, says: "Unwrap", reach: func(r *rig, _ display) { r.kit.Click("edit.page.Change") }},
	{name: "nodes", panels: true, busy: true, cuts: true, says: "Wrap", reach: func(r *rig, _ display) { r.kit.Click("edit.page.Add") }},
	{name: "body", panels: true, busy: true, cuts: true, says: "COSTUME", reach: func(r *rig, _ display) { r.opener.Workshop() }},
	{name: "copy", panels: true, busy: true, cuts: true, says: "Name the new kind", reach: func(r *rig, _ display) {
		r.choose("workshop.more", "workshop.copy", "Copy this kind")
		r.wait(2)
	}},
	{name: "modes", panels: true, busy: true, cuts: true, says: "investigate", reach: func(r *rig, _ display) {
		r.kit.Discard()
		r.turnTo("Modes")
	}},
	{name: "curves", panels: true, busy: true, cuts: true, says: "When", reach: func(r *rig, _ display) { r.reach("workshop.mode.engage") }},
	{name: "words", panels: true, busy: true, cuts: true, says: "visible", reach: func(r *rig, _ display) { r.reach("workshop.When.words") }},
	{name: "machine", panels: true, busy: true, cuts: true, says: "Menace", reach: func(r *rig, _ display) {
		r.kit.CloseMenu()
		r.turnTo("Work")
		r.reach("workshop.file", "menu.attack.scxml")
	}},
	{name: "state", panels: true, busy: true, cuts: true, says: "Does", reach: func(r *rig, _ display) { r.reach("machine.state.Approaching") }},
	{name: "transition", panels: true, busy: true, cuts: true, says: "When", reach: func(r *rig, _ display) {
		r.kit.Click("machine.page.Diagram") // if there is one
		r.reach("machine.line.Approaching.2")
	}},
	{name: "share", says: "Copy the link", reach: func(r *rig, _ display) { r.screens.Share() }},
}

// line is some text as it was drawn, in CSS pixels.
type line struct {
	text  string
	box   ui.Rect
	faint bool // what lies under it shows through
}

var namesAKey = regexp.MustCompile(`\b(F\d+|Esc|Ctrl|Space|Shift|WASD|Press|[Cc]lick|[Mm]ouse)\b`)

func TestEveryScreenFitsEveryDisplay(t *testing.T) {
	for _, d := range displays {
		t.Run(d.String(), func(t *testing.T) {
			r := d.title(t)
			for _, stop := range tour {
				stop.reach(r, d)
				r.wait(1)
				r.notices = hud.Notices{}
				r.notices.Add(notice)
				r.wait(1)
				for _, fault := range r.faults(d, stop) {
					t.Errorf("%s: %s", stop.name, fault)
				}
				r.keepPicture(d.String() + "-" + stop.name)
			}
		})
	}
}

func TestTheLongestHeistOfEachThemeFitsItsCard(t *testing.T) {
	longest, ruler := map[string]menu.Entry{}, newTitle(t) // by their ideas
	width := func(e menu.Entry) float64 { return ruler.canvas.Measure(e.Title, ui.Bold(16)) }
	for seed := range uint64(3000) {
		entries := []menu.Entry{todaysEntry(heist.Heist{Seed: seed})}
		for _, size := range []heist.Size{heist.Small, heist.Medium, heist.Large} {
			entries = append(entries, randomEntry(heist.Heist{Seed: seed, Size: size}))
		}
		for _, e := range entries {
			if width(e) > width(longest[e.Idea]) {
				longest[e.Idea] = e
			}
		}
	}
	for _, d := range displays {
		r := d.title(t)
		r.menu.Show(menu.Title, menu.Heists)
		r.wait(1)
		for _, e := range longest {
			r.menu.Heists = []menu.Entry{e}
			r.notices.Add(notice)
			r.wait(1)
			for _, fault := range r.faults(d, stop{says: e.Title[:6]}) {
				t.Errorf("%s, %s: %s", d, e.Name, fault)
			}
			r.keepPicture(d.String() + "-" + e.Name)
		}
	}
}

const notice = "Saved courtyard.replay in your Downloads folder."

// faults draws the screen, and says what is wrong with its layout.
func (r *rig) faults(d display, at stop) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	css := func(box ui.Rect) ui.Rect {
		k := r.screen.Scale() / r.density
		return ui.Box(box.X*k, box.Y*k, box.W*k, box.H*k)
	}
	const rounding = 0.01
	window, controls := ui.Box(0, 0, float64(d.width), float64(d.height)).Inset(-rounding), map[string]ui.Rect{}
	var lines []line
	r.canvas.OnText = func(text string, box ui.Rect) { lines = append(lines, line{text: text, box: css(box)}) }
	r.wait(1)
	r.canvas.OnText = nil

	for id, box := range r.kit.Targets() {
		if !strings.HasPrefix(id, "debug.body.") { // a guard walks where he likes
			controls[id] = css(box)
		}
	}
	if d.touch && r.screens.scene().Playing {
		for _, button := range r.reader.TouchPad(r.screens.free()).Buttons {
			controls["touch."+string(button.Action)] = css(button.Box()).Inset(4) // they are round
		}
	}
	for id, box := range controls {
		if d.touch && (r.screen.Compact() || !at.panels) && min(box.W, box.H) < ui.SmallestTarget-rounding {
			fault("%s is only %.0f by %.0f", id, box.W, box.H)
		}
		if box != box.Inside(window) {
			fault("%s is off the screen, at %.0f", id, box)
		}
		for other, its := range controls {
			if id < other && box.Inset(rounding).Overlaps(its) {
				fault("%s overlaps %s", id, other)
			}
		}
	}

	for i, l := range lines {
		switch {
		case (d.touch || r.screen.Compact()) && l.box.H < ui.SmallestText-rounding:
			fault("%q is only %.1f high", l.text, l.box.H)
		case l.box != l.box.Inside(window):
			fault("%q is off the screen, at %.0f", l.text, l.box)
		case strings.HasSuffix(l.text, "…") && !at.cuts:
			fault("%q is cut short", l.text)
		case d.touch && namesAKey.MatchString(l.text) && at.name != "keys" && at.name != "gamepad":
			fault("%q names a key", l.text)
		}
		for _, other := range lines[:i] {
			if r.inMenu() && l.box.Overlaps(other.box) {
				fault("%q overlaps %q", l.text, other.text)
			}
		}
		if len(l.text) > 1 && !strings.Contains(strings.Join(r.notices.Texts(), " "), l.text) { // a guard's ? or ! may pass under one
			controls[l.text] = l.box
		}
	}

	if r.screens.play() != nil && !r.inMenu() {
		controls["the thief"] = css(r.view.ThiefBox())
	}
	if len(r.notices.Boxes()) == 0 && (!at.busy || !r.screen.Compact() && d.scale == 0) {
		fault("there is no room for a notice")
	}
	for _, box := range r.notices.Boxes() {
		for what, its := range controls {
			if css(box).Overlaps(its) {
				fault("a notice covers %q", what)
			}
		}
	}
	if !slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, at.says) }) {
		fault("it does not say %q", at.says)
	}
	return faults
}
