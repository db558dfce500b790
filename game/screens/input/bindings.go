package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui/devices"
)

// Action is something that the player can do, and choose a key for.
type Action string

// The actions.
const (
	Up      Action = "up"
	Left    Action = "left"
	Down    Action = "down"
	Right   Action = "right"
	Sneak   Action = "sneak"
	Sprint  Action = "sprint"
	Use     Action = "use"
	Strike  Action = "strike"
	Pebble  Action = "pebble"
	Smoke   Action = "smoke"
	Stun    Action = "stun"
	Restart Action = "restart"
)

// Actions lists every action, in the order that the settings show them.
var Actions = []Action{Up, Left, Down, Right, Sneak, Sprint, Use, Strike, Pebble, Smoke, Stun, Restart}

// Bindings gives each action a key of its own.
type Bindings map[Action]ebiten.Key

// DefaultBindings returns the keys that a new player has.
func DefaultBindings() Bindings {
	return Bindings{
		Up: ebiten.KeyW, Left: ebiten.KeyA, Down: ebiten.KeyS, Right: ebiten.KeyD, Sneak: ebiten.KeyC, Sprint: ebiten.KeyShift,
		Use: ebiten.KeyF, Strike: ebiten.KeySpace, Pebble: ebiten.KeyE, Smoke: ebiten.KeyQ, Stun: ebiten.KeyX, Restart: ebiten.KeyR,
	}
}

// arrows always walk, unless they are bound to something else.
var arrows = Bindings{Up: ebiten.KeyArrowUp, Left: ebiten.KeyArrowLeft, Down: ebiten.KeyArrowDown, Right: ebiten.KeyArrowRight}

// reserved are the keys of the window, the overlay and the editor.
var reserved = []ebiten.Key{
	ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyP, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeyBracketLeft, ebiten.KeyBracketRight,
	ebiten.KeyMinus, ebiten.KeyEqual, ebiten.KeyNumpadAdd, ebiten.KeyNumpadSubtract, ebiten.KeyMeta,
	ebiten.KeyF1, ebiten.KeyF2, ebiten.KeyF3, ebiten.KeyF4, ebiten.KeyF5, ebiten.KeyF6,
	ebiten.KeyF7, ebiten.KeyF8, ebiten.KeyF9, ebiten.KeyF10, ebiten.KeyF11, ebiten.KeyF12,
}

var inBrowser = devices.InBrowser

// eitherSide makes both of a pair of modifiers one key.
var eitherSide = map[ebiten.Key]ebiten.Key{
	ebiten.KeyShiftLeft: ebiten.KeyShift, ebiten.KeyShiftRight: ebiten.KeyShift,
	ebiten.KeyControlLeft: ebiten.KeyControl, ebiten.KeyControlRight: ebiten.KeyControl,
	ebiten.KeyAltLeft: ebiten.KeyAlt, ebiten.KeyAltRight: ebiten.KeyAlt,
	ebiten.KeyMetaLeft: ebiten.KeyMeta, ebiten.KeyMetaRight: ebiten.KeyMeta,
}

// Bind gives an action a key. An action that had that key gets this one's old key.
func (b Bindings) Bind(action Action, key ebiten.Key) error {
	if both, ok := eitherSide[key]; ok {
		key = both
	}
	if slices.Contains(reserved, key) {
		return fmt.Errorf("%s belongs to the menus and the overlay", keyLabel(key))
	}
	if key == ebiten.KeyControl && inBrowser {
		return fmt.Errorf("%s with W closes the tab, and no page can stop that", keyLabel(key))
	}
	if other, taken := b.actionOf(key); taken {
		b[other] = b[action]
	}
	b[action] = key
	return nil
}

func (b Bindings) actionOf(key ebiten.Key) (Action, bool) {
	for action, bound := range b {
		if bound == key {
			return action, true
		}
	}
	return "", false
}

// Names returns the bindings as text, for the settings.
func (b Bindings) Names() map[string]string {
	names := map[string]string{}
	for action, key := range b {
		names[string(action)] = key.String()
	}
	return names
}

// ParseBindings undoes Names. An action whose key is missing or cannot be used keeps a default.
func ParseBindings(names map[string]string) Bindings {
	b := DefaultBindings()
	for _, action := range Actions {
		var key ebiten.Key
		if key.UnmarshalText([]byte(names[string(action)])) == nil {
			_ = b.Bind(action, key) // a reserved key changes nothing
		}
	}
	return b
}
