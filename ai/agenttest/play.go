package agenttest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/script"
)

// Stage is a game that a scenario can be played on. Only Agents must be set, and its log must be recording.
//
// A scenario's lines run in order. Each does something, or holds up the rest until it is met:
//
//	wait 2s                        or "1s to 3s", as the seed decides; "until CONDITION" may cut it short
//	set thirst 90                  an input, or one of the game's Verbs; "start VERB" does not wait for it
//	within 2s: mode == drink       it comes true by then
//	between 1s and 2s: did.Drink   and no sooner
//	for 2s: !doing.walk            it is true throughout
//	about villager3                the lines below speak of this agent, and no longer of the first
//
// These hold for the whole run, wherever they stand:
//
//	always: thirst < 100
//	never: count.doing.Drink > 2
//	when wolf, within 1s: mode == flee     each time, and at least once
//
// Conditions are in the language of package script. Besides an agent's facts and the game's Names, they can use
// mode, in.MODE, doing.EXECUTOR, began.EXECUTOR, did.EXECUTOR, owns.RESOURCE, down, idle, stuck, rejections, thrashes,
// mode_changes and time. Any of those can follow an agent's name, or any, all or count, with a dot between.
type Stage[C, O any] struct {
	Agents *agent.Runtime[C, O]
	// Step runs one tick. By default the runtime does, under a [Checker]. An error fails the scenario.
	Step  func(inputs ...agent.Input) error
	Names script.Scope[C]
	// Verbs are what lines can do, by their first word. A nil one marks lines that the game reads for itself.
	Verbs map[string]Verb
	// Inputs are the game's own kinds that are aimed at one agent, and need no more. Each is a verb.
	Inputs   []agent.InputKind
	Words    inspect.Words
	Coverage *Coverage // if set, it is told what the run reached
}

// Verb checks the words that follow it on a line, before the run starts.
type Verb func(words []string) (Step, error)

// Step is called before each tick until it is done. The next line begins before that same tick. An error fails the scenario.
type Step func(send Send) (done bool, err error)

// Send gives the next tick an input.
type Send func(agent.Input)

// Play is one run of a scenario.
type Play[C, O any] struct {
	stage Stage[C, O]
	names *names[C, O]

	cues       []cue // those that are left
	since      int64 // the tick on which the first of those began
	background []cue
	watches    []*watch

	installed []*bt.Tree[C] // by agent, for the coverage

	line   Line // the last to have begun
	began  int64
	inputs []agent.Input
	events inspect.Events
}

// Run plays a scenario to its end. The error is a mistake in its text, or a [*Failure].
func (s Stage[C, O]) Run(file, text string) error {
	p, err := s.Start(file, text)
	for over := false; err == nil && !over; {
		over, err = p.Tick()
	}
	return err
}

// Start checks a scenario's text, and runs nothing. file is for messages.
func (s Stage[C, O]) Start(file, text string) (*Play[C, O], error) {
	if len(s.Agents.Agents()) == 0 {
		return nil, fmt.Errorf("%s: there is no %s to expect anything of", file, s.Words.Noun())
	}
	if s.Step == nil {
		s.Step = checkedStep(s.Agents)
	}
	p := &Play[C, O]{stage: s, names: newNames(s.Agents, s.Names), since: s.Agents.Now(), began: s.Agents.Now()}
	if err := p.read(file, text); err != nil {
		return nil, err
	}
	if s.Coverage != nil {
		survey(s.Coverage, s.Agents)
	}
	return p, nil
}

func checkedStep[C, O any](rt *agent.Runtime[C, O]) func(...agent.Input) error {
	checker := NewChecker(rt)
	return func(inputs ...agent.Input) error {
		if err := rt.Step(inputs...); err != nil {
			return err
		}
		if broken := checker.Check(rt.Events()); len(broken) > 0 {
			return errors.New(strings.Join(broken, "; "))
		}
		return nil
	}
}

// Tick runs one tick, and reports whether the scenario is over. An error is a [*Failure], and ends it too.
func (p *Play[C, O]) Tick() (over bool, err error) {
	failure := p.act()
	if failure == nil {
		failure = p.step()
	}
	if failure == nil {
		failure = p.judge()
	}
	over = failure != nil || p.finished()
	if rt := p.stage.Agents; p.stage.Coverage != nil && (over || rt.Now()%(4*rt.Config().TickRate) == 0) {
		cover(p.stage.Coverage, rt)
	}
	if over && failure == nil {
		failure = p.unanswered()
	}
	if failure != nil {
		return true, failure
	}
	return over, nil
}

func (p *Play[C, O]) send(in agent.Input) { p.inputs = append(p.inputs, in) }

func (p *Play[C, O]) next() { p.cues, p.since = p.cues[1:], p.stage.Agents.Now() }

// act does what is due before a tick. Steps that were started go first, so that a later line has the last word.
func (p *Play[C, O]) act() *Failure {
	p.inputs = p.inputs[:0]
	for i := 0; i < len(p.background); i++ {
		if done, err := p.background[i].step(p.send); err != nil {
			return p.fail(p.background[i].Line, nil, err.Error())
		} else if done {
			p.background = slices.Delete(p.background, i, i+1)
			i--
		}
	}
	for ; len(p.cues) > 0 && p.cues[0].step != nil; p.next() {
		c := p.cues[0]
		p.line = c.Line
		switch done, err := c.step(p.send); {
		case err != nil:
			return p.fail(c.Line, nil, err.Error())
		case !done && c.background:
			p.background = append(p.background, c)
		case !done:
			return nil
		}
	}
	return nil
}

func (p *Play[C, O]) step() *Failure {
	const mostEvents = 100_000
	if len(p.cues) > 0 {
		p.line = p.cues[0].Line
	}
	rt := p.stage.Agents
	err := p.stage.Step(p.inputs...)
	if len(p.events) > mostEvents {
		p.events = slices.Delete(p.events, 0, len(p.events)/2)
	}
	p.events = append(p.events, rt.Events()...)
	p.names.count(rt.Events())
	if p.stage.Coverage != nil {
		p.stage.Coverage.note(rt.Events(), func(name string) string { return rt.Find(name).Kind().Name })
		p.coverGivenUp()
	}
	if err == nil && rt.Now()-p.began > rt.Ticks(MaxTime) {
		err = fmt.Errorf("a scenario runs for at most %v minutes", MaxTime.Minutes())
	}
	if err != nil {
		return p.fail(p.line, nil, err.Error())
	}
	return nil
}

// judge looks at the state after a tick. One expectation may be met on the same tick as the one before.
func (p *Play[C, O]) judge() *Failure {
	for _, w := range p.watches {
		if failure := p.keep(w); failure != nil {
			return failure
		}
	}
	for ; len(p.cues) > 0 && p.cues[0].expected != nil; p.next() {
		c := p.cues[0]
		if met, problem := p.weigh(c.expected, p.since); problem != "" {
			return p.fail(c.Line, c.expected.condition, problem)
		} else if !met {
			break
		}
	}
	return nil
}

// weigh says whether an expectation that began on some tick has now been met, or why it never will be.
func (p *Play[C, O]) weigh(e *expectation, since int64) (met bool, problem string) {
	elapsed := p.stage.Agents.Now() - since
	switch holds, err := e.holds(); {
	case err != nil:
		return false, err.Error()
	case e.lasting && !holds:
		return false, "it was false after " + p.seconds(elapsed)
	case e.lasting:
		return elapsed >= e.latest, ""
	case holds && elapsed < e.earliest:
		return false, "it was true too soon, after " + p.seconds(elapsed)
	case !holds && elapsed >= e.latest:
		return false, "it was still false after " + p.seconds(elapsed)
	default:
		return holds, ""
	}
}

func (p *Play[C, O]) keep(w *watch) *Failure {
	holds, err := w.condition.holds()
	switch {
	case err != nil:
		return p.fail(w.Line, w.condition, err.Error())
	case w.response == nil && holds != w.wanted:
		return p.fail(w.Line, w.condition, fmt.Sprint("it was ", holds))
	case w.response != nil && holds && !w.was && len(p.cues) > 0:
		w.pending = append(w.pending, p.stage.Agents.Now())
	}
	w.was = holds
	waiting := w.pending[:0]
	for _, since := range w.pending {
		met, problem := p.weigh(w.response, since)
		if problem != "" {
			return p.fail(w.Line, w.response.condition, fmt.Sprintf("that happened on tick %d, and %s", since, problem))
		}
		if w.answered = w.answered || met; !met {
			waiting = append(waiting, since)
		}
	}
	w.pending = waiting
	return nil
}

// finished reports whether every line has run, and every response that was due has come.
func (p *Play[C, O]) finished() bool {
	return len(p.cues) == 0 && !slices.ContainsFunc(p.watches, func(w *watch) bool { return len(w.pending) > 0 })
}

// unanswered fails a "when" that was never put to the test.
func (p *Play[C, O]) unanswered() *Failure {
	for _, w := range p.watches {
		if w.response != nil && !w.answered {
			return p.fail(w.Line, w.condition, "that never happened")
		}
	}
	return nil
}

func (p *Play[C, O]) seconds(ticks int64) string {
	return fmt.Sprintf("%.2f s", float64(ticks)/float64(p.stage.Agents.Config().TickRate))
}
