package view

import (
	"cmp"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
)

// costume is how a kind of guard looks.
type costume struct {
	figure art.Figure
	height float64 // tiles above his feet at which his signs begin
}

var costumes = map[string]costume{
	guard.Swordsman.Name: {art.Swordsman, 1.65},
	guard.Archer.Name:    {art.Archer, 1.6},
	guard.Captain.Name:   {art.Captain, 1.85},
	guard.Hound.Name:     {art.Hound, 1.15},
}

// costumeOf dresses a kind that has no costume of its own as a swordsman.
func costumeOf(kind string) costume { return cmp.Or(costumes[kind], costumes[guard.Swordsman.Name]) }

// FigureOf returns the figure of the kind of guard that has a name.
func FigureOf(kind string) art.Figure { return costumeOf(kind).figure }
