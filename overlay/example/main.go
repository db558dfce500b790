// Village is a second game for the overlay. Villagers haul logs, queue at a well
// that has room for two, and run from wolves. A click calls a wolf.
package main

import (
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/agent"
	"offguard/ai/inspect"
	"offguard/overlay"
)

// game is the village's window.
type game struct {
	*village
	debugger *overlay.Attached
}

// newGame has all the wiring that the debugger needs.
func newGame() (g *game, err error) {
	g = &game{}
	if g.village, err = newVillage(); err != nil {
		return nil, err
	}
	g.debugger, err = overlay.Attach(g, g.agents, overlay.Options[*villager]{
		Words:   inspect.Words{Agent: "villager", Advice: "Call a wolf: press on the meadow."},
		Outline: (*villager).outline,
	})
	return g, err
}

func (g *game) Update() error {
	if at, pressed := g.debugger.Pointer(); pressed {
		return g.debugger.Send(agent.Input{Kind: callWolf, Value: fmt.Sprint(at.X, at.Y)})
	}
	return nil
}

func (g *game) Layout(int, int) (int, int) { return width, height }

func main() {
	g, err := newGame()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Village")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(g.debugger); err != nil {
		log.Fatal(err)
	}
}
