package main

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"offguard/game/input"
	"offguard/game/scene"
	"offguard/game/ui"
	"offguard/game/world"
)

type studio struct{}

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(w, h int) (int, int) { return w, h }
func (studio) Update() error {
	g, err := scene.NewGame(scene.Launch{})
	if err != nil { return err }
	t := ebiten.NewImage(1280, 720)
	g.Draw(t)
	var cur ui.Point
	play := func(n int, d input.Devices) {
		d.Cursor, d.Pixel = cur, image.Pt(int(cur.X), int(cur.Y))
		for range n { if err := g.Play(d); err != nil { panic(err) } }
		g.Draw(t)
	}
	for _, a := range os.Args[1:] {
		op, arg, _ := strings.Cut(a, ":")
		switch op {
		case "size":
			var w, h int
			fmt.Sscanf(arg, "%dx%d", &w, &h)
			t = ebiten.NewImage(w, h); g.Draw(t); g.Draw(t)
		case "c":
			b, ok := g.Status().Controls[arg]
			if !ok { fmt.Println("no", arg, g.Status().Controls); continue }
			sc := g.Status(); m := g.Status().Controls; _ = m
			k := min(float64(sc.Width)/1280, float64(sc.Height)/720)
			if sc.Menu != "" || !(sc.Overlay || sc.Editing || sc.Lesson != nil) { k *= max(1, min(0.75/k, 1.5)) }
			cur = ui.Pt(float64(b[0]+b[2]/2)/k, float64(b[1]+b[3]/2)/k)
			play(1, input.Devices{Mouse: input.Buttons[ebiten.MouseButton]{Pressed: []ebiten.MouseButton{0}}})
		case "k":
			name, n, _ := strings.Cut(arg, "*")
			var k ebiten.Key
			if err := k.UnmarshalText([]byte(name)); err != nil { return err }
			c, _ := strconv.Atoi(n)
			play(max(1, c), input.Devices{Keys: input.Buttons[ebiten.Key]{Held: []ebiten.Key{k}, Pressed: []ebiten.Key{k}}})
		case "w":
			n, _ := strconv.Atoi(arg); play(n, input.Devices{})
		case "touch":
			play(1, input.Devices{Fingers: []input.Finger{{ID: 1, At: ui.Pt(150, 350)}}})
			play(10, input.Devices{Fingers: []input.Finger{{ID: 1, At: ui.Pt(190, 340)}}})
		case "pad":
			play(2, input.Devices{Sticks: [2]ui.Point{1: {X: 1}}})
		case "win":
			w := g.Session().Sim.World
			w.Thief.HasLoot = true; w.Bodies[0].Pos = w.Level().Exit
		case "loot":
			w := g.Session().Sim.World
			w.Bodies[world.ThiefBody].Pos = g.Session().Sim.Guards[0].Body().Pos
		case "tab":
			g.Overlay().ShowTab(arg); play(2, input.Devices{})
		case "ls":
			fmt.Println(g.Status().Controls)
		case "open":
			g.Overlay().Open = !g.Overlay().Open
		case "drop":
			g.Drop(fstest.MapFS{arg: {Data: []byte("<map>")}}); play(1, input.Devices{})
		case "s":
			g.Draw(t)
			f, _ := os.Create("/tmp/shellshots/" + arg + ".png"); png.Encode(f, t); f.Close()
		}
	}
	g.Close()
	return ebiten.Termination
}
func main() {
	d, _ := os.MkdirTemp("/tmp/shellshots", "home"); os.Setenv("OFFGUARD_HOME", d); defer os.RemoveAll(d)
	if err := ebiten.RunGame(studio{}); err != nil { panic(err) }
}
