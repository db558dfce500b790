//go:build e2e

package e2e

import (
	"image"
	"testing"
	"time"
	"unicode"
)

// driver is a running game with its keyboard, mouse and screen. Its methods fail the test on an error.
type driver interface {
	status() status
	setKey(k key, down bool)
	moveMouse(to image.Point)
	setButton(b button, down bool)
	resize(size image.Point)
	screenshot() (png []byte)
	loggedErrors() []string
}

// key has the names by which X and the DOM know it.
type key struct{ keysym, code, value string }

var (
	keyUp        = key{"w", "KeyW", "w"}
	keyLeft      = key{"a", "KeyA", "a"}
	keyDown      = key{"s", "KeyS", "s"}
	keyRight     = key{"d", "KeyD", "d"}
	keySneak     = key{"c", "KeyC", "c"}
	keySprint    = key{"Shift_L", "ShiftLeft", "Shift"}
	keyStrike    = key{"space", "Space", " "}
	keyOverlay   = key{"F1", "F1", "F1"}
	keySelect    = key{"Tab", "Tab", "Tab"}
	keyPause     = key{"p", "KeyP", "p"}
	keyStep      = key{"period", "Period", "."}
	keyRestart   = key{"r", "KeyR", "r"}
	keySave      = key{"F5", "F5", "F5"}
	keyWhy       = key{"F6", "F6", "F6"}
	keyBreak     = key{"F7", "F7", "F7"}
	keyEdit      = key{"F8", "F8", "F8"}
	keyLoad      = key{"F9", "F9", "F9"}
	keyMenu      = key{"Escape", "Escape", "Escape"}
	keyControl   = key{"Control_L", "ControlLeft", "Control"}
	keyShift     = keySprint
	keyBackspace = key{"BackSpace", "Backspace", "Backspace"}
	keyArrowLeft = key{"Left", "ArrowLeft", "ArrowLeft"}
	keyEnter     = key{"Return", "Enter", "Enter"}
)

// button has the names by which X and the DOM know it.
type button struct{ number, name string }

var (
	leftButton  = button{"1", "left"}
	rightButton = button{"3", "right"}
)

var openingSize = image.Pt(1280, 720)

// patience bounds every wait. Software rendering on a busy machine may draw one frame a second.
const patience = 2 * time.Minute

// eventually polls until done holds, and reports whether it did in time.
func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}

// player uses a driver at the game's own pace.
type player struct {
	driver
	t *testing.T
}

func (p player) waitFor(what string, holds func(status) bool) (s status) {
	p.t.Helper()
	if !eventually(func() bool { s = p.status(); return holds(s) }) {
		p.look("gave-up")
		p.t.Fatalf("gave up waiting for %s\nstatus: %+v\nerrors: %q", what, s, p.loggedErrors())
	}
	return s
}

func (p player) waitForScreen(screen string) status {
	p.t.Helper()
	return p.waitFor("the screen to be "+screen, func(s status) bool { return s.Screen == screen })
}

func (p player) waitForTick(tick int64) status {
	p.t.Helper()
	return p.waitFor("time to pass", func(s status) bool { return s.Tick >= tick })
}

// settle returns a status from after all input so far has been read and drawn.
func (p player) settle() status {
	p.t.Helper()
	const reportsInFlight = 3
	s := p.status()
	for range reportsInFlight {
		last := s.Frame
		s = p.waitFor("another frame", func(s status) bool { return s.Frame > last })
	}
	return s
}

func (p player) press(k key) status {
	p.t.Helper()
	p.setKey(k, true)
	p.settle()
	p.setKey(k, false)
	return p.settle()
}

// tap is a press too short for the game to repeat it.
func (p player) tap(k key) status {
	p.t.Helper()
	p.setKey(k, true)
	p.setKey(k, false)
	return p.settle()
}

// chord taps the last key while the others are held.
func (p player) chord(keys ...key) status {
	p.t.Helper()
	held := keys[:len(keys)-1]
	for _, k := range held {
		p.setKey(k, true)
	}
	p.tap(keys[len(held)])
	for _, k := range held {
		p.setKey(k, false)
	}
	return p.settle()
}

// letter is the key of a lower-case letter or a digit.
func letter(r rune) key {
	if unicode.IsDigit(r) {
		return key{string(r), "Digit" + string(r), string(r)}
	}
	return key{string(r), "Key" + string(unicode.ToUpper(r)), string(r)}
}

// write types lower-case letters and digits, faster than frames are drawn.
func (p player) write(text string) status {
	p.t.Helper()
	for _, r := range text {
		p.setKey(letter(r), true)
		p.setKey(letter(r), false)
	}
	return p.settle()
}

func (p player) click(b button, at image.Point) status {
	p.t.Helper()
	p.moveMouse(at)
	p.settle()
	p.setButton(b, true)
	p.settle()
	p.setButton(b, false)
	return p.settle()
}

// find waits for a control to be on screen, and returns its middle.
func (p player) find(control string) image.Point {
	p.t.Helper()
	box := p.waitFor("the control "+control, func(s status) bool { return s.Controls[control] != [4]int{} }).Controls[control]
	return image.Pt(box[0]+box[2]/2, box[1]+box[3]/2)
}

func (p player) choose(controls ...string) (s status) {
	p.t.Helper()
	for _, control := range controls {
		s = p.click(leftButton, p.find(control))
	}
	return s
}

func (p player) checkNoErrors() {
	p.t.Helper()
	for _, line := range p.loggedErrors() {
		p.t.Errorf("logged: %s", line)
	}
}
