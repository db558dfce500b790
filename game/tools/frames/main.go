// Frames times the real game's frame beside one full-screen blit, and its start-up. It needs a display.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"iter"
	"log"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/session"
	"offguard/game/screens/scene"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

var (
	laps   = flag.Int("laps", 9, "laps of each level, with the overlay and without; arguments name the levels, as in ferry or crowd:500")
	width  = flag.Int("width", 1280, "width in pixels")
	height = flag.Int("height", 720, "height in pixels")
)

var usualLevels = []string{"courtyard", "ferry", "palace", "crowd:100", "crowd:1000", "crowd:20000"}

// open starts the game on a level, as the command line does, with the bot playing.
func open(name string) (*scene.Game, error) {
	level, err := levelOf(name)
	if err != nil {
		return nil, err
	}
	s, err := session.New(level, sim.Options{Seed: 1}, true)
	if err != nil {
		return nil, err
	}
	return scene.NewGame(scene.Launch{Session: s})
}

func levelOf(name string) (*levels.Level, error) {
	name, count, counted := strings.Cut(name, ":")
	if !counted {
		return levels.Open(name)
	}
	guards, err := strconv.Atoi(count)
	if err != nil {
		return nil, err
	}
	return sim.OpenWith(name, guards, 1)
}

// measure returns a level's row of the table.
func measure(name string, s stage) (row string, err error) {
	began := time.Now()
	game, err := open(name)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, game.Close()) }()
	game.Draw(s.target)
	s.finish()
	startUp := time.Since(began)

	result, err := s.race(game, *laps)
	return fmt.Sprintf("%s\t%d ms\t%s\n", name, startUp.Milliseconds(), result), err
}

// measureAll prints the table. It calls endFrame wherever the game would hand a frame to the engine.
func measureAll(names []string, endFrame func()) error {
	s, table := newStage(*width, *height, endFrame), tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	rows := "Level\tFirst frame\t" + heading + "\n"
	for _, name := range names {
		row, err := measure(name, s)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		rows += row
	}
	_, err := table.Write([]byte(rows))
	return errors.Join(err, table.Flush())
}

// bench runs the measurements one frame at a time, because the engine tidies its textures between frames.
type bench struct {
	levels []string
	resume func() (error, bool)
}

func (*bench) Draw(*ebiten.Image)         {}
func (*bench) Layout(int, int) (int, int) { return 1, 1 }

func (b *bench) Update() error {
	if b.resume == nil {
		b.resume, _ = iter.Pull(func(yield func(error) bool) {
			yield(cmp.Or(measureAll(b.levels, func() { yield(nil) }), ebiten.Termination))
		})
	}
	err, _ := b.resume()
	return err
}

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(names []string) error {
	if *laps < 1 || *width < 1 || *height < 1 {
		return errors.New("-laps, -width and -height must be at least 1")
	}
	if len(names) == 0 {
		names = usualLevels
	}
	home, err := os.MkdirTemp("", "offguard-frames") // away from the player's own saves
	if err != nil {
		return err
	}
	if err = os.Setenv("OFFGUARD_HOME", home); err == nil {
		ebiten.SetWindowSize(160, 90)
		ebiten.SetTPS(ebiten.SyncWithFPS)
		ebiten.SetVsyncEnabled(false)
		err = ebiten.RunGame(&bench{levels: names})
	}
	return errors.Join(err, os.RemoveAll(home))
}
