package agenttest

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"offguard/ai/bt"
	"offguard/ai/random"
	"offguard/ai/suggest"
)

// Limits on a scenario.
const (
	MaxLines = 2000             // that are not blank or comments
	MaxTime  = 20 * time.Minute // that it runs for, and so of any time in it
)

// Line is one line of a scenario, without its comment.
type Line struct {
	Source bt.Source
	Text   string
}

// Lines yields the lines of a scenario that say something. A # at the start of a line, or after a space, begins a comment.
func Lines(file, text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for i, line := range strings.Split(text, "\n") {
			line, _, _ = strings.Cut(" "+strings.ReplaceAll(line, "\t", " "), " #")
			if line = strings.TrimSpace(line); line != "" && !yield(Line{bt.Source{File: file, Line: i + 1}, line}) {
				return
			}
		}
	}
}

// Split returns the line's first word, in lower case, and the rest of it.
func (l Line) Split() (verb, rest string) {
	end := strings.IndexAny(l.Text+" ", " :")
	return strings.ToLower(l.Text[:end]), strings.TrimSpace(l.Text[end:])
}

// Blame puts the line's place before an error, which may be nil.
func (l Line) Blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%v: %w", l.Source, err)
}

// cue is one line of the part that runs in order: something to do, or something to expect.
type cue struct {
	Line
	step       Step
	background bool
	expected   *expectation
}

// expectation is a condition with its times, in ticks from its start. It must
// come true between earliest and latest or, if it is lasting, be so until latest.
type expectation struct {
	*condition
	earliest, latest int64
	lasting          bool
}

// watch is a line that holds for the whole run.
type watch struct {
	Line
	condition *condition
	wanted    bool         // what it must be, unless there is a response
	response  *expectation // to each tick on which it becomes true

	was      bool
	pending  []int64 // the ticks from which responses are due
	answered bool
}

var (
	timedPattern = regexp.MustCompile(`^(?i)(within|for|between) +([^:]*?) *: *(.*)$`)
	whenPattern  = regexp.MustCompile(`^(?i)(.*?) *, *((?:within|for|between) .*)$`)
	keywords     = []string{"about", "always", "between", "for", "never", "start", "then", "wait", "when", "within"}
)

func (p *Play[C, O]) read(file, text string) error {
	count := 0
	for line := range Lines(file, text) {
		if count++; count > MaxLines {
			return line.Blame(fmt.Errorf("a scenario has at most %d lines", MaxLines))
		}
		if err := p.readLine(line); err != nil {
			return line.Blame(err)
		}
	}
	switch expects := slices.ContainsFunc(p.cues, func(c cue) bool { return c.expected != nil }); {
	case !expects && len(p.watches) == 0:
		return fmt.Errorf("%s: it expects nothing, so it could not fail; add a line such as \"within 2s: CONDITION\"", file)
	case len(p.cues) == 0:
		return fmt.Errorf("%s: nothing in it takes any time; say how long to watch, with a line such as \"wait 10s\"", file)
	}
	return nil
}

func (p *Play[C, O]) readLine(line Line) (err error) {
	verb, rest := line.Split()
	said := line.Text
	if verb == "then" {
		said = rest
		verb, rest = Line{Text: rest}.Split()
	}
	c, w := cue{Line: line}, &watch{Line: line, wanted: verb == "always"}
	switch verb {
	case "about":
		return p.names.turnTo(rest)
	case "always", "never":
		p.watches = append(p.watches, w)
		w.condition, err = p.names.compile(strings.TrimPrefix(rest, ":"))
		return err
	case "when":
		parts := whenPattern.FindStringSubmatch(rest)
		if parts == nil {
			return errors.New(`write it as "when CONDITION, within 2s: CONDITION"`)
		}
		p.watches = append(p.watches, w)
		if w.condition, err = p.names.compile(parts[1]); err == nil {
			w.response, err = p.readExpectation(parts[2])
		}
		return err
	case "within", "for", "between":
		c.expected, err = p.readExpectation(said)
	case "start":
		c.background = true
		if c.step, err = p.readStep(Line{Text: rest}.Split()); c.step == nil && err == nil {
			return fmt.Errorf("%.40q is not something that can be started", rest)
		}
	default:
		if c.step, err = p.readStep(verb, rest); c.step == nil {
			return err
		}
	}
	p.cues = append(p.cues, c)
	return err
}

func (p *Play[C, O]) readExpectation(text string) (e *expectation, err error) {
	parts := timedPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil, errors.New(`write it as "within 2s: CONDITION", "for 2s: CONDITION" or "between 1s and 2s: CONDITION"`)
	}
	form, latest := strings.ToLower(parts[1]), parts[2]
	e = &expectation{lasting: form == "for"}
	if form == "between" {
		earliest, second, found := strings.Cut(strings.ToLower(latest), " and ")
		if latest = second; !found {
			return nil, errors.New(`between takes two times, as in "between 1s and 2s"`)
		}
		if e.earliest, err = p.ticks(earliest); err != nil {
			return nil, err
		}
	}
	if e.latest, err = p.ticks(latest); err != nil {
		return nil, err
	}
	if e.latest < e.earliest {
		return nil, errBackwards
	}
	e.condition, err = p.names.compile(parts[3])
	return e, err
}

// ticks reads a time such as 2s, 1.5 s or 500ms.
func (p *Play[C, O]) ticks(text string) (int64, error) {
	d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if err != nil || d < 0 || d > MaxTime {
		return 0, fmt.Errorf("%.40q is not a time such as 2s, 0.5s or 1m30s, of at most %v minutes", text, MaxTime.Minutes())
	}
	return p.stage.Agents.Ticks(d), nil
}

// readWait reads "2s", "1s to 3s", which the seed decides, and either followed by "until CONDITION".
func (p *Play[C, O]) readWait(text string) (Step, error) {
	times, until, conditional := strings.Cut(text, " until ")
	if !conditional {
		until = "false"
	}
	shortest, longest, ranged := strings.Cut(times, " to ")
	if !ranged {
		longest = shortest
	}
	least, leastErr := p.ticks(shortest)
	most, mostErr := p.ticks(longest)
	ends, err := p.names.compile(until)
	if err := cmp.Or(leastErr, mostErr, err); err != nil {
		return nil, err
	} else if most < least {
		return nil, errBackwards
	}
	dice := random.New(p.stage.Agents.Config().Seed, math.MaxUint32+uint64(len(p.cues))) // no agent has that stream
	left := dice.Between(int(least), int(most))
	return func(Send) (bool, error) {
		ended, err := ends.holds()
		left--
		return ended || left < 0, err
	}, nil
}

var errBackwards = errors.New("its second time is before its first")

// readStep returns nil for a line that the game reads for itself.
func (p *Play[C, O]) readStep(verb, rest string) (Step, error) {
	if verb == "wait" {
		return p.readWait(rest)
	}
	verbs := p.meddling()
	maps.Copy(verbs, p.stage.Verbs)
	read, known := verbs[verb]
	if !known {
		all := slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(keywords), maps.Keys(verbs))))
		if hint := suggest.Hint(verb, all); hint != "" {
			return nil, fmt.Errorf("a line cannot begin with %.40q%s", verb, hint)
		}
		return nil, fmt.Errorf("a line cannot begin with %.40q; it can with %s", verb, strings.Join(all, ", "))
	} else if read == nil {
		return nil, nil
	}
	return read(strings.Fields(rest))
}
