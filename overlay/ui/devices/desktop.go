//go:build !js

package devices

import (
	"cmp"

	"github.com/atotto/clipboard"
)

// InBrowser reports whether the program runs in a web page.
const InBrowser = false

const (
	wheelNotch            = 1
	inputMethodSharesKeys = true // the keys that steer a composition also reach the game
)

// TouchScreen reports whether fingers are the main pointer.
func TouchScreen() bool { return false }

// CanFullscreen reports whether ebiten.SetFullscreen may be called.
func CanFullscreen() bool { return true }

func takeKeyboard() {}

func (*composer) Expect(bool) {}

// Copy puts text on the system's clipboard, and says later whether it could.
func Copy(text string) <-chan error {
	result := make(chan error, 1)
	go func() { result <- clipboard.WriteAll(text) }()
	return result
}

// copied stands in for the clipboard on a Linux that has none of xclip, xsel and wl-clipboard.
var copied string

func (*composer) Copy(text string) {
	if copied = ""; clipboard.WriteAll(text) != nil {
		copied = text
	}
}

func (*composer) Paste() string {
	text, _ := clipboard.ReadAll() // a clipboard that cannot be read holds no text
	return cmp.Or(text, copied)
}
