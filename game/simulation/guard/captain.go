package guard

import (
	"cmp"
	"slices"
	"strings"

	"offguard/ai/htn"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Situation is a captain's planning problem. The planner works on copies of it.
type Situation struct {
	Engaged           bool
	Bell, Exit, Flank Place // unknown if there is none, or it needs nobody
	Body, Hideout     Place // unknown unless he has yet to see to it
	Lead              geom.Vec
	Men               [3]world.BodyID // free to take an order, followed by zeros
	Nooks             [4]Place        // places to search, followed by unknowns
	Silent            bool            // he has not called out lately
	Thwarted          bool            // he has just failed to get at the thief
}

type task = htn.Task[Situation, Step]
type method = htn.Method[Situation, Step]

var captainDomain = htn.MustDomain(
	task{Name: "TakeCharge", Methods: []method{
		{Name: "fight", When: func(c Situation) bool { return c.Engaged }, Subtasks: []string{"RaiseAlarm", "Deploy", "Confront"}},
		{Name: "flush him out", When: func(c Situation) bool { return c.Hideout.Known }, Subtasks: []string{stepGoFlush, stepFlush}},
		{Name: "see to the fallen", When: func(c Situation) bool { return c.Body.Known }, Subtasks: []string{stepGoToBody, stepTend}},
		{Name: "hunt", Subtasks: []string{"RaiseAlarm", "Deploy", "DivideSearch", stepGoLook, stepLook, stepStandDown}},
	}},
	task{Name: "RaiseAlarm", Methods: []method{
		{Name: "by the bell", Subtasks: []string{stepGoToBell, stepRingBell}},
		{Name: "by voice", Subtasks: []string{stepShout}},
		{Name: "already raised"},
	}},
	// With one man to spare, the first method gets as far as the flank and is undone.
	task{Name: "Deploy", Methods: []method{
		{Name: "exit and flank", Subtasks: []string{stepPostExit, stepSendFlank}},
		{Name: "flank", Subtasks: []string{stepSendFlank}},
		{Name: "exit", Subtasks: []string{stepPostExit}},
		{Name: "nobody to send"},
	}},
	task{Name: "Confront", Methods: []method{
		{Name: "in person", When: func(c Situation) bool { return !c.Thwarted }, Subtasks: []string{stepFight}},
		{Name: "from afar", Subtasks: []string{stepGlare}},
	}},
	task{Name: "DivideSearch", Methods: []method{
		{Name: "one more sweep", Subtasks: []string{stepSendSweep, "DivideSearch"}},
		{Name: "all assigned"},
	}},

	onTheSpot(stepGoToBell, func(c *Situation) Place { return c.Bell }),
	task{Name: stepShout, Do: func(c *Situation) (Step, bool) { return Step{Name: stepShout}, c.Silent }},
	task{Name: stepPostExit, Do: func(c *Situation) (Step, bool) { return c.send(stepPostExit, c.Exit) }},
	task{Name: stepSendFlank, Do: func(c *Situation) (Step, bool) { return c.send(stepSendFlank, c.Flank) }},
	task{Name: stepSendSweep, Do: func(c *Situation) (Step, bool) {
		nook := c.Nooks[0]
		c.Nooks = [...]Place{c.Nooks[1], c.Nooks[2], c.Nooks[3], {}}
		return c.send(stepSendSweep, nook)
	}},
	task{Name: stepGoLook, Do: func(c *Situation) (Step, bool) { return Step{Name: stepGoLook, Place: c.Lead}, true }},
	task{Name: stepGlare, Do: func(c *Situation) (Step, bool) { return Step{Name: stepGlare, Place: c.Lead}, true }},
	onTheSpot(stepGoFlush, func(c *Situation) Place { return c.Hideout }), onTheSpot(stepFlush, func(c *Situation) Place { return c.Hideout }),
	onTheSpot(stepGoToBody, func(c *Situation) Place { return c.Body }), onTheSpot(stepTend, func(c *Situation) Place { return c.Body }),
	always(stepRingBell), always(stepFight), always(stepLook), always(stepStandDown),
)

func always(name string) task {
	return task{Name: name, Do: func(*Situation) (Step, bool) { return Step{Name: name}, true }}
}

func onTheSpot(name string, where func(*Situation) Place) task {
	return task{Name: name, Do: func(c *Situation) (Step, bool) { return Step{Name: name, Place: where(c).Pos}, where(c).Known }}
}

// send uses up the next man.
func (c *Situation) send(step string, to Place) (Step, bool) {
	man := c.Men[0]
	c.Men = [...]world.BodyID{c.Men[1], c.Men[2], 0}
	return Step{step, to.Pos, man}, man != 0 && to.Known
}

func (c *Situation) solve() ([]Step, string, error) {
	plan, err := captainDomain.Plan("TakeCharge", *c, planBudget)
	return plan.Steps, strings.Join(slices.Compact(plan.Methods), ", "), err
}

// poseSituation writes down the captain's problem.
func poseSituation(g *Guard) Plan {
	const alarmTime, exitTime, flankTime, sweepTime = 60 * world.Second, 30 * world.Second, 12 * world.Second, 10 * world.Second
	w, orders, now := g.env.World, &g.Speech.Calls, g.Now()
	target := g.Facts().LastKnown.Value.Pos
	c := &Situation{Engaged: g.Mode() == Engage, Lead: target, Men: menToSpare(g), Silent: orders.due(noErrand, now, 8*world.Second)}
	if !c.Engaged {
		c.Lead, c.Body, c.Hideout = g.Agenda.takeLead(), g.Plans.matterToPlan(fallenMan, stepGoToBody), g.Plans.matterToPlan(takenCover, stepGoFlush)
	}
	// With the thief at his throat he stands and fights, and leaves the bell for later.
	if orders.due(alarm, now, alarmTime) && !slices.Contains(g.Plans.stepsToAvoid(), stepGoToBell) && !g.targetWithin(2*geom.Tile) {
		c.Bell = nearestBell(g)
	}
	c.Thwarted = g.Plans.Failed[0].Name == stepFight && now-g.Plans.Failed[0].since() < world.Second/2
	c.Exit = Place{orders.due(holdExit, now, exitTime), w.Level().Exit}
	if c.Engaged && orders.due(flank, now, flankTime) {
		c.Flank = Place{true, w.Paths.Standable(target.Add(target.Sub(g.Body().Pos).Resize(3 * geom.Tile)))}
	}
	if !c.Engaged && orders.due(sweep, now, sweepTime) {
		for i, man := range c.Men {
			if man != 0 {
				c.Nooks[i] = g.Searcher.shareOut(c.Lead, g.env.guard(man))
			}
		}
	}
	return Plan{Captain: c}
}

// matterToPlan returns where a matter waits for him. He gives up on one that he has failed to get to.
func (p *Plans) matterToPlan(m Matter, journey string) Place {
	if slices.Contains(p.stepsToAvoid(), journey) {
		p.g.Agenda.dealWith(m)
	}
	return Place{p.g.Agenda.pending(m), m.in(p.g.Facts()).Value.Pos}
}

func nearestBell(g *Guard) (best Place) {
	pos, nearest := g.Body().Pos, 20*geom.Tile
	for _, bell := range g.env.World.Level().Bells {
		if d := pos.Dist(bell); d < nearest {
			best, nearest = Place{true, bell}, d
		}
	}
	return best
}

// menToSpare lists the nearest swordsmen in earshot who are fit, idle and not at close quarters.
func menToSpare(g *Guard) (men [3]world.BodyID) {
	pos := g.Body().Pos
	inEarshot := g.env.World.Noises.WouldHear(pos, orderRadius-3*geom.Tile)
	var found []*Guard
	for id := range g.env.World.Near(pos, orderRadius) {
		if id == world.ThiefBody {
			continue
		}
		if other := g.env.guard(id); other.kind.takesOrders && inEarshot(other.Body().Pos) && other.Mind.Mode.Active &&
			other.post.Crew == 0 && other.Mode() != Retreat && !other.Agenda.hasDuty() && !other.targetWithin(3*geom.Tile) && !slices.Contains(found, other) {
			found = append(found, other)
		}
	}
	slices.SortFunc(found, func(a, b *Guard) int {
		return cmp.Or(cmp.Compare(a.Body().Pos.Dist(pos), b.Body().Pos.Dist(pos)), cmp.Compare(a.BodyID, b.BodyID))
	})
	for i := range min(len(men), len(found)) {
		men[i] = found[i].BodyID
	}
	return men
}
