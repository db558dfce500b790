package view

import (
	"slices"
	"strings"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// Why a guard has taken notice.

// noteReasons gives captions to guards who have just noticed something. Of those who have seen the thief, one is read at a
// time. The others say each thing once between them, and not in a fight.
func (sg *signs) noteReasons(c *ui.Canvas, notes *ui.Notes, badges []badge, spotter turn) {
	const sighting, lingers, height = "sighting", world.Second / 2, 17
	w, font := sg.sim.World, ui.Bold(11)
	width := func(reason string) float64 { return c.Measure(sg.addressed(reason), font) + 12 }
	beside := func(b badge, reason string) []ui.Rect {
		at := func(offset ui.Point) ui.Rect { return ui.Around(b.box.Centre().Add(offset), width(reason), height) }
		aside := ui.Pt((b.box.W+width(reason))/2+ui.NoteGap, 0)
		return []ui.Rect{at(aside), at(aside.Mul(-1)), at(ui.Pt(0, b.box.H+1.6*sg.Camera.TileSize()))}
	}
	draw := func(reason string, s ui.Shown) {
		c.Rounded(s.Box, 8, ui.Fade(ui.Night, 0.85*s.Opacity))
		c.Centred(sg.addressed(reason), s.Box.Centre(), font, ui.Fade(ui.Gold, s.Opacity))
	}
	if spotter.Guard != nil {
		reason := spotter.line
		named, calm := nameOf(spotter.Guard)+" "+reason, []ui.Rect(nil)
		if i := slices.IndexFunc(badges, func(b badge) bool { return b.Guard == spotter.Guard }); i >= 0 {
			calm = beside(badges[i], reason)
		}
		notes.Add(ui.Note{
			Rank: ui.Important, Topic: sighting, Fade: spotter.fade(w.Tick), Forms: notes.Docked(reasonDock, ui.Pt(width(named), height), calm...),
			Draw: func(s ui.Shown) {
				if s.Form < len(calm) {
					draw(reason, s)
				} else {
					draw(named, s)
				}
			},
		})
	}
	for _, b := range badges {
		reason, tick := b.Noticed()
		note := ui.Note{Rank: ui.Useful, Topic: reason, Fade: turn{until: tick + wordsTime}.fade(w.Tick)}
		switch unseenFor := w.Tick - b.Senses.SeenAt; {
		case b.Facts().Tracking.Value || b.Guard == spotter.Guard:
			continue
		case b.Senses.Suspicion > 0 && b.Senses.Suspicion < guard.Certain && unseenFor < lingers:
			reason = "sees you" + exposure(w, w.Thief.Light, w.Thief.Gait)
			note = ui.Note{Rank: ui.Important, Topic: sighting, Fade: ui.Ramp(float64(unseenFor), lingers-2*fadeTime, lingers)}
		case reason == "" || note.Fade == 1:
			continue
		}
		note.Fade, note.Forms, note.Draw = max(note.Fade, notes.Arena.Heat), ui.Boxes(beside(b, reason)...), func(s ui.Shown) { draw(reason, s) }
		notes.Add(note)
	}
}

var thirdPerson = strings.NewReplacer(" your", " his", " you", " him")

// addressed words a reason for whoever is reading it.
func (sg *signs) addressed(reason string) string {
	if sg.Onlooker {
		return thirdPerson.Replace(reason)
	}
	return reason
}

// spottingOf says how a guard became sure of the thief.
func spottingOf(g *guard.Guard, w *world.World) string {
	switch spotting := &g.Senses.Spotting; {
	case spotting.Hiding:
		return "found you hiding"
	case spotting.Struck:
		return "felt your blow"
	default:
		return "saw you" + exposure(w, spotting.Light, spotting.Gait)
	}
}

// exposure names what did most to give the thief away, unless the light gauge now says otherwise.
func exposure(w *world.World, light int, gait world.Gait) string {
	switch then, now := lightingAt(light), LightingOf(w); {
	case then >= InLight && now >= InLight:
		return " in the light"
	case gait == world.Sprinting:
		return " running"
	case then == InShadow && now == InShadow:
		return " even in shadow"
	}
	return ""
}

// drawLeads joins each guard who has just been drawn by something to where it was.
func (sg *signs) drawLeads(c *ui.Canvas) {
	for _, g := range sg.guards {
		lead := &g.Facts().Lead
		age := float64(sg.sim.World.Tick-lead.Updated) / wordsTime
		if g.Body().Alive() && g.Mode() == guard.Investigate && lead.Value.Known && age < 1 && sg.Camera.Sees(lead.Value.Pos, 8*geom.Tile) {
			at, ink := sg.Camera.Point(lead.Value.Pos), ui.Fade(ui.Gold, 2*(1-age))
			c.Dots(at, sg.Camera.Point(g.Body().Pos), 10, 3, 12, ui.Fade(ink, 0.7))
			c.Mark(ui.Ring, at, 18, ink)
		}
	}
}
