package editor

import (
	"errors"
	"fmt"
	"image"
	"time"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/thief/solve"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// trial answers "Can it be won?". It searches for a part of each frame, and starts again whenever the level changes.
type trial struct {
	open    bool
	of      subject
	search  *solve.Search
	err     error          // why it could not begin
	patrols *solve.Patrols // the last that were watched to the end
	rested  time.Time      // when the last slice of the search ended
	drawn   bool           // since then
}

// subject is all that a trial's answer depends on.
type subject struct {
	source
	tuning     guard.Tuning
	difficulty world.Difficulty
}

func (r *run) subject() subject {
	return subject{source{r.Level(), r.Sim.Trees()}, r.Sim.Tuning(), r.Difficulty}
}

// update searches once for each frame that is drawn, so that a slow frame does not bring more work.
func (t *trial) update(r *run) {
	const shortest, longest = 8 * time.Millisecond, 40 * time.Millisecond
	if !t.open || !t.drawn {
		return
	}
	began := time.Now()
	slice := min(max(began.Sub(t.rested)/2, shortest), longest) // where frames are slow anyway, it takes a third of the time
	if t.drawn = false; t.of != r.subject() {
		options, tuning := r.Rehearsal()
		t.of = r.subject()
		t.search, t.err = solve.New(r.Level(), options, tuning...)
	}
	for t.err == nil && !t.search.Done() && time.Since(began) < slice {
		t.search.Step()
	}
	if t.rested = time.Now(); t.err == nil && t.search.Patrols().Done() {
		t.patrols = t.search.Patrols()
	}
}

// verdict says how the trial stands.
func (t *trial) verdict() (title, detail string, ink ui.Color) {
	err := t.err
	switch {
	case err != nil:
	case t.search == nil || !t.search.Patrols().Done():
		return "Watching the patrols", "A thief who can see ahead will then try the map from its start.", ui.Bright
	case !t.search.Done():
		return "Looking for a way", fmt.Sprintf("He is %s into attempt %d.", words.Clock(t.search.Tick()), t.search.Progress().Attempts+1), ui.Bright
	case t.search.Won():
		detail = "He wins unseen in " + words.Clock(t.search.Tick()) + ", and harms nobody."
		if !t.search.Harmless() {
			detail = "He wins unseen in " + words.Clock(t.search.Tick()) + ", but only with a takedown."
		}
		return "Yes, it can be won", detail, ui.Green
	default:
		if _, err = t.search.Result(); errors.Is(err, solve.ErrNotFound) {
			return "No unseen win was found", words.Capital(t.search.Progress().String()) + ".", ui.Amber
		}
	}
	return "It cannot be tried", words.Sentence(err), ui.Red
}

// watchWin starts the level again, and has the thief play the win that was found.
func (e *Editor) watchWin() error {
	inputs, err := e.trial.search.Result()
	if err == nil {
		err = e.run.Demonstrate(inputs)
	}
	e.trial.of = e.run.subject()
	e.camera.Follow(world.ThiefBody)
	return err
}

const trialLine = 17

var trialFont = ui.Regular(12)

func (t *trial) lines(c *ui.Canvas, width float64) []string {
	most := 7
	if c.Compact() {
		most = 4
	}
	_, detail, _ := t.verdict()
	return c.WrapTo(detail, trialFont, width, most)
}

// height is the room that [Editor.drawTrial] needs.
func (t *trial) height(c *ui.Canvas, width float64) float64 {
	if !t.open {
		return c.Target(28)
	}
	return float64(len(t.lines(c, width))+2)*trialLine + 3*gap + c.Target(28)
}

// drawTrial declares the button, or its answer.
func (e *Editor) drawTrial(c *ui.Canvas, inside ui.Rect) {
	t, k, row := &e.trial, e.kit, c.Target(28)
	if e.run.Presented() { // the captain is not looking for a way in
		return
	}
	if !t.open {
		k.Button("editor.trial", inside, "Can it be won?", func() { *t = trial{open: true} },
			widgets.Tip("Search for a way to win unseen, and shade the ground that no patrol ever sees"))
		return
	}
	title, _, ink := t.verdict()
	c.Fill(inside.Cut(1), ui.Rule)
	inside.Cut(gap)
	c.Label(title, inside.Cut(trialLine), ui.Bold(13), ink)
	for _, line := range t.lines(c, inside.W) {
		c.Label(line, inside.Cut(trialLine), trialFont, ui.Muted)
	}
	inside.Cut(gap / 2)
	legend := inside.Cut(trialLine)
	drawUnseen(c, legend.CutLeft(legend.H, gap).Inset(1))
	c.Label("No patrol ever sees this", legend, trialFont, ui.Muted)

	buttons := ui.Box(inside.X, inside.Bottom()-row, inside.W, row)
	k.Button("editor.trial.close", buttons.CutRight(70, gap), "Close", func() { *t = trial{} })
	switch {
	case t.err != nil || t.search == nil:
	case t.search.Won():
		k.Button("editor.trial.watch", buttons, "Watch the win", e.do(e.watchWin), widgets.Primary(true))
	case t.search.Done():
		k.Button("editor.trial.place", buttons, "Show where", func() { e.camera.LookAt(t.search.Progress().Furthest.Place) })
	default:
		bar := ui.Box(buttons.X, buttons.Centre().Y-3, buttons.W, 6)
		c.Rounded(bar, 3, ui.Raised)
		bar.W = max(bar.H, bar.W*float64(t.search.Progress().Work)/solve.Budget)
		c.Rounded(bar, 3, ui.Teal)
	}
}

// drawTrialMarks shades the ground that no patrol sees, and rings the place where a search that failed got furthest.
func (e *Editor) drawTrialMarks(c *ui.Canvas) {
	t, level := &e.trial, e.run.Level()
	if t.drawn = true; t.patrols == nil {
		return
	}
	unseen := func(p image.Point) bool { return !level.At(p.X, p.Y).Solid && !e.cutOff.has(p) && !t.patrols.Seen(p) }
	for run := range e.runsOf(c, level, unseen) {
		drawUnseen(c, run)
	}
	if t.err == nil && t.search.Done() && !t.search.Won() && t.search.Progress().Attempts > 0 {
		at, side := e.camera.Point(t.search.Progress().Furthest.Place), e.camera.TileSize()
		c.Mark(ui.Ring, at, 1.4*side, ui.Amber)
		c.Mark(ui.Cross, at, side/2, ui.Amber)
	}
}

// drawUnseen shades a row of tiles, with a dot on each so that it does not depend on colour.
func drawUnseen(c *ui.Canvas, row ui.Rect) {
	c.Fill(row, ui.Fade(ui.Teal, 0.2))
	for x := row.X + row.H/2; x < row.Right(); x += row.H {
		c.Fill(ui.Around(ui.Pt(x, row.Centre().Y), 3, 3), ui.Fade(ui.Teal, 0.7))
	}
}
