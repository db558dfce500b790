package input

import (
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// Device is what the player is playing with.
type Device string

// The devices.
const (
	Keyboard Device = "keyboard"
	Gamepad  Device = "gamepad"
	Touch    Device = "touch"
)

// keyName asks the system what is printed on a key.
var keyName = ebiten.KeyName

var shortNames = strings.NewReplacer("Digit", "", "Numpad", "Num ", "Arrow", "", "Control", "Ctrl", "Escape", "Esc")

// keyLabel returns what is printed on a key of the player's own keyboard.
func keyLabel(key ebiten.Key) string {
	if name := strings.TrimSpace(keyName(key)); name != "" && !strings.HasPrefix(key.String(), "Numpad") {
		return strings.ToUpper(name)
	}
	return shortNames.Replace(key.String())
}

// Prompts names the controls of the device in use.
type Prompts struct {
	device   Device
	bindings Bindings
	labels   map[ebiten.Key]string // asking the system is slow, and the layout may change
}

// Device returns the device that was used last.
func (p Prompts) Device() Device { return p.device }

// Key is keyLabel, but quick enough for every frame.
func (p Prompts) Key(key ebiten.Key) string {
	if p.labels[key] == "" {
		p.labels[key] = keyLabel(key)
	}
	return p.labels[key]
}

// For names the control that does an action.
func (p Prompts) For(action Action) string {
	switch p.device {
	case Gamepad:
		return padControls[action].label
	case Touch:
		return touchLabels[action]
	}
	return p.Key(p.bindings[action])
}

// Move names the controls that walk.
func (p Prompts) Move() string {
	switch p.device {
	case Gamepad:
		return "Stick"
	case Touch:
		return touchStick
	}
	keys := []string{p.For(Up), p.For(Left), p.For(Down), p.For(Right)}
	if joined := strings.Join(keys, ""); utf8.RuneCountInString(joined) == len(keys) {
		return joined
	}
	return strings.Join(keys, " ")
}

// Named returns the control that a level's hint calls by a name, such as "sneak" or "move".
func (p Prompts) Named(name string) string {
	switch name {
	case "move":
		return p.Move()
	case "aim":
		return map[Device]string{Keyboard: "Mouse", Gamepad: "Right stick", Touch: "a drag from its button"}[p.device]
	}
	return p.For(Action(name))
}

// As returns the prompts of another device.
func (p Prompts) As(device Device) Prompts {
	p.device = device
	return p
}

// Pick returns whichever of two labels suits the device. Touch needs none.
func (p Prompts) Pick(key, padButton string) string {
	return map[Device]string{Keyboard: key, Gamepad: padButton}[p.device]
}
