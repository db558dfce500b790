package way

import (
	"slices"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Step is one part of a plan: go to a tile's centre, or stay there.
type Step struct {
	Place geom.Vec
	Until int32      // ticks after the plan was made
	Gait  world.Gait // Still to wait
	Hide  bool       `json:",omitempty"` // wait in the hiding place there
	Risk  int32      `json:",omitempty"` // as it seemed when the plan was made
}

// Problem is what a plan is made from.
type Problem struct {
	From     geom.Vec
	Observed bool // he cannot hide in the next second without being seen to
	Hidden   bool
	Field    *Field
	Ground   Ground
	Forecast Forecast // its length is how far ahead to plan
	// Quarry, if it is set, is a guard on each beat. The plan ends behind him, and not at the field's goal.
	Quarry []Watcher
	// Caution is the ticks that he would spend to save 256 of suspicion.
	Caution  int32
	Limit    int32 // the suspicion beyond which he is always very cautious
	Reckless bool  // he does not mind being heard
	Final    bool  // at the goal he is safe
	Breath   int32 // the ticks for which he may sprint
	Budget   int   // the most moments to consider
}

// Planner searches places and times together, by A*. It keeps only scratch space.
type Planner struct {
	Problem
	Work int // moments considered, in all its plans

	table
	moments []moment
	open    queue
}

// moment is a place and a time, and how he got there.
type moment struct {
	row, before int32
	ticks, cost int32
	shown       int32 // the suspicion that he has aroused
	last        bool  // the plan would end here
	outdone     bool  // by a later one of its tile and beat
	gait        uint8 // in gaits
	hide        bool
}

const (
	waiting = iota
	sneaking
	walking
	sprinting
)

var gaits = [...]struct {
	gait     world.Gait
	speed    geom.Length
	loudness geom.Length
	showing  int32 // how it scales suspicion, in quarters
}{
	waiting:   {world.Still, 0, 0, 3},
	sneaking:  {world.Sneaking, 18 * world.Tenth, 0, 3},
	walking:   {world.Walking, world.WalkSpeed, geom.Tile * 5 / 2, 4},
	sprinting: {world.Sprinting, world.SprintSpeed, 7 * geom.Tile, 8},
}

// stride is the time that one step takes at one gait.
type stride struct {
	ticks int32
	// A sprint saves time now, and spends breath that he may need, so it is priced as a walk.
	walked int32
}

func stridesOf(length geom.Length) (byGait [len(gaits)]stride) {
	for gait := sneaking; gait < len(gaits); gait++ {
		byGait[gait] = stride{int32(length/gaits[gait].speed) + 1, int32(length/world.WalkSpeed) + 1}
	}
	return byGait
}

// strides are those of a step to a side, and to a corner.
var strides = [2][len(gaits)]stride{stridesOf(geom.Tile), stridesOf(geom.Tile * 1393 / 985)}

// Plan appends the cheapest steps for as long as the forecast lasts, or until the goal. There are none if he is there, or cannot get there.
func (p *Planner) Plan(plan []Step, problem *Problem) []Step {
	p.begin(problem)
	start := TileOf(p.From)
	if p.Field.chart.Index(start) < 0 {
		return plan
	}
	p.moments = append(p.moments, moment{row: p.row(start), before: -1, hide: p.Hidden})
	p.open.push(0, 0)
	best := int32(0)
	for considered := 0; len(p.open) > 0 && considered < p.Budget; {
		_, i := p.open.pop()
		m := &p.moments[i]
		if m.outdone {
			continue
		}
		if m.last || i == 0 && p.arrived(m) {
			best = i
			break
		}
		if m.ticks > p.moments[best].ticks {
			best = i
		}
		p.expand(i)
		considered, p.Work = considered+1, p.Work+1
	}
	first := len(plan)
	for m := p.moments[best]; m.before >= 0; m = p.moments[m.before] {
		step := Step{Place: p.rows[m.row].centre, Until: m.ticks, Gait: gaits[m.gait].gait, Hide: m.hide}
		step.Risk = p.riskOf(step, p.moments[m.before].ticks, m.ticks)
		plan = append(plan, step)
	}
	slices.Reverse(plan[first:])
	return plan
}

func (p *Planner) begin(problem *Problem) {
	p.Problem, p.moments, p.open = *problem, p.moments[:0], p.open[:0]
	p.reset(&p.Problem)
}

func (p *Planner) arrived(m *moment) bool {
	r := &p.rows[m.row]
	if p.Quarry == nil {
		return r.ahead == 0 || r.embarks
	}
	quarry := &p.Quarry[p.beat(m.ticks)]
	return Behind(r.centre, quarry.Pos, quarry.Facing, geom.Tile*3/2) || r.embarks
}

// Behind reports whether p is at a guard's back, and within some distance of him.
func Behind(p, guard geom.Vec, facing geom.Angle, distance geom.Length) bool {
	return p.Within(guard, distance) && facing.Gap(guard.Sub(p).Angle()) < 70*geom.Degree
}

func (p *Planner) expand(i int32) {
	const doorTime = 16
	m := p.moments[i]
	exits := p.link(m.row)
	p.wait(i, false)
	if p.rows[m.row].shelter && (m.hide || p.danger(m.row, m.ticks).rate < 16*8 && (!p.Observed || m.ticks > world.Second)) {
		p.wait(i, true)
	}
	for e := range exits {
		exit := &exits[e]
		byGait := &strides[exit.corner]
		if i == 0 {
			first := stridesOf(max(geom.Tile/2, p.From.Dist(p.rows[exit.to].centre)))
			byGait = &first
		}
		// He walks. He may sneak if that would be heard, and sprint if he has the breath.
		for gait := walking; gait != waiting; {
			ticks, heard := byGait[gait].ticks, false
			if exit.shut {
				ticks += doorTime
			}
			// Most steps are beaten even with no risk, so there is no need to work that out.
			cost := m.cost + exit.price + max(ticks, byGait[gait].walked)
			if cost-m.ticks-ticks < p.spent[p.cell(exit.to, m.ticks+ticks)] {
				heard = p.move(&m, &moment{row: exit.to, before: i, ticks: m.ticks + ticks, cost: cost, shown: m.shown, gait: uint8(gait)})
			}
			switch {
			case gait == walking && heard:
				gait = sneaking
			case gait != sprinting && m.ticks < p.Breath:
				gait = sprinting
			default:
				gait = waiting
			}
		}
	}
}

func (p *Planner) wait(i int32, hide bool) {
	const mostToWait = 16 // of a toll, so that he waits near enough to take his chance
	m := &p.moments[i]
	next := moment{row: m.row, before: i, ticks: m.ticks + Beat, cost: m.cost + Beat, shown: m.shown, gait: waiting, hide: hide}
	if !hide {
		next.cost += surcharge(Beat, min(p.rows[m.row].toll, mostToWait))
		p.risk(&next, p.danger(m.row, next.ticks), Beat)
	} else if !m.hide {
		next.cost += 2 * Beat // so that he does not duck into each that he passes
	}
	p.offer(&next)
}

// move offers one step with its risks, and reports whether a guard would hear it.
func (p *Planner) move(m, next *moment) (heard bool) {
	r, ticks := &p.rows[next.row], next.ticks-m.ticks
	if r.afloat && !p.Ground.Firm(r.tile, next.ticks) {
		return false
	}
	leaving, arriving := p.danger(m.row, m.ticks+ticks/4), p.danger(next.row, m.ticks+ticks*3/4)
	p.risk(next, leaving, ticks/2)
	p.risk(next, arriving, ticks-ticks/2)
	if heard = p.heard(next.gait, max(r.footing, p.rows[m.row].footing), min(leaving.ear, arriving.ear)); heard {
		next.cost += noiseCost * ticks
	}
	p.offer(next)
	return heard
}

// noiseCost is that of each tick for which he is heard.
const noiseCost = 24

// heard reports whether a gait would carry to a guard at some distance, and he would mind.
func (p *Planner) heard(gait uint8, footing world.Footing, ear geom.Length) bool {
	const margin = geom.Tile
	earshot := gaits[gait].loudness * geom.Length(footing) / 100
	return !p.Reckless && earshot > 0 && ear < earshot+margin
}

// risk adds some ticks of a danger to a moment.
func (p *Planner) risk(m *moment, d *danger, ticks int32) {
	if d.rate|d.crowded == 0 {
		return
	}
	const beyondLimit = 2
	shown := d.rate * ticks * gaits[m.gait].showing / 64
	m.shown += shown
	m.cost += shown*p.Caution/256 + beyondLimit*min(shown, max(0, m.shown-p.Limit)) + d.crowded*ticks*min(max(p.Caution, 16), 256)/256
}

// offer keeps a moment unless its tile has as good a one on the same beat.
func (p *Planner) offer(m *moment) {
	ahead := p.rows[m.row].ahead
	if ahead == Never {
		return
	}
	if over := m.ticks - p.lastBeat*Beat; over >= 0 || p.arrived(m) {
		p.end(m, max(0, over))
	}
	c := p.cell(m.row, m.ticks)
	if spent := p.spent[c]; spent != unreached {
		other := &p.moments[p.best[c]]
		if m.cost-m.ticks >= spent && (other.last || !m.last) {
			return
		}
		other.outdone = true
	}
	if p.Quarry != nil {
		ahead = p.chase(m, ahead)
	}
	p.best[c], p.spent[c] = int32(len(p.moments)), m.cost-m.ticks
	p.moments = append(p.moments, *m)
	p.open.push(m.cost+ahead, p.best[c])
}

// end makes a moment the last of a plan. He will need time to get away from there, so it must stay safe for a while.
func (p *Planner) end(m *moment, over int32) {
	m.last, m.cost, m.ticks = true, m.cost-over, m.ticks-over
	for beat := int32(1); beat <= 4 && !m.hide && (!p.Final || p.rows[m.row].ahead > 0); beat++ {
		p.risk(m, p.danger(m.row, m.ticks+beat*Beat), Beat)
	}
}

// chase corrects the field, which leads to where the quarry is now, for where he will be.
func (p *Planner) chase(m *moment, ahead int32) int32 {
	here := p.rows[m.row].centre
	change := here.Dist(p.Quarry[p.beat(m.ticks)].Pos) - here.Dist(p.Quarry[0].Pos)
	return max(0, ahead+int32(change/world.WalkSpeed))
}
