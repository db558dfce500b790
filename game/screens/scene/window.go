package scene

import (
	"errors"
	"fmt"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/simulation/world"
	"offguard/overlay/ui/devices"
)

// Launch says what the window opens on. With neither a session nor a lesson, that is the title.
type Launch struct {
	Session *session.Session
	// Open, if set, makes the session in place of that, at the player's own difficulty. It may return nil.
	Open   func(world.Difficulty) (*session.Session, error)
	Lesson string
	// Resume is a [Status.Place]. If it has an unfinished run, that opens in place of the others.
	Resume string
	// Link, if it is set, is opened last. If it is bad, the game says so and goes on.
	Link string
	// Store, if set, opens another store than the player's own.
	Store library.Opener

	// Report, if set, is given a [Status] on the first frame, and then ten times a second.
	Report func(status any) error
	// Blurred, if set, reports a loss of focus that came and went while no frames were drawn.
	Blurred func() bool
	// Linked, if set, returns a link that the player has just gone to, or "".
	Linked func() string
	// Page is the address that links lead to, if it is known. Copy, if set, stands in for the clipboard.
	Page string
	Copy func(text string) <-chan error
	// InPage is set in a browser, where the game can neither quit nor start in fullscreen.
	InPage bool
}

// window is the ebiten.Game: it gives a Game the real devices.
type window struct {
	*Game
	launch  Launch
	frames  int
	failure error // of the first report
	focused bool
	full    bool // the setting that was last applied
	wasFull bool // what the system last said
}

// Run opens the window and plays until it is closed.
func Run(launch Launch) error {
	g, err := NewGame(launch)
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Offguard")
	ebiten.SetWindowSize(g.screen.Width, g.screen.Height)
	ebiten.SetWindowSizeLimits(640, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // the ground covers every pixel
	ebiten.SetTPS(world.Second)
	err = ebiten.RunGame(&window{Game: g, launch: launch})
	if err != nil && g.updates == 0 {
		err = fmt.Errorf("cannot open a window; playing needs a display and OpenGL, and `offguard sim` needs neither: %w", err)
	}
	return errors.Join(err, g.Close())
}

// Layout asks for every pixel that the window has.
func (w *window) Layout(width, height int) (int, int) {
	w.density = ebiten.Monitor().DeviceScaleFactor()
	w.resize(max(1, int(math.Ceil(float64(width)*w.density))), max(1, int(math.Ceil(float64(height)*w.density))))
	return w.screen.Width, w.screen.Height
}

// Update reads the devices and plays one frame.
func (w *window) Update() error {
	const reportEvery = world.Second / 10
	growStack()
	// Only a loss counts: without a window manager there may never be any focus.
	focused := ebiten.IsFocused()
	if w.focused && !focused || w.launch.Blurred != nil && w.launch.Blurred() {
		w.LoseFocus()
	}
	w.focused = focused
	if ebiten.IsWindowBeingClosed() {
		w.shelf.Quit()
	}
	if files := ebiten.DroppedFiles(); files != nil {
		w.Drop(files)
	}
	if w.launch.Linked != nil {
		if link := w.launch.Linked(); link != "" {
			w.OpenLink(link)
		}
	}
	w.late = w.meter.late()
	if err := w.Play(devices.Sample(w.screen)); err != nil {
		return err
	}
	w.followFullscreen()
	switch {
	case w.shelf.quitting:
		return ebiten.Termination
	case w.failure == nil && w.drawn && w.updates%reportEvery == 0:
		return w.report()
	}
	return w.failure
}

// Draw reports the first frame at once. A browser stops to open the sound, so that waits until the frame has been seen.
func (w *window) Draw(target *ebiten.Image) {
	w.Game.Draw(target)
	switch w.frames++; w.frames {
	case 1:
		w.failure = w.report()
	case 3:
		w.sound.Open()
	}
}

func (w *window) report() error {
	if w.launch.Report == nil {
		return nil
	}
	return w.launch.Report(w.Status())
}

// growStack makes room for a whole frame's calls. In a browser each frame has a new goroutine,
// whose stack would otherwise be copied several times on the way down.
//
//go:noinline
func growStack() {
	var room [24 << 10]byte
	runtime.KeepAlive(&room)
}

// followFullscreen applies the setting, and changes it if the system leaves fullscreen by itself.
func (w *window) followFullscreen() {
	if !devices.CanFullscreen() {
		return
	}
	if now := ebiten.IsFullscreen(); now != w.wasFull {
		w.wasFull, w.full, w.library.Settings.Fullscreen = now, now, now
		w.library.SaveSettings()
	}
	// A browser allows it only just after the player has done something.
	if w.full != w.library.Settings.Fullscreen && (!w.launch.InPage || w.touched) {
		w.full = w.library.Settings.Fullscreen
		ebiten.SetFullscreen(w.full)
	}
}
