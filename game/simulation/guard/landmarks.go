package guard

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/blackboard"
	"offguard/ai/suggest"
	"offguard/levels"
	"offguard/levels/geom"
)

// Landmark is a place that a guard can find by its name.
type Landmark struct {
	Name, Help string

	find   func(g *Guard) Place
	share  func(g, goer *Guard) Place // in place of find, if the answer depends on who is to go there
	moves  bool                       // otherwise it is fixed, or the nearest of some that are, until a fact changes
	costly bool                       // it takes a search, so no word gives its distance
}

// Landmarks lists them.
func Landmarks() []Landmark { return slices.Clone(landmarks) }

var landmarks = []Landmark{
	{Name: "here", Help: "where he stands", costly: true, find: func(g *Guard) Place { return Place{true, g.Body().Pos} }},
	{Name: "post", Help: "his post", find: func(g *Guard) Place { return Place{true, g.post.Pos} }},
	remembered("thief", "where he last knew the thief to be", func(f *Facts) *blackboard.Entry[Place] { return &f.LastKnown }),
	remembered("lead", "his lead", func(f *Facts) *blackboard.Entry[Place] { return &f.Lead }),
	remembered("body", "the last body that he saw", fallenMan.in),
	remembered("thiefs_hideout", "where he saw the thief hide", takenCover.in),
	{Name: "exit", Help: "the exit", find: func(g *Guard) Place { return Place{true, g.env.World.Level().Exit} }},
	{Name: "loot", Help: "where the loot belongs", find: func(g *Guard) Place { return Place{true, g.env.World.Level().Loot} }},
	{Name: "thiefs_goal", Help: "the nearer of the loot and the exit; or the exit, once he has missed the loot", find: thiefsGoal},
	{Name: "ally", Help: "the nearest guard on his feet, within 10 and in sight", moves: true, find: nearestAlly},
	{Name: "partner", Help: "where he last saw his partner", moves: true, find: partnerPlace},
	{Name: "behind_partner", Help: "a pace behind that", costly: true, find: behindPartner},
	{Name: "ahead_of_partner", Help: "3 on from there, the way that he was facing", costly: true, find: aheadOfPartner},
	{Name: "partners_back", Help: "far off, the way that his partner was not facing", costly: true, find: partnersBack},
	{Name: "next_post", Help: "the nearest post that is not his own", costly: true, find: nextPost},
	{Name: "signal", Help: "the place that the last signal was about", find: signalPlace},
	{Name: "bell", Help: "the nearest bell", find: nearestBell},
	{Name: "lamp", Help: "the nearest lamp", find: func(g *Guard) Place {
		return nearestOf(g, g.env.World.Level().Lamps, func(l levels.Lamp) geom.Vec { return l.Pos })
	}},
	{Name: "door", Help: "the nearest door", find: func(g *Guard) Place { return nearestOf(g, g.env.World.Level().Doors, levels.Door.Centre) }},
	{Name: "hideout", Help: "the nearest hiding place", find: func(g *Guard) Place { return nearestOf(g, g.env.World.Level().Hideouts, levels.Hideout.Centre) }},
	{Name: "cover", Help: "the nearest cover point", find: func(g *Guard) Place { return nearestOf(g, g.env.World.Level().Covers, itself) }},
	{Name: "supply", Help: "the nearest weapon rack, or his post if that is nearer", find: func(g *Guard) Place { return Place{true, supply(g)} }},

	{Name: "refuge", Help: "somewhere out of the thief's sight, well away from him", costly: true, find: func(g *Guard) Place { return Place{true, bestCover(g)} }},
	{Name: "beyond_thief", Help: "3 past the thief, as he sees it", costly: true, find: beyondThief},
	{Name: "clear_of_thief", Help: "open ground 4 from the thief, as nearly straight back from him as there is", costly: true, find: clearOfThief},
	{Name: "beyond_smoke", Help: "where the thief must come out of the smoke, if he keeps on as he was going", costly: true, find: beyondSmoke},
	{Name: "firing_cover", Help: "the nearest free cover point within 7 that has a shot", costly: true, find: firingCover},
	{Name: "firing_ground", Help: "the nearest ground within 6 that has a shot from a comfortable distance", costly: true, find: openGround},
	{Name: "unsearched", Help: "a part of the search that nobody has claimed, which this claims", costly: true, share: func(g, goer *Guard) Place {
		return g.Searcher.shareOut(g.Agenda.takeLead(), goer)
	}},
}

func remembered(name, help string, in func(*Facts) *blackboard.Entry[Place]) Landmark {
	return Landmark{Name: name, Help: help, find: func(g *Guard) Place { return in(g.Facts()).Read(g.Log()) }}
}

func itself(p geom.Vec) geom.Vec { return p }

func nearestBell(g *Guard) Place { return nearestOf(g, g.env.World.Level().Bells, itself) }

func nearestOf[T any](g *Guard, things []T, where func(T) geom.Vec) (best Place) {
	for _, thing := range things {
		best = nearer(g.Body().Pos, best, where(thing))
	}
	return best
}

// nearer returns whichever is nearer to pos: the best so far, or another.
func nearer(pos geom.Vec, best Place, other geom.Vec) Place {
	if best.Known && pos.Dist(best.Pos) <= pos.Dist(other) {
		return best
	}
	return Place{true, other}
}

func beyondThief(g *Guard) Place {
	thief := g.Facts().LastKnown.Read(g.Log())
	return Place{thief.Known, g.env.World.Paths.Standable(thief.Pos.Add(thief.Pos.Sub(g.Body().Pos).Resize(3 * geom.Tile)))}
}

func clearOfThief(g *Guard) Place {
	const step = 35 * geom.Degree
	pos, thief := g.Body().Pos, g.Facts().LastKnown.Read(g.Log())
	back := pos.Sub(thief.Pos).Angle()
	for _, way := range [...]geom.Angle{back, back + step, back - step, back + 2*step, back - 2*step} {
		if at := thief.Pos.Add(way.Vec(4 * geom.Tile)); thief.Known && g.env.World.Paths.Walkable(pos, at) {
			return Place{true, at}
		}
	}
	return Place{}
}

// Where is a place as a file names it: a [Landmark], a point such as "12.5,7", "area:NAME" or "prop:KIND".
type Where struct {
	Text     string
	Landmark int // its number, from 1, or 0
	Pos      geom.Vec
}

const (
	areaPrefix = "area:"
	propPrefix = "prop:"
)

func mustWhere(text string) (w Where) {
	if err := w.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return w
}

// MarshalText writes the place as files do.
func (w Where) MarshalText() ([]byte, error) { return []byte(w.Text), nil }

// UnmarshalText reads the place as files write it.
func (w *Where) UnmarshalText(data []byte) (err error) {
	text := strings.TrimSpace(string(data))
	var names []string
	for _, l := range landmarks {
		names = append(names, l.Name)
	}
	*w = Where{Text: text, Landmark: 1 + slices.Index(names, text)}
	switch kind, isProp := strings.CutPrefix(text, propPrefix); {
	case w.Landmark != 0 || strings.HasPrefix(text, areaPrefix):
	case isProp:
		_, err = levels.PropNamed(kind)
	case strings.Contains(text, ","):
		if w.Pos, err = parsePoint(text); err != nil {
			err = fmt.Errorf("%.40q is not a point, such as 12.5,7", text)
		}
	case suggest.Hint(text, names) != "":
		err = fmt.Errorf("there is no place called %.40q%s", text, suggest.Hint(text, names))
	default:
		err = fmt.Errorf("there is no place called %.40q; use a point such as 12.5,7, area:NAME, prop:KIND or one of %s", text, strings.Join(names, ", "))
	}
	return err
}

func parsePoint(text string) (geom.Vec, error) {
	var x, y geom.Distance
	first, second, _ := strings.Cut(text, ",")
	err := errors.Join(x.UnmarshalText([]byte(strings.TrimSpace(first))), y.UnmarshalText([]byte(strings.TrimSpace(second))))
	return geom.Vec{X: geom.Length(x), Y: geom.Length(y)}, err
}

// findFor gives the place as g knows it, for whoever is to go there.
func (w Where) findFor(g, goer *Guard) (best Place) {
	level, pos := g.env.World.Level(), g.Body().Pos
	if w.Landmark != 0 {
		if l := &landmarks[w.Landmark-1]; l.share != nil {
			return l.share(g, goer)
		}
		return landmarks[w.Landmark-1].find(g)
	} else if name, isArea := strings.CutPrefix(w.Text, areaPrefix); isArea {
		for _, area := range level.Areas {
			if strings.EqualFold(area.Name, name) {
				best = nearer(pos, best, levels.Prop{Tiles: area.Tiles}.Centre())
			}
		}
		return best
	} else if kind, isProp := strings.CutPrefix(w.Text, propPrefix); isProp {
		for _, prop := range level.Props {
			if strings.EqualFold(string(prop.Kind), kind) {
				best = nearer(pos, best, prop.Centre())
			}
		}
		return best
	}
	column, row := w.Pos.Cell()
	return Place{w.Text != "" && column < level.Width && row < level.Height, w.Pos}
}
