package view

import (
	"cmp"
	"slices"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay/ui"
)

// Times for words on screen, in ticks.
const (
	wordsTime = 5 * world.Second / 2
	fadeTime  = 12
)

// turn is a spell for which one guard's words are shown.
type turn struct {
	*guard.Guard
	from, until int64
}

// fade brings it in and takes it out, as a [ui.Note]'s.
func (t turn) fade(now int64) float64 {
	return max(ui.Ramp(float64(now), float64(t.from+fadeTime/2), float64(t.from-fadeTime/2)), ui.Ramp(float64(now), float64(t.until-fadeTime), float64(t.until+fadeTime)))
}

// whoseTurn lets guards be read one at a time, in the order in which they began. Whoever
// would be left with too little time is passed over. began gives false for one with no words.
func whoseTurn(guards []*guard.Guard, now int64, began func(*guard.Guard) (int64, bool)) (turn, bool) {
	const shortest = world.Second
	var turns []turn
	for _, g := range guards {
		if tick, has := began(g); has {
			turns = append(turns, turn{g, tick, tick + wordsTime})
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(a.from, b.from) })
	free := int64(world.LongAgo)
	for _, t := range turns {
		if t.from = max(t.from, free); t.until-t.from < shortest {
			continue
		}
		if free = t.until; t.from <= now && now < t.until {
			return t, true
		}
	}
	return turn{}, false
}

// noteSpeech gives a bubble to one of the guards who are on screen.
func (sg *signs) noteSpeech(c *ui.Canvas, notes *ui.Notes) {
	now, font := sg.sim.World.Tick, ui.Regular(13)
	t, found := whoseTurn(sg.guards, now, func(g *guard.Guard) (int64, bool) {
		return g.Speech.Tick, g.Speech.Line != "" && g.Body().Alive() && sg.Camera.Free.Inset(-2*sg.Camera.TileSize()).Contains(sg.middleOf(g))
	})
	if !found {
		return
	}
	room := min(320, notes.Bounds.W-16)
	line, named := c.Fit(t.Speech.Line, font, room), c.Fit(nameOf(t.Guard)+": "+t.Speech.Line, font, room)
	size := func(text string) ui.Point { return ui.Pt(c.Measure(text, font)+16, 21) }
	over, under := sg.badgePlace(t.Guard).Sub(ui.Pt(0, 28)), sg.Camera.Point(t.Body().Pos).Add(ui.Pt(0, 42))
	notes.Add(ui.Note{
		Rank: ui.Important, Fade: t.fade(now),
		Forms: notes.Docked(speechDock, size(named), ui.Around(over, size(line).X, 21), ui.Around(under, size(line).X, 21)),
		Draw: func(s ui.Shown) {
			c.Rounded(s.Box, 7, ui.Fade(ui.Bright, 0.94*s.Opacity))
			c.Centred([...]string{line, line, named, named}[s.Form], s.Box.Centre(), font, ui.Fade(ui.Night, s.Opacity))
		},
	})
}

// nameOf is what the player calls a guard, for words that are not shown beside him.
func nameOf(g *guard.Guard) string { return words.Capital(g.Kind().Name) }

// racketWords are the captions of the noises that come from nobody who is drawn.
var racketWords = map[world.Sound]string{world.Yowl: "Miaow!", world.Cry: "Stop, thief!"}

func (sg *signs) noteRackets(c *ui.Canvas, notes *ui.Notes) {
	w, font := sg.sim.World, ui.Bold(14)
	for i := range w.Noises.All {
		if n := &w.Noises.All[i]; racketWords[n.Sound] != "" && notes.Bounds.Contains(sg.Camera.Point(n.Pos)) {
			age, word := float64(w.Tick-n.Tick)/world.Second, racketWords[n.Sound]
			notes.Add(ui.Note{
				Fade: ui.Ramp(age, 0.75, 1.25), Forms: ui.Boxes(ui.Around(sg.above(n.Pos, 0.4+0.6*easeOut(age)), c.Measure(word, font)+2, 16)),
				Draw: func(s ui.Shown) {
					c.Centred(word, s.Box.Centre().Add(ui.Pt(1, 1)), font, ui.Fade(ui.Night, s.Opacity))
					c.Centred(word, s.Box.Centre(), font, ui.Fade(ui.Gold, s.Opacity))
				},
			})
		}
	}
}
