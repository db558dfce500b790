package scene

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/store"
	"offguard/game/screens/input"
	"offguard/levels"
	"offguard/overlay/ui/devices"
)

// typist replaces the text of the field that has the keyboard, and does not press Enter.
type typist string

func (t typist) Type(line *devices.Line, _ image.Rectangle) (keysUsed, dismissed bool) {
	line.Set(string(t), "")
	return false, false
}
func (typist) Expect(bool)   {}
func (typist) Settle()       {}
func (typist) Copy(string)   {}
func (typist) Paste() string { return "" }

func TestWhatIsBeingTypedIsCommittedBeforeItCouldBeLost(t *testing.T) {
	for way, leave := range map[string]func(*rig, *store.Memory) *levels.Level{
		"Ctrl+S": func(r *rig, _ *store.Memory) *levels.Level {
			r.hold(1, withControl(ebiten.KeyS))
			return must(levels.Parse("exported", exported("My keep.tmx")))
		},
		"F8": func(r *rig, _ *store.Memory) *levels.Level {
			if r.press(ebiten.KeyF8).Editing {
				r.t.Error("the editor is still open")
			}
			return r.Session().Level()
		},
		"quitting": func(r *rig, memory *store.Memory) *levels.Level {
			_ = r.Close() // what is opened next shows whether it saved
			r = launchIn(r.t, memory, Launch{})
			r.click("title.continue")
			return r.Session().Level()
		},
		"a reload": func(r *rig, memory *store.Memory) *levels.Level {
			memory.Leave(r.store)
			return launchIn(r.t, memory, Launch{Resume: "sandbox"}).Session().Level()
		},
	} {
		t.Run(way, func(t *testing.T) {
			newHome(t)
			memory := &store.Memory{}
			r := launchIn(t, memory, Launch{})
			r.menusOnly = false
			r.click("title.sandbox", "sandbox.", "editor.map", "editor.field.map.name")
			r.hold(1, input.Devices{Text: typist("My keep")})
			if name := leave(r, memory).Name; name != "My keep" {
				t.Errorf("the map is called %q", name)
			}
		})
	}
}
