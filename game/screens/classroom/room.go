// Package classroom is the screen on which the lessons are played. It draws the stage and
// the captions, and the overlay draws the guards' minds.
package classroom

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/lessons"
	"offguard/game/screens/input"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Room shows one lesson at a time, and fills the window.
type Room struct {
	kit   *widgets.Kit
	leave func()

	lessons    []lessons.Lesson
	recordings []*lessons.Recording
	finished   []bool
	current    int
	player     player

	drawn  bool    // so its panels have places
	modal  string  // the name that the controls were last declared under
	spare  string  // the name that they take next
	astray bool    // the focus should go back to Step
	words  ui.Rect // where the caption's were last drawn
	stage  stage
	cards  cards
	step   int  // the one that the cards last followed
	held   bool // the pointer was
}

// New returns a room with the first lesson open. leave is called when the reader asks to go.
func New(kit *widgets.Kit, leave func()) (*Room, error) {
	r := &Room{kit: kit, leave: leave, modal: "classroom", spare: "classroom again", lessons: lessons.All()}
	for _, lesson := range r.lessons {
		recording, err := lesson.Run()
		if err != nil {
			return nil, err
		}
		r.recordings, r.finished = append(r.recordings, recording), append(r.finished, false)
	}
	r.open(0)
	return r, nil
}

// Open starts a lesson from its beginning. An unknown name changes nothing, and the error suggests a near one.
func (r *Room) Open(name string) error {
	i, err := lessons.Find(name)
	if err == nil {
		r.open(i)
	}
	return err
}

func (r *Room) open(i int) {
	r.current, r.player = i, player{Playback: lessons.Playback{Recording: r.recordings[i]}}
	r.cards, r.step, r.astray = newCards(&r.player.Playback, r.kit), 0, true
	r.stage.reset(r.player.Set, r.player.Moment())
}

func (r *Room) isLast() bool { return r.current == len(r.lessons)-1 }

func (r *Room) nextLesson() { r.open((r.current + 1) % len(r.lessons)) }

// advance is the main button: the next step, then the next lesson, and at last the way out.
func (r *Room) advance() {
	switch p := &r.player; {
	case !p.ended():
		p.playing = false
		p.forward()
	case p.At < p.goal:
		p.At = p.goal
	case r.isLast():
		r.leave()
	default:
		r.nextLesson()
	}
}

var shortcuts = map[ebiten.Key]func(*Room){
	ebiten.KeyBackspace: func(r *Room) { r.player.back() },
	ebiten.KeyPeriod:    func(r *Room) { r.player.tickForward() },
	ebiten.KeyComma:     func(r *Room) { r.player.tickBack() },
	ebiten.KeyP:         func(r *Room) { r.player.togglePlay() },
	ebiten.KeyR:         func(r *Room) { r.player.restart() },
	ebiten.KeyN:         (*Room).nextLesson,
}

// Update reads the room's own keys and moves the scene on. Call it 60 times a
// second, after the kit's Update, which handles the buttons. Escape is the host's.
func (r *Room) Update(d input.Devices) {
	for _, key := range d.Keys.Pressed {
		if do := shortcuts[key]; do != nil {
			do(r)
		}
	}
	if r.drawn {
		pointer := treeview.ReadInput(d, false)
		r.astray, r.held = r.astray || r.held && !pointer.Held, pointer.Held // so that Enter still steps after a click
		r.cards.point(pointer)
	}
	r.player.update()
	if step := r.player.step(); step != r.step {
		r.step = step
		r.cards.follow(r.player.Steps[step].Cue)
	}
	r.stage.update(r.player.Moment())
	r.finished[r.current] = r.finished[r.current] || r.player.ended()
}

// Status is what the room is showing, for tests and scripts. Steps count from 1.
type Status struct {
	Lesson  string `json:"lesson"`
	Step    int    `json:"step"`
	Steps   int    `json:"steps"`
	Tick    int64  `json:"tick"`
	Playing bool   `json:"playing"`
}

// Status reports what the room is showing.
func (r *Room) Status() Status {
	p := &r.player
	return Status{r.lessons[r.current].Name, p.step() + 1, len(p.Steps), p.Moment().Tick, p.playing}
}
