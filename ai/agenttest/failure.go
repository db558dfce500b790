package agenttest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/trace"
)

// Failure is a line of a scenario that did not hold.
type Failure struct {
	Line    Line
	Tick    int64
	Problem string // with the values that decided it
	Stories []Story
}

// Story is what one of the agents that a line is about did instead, and why.
type Story struct {
	Agent   string
	Doing   string   // such as "was in calm/patrol, at Walk"
	Reasons []string // the causes of its mode and of its action, and what kept it from a mode that the line names
	Lately  []string // its last few modes and actions, oldest first
}

func (f *Failure) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v: %s\n  on tick %d: %s", f.Line.Source, f.Line.Text, f.Tick, f.Problem)
	for _, story := range f.Stories {
		fmt.Fprintf(&text, "\n  %s %s", story.Agent, story.Doing)
		for _, reason := range story.Reasons {
			text.WriteString("\n    " + reason)
		}
		if len(story.Lately) > 0 {
			text.WriteString("\n    lately:\n      " + strings.Join(story.Lately, "\n      "))
		}
	}
	return text.String()
}

// fail describes the present tick. c is nil if no condition is to blame.
func (p *Play[C, O]) fail(line Line, c *condition, problem string) *Failure {
	const mostStories = 3
	f := &Failure{Line: line, Tick: p.stage.Agents.Now(), Problem: problem}
	about, asked := []string{p.names.subject.Name()}, ""
	if c != nil {
		f.Problem, about, asked = inspect.Because(problem, c.Explain(struct{}{})), c.agents(), c.String()
	}
	for _, name := range about[:min(len(about), mostStories)] {
		f.Stories = append(f.Stories, p.story(inspect.Of(p.stage.Agents.Find(name)), asked))
	}
	return f
}

var wordPattern = regexp.MustCompile(`\w+`)

func (p *Play[C, O]) story(a *inspect.Agent, asked string) Story {
	s := Story{Agent: a.Name, Doing: "was doing nothing", Lately: p.lately(a.Name)}
	if a.Activity != "" {
		s.Doing = "was at " + a.Activity
	}
	if a.ActiveMode() != nil {
		s.Doing += ", in " + a.Mode
	}
	s.Doing = inspect.Because(s.Doing, a.Unable().Text)
	explain := func(what string, id trace.ID) {
		if chain := why.Explain(p.events, id, p.stage.Words, p.stage.Agents.Config().TickRate); len(chain.Links) > 1 {
			s.Reasons = append(s.Reasons, "why "+what+": "+chain.String())
		}
	}
	if e := p.events.FindLast(func(e *trace.Event) bool { return e.Agent == a.Name && e.Kind == trace.Mode }); e != nil && e.Tick > p.began+1 {
		explain(a.Mode, e.ID)
	}
	for _, c := range a.Commands {
		if c.Phase <= action.Faulted {
			explain(c.Action, c.Event)
		}
	}
	words := wordPattern.FindAllString(asked, -1)
	for i, mode := range a.Modes {
		if slices.Contains(words, mode.Name()) {
			for _, obstacle := range why.NotMode(a, i) {
				s.Reasons = append(s.Reasons, "why not "+mode.Name()+": "+obstacle.Text)
			}
		}
	}
	return s
}

var landmarks = []trace.Kind{trace.Mode, trace.Done, trace.Cancelled, trace.Reject, trace.Thrash, trace.Error, trace.Fault}

// lately words an agent's last few landmarks. One that comes again and again is told once.
func (p *Play[C, O]) lately(name string) (told []string) {
	const most = 6
	var last trace.Event
	for i := len(p.events) - 1; i >= 0 && len(told) < most; i-- {
		e := &p.events[i]
		if e.Agent != name || !slices.Contains(landmarks, e.Kind) || e.Kind == last.Kind && cmp.Or(e.Action, e.To) == cmp.Or(last.Action, last.To) && e.Reason == last.Reason {
			continue
		}
		last, told = *e, append(told, fmt.Sprintf("tick %d: %s", e.Tick, p.stage.Words.Describe(e)))
	}
	slices.Reverse(told)
	return told
}
