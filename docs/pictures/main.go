// Pictures regenerates the manual's screenshots. The bot plays the real game
// until each scene comes about, and the real renderer draws it.
package main

import (
	"bytes"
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
	seed   = flag.Uint64("seed", 1, "the bot's seed")
)

// picture is taken on the first tick on which ready is true of some guard. Without ready, it is the opening.
type picture struct {
	name    string
	overlay bool
	ready   func(*world.World, *guard.Guard) bool
}

var pictures = []picture{
	{name: "start"},
	{name: "chase", ready: func(w *world.World, g *guard.Guard) bool {
		thief := w.Bodies[world.ThiefBody].Pos
		return g.Mode() == guard.Engage && w.Thief.Gait == world.Sprinting && w.Thief.Light > session.LitFrom &&
			g.Facts().Visible.Value && !g.Body().Velocity.IsZero() && !thief.Within(g.Body().Pos, 3*geom.Tile)
	}},
	{name: "fight", ready: func(w *world.World, g *guard.Guard) bool {
		return w.Tick-g.Body().LastHit.Tick == 5 && w.Thief.Light > session.LitFrom
	}},
	{name: "overlay", overlay: true, ready: func(w *world.World, g *guard.Guard) bool {
		return g.Doing(guard.TaskSwing) != nil && w.Tick-g.Arms.Began == guard.WindUpTime*2/3 &&
			g.Body().Health < g.Kind().Health && g.Mind.ModeInstance > 3 && w.Thief.Light > session.LitFrom
	}},
	{name: "search", overlay: true, ready: func(w *world.World, g *guard.Guard) bool {
		return g.Mode() == guard.Search && len(g.Motion.Path) > 1 && !g.Work.Checked[0].IsZero() &&
			g.Body().Pos.Within(w.Bodies[world.ThiefBody].Pos, 7*geom.Tile)
	}},
}

func (p picture) take() error {
	const patience = 30 * 60 * world.Second
	level, err := levels.Open(levels.First)
	if err != nil {
		return err
	}
	s, err := session.New(level, sim.Options{Seed: *seed}, p.ready != nil)
	if err != nil {
		return err
	}
	game, target := scene.NewGame(s), ebiten.NewImage(*width, *height)
	game.Draw(target) // tells the game its size
	for frame := (input.Frame{Overlay: p.overlay}); ; frame.Overlay = false {
		if err := game.Play(frame); err != nil {
			return err
		}
		w := s.Sim.World
		if p.ready == nil || slices.ContainsFunc(s.Sim.Guards, func(g *guard.Guard) bool { return p.ready(w, g) }) {
			break
		}
		if w.Tick > patience {
			return fmt.Errorf("the scene for %s never came about; try another -seed", p.name)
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
		if err := p.take(); err != nil {
			return err
		}
	}
	return ebiten.Termination
}

func main() {
	flag.Parse()
	if err := ebiten.RunGame(studio{}); err != nil {
		log.Fatal(err)
	}
}
