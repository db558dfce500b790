package view

import (
	"cmp"

	"offguard/assets/art"
)

// costume is how a kind of guard looks.
type costume struct {
	figure art.Figure
	height float64 // tiles above his feet at which his signs begin
}

var costumes = map[string]costume{
	"swordsman": {art.Swordsman, 1.65},
	"archer":    {art.Archer, 1.6},
	"captain":   {art.Captain, 1.85},
	"hound":     {art.Hound, 1.15},
	"sleeper":   {art.Sleeper, 1.55},
	"coward":    {art.Coward, 1.5},
	"partner":   {art.Partner, 1.7},
	"lookout":   {art.Lookout, 2.05},
}

// costumeOf finds a costume by the name that a kind gives it.
func costumeOf(name string) costume { return cmp.Or(costumes[name], costumes["swordsman"]) }

// FigureOf returns the figure that wears a costume.
func FigureOf(costume string) art.Figure { return costumeOf(costume).figure }
