// Pictures regenerates the manual's screenshots and animation. The bot plays the real game
// until each scene comes about, or a mission's solution does, and the real renderer draws it.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/keeping/store"
	"offguard/game/screens/input"
	"offguard/game/screens/scene"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

var (
	folder = flag.String("out", "docs/pictures", "where to write the pictures; arguments name the only files to make")
	width  = flag.Int("width", 1280, "width in pixels")
	height = flag.Int("height", 720, "height in pixels")
	seed   = flag.Uint64("seed", 1, "the first seed to try")
)

// set is the game, and the image that it draws on.
type set struct {
	*scene.Game
	target *ebiten.Image
}

func (s set) play(updates int64) error {
	for range updates {
		if err := s.Play(input.Devices{}); err != nil {
			return err
		}
	}
	return nil
}

// useWorkshop opens it, clicks some controls, and lets the camera come to rest.
func (s set) useWorkshop(controls []string) error {
	err := s.Play(input.Devices{Keys: input.Buttons[ebiten.Key]{Pressed: []ebiten.Key{ebiten.KeyF10}}})
	for _, control := range controls {
		s.Draw(s.target)
		box, there := s.Status().Controls[control]
		if !there {
			return fmt.Errorf("there is no control called %s", control)
		}
		at, click := image.Pt(box[0]+box[2]/2, box[1]+box[3]/2), input.Buttons[ebiten.MouseButton]{Pressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}}
		cursor := ui.Pt(float64(at.X), float64(at.Y)).Mul(1 / s.Camera().Screen().Scale())
		err = errors.Join(err, s.Play(input.Devices{Pixel: at, Cursor: cursor, Mouse: click}))
	}
	s.Draw(s.target)
	return errors.Join(err, s.play(2*world.Second))
}

func (s set) shoot() *image.RGBA {
	s.Draw(s.target)
	frame := image.NewRGBA(s.target.Bounds())
	s.target.ReadPixels(frame.Pix)
	return frame
}

// freshHome keeps the game away from the player's own saves. A calm screen makes a far smaller animation.
func freshHome(home string, calm bool) error {
	if err := os.Setenv("OFFGUARD_HOME", home); err != nil {
		return err
	}
	records := library.Open(store.Open, func(string) {}, nil)
	records.Settings.Calm = calm
	records.SaveSettings()
	return records.Close()
}

func (p picture) take(home string) (err error) {
	const settle = 2 * world.Second
	at, err := p.find(*seed)
	var launch scene.Launch
	if err == nil && p.file != title {
		launch.Session, err = p.open(at.seed)
	}
	if err = errors.Join(err, freshHome(home, p.file == animation)); err != nil {
		return err
	}
	game, err := scene.NewGame(launch)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, game.Close()) }()
	s := set{game, ebiten.NewImage(*width, *height)}
	s.Draw(s.target) // tells the game its size
	if p.page != "" {
		game.Overlay().Open, game.Overlay().ShowsMind = true, p.page == "Mind"
		game.Overlay().Pin(at.guard)
	}
	if p.file == editor {
		game.Edit()
	}
	var file bytes.Buffer
	switch {
	case p.file == animation:
		game.Camera().LookAt(at.place)
		err = errors.Join(s.play(at.tick-filmBefore), s.record(&file))
	case p.workshop != nil:
		game.Overlay().Pin(at.guard)
		err = errors.Join(s.play(at.tick), s.useWorkshop(p.workshop), png.Encode(&file, s.shoot()))
	case p.solved > 0:
		err = errors.Join(s.play(1), s.shootSmall(&file))
	default:
		err = errors.Join(s.play(max(at.tick, settle)), png.Encode(&file, s.shoot()))
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(*folder, p.file), file.Bytes(), 0o644)
}

func (s set) record(file *bytes.Buffer) error {
	const interval = 6
	var frames []*image.RGBA
	for range filmLength / interval {
		if err := s.play(interval); err != nil {
			return err
		}
		frames = append(frames, s.shoot())
	}
	return gif.EncodeAll(file, film(frames, 100*interval/world.Second))
}

// studio exists because images can be read only while a game is running.
type studio struct{ homes string }

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(w, h int) (int, int) { return w, h }

func (s studio) Update() error {
	for _, p := range pictures {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), p.file) {
			continue
		}
		if err := p.take(filepath.Join(s.homes, p.file)); err != nil {
			return fmt.Errorf("%s: %w", p.file, err)
		}
	}
	return ebiten.Termination
}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	homes, err := os.MkdirTemp("", "offguard-pictures")
	if err != nil {
		return err
	}
	return errors.Join(ebiten.RunGame(studio{homes}), os.RemoveAll(homes))
}
