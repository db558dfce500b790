package guard

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Plans is the state of a guard who plans.
type Plans struct {
	Posed   Plan          `json:",omitzero"` // the problem while it is with a worker, and then the candidate
	Adopted Plan          `json:",omitzero"` // the one that his tree was made from
	Failed  [2]FailedStep `json:",omitzero"` // newest first

	g *Guard
}

// Plan is a guard's intention: a list of steps, or none for a mode's authored tree.
type Plan struct {
	Steps   []Step
	Method  string     // how the planner went about it
	Archer  *Skirmish  `json:",omitempty"` // the problem, if it is an archer's
	Captain *Situation `json:",omitempty"` // or a captain's
}

// Step is one thing to do. Its name selects its node in stepNodes.
type Step struct {
	Name  string
	Place geom.Vec
	Man   world.BodyID // to whom an order is given
}

// FailedStep is a step that is left out of plans for a while.
type FailedStep struct {
	Name  string
	Until int64
}

// avoidTime is how long a step that has failed is left out.
const avoidTime = 4 * world.Second

func (f FailedStep) since() int64 { return f.Until - avoidTime }

// poser writes down a problem from a guard's facts. A worker solves it later, without him.
type poser func(*Guard) Plan

const (
	maxSteps    = 10
	planLatency = 2
	planBudget  = 400
)

func (p Plan) String() string {
	names := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		names[i] = step.Name
	}
	return strings.Join(names, ", ")
}

// planner returns nil for a mode that has no poser.
func (pose poser) planner() *agent.Planner[*Guard] {
	if pose == nil {
		return nil
	}
	return &agent.Planner[*Guard]{
		Latency: planLatency,
		Pose:    func(g *Guard) { g.Plans.Posed = pose(g) },
		Solve: func(g *Guard) (string, error) {
			err := g.Plans.Posed.solve()
			return g.Plans.Posed.String(), err
		},
		Tree:     func(g *Guard) (*tree, error) { return g.env.Trees().forPlan(&g.Plans.Adopted) },
		Finished: func(g *Guard, result bt.Result) { g.Plans.review(result) },
	}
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

// adopt readies a guard for the tree that is about to be installed.
func adopt(g *Guard) {
	if g.Mind.OneShot {
		g.Plans.Adopted = g.Plans.Posed
		return
	}
	if g.Agenda.TakenLead = 0; g.Plans != nil { // an authored tree has yet to read his lead
		g.Plans.Adopted = Plan{}
	}
}

// Plan returns the plan that the guard's tree was made from, which has no steps if that is an authored one.
func (g *Guard) Plan() Plan {
	if g.Plans == nil {
		return Plan{}
	}
	return g.Plans.Adopted
}

// forPlan returns the tree that carries out a plan. Plans with the same steps share one.
func (t *Trees) forPlan(plan *Plan) (*tree, error) {
	cache, key := t.planned, plan.String()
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
			bt.Expose(fmt.Sprint("place", i+1), func(g *Guard) geom.Vec { return g.Plans.Adopted.Steps[i].Place }, nil),
			bt.Expose(fmt.Sprint("man", i+1), func(g *Guard) world.BodyID { return g.Plans.Adopted.Steps[i].Man }, nil),
		}
	}
	return keys
}()

// CurrentStep returns the index of the first step of the installed plan that has not succeeded.
func (g *Guard) CurrentStep() int {
	tree := g.Mind.Tree.Tree()
	if tree == nil || len(g.Plan().Steps) == 0 {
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

// review remembers the step at which a plan failed, so that the next finds another way.
func (p *Plans) review(result bt.Result) {
	if steps, at := p.Adopted.Steps, p.g.CurrentStep(); result.Status == bt.Failure && at < len(steps) {
		p.Failed = [...]FailedStep{{steps[at].Name, p.g.Now() + avoidTime}, p.Failed[0]}
	}
}

func (p *Plans) stepsToAvoid() (names []string) {
	for _, step := range p.Failed {
		if p.g.Now() < step.Until {
			names = append(names, step.Name)
		}
	}
	return names
}
