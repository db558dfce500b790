package devices

import (
	"errors"
	"slices"
	"strings"
	"syscall/js"
)

// InBrowser reports whether the program runs in a web page.
const InBrowser = true

const (
	wheelNotch            = 100 // browsers report pixels
	inputMethodSharesKeys = false
)

var document = js.Global().Get("document")

// TouchScreen reports whether fingers are the main pointer.
func TouchScreen() bool {
	return document.Truthy() && js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// CanFullscreen reports whether ebiten.SetFullscreen may be called. It may not on an iPhone, or in a frame that forbids it.
func CanFullscreen() bool { return canFullscreen }

var canFullscreen = document.Truthy() && (document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy())

// textarea is the hidden element through which package textinput reads the keyboard.
func textarea() js.Value { return document.Call("getElementById", "ebitengine-textinput") }

// takeKeyboard focuses the textarea. Package textinput would wait for the next key or click to end, and lose that key.
func takeKeyboard() { textarea().Call("focus", map[string]any{"preventScroll": true}) }

var expecting bool

func (*composer) Expect(field bool) { expecting = field }

// Copy and Paste leave the clipboard to the browser's own events, which need no permission.
func (*composer) Copy(string)   {}
func (*composer) Paste() string { return "" }

func init() {
	if !document.Truthy() {
		return
	}
	listen := func(kind string, handle func(event js.Value)) {
		js.Global().Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any { handle(args[0]); return nil }), true)
	}
	listen("keydown", keepLineKeys)
	listen("keydown", releaseCommandKey)
	listen("copy", copySelection)
	listen("cut", copySelection)
	listen("touchend", func(js.Value) {
		if expecting {
			takeKeyboard()
		}
	})
}

// keepLineKeys stops the textarea from acting on the keys that a field acts on, so that the two
// agree on the caret, and the browser from saving the page. A soft keyboard deletes for itself.
func keepLineKeys(event js.Value) {
	if !event.Get("target").Equal(textarea()) || event.Get("isComposing").Truthy() {
		return
	}
	key, code := event.Get("key").String(), event.Get("code").String()
	command := event.Get("ctrlKey").Truthy() && !event.Get("altKey").Truthy() || event.Get("metaKey").Truthy()
	letter := strings.ToLower(key)
	if len(letter) != 1 {
		letter = strings.ToLower(strings.TrimPrefix(code, "Key"))
	}
	switch {
	case key == "Backspace" && !TouchScreen(), strings.HasPrefix(key, "Arrow"),
		slices.Contains([]string{"Delete", "Home", "End", "PageUp", "PageDown", "F1", "F3", "F5", "F6", "F7", "F10"}, key),
		command && slices.Contains([]string{"a", "d", "s", "y", "z"}, letter):
		event.Call("preventDefault")
	}
}

// Copy puts text on the system's clipboard, and says later whether it could. A browser allows it only just after a press.
func Copy(text string) <-chan error {
	result, clipboard := make(chan error, 1), js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // the page is not secure
		result <- errors.ErrUnsupported
		return result
	}
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, refusal []js.Value) any {
		var err error
		if len(refusal) > 0 && refusal[0].Truthy() {
			err = js.Error{Value: refusal[0]}
		}
		result <- err
		settled.Release()
		return nil
	})
	clipboard.Call("writeText", text).Call("then", settled, settled)
	return result
}

func copySelection(event js.Value) {
	if line := systemText.line; line != nil && line.Selected() != "" {
		event.Get("clipboardData").Call("setData", "text/plain", line.Selected())
		event.Call("preventDefault")
	}
}

// releaseCommandKey lets go of a key as soon as it has gone down under Cmd. Browsers on a Mac never say that it came up.
func releaseCommandKey(event js.Value) {
	if event.Get("metaKey").Truthy() && !slices.Contains([]string{"Meta", "Shift", "Alt", "Control"}, event.Get("key").String()) {
		target, up := event.Get("target"), js.Global().Get("KeyboardEvent").New("keyup", map[string]any{"code": event.Get("code")})
		js.Global().Call("setTimeout", target.Get("dispatchEvent").Call("bind", target, up))
	}
}
