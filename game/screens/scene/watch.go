package scene

import (
	"encoding/json"
	"slices"
	"time"

	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/screens/debug"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/game/watch"
	"offguard/game/words"
	"offguard/levels/geom"
	"offguard/overlay"
	"offguard/overlay/ui"
)

// watchScreen is a puzzle of Keep watch. It lies over the run of the night on show, which is a replay:
// each edit makes a new attempt, whose nights are checked a little on every update.
type watchScreen struct {
	*watch.Attempt
	opener *opener
	play   *playScreen
	entry  *library.Entry // nil until something has been kept

	night    int    // on show, from 0
	trouble  string // that ends it early, if any does
	looked   bool   // the player has asked why
	mending  bool   // and has since opened the tree editor
	praised  bool   // this attempt's win has been told
	framed   bool
	barBelow float64
}

// watchPlace begins the name by which a page that is reloaded asks for a puzzle.
const watchPlace = "watch/"

// OpenWatch opens a puzzle, as the player left it.
func (o *opener) OpenWatch(name string) {
	var answer watch.Answer
	puzzle, entry := watch.Find(name), o.library.Watch(name)
	var err error
	if entry != nil {
		var work []byte
		if work, err = o.library.Work(entry); err == nil {
			err = json.Unmarshal(work, &answer)
		}
	}
	if err == nil {
		err = o.openWatch(puzzle, entry, answer)
	}
	if err != nil {
		o.menu.Ask("Cannot open your work", words.Sentence(err)+" It is kept, whichever you choose.",
			menu.Answer{ID: "afresh", Label: "Start afresh", Do: func() { _ = o.openWatch(puzzle, nil, watch.Answer{}) }}, // as given, it is tested
			menu.Answer{ID: "cancel", Label: "Cancel"})
	}
}

func (o *opener) openWatch(puzzle *watch.Puzzle, entry *library.Entry, answer watch.Answer) (err error) {
	w := &watchScreen{opener: o, entry: entry}
	if w.Attempt, err = puzzle.Try(answer); err != nil {
		return err
	}
	replay, trouble, err := w.Replay(0)
	if err != nil {
		return err
	}
	s, err := session.Present(replay, w.revise)
	if err != nil {
		return err
	}
	o.clear()
	debugger := debug.New(s, &o.kit, &o.view.Camera, o.exportQuietly, o.notices.Add)
	debugger.Confine(puzzle.Trees())
	w.play, w.trouble = newPlayScreen(o.stage, o.library.Follow(s, library.Place{Level: s.Level().Name}), debugger, nil), trouble
	o.open(w.play)
	o.layers, o.menu.Playing = append(o.layers, w), puzzle.Title
	o.menu.Ask(w.Title, w.Brief, menu.Answer{ID: "watch", Label: "Watch the night"})
	return nil
}

// onWatch returns the puzzle's screen, or nil.
func (s *stack) onWatch() *watchScreen {
	if len(s.layers) < 3 {
		return nil
	}
	w, _ := s.layers[2].(*watchScreen)
	return w
}

// revise is given whatever the overlay or the editor would have done to a run.
func (w *watchScreen) revise(m sim.Meddle) error {
	next, err := w.Revised(m)
	if err != nil {
		return err
	}
	spent := w.Spent
	if err = w.adopt(next); w.Spent != spent {
		w.play.notices.Add(w.purse() + ".")
	}
	return err
}

func (w *watchScreen) adopt(next *watch.Attempt) error {
	w.Attempt, w.praised = next, false
	w.keep()
	w.makeRoom()
	return w.show(w.night)
}

// makeRoom closes the dock if that leaves too little of the screen for the night.
func (w *watchScreen) makeRoom() {
	if o := w.play.overlay; w.play.screen.Compact() && o.Docked() {
		o.Do(overlay.Dock)
	}
}

func (w *watchScreen) keep() {
	work, _ := json.Marshal(w.Answer) // it is plain data
	w.entry = w.play.library.KeepWatch(w.Name, w.entry, work, w.Solved())
}

// show plays a night from its start, unless the editor is holding time.
func (w *watchScreen) show(night int) error {
	replay, trouble, err := w.Replay(night)
	if err == nil {
		err = w.play.Show(replay)
	}
	if err != nil {
		return err
	}
	pinned, selected := w.play.overlay.Pinned(), w.play.overlay.Selected()
	w.night, w.trouble, w.play.Paused = night, trouble, w.opener.editing()
	if w.play.begin(); pinned && selected != nil {
		w.play.overlay.Pin(selected.BodyID)
	}
	return nil
}

func (w *watchScreen) report(err error) {
	if err != nil {
		w.play.notices.Add(words.Sentence(err))
	}
}

// nextNight goes to the next on which he gets away or, if there is no other, simply to the next.
func (w *watchScreen) nextNight() {
	from := w.night + 1
	later := slices.Index(slices.Concat(w.Nights[from:], w.Nights[:w.night]), watch.Lost)
	w.report(w.show((from + max(0, later)) % len(w.Nights)))
}

// askWhy stops the night where the fault can be seen, and asks about the node that shows it.
func (w *watchScreen) askWhy() {
	w.looked, w.mending, w.play.Paused = true, false, true
	w.report(w.play.GoTo(w.moment()))
	w.play.overlay.AskAbout(w.Node)
	w.makeRoom() // there the tree is in the dock's place
}

func (w *watchScreen) moment() int64 { return int64(w.Moment * world.Second) }

func (w *watchScreen) mend() {
	w.looked, w.mending = true, true
	w.play.overlay.ShowTab("Edit tree")
}

// spend opens the editor with everyone at his post.
func (w *watchScreen) spend() {
	w.opener.Edit()
	w.report(w.play.GoTo(0))
	w.play.notices.Add(w.purse() + ". One buys a lamp, or a new post or route for a guard.")
}

// frame keeps the whole map in view while it fits.
func (w *watchScreen) frame() {
	camera, level := &w.play.view.Camera, w.play.Level()
	size := ui.Pt(float64(level.Width), float64(level.Height)).Mul(camera.TileSize())
	fits := size.X <= camera.Free.W && size.Y <= camera.Free.H && !w.play.overlay.Following()
	if fits {
		camera.LookAt(geom.Centre(level.Width, level.Height).Scale(1, 2))
	} else if w.framed {
		camera.Follow(w.play.Sim.Guards[0].BodyID)
	}
	w.framed = fits
}

func (w *watchScreen) check() {
	const share, ticks = 3 * time.Millisecond, 20
	if w.Count(watch.Unchecked) == 0 {
		return
	}
	for began, more := time.Now(), true; more && time.Since(began) < share; {
		more = w.Check(ticks)
	}
	if w.Solved() && !w.play.library.Solved(w.Name) {
		w.keep()
	}
}

func (w *watchScreen) update(f input.Frame) error {
	w.check()
	f.Thief = world.Input{}
	w.play.overlay.Update(w.play.follow(f))
	w.frame()
	_, due := w.play.overlay.Due()
	if w.Solved() && !w.praised && !w.play.Behind() {
		w.praised = true
		w.praise()
	}
	return w.play.step(world.Input{}, due)
}

func (w *watchScreen) back()  { w.showOrders() }
func (w *watchScreen) leave() { w.opener.showTitle(menu.Watch) }
func (*watchScreen) close()   {}

// free is what the bar leaves, as it was last drawn, of the room beside the overlay.
func (w *watchScreen) free(window ui.Screen) ui.Rect {
	free := w.play.free(window)
	free.Cut(min(w.barBelow, free.H/2))
	return free
}

func (w *watchScreen) hasPanels() bool        { return true }
func (*watchScreen) claim(scene *input.Scene) { scene.Panels = true }

// WatchStatus is a puzzle's part of a [Status].
type WatchStatus struct {
	Puzzle  string `json:"puzzle"`
	Night   int    `json:"night"` // on show, from 1
	Caught  int    `json:"caught"`
	Lost    int    `json:"lost"`
	Spent   int    `json:"spent"`
	Solved  bool   `json:"solved"`
	Message string `json:"message"`
}

func (w *watchScreen) describe(status *Status) {
	w.play.describe(status)
	status.Autosaving, status.Place = true, watchPlace+w.Name
	status.Watch = &WatchStatus{w.Name, w.night + 1, w.Count(watch.Caught), w.Count(watch.Lost), w.Spent, w.Solved(), w.message()}
}

// describeWatch tells the menus how far the player has got with each puzzle.
func (s *shelf) describeWatch() {
	s.menu.Watches = nil
	for _, name := range watch.Names() {
		s.menu.Watches = append(s.menu.Watches, menu.WatchEntry{Name: name, Begun: s.library.Watch(name) != nil, Solved: s.library.Solved(name)})
	}
}

// Puzzle describes one of Keep watch. Reading them takes a while, so it waits until their list is shown.
func (*shelf) Puzzle(name string) menu.Entry {
	p := watch.Find(name)
	return menu.Entry{Name: name, Title: p.Title, Idea: p.Idea}
}
