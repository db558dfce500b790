package guard

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Plan is a guard's intention: a list of steps, or none for a mode's authored tree.
type Plan struct {
	Mode    Mode
	Steps   []Step
	Method  string    // how the planner went about it
	Archer  *Skirmish `json:",omitempty"` // the problem, if it is an archer's
	Captain *Command  `json:",omitempty"` // or a captain's

	failure error // the worker's, from its answer to the delivery on the same tick
}

// Step is one thing to do. Its name selects its node in stepNodes.
type Step struct {
	Name  string
	Place geom.Vec
	Man   world.BodyID // to whom an order is given
}

// Spoiled is a step that failed, and is left out of plans for a while.
type Spoiled struct {
	Name  string
	Until int64
}

// grudge is how long a step stays spoiled.
const grudge = 4 * world.Second

func (s Spoiled) since() int64 { return s.Until - grudge }

// planner poses a problem from a guard's facts. The plan solves it later, without him.
type planner func(*Guard, *Plan)

const (
	maxSteps    = 10
	planLatency = 2
	planBudget  = 400
)

func (p Plan) String() string {
	if len(p.Steps) == 0 {
		return "as authored for " + p.Mode.String()
	}
	names := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		names[i] = step.Name
	}
	return strings.Join(names, ", ")
}

func (g *Guard) pose() mind.Request[Plan] {
	planner := g.kind.planners[g.Mode()]
	if planner == nil || g.trees.chosen[g.Mode()] {
		return mind.Request[Plan]{Problem: Plan{Mode: g.Mode()}}
	}
	plan := Plan{Mode: g.Mode()}
	planner(g, &plan)
	return mind.Request[Plan]{Problem: plan, Latency: planLatency, OneShot: true}
}

func (p *Plan) solve() (err error) {
	switch {
	case p.Archer != nil:
		p.Steps, p.Method, err = p.Archer.solve()
	case p.Captain != nil:
		p.Steps, p.Method, err = p.Captain.solve()
	}
	return err
}

func (g *Guard) install() (bt.Instance[*Guard], error) {
	g.Work.Installed = g.Mind.Plan
	tree, err := g.treeFor(&g.Mind.Plan)
	if err != nil {
		return bt.Instance[*Guard]{}, err
	}
	return tree.NewInstance(g.Random.Uint64()), nil
}

// treeFor returns the tree that carries out a plan. Plans with the same steps share one.
func (g *Guard) treeFor(plan *Plan) (*bt.Tree[*Guard], error) {
	if len(plan.Steps) == 0 {
		return g.trees.modes[plan.Mode%modeCount], nil
	}
	cache, key := g.env.trees.planned, plan.String()
	if cache[key] != nil {
		return cache[key], nil
	}
	var steps, reserved []bt.Node[*Guard]
	for i, step := range plan.Steps {
		node, known := stepNodes[step.Name]
		if !known || i >= maxSteps {
			return nil, fmt.Errorf("the plan's step %d, %s, cannot be carried out", i+1, step.Name)
		}
		steps = append(steps, node(stepKeys[i]).Named(step.Name))
		if step.Name == stepTakeCover {
			reserved = append(reserved, reserveLeaf.With(spot.Bind(stepKeys[i].place)))
		}
	}
	root := bt.Sequence(steps...).Named(planNode)
	if len(reserved) > 0 {
		root = bt.Parallel(append(reserved, root)...).With(bt.SuccessCount.Is(1)).Named("FromCover")
	}
	tree, err := bt.Build(root, TreeOptions())
	if err == nil {
		cache[key] = tree
	}
	return tree, err
}

// planNode names the sequence whose children are the steps.
const planNode = "Plan"

// stepKey holds the keys through which a step's node reads its step.
type stepKey struct {
	place bt.Key[geom.Vec]
	man   bt.Key[world.BodyID]
}

var stepKeys = func() (keys [maxSteps]stepKey) {
	for i := range keys {
		keys[i] = stepKey{
			bt.Expose(fmt.Sprint("place", i+1), func(g *Guard) geom.Vec { return g.Work.Installed.Steps[i].Place }, nil),
			bt.Expose(fmt.Sprint("man", i+1), func(g *Guard) world.BodyID { return g.Work.Installed.Steps[i].Man }, nil),
		}
	}
	return keys
}()

// CurrentStep returns the index of the first step of the installed plan that has not succeeded.
func (g *Guard) CurrentStep() int {
	tree := g.Mind.Tree.Tree()
	if tree == nil || len(g.Work.Installed.Steps) == 0 {
		return 0
	}
	sequence := slices.IndexFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return n.Name == planNode })
	steps := tree.Nodes()[sequence].Children
	for i, id := range steps {
		if g.Mind.Tree.Node(id).Last != bt.Success {
			return i
		}
	}
	return len(steps)
}

// reviewPlan remembers the step at which a plan failed, so that the next finds another way.
func (g *Guard) reviewPlan(result bt.Result) {
	if steps, at := g.Work.Installed.Steps, g.CurrentStep(); result.Status == bt.Failure && at < len(steps) {
		g.Work.Spoiled = [...]Spoiled{{steps[at].Name, g.now() + grudge}, g.Work.Spoiled[0]}
	}
}

func (g *Guard) spoiledSteps() (names []string) {
	for _, spoiled := range g.Work.Spoiled {
		if g.now() < spoiled.Until {
			names = append(names, spoiled.Name)
		}
	}
	return names
}
