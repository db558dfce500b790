// Package lessons holds thirteen short scenes that teach the runtime in ai/.
//
// A scene is a small world, guards who run on package agent, and a script of
// things that befall them. Running it records their trace and views of their
// minds, which a [Playback] offers to the overlay.
package lessons

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/suggest"
	"offguard/ai/trace"
)

// Lesson is one scene and its captions.
type Lesson struct {
	Name  string // for the command line and the URL
	Title string
	Point string // what it teaches, in a line

	stage    func(*scene)
	opening  string
	captions []caption
}

// caption is shown at the end of a tick, or of the tick of the next event that holds its cue.
// An event is searched in the overlay's words, after its guard's name.
type caption struct {
	tick   int64
	cue    string
	midway bool // it does not wait for the end of the tick, but stops at the first moment after the cue
	text   string
}

func onTick(tick int64, text string) caption { return caption{tick: tick, text: text} }
func after(cue, text string) caption         { return caption{cue: cue, text: text} }
func midway(cue, text string) caption        { return caption{cue: cue, midway: true, text: text} }

// All returns the lessons in the order in which they build on each other.
func All() []Lesson {
	return []Lesson{
		threeResults, fallback, memoryAndReactive, observerAborts, cleanup, targetLost, stepBudget,
		manyGuards, machineLeaf, admission, lateSuccess, cancelTimeout, ferryHold,
	}
}

// Find returns the place in [All] of the lesson with a name, in any case.
func Find(name string) (int, error) {
	var names []string
	for _, lesson := range All() {
		names = append(names, lesson.Name)
	}
	wanted := strings.ToLower(name)
	if i := slices.Index(names, wanted); i >= 0 {
		return i, nil
	}
	hint := suggest.Hint(name, names)
	if i := slices.IndexFunc(names, func(n string) bool { return strings.Contains(n, wanted) }); hint == "" && len(name) > 2 && i >= 0 {
		hint = suggest.Hint(names[i], names)
	}
	if hint == "" {
		hint = "; the lessons are " + strings.Join(names, ", ")
	}
	return 0, fmt.Errorf("there is no lesson %.60q%s", name, hint)
}

// patience is the most ticks that a scene may take to reach its last caption.
const patience = 60

// Run plays the scene as far as its last caption.
func (l Lesson) Run() (*Recording, error) {
	s := newScene()
	l.stage(s)
	if err := s.start(); err != nil {
		return nil, fmt.Errorf("lesson %s: %w", l.Name, err)
	}
	s.Steps = []Step{{Caption: l.opening}}
	for _, c := range l.captions {
		step, found := s.find(c)
		for ticks := 0; !found; ticks++ {
			if ticks == patience {
				return nil, fmt.Errorf("lesson %s: the trace never said %q", l.Name, c.cue)
			}
			s.step()
			step, found = s.find(c)
		}
		s.Steps = append(s.Steps, step)
	}
	return &s.Recording, nil
}

// find places a caption after the last step, if its moment has come.
func (r *Recording) find(c caption) (step Step, found bool) {
	step, tick := Step{Caption: c.text, Moment: len(r.Moments) - 1}, c.tick
	if c.cue != "" {
		shown := r.Moments[r.Steps[len(r.Steps)-1].Moment].Events
		i := slices.IndexFunc(r.Trace[shown:], func(e trace.Event) bool { return strings.Contains(e.Agent+" "+Words.Describe(&e), c.cue) })
		if i < 0 {
			return step, false
		}
		if step.Cue, tick = r.Trace[shown+i], r.Trace[shown+i].Tick; c.midway {
			step.Moment = slices.IndexFunc(r.Moments, func(m Moment) bool { return m.Events > shown+i })
		}
	}
	return step, r.Moments[step.Moment].Tick == tick
}
