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
	line        string
	from, until int64
}

func turnAt(g *guard.Guard, line string, tick int64) turn {
	return turn{g, line, tick, tick + wordsTime}
}

// fade brings it in and takes it out, as a [ui.Note]'s.
func (t turn) fade(now int64) float64 {
	return ui.Ramp(float64(min(now-t.from, t.until-now)), fadeTime/2, -fadeTime/2)
}

// whoseTurn lets words be read one at a time, in the order in which they began. Those on show make way for
// the next once they have been held for some ticks. Any that would be left with too little time are passed over.
func whoseTurn(turns []turn, now, held int64) (turn, bool) {
	const shortest = world.Second
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(a.from, b.from) })
	shown := turnAt(nil, "", world.LongAgo)
	for _, t := range turns {
		if t.from = max(t.from, min(shown.until, shown.from+held)); t.until-t.from < shortest {
			continue
		}
		if t.from > now {
			shown.until = min(shown.until, t.from)
			break
		}
		shown = t
	}
	if now >= shown.until {
		return turn{}, false
	}
	return shown, true
}

// noteSpeech gives a bubble to one of the guards who are on screen.
func (sg *signs) noteSpeech(c *ui.Canvas, notes *ui.Notes) {
	const held = 5 * world.Second / 4
	now, font := sg.sim.World.Tick, ui.Regular(13)
	var turns []turn
	for _, g := range sg.guards {
		if g.Body().Alive() && sg.Camera.Free.Inset(-2*sg.Camera.TileSize()).Contains(sg.middleOf(g)) {
			for line, tick := range g.Speech.Lately() {
				turns = append(turns, turnAt(g, line, tick))
			}
		}
	}
	t, found := whoseTurn(turns, now, held)
	if !found {
		return
	}
	room := min(320, notes.Bounds.W-16)
	line, named := c.Fit(t.line, font, room), c.Fit(nameOf(t.Guard)+": "+t.line, font, room)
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
