package guard

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/goap"
	"offguard/ai/htn"
	"offguard/ai/script"
	"offguard/ai/suggest"
	"offguard/levels/kinds"
)

// planner is a kind's actions and tasks, made ready to plan with.
type planner struct {
	trees   *Trees
	facts   []string                 // by their bits in a goap.State
	starts  []*script.Script[*Guard] // likewise; nil for a fact that is not a word, which starts false
	actions []planAction
	tasks   map[string][]planMethod
	domain  *htn.Domain[outlook, Step]
	built   map[string]*tree // by the steps of their plans
}

type planAction struct {
	kinds.Action
	rule                      goap.Action
	when                      expression
	at                        *Where // nil if it needs no place
	cost, perTile, retryAfter expression
	file                      string         // that it was written in
	lines                     map[string]int // on which its pieces of XML begin there
}

type planMethod struct {
	bit   uint64 // in [Problem.Methods]
	when  expression
	steps []string
}

// action returns nil if there is none of that name.
func (p *planner) action(name string) *planAction {
	if i := slices.IndexFunc(p.actions, func(a planAction) bool { return a.Name == name }); i >= 0 {
		return &p.actions[i]
	}
	return nil
}

func (c *compiler) planner() *planner {
	p := &planner{trees: c.trees, tasks: map[string][]planMethod{}, built: map[string]*tree{}}
	for _, a := range c.Actions {
		p.actions = append(p.actions, c.action(p, a))
	}
	for _, a := range c.Actions {
		c.attainable("actions."+a.Name+".needs", p, a.Needs)
	}
	c.domain(p)
	return p
}

func (c *compiler) action(p *planner, described kinds.Action) planAction {
	key := "actions." + described.Name
	gives := c.facts(key+".gives", p, described.Gives)
	a := planAction{
		Action: described, when: c.condition(key+".when", described.When), file: c.Source(key).File, lines: map[string]int{},
		rule: goap.Action{Name: described.Name, Needs: c.facts(key+".needs", p, described.Needs), Sets: gives.True, Clears: gives.False},
		cost: c.formula(key+".cost", described.Cost, 1), perTile: c.formula(key+".cost_per_tile", described.PerTile, 0),
		retryAfter: c.formula(key+".retry_after", described.RetryAfter, 4),
	}
	if a.At != "" {
		a.at = new(Where)
		if err := a.at.UnmarshalText([]byte(a.At)); err != nil {
			c.fail(key+".at", "%w", err)
		}
	}
	for _, part := range [...]struct{ key, xml string }{{key + ".do", a.Do}, {key + ".while", a.While}} {
		a.lines[part.xml] = c.Source(part.key).Line + min(1, strings.Count(part.xml, "\n")) // a long one starts below its key
		switch {
		case part.xml == "":
		case a.at == nil && strings.Contains(part.xml, "{at}"):
			c.fail(part.key, "it uses {at}, but the action has no at")
		case !a.Sends && strings.Contains(part.xml, "{man}"):
			c.fail(part.key, "it uses {man}, but the action lacks sends = true")
		default:
			n, err := p.node(&a, part.xml, 0)
			if err == nil {
				_, err = bt.Build(n, p.trees.planOptions())
			}
			if err != nil {
				c.fail(part.key, "%s", strings.TrimPrefix(err.Error(), fmt.Sprintf("%s:%d: ", a.file, a.lines[part.xml])))
			}
		}
	}
	return a
}

// node reads the XML of an action that is a plan's step with some index.
func (p *planner) node(a *planAction, xml string, step int) (node, error) {
	above, name := strings.Repeat("\n", max(0, a.lines[xml]-1)), path.Base(a.file) // so that its nodes have their true sources
	xml = strings.NewReplacer("{at}", "{"+placeKeyOf(step)+"}", "{man}", "{"+manKeyOf(step)+"}").Replace(xml)
	file := `<root BTCPP_format="4"><BehaviorTree ID="Step">` + above + xml + "</BehaviorTree></root>"
	document, err := btxml.ReadIn(path.Dir(a.file), fstest.MapFS{name: {Data: []byte(file)}}, name)
	if err != nil {
		return node{}, err
	}
	return p.trees.mainOf(document, a.file, xml)
}

// facts turns a list such as ["loaded", "!drawn"] into bits, and learns any name that is new.
func (c *compiler) facts(key string, p *planner, list []string) (condition goap.Condition) {
	const most = 64
	for _, written := range list {
		name, negated := strings.CutPrefix(strings.TrimSpace(written), "!")
		if err := kinds.CheckName(name); err != nil {
			c.fail(key, `%w; list facts as ["loaded", "!drawn"]`, err)
		}
		if !slices.Contains(p.facts, name) {
			start, _ := script.Condition(name, c.trees.scope()) // nil if it is no word
			p.facts, p.starts = append(p.facts, name), append(p.starts, start)
		}
		if len(p.facts) > most {
			c.fail(key, "his planner has more than %d facts", most)
		}
		if bit := goap.State(1) << slices.Index(p.facts, name); negated {
			condition.False |= bit
		} else {
			condition.True |= bit
		}
	}
	return condition
}

// attainable catches a fact that is needed and could never be true, as one that is misspelt.
func (c *compiler) attainable(key string, p *planner, needed []string) {
	var possible []string
	for i, name := range p.facts {
		if p.starts[i] != nil || slices.ContainsFunc(p.actions, func(a planAction) bool { return a.rule.Sets&(1<<i) != 0 }) {
			possible = append(possible, name)
		}
	}
	for _, written := range needed {
		if name := strings.TrimPrefix(strings.TrimSpace(written), "!"); !slices.Contains(possible, name) {
			c.fail(key, "no action gives %.40q, and it is not a word%s", name, suggest.Hint(name, possible))
		}
	}
}

func (c *compiler) domain(p *planner) {
	var tasks []htn.Task[outlook, Step]
	var names []string
	for i := range p.actions {
		tasks, names = append(tasks, htn.Task[outlook, Step]{Name: p.actions[i].Name, Do: p.actions[i].attempt}), append(names, p.actions[i].Name)
	}
	for _, t := range c.Tasks {
		if slices.Contains(names, t.Name) || len(t.Methods) == 0 {
			c.fail("tasks."+t.Name, "a task needs a method, and a name that no action has")
		}
		names = append(names, t.Name)
	}
	bit := uint64(1)
	for _, t := range c.Tasks {
		task := htn.Task[outlook, Step]{Name: t.Name}
		for i, m := range t.Methods {
			key := fmt.Sprint("tasks.", t.Name, ".", i+1)
			for _, step := range m.Steps {
				if !slices.Contains(names, step) {
					c.fail(key+".steps", "there is no task or action called %.40q%s", step, suggest.Hint(step, names))
				}
			}
			method := planMethod{bit, c.condition(key+".when", m.When), m.Steps}
			applies := func(o outlook) bool { return o.Methods&method.bit != 0 }
			task.Methods = append(task.Methods, htn.Method[outlook, Step]{Name: m.Name, When: applies, Subtasks: m.Steps})
			p.tasks[t.Name], bit = append(p.tasks[t.Name], method), bit<<1
		}
		tasks = append(tasks, task)
	}
	if c.err == nil {
		p.domain, c.err = htn.NewDomain(tasks...)
	}
}

// aim returns the planner of a mode that has a goal or a task.
func (c *compiler) aim(key string, m kinds.Mode, p *planner) *agent.Planner[*Guard] {
	goal := c.facts(key+".goal", p, m.Goal)
	if c.attainable(key+".goal", p, m.Goal); m.Task != "" && p.tasks[m.Task] == nil {
		var names []string
		for _, t := range c.Tasks {
			names = append(names, t.Name)
		}
		c.fail(key+".task", "there is no task called %.40q under [tasks]%s", m.Task, suggest.Hint(m.Task, names))
	}
	return &agent.Planner[*Guard]{
		Latency:  planLatency,
		Pose:     func(g *Guard) { g.Plans.Posed = Plan{Problem: p.pose(g, m.Task)} },
		Solve:    func(g *Guard) (string, error) { return p.solve(&g.Plans.Posed, goal, m.Task) },
		Tree:     func(g *Guard) (*tree, error) { return p.treeOf(&g.Plans.Adopted) },
		Finished: func(g *Guard, result bt.Result) { g.Plans.review(result) },
	}
}
