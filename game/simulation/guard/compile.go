package guard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"offguard/ai/agent"
	"offguard/ai/script"
	"offguard/ai/utility"
	"offguard/levels/kinds"
)

type consideration = utility.Consideration[*Guard]

// compiler makes a kind's description ready to run. It keeps the first mistake.
type compiler struct {
	trees *Trees
	*kinds.File
	err error
}

func (c *compiler) fail(key, format string, args ...any) {
	if c.err == nil {
		c.err = c.Errorf(key, format, args...)
	}
}

func (t *Trees) compile(k *Kind, revision string) error {
	c := &compiler{trees: t, File: k.Whole}
	k.Traits = traitsOf(k.Whole)
	k.mind = &agent.Kind[*Guard]{
		Name: k.Name, Revision: revision, Margin: kinds.Score(c.Number("margin")),
		FallbackFile: c.file("fallback", fileName(c.Value("fallback").(string))),
		Override:     ownTree, Motive: motive, Entered: enterMode, Adopted: adopt, Revised: refit,
	}
	if len(c.Actions)+len(c.Tasks) > 0 || slices.ContainsFunc(c.Modes, plans) {
		k.planner = c.planner()
	}
	for i, m := range c.Modes {
		key := "modes." + m.Name
		k.counts[i] = Mode(slices.Index(kinds.StandardModes, m.Standard()))
		mode := agent.Mode[*Guard]{Name: m.Name, Group: m.GroupName(), Because: m.Because, Considerations: c.considerations(key, m, k.counts[i])}
		switch {
		case plans(m):
			mode.Planner = c.aim(key, m, k.planner)
		case m.Machine != "":
			mode.File = c.file(key+".machine", m.File())
		default:
			mode.File = c.file(key+".tree", m.File())
		}
		k.mind.Modes = append(k.mind.Modes, mode)
	}
	return c.err
}

func plans(m kinds.Mode) bool { return m.File() == "" }

// file loads the tree or the machine that a key names. A mistake inside it is its own, and is passed on as it is.
func (c *compiler) file(key, mentioned string) string {
	name := c.trees.beside(c.Source(key).File, mentioned)
	if _, err := c.trees.load(name); isMissing(err) || mentioned == "" {
		c.fail(key, "there is no file called %.60q beside it, or among the game's own%s", mentioned, c.trees.Hint(mentioned))
	} else if err != nil {
		c.err = cmp.Or(c.err, c.trees.fromMap(err))
	}
	return name
}

// expression is a condition or a formula, made ready. After a fault, such as 0 / 0, it is 0, which is false.
type expression struct {
	fixed    float64
	word     *Word // if it is only that, as most that are read on every round are
	compiled *script.Script[*Guard]
}

func (e *expression) of(g *Guard) float64 {
	switch {
	case e.word != nil:
		if e.word.Leeway != nil {
			e.word.Leeway(g, 0)
		}
		return e.word.Get(g).Number
	case e.compiled != nil:
		n, _ := e.compiled.Number(g)
		return n
	default:
		return e.fixed
	}
}

func (e *expression) holds(g *Guard) bool { return e.of(g) != 0 }

// unmet explains a consideration that it makes zero. One with no name is called by the part that is false.
func (e *expression) unmet(name string) func(*Guard) (string, string) {
	if e.compiled == nil {
		return nil
	}
	return func(g *Guard) (string, string) {
		part, values := e.compiled.Unmet(g)
		if e.holds(g) { // its curve is the cause
			part, values = e.compiled.String(), e.compiled.Explain(g)
		}
		if values == cmp.Or(name, part)+" = false" {
			values = ""
		}
		return cmp.Or(name, part), values
	}
}

// scaled is the input of a consideration. One that is a time lets him sleep for as long as its drift cannot change his mode.
func (e *expression) scaled(k kinds.Consideration) func(*Guard) utility.Score {
	if e.word == nil || !e.word.isTimed {
		return func(g *Guard) utility.Score { return k.Scale(e.of(g)) }
	}
	const rounding = 8 // of its input, its curve and the product, now and later
	drift := slope(k.Over, k.Gives)
	return func(g *Guard) utility.Score {
		g.env.leeway.drift += drift
		g.env.leeway.rounding += rounding
		return k.Scale(e.word.Get(g).Number)
	}
}

// condition is true if it is not given.
func (c *compiler) condition(key, text string) expression {
	return c.expression(key, text, 1, script.Condition)
}

func (c *compiler) formula(key, text string, usual float64) expression {
	return c.expression(key, text, usual, script.Formula)
}

func (c *compiler) expression(key, text string, usual float64, check func(string, script.Scope[*Guard]) (*script.Script[*Guard], error)) (e expression) {
	if text == "" {
		return expression{fixed: usual}
	}
	compiled, err := check(text, c.trees.scope())
	switch {
	case err != nil:
	case slices.Equal(compiled.Reads(), []string{text}) && wordCalled(text) != nil:
		e.word, e.compiled = wordCalled(text), compiled
	case len(compiled.Reads()) > 0:
		e.compiled = compiled
	default:
		e.fixed, err = compiled.Number(nil)
	}
	if err != nil {
		c.fail(key, "%w", err)
	}
	return e
}

// considerations ends with the weight that the debugger can tune.
func (c *compiler) considerations(key string, m kinds.Mode, standard Mode) (list []consideration) {
	if when := c.condition(key+".when", m.When); m.When != "" {
		list = append(list, consideration{Name: m.When, Unmet: when.unmet(""), Input: func(g *Guard) utility.Score { return utility.Bool(when.holds(g)) }})
	}
	if score := c.formula(key+".score", m.Score, 1); m.Score != "" {
		if score.fixed < 0 || score.fixed > 1 {
			c.fail(key+".score", "it is %v; a score is from 0 to 1", score.fixed)
		}
		list = append(list, consideration{Name: "score", Unmet: score.unmet("score"), Input: func(g *Guard) utility.Score { return kinds.Score(score.of(g)) }})
	}
	for i, described := range m.Consider {
		input := c.formula(fmt.Sprint(key, ".consider.", strconv.Itoa(i+1), ".input"), described.Input, 0)
		list = append(list, consideration{
			Name: described.Title(), Curve: described.Shape(), Unmet: input.unmet(described.Name),
			Input: input.scaled(described),
		})
	}
	return append(list, consideration{Name: "weight", Input: func(g *Guard) utility.Score {
		return utility.Score(g.env.Shared.Tuning.Weights[standard]) * utility.One / 100
	}})
}
