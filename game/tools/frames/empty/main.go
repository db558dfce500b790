// Empty is the least Ebitengine game. The page's download, start-up and frames are measured beside its own.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{}

func (game) Update() error                       { return nil }
func (game) Draw(*ebiten.Image)                  {}
func (game) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(game{}); err != nil {
		log.Fatal(err)
	}
}
