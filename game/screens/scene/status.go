package scene

import (
	"offguard/game/keeping/session"
	"offguard/game/screens/classroom"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/screens/workshop"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay"
)

// Status describes what is on screen, for scripts and tests. Places are in tiles.
type Status struct {
	Frame    int64         `json:"frame"`
	Tick     int64         `json:"tick"`
	Level    string        `json:"level"`
	Screen   string        `json:"screen"` // title, lesson, intro, playing, paused, won or lost
	Width    int           `json:"width"`
	Height   int           `json:"height"`
	Overlay  bool          `json:"overlay"`
	Selected string        `json:"selected"`
	Pinned   bool          `json:"pinned"`
	Player   PlayerStatus  `json:"player"`
	Guards   []GuardStatus `json:"guards"`

	Menu     menu.Screen  `json:"menu"` // the one on top, if any
	Question string       `json:"question,omitempty"`
	Notices  []string     `json:"notices,omitempty"`
	Hint     string       `json:"hint,omitempty"`
	Device   input.Device `json:"device"`
	Focus    string       `json:"focus"`
	Typed    string       `json:"typed,omitempty"`   // in the field that has the keyboard
	Refusal  string       `json:"refusal,omitempty"` // of that text
	// Controls gives each button's left, top, width and height, in pixels.
	Controls map[string][4]int `json:"controls"`

	Lesson     *classroom.Status `json:"lesson,omitempty"`
	Watch      *WatchStatus      `json:"watch,omitempty"`
	Workshop   *workshop.Status  `json:"workshop,omitempty"`
	Editing    bool              `json:"editing"`
	Unsaved    bool              `json:"unsaved"`           // closing the game would lose something
	Autosaving bool              `json:"autosaving"`        // a reload would come back to this run or watch
	Place      string            `json:"place,omitempty"`   // the name that the run's level had when it was opened
	Verdict    string            `json:"verdict,omitempty"` // of the replay that is being watched
	Debugger   *overlay.Status   `json:"debugger,omitempty"`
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
	Name  string  `json:"name"`
	Kind  string  `json:"kind"`
	Mode  string  `json:"mode"`
	Doing string  `json:"doing"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

// Status describes the screen as it now is.
func (g *Game) Status() Status {
	defer g.survive()
	status := Status{
		Frame: g.updates, Width: g.screen.Width, Height: g.screen.Height,
		Menu: g.menu.Showing(), Question: g.menu.Asking(), Notices: g.notices.Texts(),
		Device: g.reader.Prompts().Device(), Focus: g.kit.Focused(), Controls: g.controlBoxes(), Unsaved: g.library.Unsaved() != nil,
	}
	status.Typed, _ = g.kit.Typed(g.kit.TypingIn())
	status.Refusal = g.kit.Refusal()
	g.screens.top().describe(&status)
	return status
}

func (g *Game) controlBoxes() map[string][4]int {
	boxes, named, scale := map[string][4]int{}, g.kit.Controls(), g.screen.Scale()
	if g.screens.scene().Playing && g.byTouch() {
		for _, button := range g.reader.TouchPad(g.screens.free()).Buttons {
			named["touch."+string(button.Action)] = button.Box()
		}
	}
	for id, r := range named {
		boxes[id] = [4]int{int(r.X * scale), int(r.Y * scale), int(r.W * scale), int(r.H * scale)}
	}
	return boxes
}

func (p *playScreen) describe(status *Status) {
	s := p.Session
	w := s.Sim.World
	thief := &w.Bodies[world.ThiefBody]
	status.Tick, status.Level, status.Screen = w.Tick, w.Level().Name, string(w.Thief.Outcome)
	if s.Paused && s.Started || status.Menu != menu.None {
		status.Screen = "paused"
	} else if !s.Started {
		status.Screen = "intro"
	}
	status.Player = PlayerStatus{thief.Pos.X.Tiles(), thief.Pos.Y.Tiles(), thief.Health, w.Thief.HasLoot, w.Thief.Struck}
	status.Hint = p.advice.Text(p.reader.Prompts(), func(label string) string { return label })
	status.Autosaving, status.Place = p.run.Kept(), p.run.Place.Level
	status.Verdict, _ = s.Verdict()
	status.Overlay, status.Pinned, status.Debugger = p.overlay.Open, p.overlay.Pinned(), new(p.overlay.Status())
	if selected := p.overlay.Selected(); selected != nil {
		status.Selected = selected.Name()
	}
	for _, guard := range listed(s) {
		if body := guard.Body(); !body.Gone {
			status.Guards = append(status.Guards, GuardStatus{guard.Name(), guard.Kind().Name, guard.ModePath(), guard.Activity(), body.Pos.X.Tiles(), body.Pos.Y.Tiles()})
		}
	}
}

// listed returns the guards whom a [Status] describes: all of them or, in a crowd, those near the thief.
func listed(s *session.Session) []*guard.Guard {
	if s.Crowded() {
		return s.Sim.Neighbours()
	}
	return s.Sim.Guards
}
