// Pictures regenerates the manual's screenshots. The bot plays the real game
// until each scene comes about, and the real renderer draws it.
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/geom"
	"offguard/game/guard"
	"offguard/game/input"
	"offguard/game/scene"
	"offguard/game/session"
	"offguard/game/sim"
	"offguard/game/world"
	"offguard/levels"
)

var (
	folder = flag.String("out", "docs/pictures", "where to write the pictures")
	width  = flag.Int("width", 1280, "width in pixels")
	height = flag.Int("height", 720, "height in pixels")
	seed   = flag.Uint64("seed", 1, "the first seed to try")
)

// picture is taken on the first tick on which ready is true of some guard, who
// is then pinned. Without ready, it is the opening.
type picture struct {
	name, level string
	tab         string // of the overlay, if it is open
	ready       func(*world.World, *guard.Guard) bool
}

func apart(w *world.World, g *guard.Guard, least, most geom.Length) bool {
	d := w.Bodies[world.ThiefBody].Pos.Dist(g.Body().Pos)
	return d >= least*geom.Tile && d <= most*geom.Tile
}

func sideBySide(w *world.World, g *guard.Guard) bool {
	gap := w.Bodies[world.ThiefBody].Pos.Sub(g.Body().Pos)
	return max(gap.X, -gap.X) > geom.Tile*9/10 && max(gap.Y, -gap.Y) < geom.Tile/2
}

// lit wants the thief in lamplight, and the screen free of the red flash of his being hit.
func lit(w *world.World) bool {
	return w.Thief.Light > session.LitFrom && w.Tick-w.Bodies[world.ThiefBody].LastHit.Tick > world.Second
}

func twoThirdsThrough(w *world.World, g *guard.Guard, task guard.Task) bool {
	return g.Doing(task) != nil && w.Tick-g.Arms.Began == guard.WindUpTime*2/3
}

var pictures = []picture{
	{name: "title"},
	{name: "start"},
	{name: "chase", ready: func(w *world.World, g *guard.Guard) bool {
		return g.Mode() == guard.Engage && w.Thief.Gait == world.Sprinting && g.Facts().Visible.Value && lit(w) && apart(w, g, 3, 5) && sideBySide(w, g)
	}},
	{name: "fight", ready: func(w *world.World, g *guard.Guard) bool {
		return w.Tick-g.Body().LastHit.Tick == 5 && lit(w) && sideBySide(w, g)
	}},
	{name: "overlay", tab: "Tree", ready: func(w *world.World, g *guard.Guard) bool {
		return twoThirdsThrough(w, g, guard.TaskSwing) && g.Kind() == guard.Swordsman && g.Facts().Wounds.Value > 0 && g.Mind.ModeInstance > 3 &&
			lit(w) && sideBySide(w, g) && w.Covers(g.Arms.Ground, w.Bodies[world.ThiefBody].Pos)
	}},
	{name: "mind", tab: "Mind", ready: func(w *world.World, g *guard.Guard) bool {
		return twoThirdsThrough(w, g, guard.TaskAim) && apart(w, g, 4, 7) && sideBySide(w, g) && g.Facts().Visible.Value && lit(w)
	}},
	{name: "ferry", level: "ferry", tab: "Tree", ready: func(w *world.World, g *guard.Guard) bool {
		return g.Doing(guard.TaskWinch) != nil && w.Platforms[0].Turns == 60
	}},
}

var errNoScene = errors.New("the scene never came about")

func (p picture) take(seed uint64) (err error) {
	const patience = 3 * 60 * world.Second
	level, err := levels.Open(cmp.Or(p.level, "courtyard"))
	if err != nil {
		return err
	}
	s, err := session.New(level, sim.Options{Seed: seed}, p.ready != nil)
	if err != nil {
		return err
	}
	if p.name == "title" {
		s = nil
	}
	game, err := scene.NewGame(scene.Launch{Session: s})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, game.Close()) }()
	target := ebiten.NewImage(*width, *height)
	game.Draw(target) // tells the game its size
	if p.tab != "" {
		game.Overlay().Open, game.Overlay().ShowsMind = true, p.tab == "Mind"
	}
	for p.ready != nil {
		if err := game.Play(input.Devices{}); err != nil {
			return err
		}
		w := s.Sim.World
		if i := slices.IndexFunc(s.Sim.Guards, func(g *guard.Guard) bool { return p.ready(w, g) }); i >= 0 {
			game.Overlay().Pin(s.Sim.Guards[i].BodyID)
			break
		}
		if w.Tick > patience {
			return errNoScene
		}
	}
	game.Draw(target)
	var file bytes.Buffer
	if err := png.Encode(&file, target); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(*folder, p.name+".png"), file.Bytes(), 0o644)
}

// studio exists because images can be read only while a game is running.
type studio struct{}

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(w, h int) (int, int) { return w, h }

func (studio) Update() error {
	for _, p := range pictures {
		err := errNoScene
		for try := uint64(0); try < 100 && errors.Is(err, errNoScene); try++ {
			err = p.take(*seed + try)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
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

// run keeps the game away from the player's own saves and settings.
func run() error {
	home, err := os.MkdirTemp("", "offguard-pictures")
	if err != nil {
		return err
	}
	if err = os.Setenv("OFFGUARD_HOME", home); err == nil {
		err = ebiten.RunGame(studio{})
	}
	return errors.Join(err, os.RemoveAll(home))
}
