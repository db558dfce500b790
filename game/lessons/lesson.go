// Package lessons holds thirteen short scenes that teach the runtime in ai/.
//
// A scene is a small world, real trees, machines, minds and a ledger, and a
// script of things that befall the guards. Running it records what they did.
// Each caption waits for a line of that trace, so none can tell of something
// that did not happen.
package lessons

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/suggest"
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

// caption is shown at the next line of the trace that holds its cue. A line is searched with its guard's name before it.
type caption struct{ cue, text string }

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
	s.capture()
	s.Steps = []Step{{Caption: l.opening}}
	searched := 0
	for range patience {
		s.step()
		for ; searched < len(s.Lines) && len(s.Steps) <= len(l.captions); searched++ {
			line, next := &s.Lines[searched], l.captions[len(s.Steps)-1]
			if strings.Contains(line.Event.Agent+" "+line.Text, next.cue) {
				s.Steps = append(s.Steps, Step{Caption: next.text, Moment: s.momentOf(searched)})
			}
		}
		if len(s.Steps) > len(l.captions) {
			s.roundOff()
			return &s.Recording, nil
		}
	}
	return &s.Recording, fmt.Errorf("lesson %s: the trace never said %q", l.Name, l.captions[len(s.Steps)-1].cue)
}
