package scene

import "offguard/game/world"

// Status describes what is on screen, for scripts and tests. Places are in tiles.
type Status struct {
	Frame    int64         `json:"frame"`
	Tick     int64         `json:"tick"`
	Level    string        `json:"level"`
	Screen   string        `json:"screen"` // intro, playing, paused, won or lost
	Width    int           `json:"width"`
	Height   int           `json:"height"`
	Overlay  bool          `json:"overlay"`
	Selected string        `json:"selected"`
	Pinned   bool          `json:"pinned"`
	Player   PlayerStatus  `json:"player"`
	Guards   []GuardStatus `json:"guards"`
}

// PlayerStatus is the thief's part of a [Status].
type PlayerStatus struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Health int     `json:"health"`
	Loot   bool    `json:"loot"`
	Struck int64   `json:"struck"` // the tick of his last strike; negative if there was none
}

// GuardStatus is one guard's part of a [Status].
type GuardStatus struct {
	Name string  `json:"name"`
	Mode string  `json:"mode"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

func (g *Game) status() Status {
	w := g.session.Sim.World
	thief := &w.Bodies[world.ThiefBody]
	status := Status{
		Frame: g.updates, Tick: w.Tick, Level: w.Level().Name, Screen: string(w.Thief.Outcome),
		Width: g.screen.Width, Height: g.screen.Height, Overlay: g.overlay.Open, Pinned: g.overlay.Pinned(),
		Player: PlayerStatus{thief.Pos.X.Tiles(), thief.Pos.Y.Tiles(), thief.Health, w.Thief.HasLoot, w.Thief.Struck},
	}
	if !g.session.Started {
		status.Screen = "intro"
	} else if g.session.Paused {
		status.Screen = "paused"
	}
	if selected := g.overlay.Selected(); selected != nil {
		status.Selected = selected.Name()
	}
	for _, guard := range g.session.Sim.Guards {
		pos := guard.Body().Pos
		status.Guards = append(status.Guards, GuardStatus{guard.Name(), guard.Mode().Path(), pos.X.Tiles(), pos.Y.Tiles()})
	}
	return status
}
