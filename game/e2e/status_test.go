//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"

	"offguard/levels/geom"
)

// status is what the game says about its screen. It is declared apart from the
// game's own type, so that a change to the JSON fails these tests.
type status struct {
	Frame, Tick   int64
	Level, Screen string
	Width, Height int
	Overlay       bool
	Selected      string
	Pinned        bool
	Player        struct {
		place
		Health int
		Struck int64
	}
	Guards []guardStatus

	Menu, Question, Device, Focus, Verdict string
	Typed, Refusal                         string
	Notices                                []string
	Controls                               map[string][4]int
	Debugger                               struct {
		Hit, Event, Why, Origin string
		Behind                  bool
		Breakpoints             []string
	}
	Lesson struct {
		Lesson string
		Step   int
	}
	Workshop         struct{ Page, Kind, Mode, Text string }
	Editing, Unsaved bool
}

type guardStatus struct {
	Name, Kind, Mode, Doing string
	place
}

// place is a position in tiles.
type place struct{ X, Y float64 }

func (p place) vec() geom.Vec { return geom.Vec{X: geom.FromTiles(p.X), Y: geom.FromTiles(p.Y)} }

// parseStatus reads one report. Before the first there is no text, and the status is zero.
func parseStatus(text string) (s status, err error) {
	if text == "" {
		return s, nil
	}
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return s, fmt.Errorf("status %q: %w", text, err)
	}
	return s, nil
}

func (s status) chased() bool {
	return slices.ContainsFunc(s.Guards, func(g guardStatus) bool { return g.Mode == "combat/engage" })
}
