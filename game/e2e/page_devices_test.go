//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
)

func (b tab) touch(kind input.DispatchTouchEventType, fingers ...image.Point) {
	points := []*input.TouchPoint{}
	for _, at := range fingers {
		points = append(points, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y)})
	}
	send(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// tapOn touches controls, each too briefly for a frame to pass.
func (b tab) tapOn(controls ...string) (s status) {
	b.t.Helper()
	for _, control := range controls {
		b.touch(input.DispatchTouchEventTypeTouchStart, b.player().find(control))
		b.touch(input.DispatchTouchEventTypeTouchEnd)
		s = b.player().settle()
	}
	return s
}

func (b tab) becomeTouchScreen() {
	send(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
}

func (b tab) runFirst(script string) {
	send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func TestAPhonePlaysByTouchAlone(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.resize(image.Pt(844, 390))
	b.becomeTouchScreen()
	b.visit(host(t, nil))
	if s := p.waitForScreen("title"); s.Device != "touch" {
		t.Errorf("before the first touch, the prompts are for the %s", s.Device)
	}
	b.tapOn("title.settings", "settings.calm")
	p.look("settings")
	start, stick := b.tapOn("back", "title.missions", "missions.courtyard").Player.place, image.Pt(150, 250)
	b.touch(input.DispatchTouchEventTypeTouchStart, stick)
	b.touch(input.DispatchTouchEventTypeTouchEnd)
	p.waitForScreen("playing")
	p.settle()

	b.touch(input.DispatchTouchEventTypeTouchStart, stick)
	p.settle()
	b.touch(input.DispatchTouchEventTypeTouchMove, stick.Add(image.Pt(30, 0)))
	p.waitFor("the stick to move the thief", func(s status) bool { return s.Player.X > start.X })
	p.look("steering")
	b.touch(input.DispatchTouchEventTypeTouchCancel)
	p.settle()
	if s := b.tapOn("touch.strike"); s.Player.Struck < 0 || s.Device != "touch" {
		t.Errorf("after the strike button: %+v", s)
	}
	if s := b.tapOn("hud.menu", "pause.leave"); s.Screen != "title" {
		t.Errorf("after quitting: %+v", s)
	}
	p.checkNoErrors()
}

func TestThePagePlaysByGamepadAlone(t *testing.T) {
	const a, back, x, start, down = 0, 1, 2, 9, 13
	const fakePad = `globalThis.pad = {index: 0, id: "Test pad", connected: true, mapping: "standard", axes: [0, 0, 0, 0],
		buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
		navigator.getGamepads = () => [pad];
		// A press lasts one frame, however slow that is, so that it never repeats.
		globalThis.push = (button) => {
			navigator.getGamepads = () => {
				navigator.getGamepads = () => [pad];
				return [{...pad, buttons: pad.buttons.with(button, {pressed: true, value: 1})}];
			};
			return true;
		};`
	b := openTab(t)
	p := b.player()
	b.runFirst(fakePad)
	b.visit(host(t, nil))
	push := func(button int) status {
		evaluate[bool](b, fmt.Sprintf("push(%d)", button))
		return p.settle()
	}
	choose := func(control string) status {
		p.find(control)
		p.waitFor("the focus to reach "+control, func(s status) bool { return s.Focus == control || push(down).Focus == control })
		return push(a)
	}
	if opened, closed := choose("title.settings"), push(back); opened.Menu != "settings" || closed.Menu != "title" {
		t.Fatalf("A opened %q, and B went back to %q", opened.Menu, closed.Menu)
	}
	choose("title.missions")
	from := choose("missions.courtyard").Player.place
	evaluate[float64](b, "pad.axes[0] = 1")
	p.waitFor("the stick to move the thief", func(s status) bool { return s.Player.X > from.X })
	evaluate[float64](b, "pad.axes[0] = 0")
	if s := push(x); s.Player.Struck < 0 || s.Device != "gamepad" {
		t.Errorf("after X: %+v", s)
	}
	p.look("playing")
	if s := push(start); s.Menu != "pause" {
		t.Errorf("after Start: %+v", s)
	}
	p.checkNoErrors()
}
