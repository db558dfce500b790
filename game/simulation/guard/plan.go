package guard

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/levels/kinds"
)

// Plans is the state of a guard who plans.
type Plans struct {
	Posed     Plan          `json:",omitzero"`  // the problem while it is with a worker, and then the candidate
	Adopted   Plan          `json:",omitzero"`  // the one that his tree was made from
	Announced int           `json:",omitempty"` // how many of its steps he has begun
	Failed    [2]FailedStep `json:",omitzero"`  // newest first

	g *Guard
}

// Plan is a guard's intention: a list of steps, or none for a mode's authored tree.
type Plan struct {
	Steps   []Step
	Method  string   // how the planner went about it
	Problem *Problem `json:",omitempty"`
}

// Step is one thing to do.
type Step struct {
	Name       string // of one of his kind's actions
	Place      geom.Vec
	Man        world.BodyID // to whom an order is given
	Generation uint32       `json:",omitempty"` // of the reservation of a cover point there, when he chose it
}

// FailedStep is a step that is left out of plans for a while.
type FailedStep struct {
	Name  string
	Until int64
}

func (p Plan) String() string {
	names := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		names[i] = step.Name
	}
	return strings.Join(names, ", ")
}

// adopt readies a guard for the tree that is about to be installed.
func adopt(g *Guard) {
	if g.Mind.OneShot {
		g.Plans.Adopted, g.Plans.Announced = Plan{Steps: g.Plans.Posed.Steps, Method: g.Plans.Posed.Method}, 0
		g.Plans.Posed = Plan{}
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

// treeOf returns the tree that carries out a plan. Plans with the same steps share one.
func (p *planner) treeOf(plan *Plan) (*tree, error) {
	p.trees.mutex.Lock()
	defer p.trees.mutex.Unlock()
	key := plan.String()
	if p.built[key] != nil {
		return p.built[key], nil
	}
	var steps, beside []node
	for i, step := range plan.Steps {
		a := p.action(step.Name)
		if a == nil || i >= kinds.MaxSteps {
			return nil, fmt.Errorf("the plan's step %d, %s, cannot be carried out", i+1, step.Name)
		}
		n, err := p.node(a, a.Do, i)
		if steps = append(steps, n.Named(step.Name)); err == nil && a.While != "" {
			n, err = p.node(a, a.While, i)
			beside = append(beside, n)
		}
		if err != nil {
			return nil, err
		}
	}
	root := bt.Sequence(steps...).Named(planNode)
	if len(beside) > 0 {
		root = bt.Parallel(append(beside, root)...).With(bt.SuccessCount.Is(1)).Named("Throughout")
	}
	tree, err := bt.Build(root, p.trees.planOptions())
	if err == nil {
		p.built[key] = tree
	}
	return tree, err
}

// planNode names the sequence whose children are the steps.
const planNode = "Plan"

func placeKeyOf(step int) string { return fmt.Sprint("place", step+1) }
func manKeyOf(step int) string   { return fmt.Sprint("man", step+1) }

// planOptions adds the keys through which a step's node reads its step.
func (t *Trees) planOptions() bt.Options {
	options := t.options()
	options.Keys = slices.Clone(options.Keys)
	for i := range kinds.MaxSteps {
		options.Keys = append(options.Keys,
			bt.Expose(placeKeyOf(i), func(g *Guard) geom.Vec { return g.Plans.Adopted.Steps[i].Place }, nil),
			bt.Expose(manKeyOf(i), func(g *Guard) world.BodyID { return g.Plans.Adopted.Steps[i].Man }, nil))
	}
	return options
}

// CurrentStep returns the index of the first step of the installed plan that has not succeeded.
func (g *Guard) CurrentStep() int {
	tree := g.Mind.Tree.Tree()
	if tree == nil || len(g.Plan().Steps) == 0 || !g.Mind.OneShot {
		return 0
	}
	sequence := tree.Nodes()[0]
	if sequence.Name != planNode {
		sequence = tree.Nodes()[sequence.Children[len(sequence.Children)-1]]
	}
	for i, id := range sequence.Children {
		if node := g.Mind.Tree.Node(id); node.Active || node.Last != bt.Success {
			return i
		}
	}
	return len(sequence.Children)
}

// currentAction returns that of the step that he is on, or nil.
func (p *Plans) currentAction() *planAction {
	if at := p.g.CurrentStep(); at < len(p.Adopted.Steps) && p.g.kind.planner != nil {
		return p.g.kind.planner.action(p.Adopted.Steps[at].Name)
	}
	return nil
}

// announce has him say what step he is starting, unless he has only just spoken.
func (p *Plans) announce() {
	g := p.g
	if a := p.currentAction(); a != nil && g.CurrentStep() >= p.Announced {
		p.Announced = g.CurrentStep() + 1
		g.Speech.mutter(a.Say)
	}
}

// review remembers the step at which a plan failed, so that the next finds another way.
func (p *Plans) review(result bt.Result) {
	if a := p.currentAction(); result.Status == bt.Failure && a != nil {
		if wait := min(a.retryAfter.of(p.g), never); wait > 0 {
			remember(p.Failed[:], FailedStep{a.Name, p.g.Now() + int64(wait*world.Second)})
		}
	}
}

func (p *Plans) avoids(action string) bool {
	return slices.ContainsFunc(p.Failed[:], func(step FailedStep) bool { return step.Name == action && p.g.Now() < step.Until })
}
