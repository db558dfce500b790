package way

import (
	"image"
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
	*Problem
	Work int // moments considered, in all its plans

	rowOf   []int32 // by tile: its place in rows, from 1
	rows    []row
	cells   []cell // for each row, one for each beat
	moments []moment
	open    queue
}

// row is what is known of a tile that the search has touched.
type row struct {
	tile                           image.Point
	light                          int
	footing                        world.Footing
	exits                          uint8
	toll                           Toll
	ahead                          int32 // the field's cost
	shut, shelter, afloat, embarks bool
}

type cell struct {
	danger
	best int32 // the best moment here, from 1
}

// moment is a place and a time, and how he got there.
type moment struct {
	row, before int32
	ticks, cost int32
	shown       int32 // the suspicion that he has aroused
	last        bool  // the plan would end here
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

// Plan appends the cheapest steps for as long as the forecast lasts, or until the goal. There are none if he is there, or cannot get there.
func (p *Planner) Plan(plan []Step, problem *Problem) []Step {
	p.reset(problem)
	start := TileOf(p.From)
	if p.Field.chart.Index(start) < 0 {
		return plan
	}
	p.moments = append(p.moments, moment{row: p.row(start), before: -1, hide: p.Hidden})
	p.open.push(0, 0)
	best := int32(0)
	for considered := 0; len(p.open) > 0 && considered < p.Budget; {
		_, i := p.open.pop()
		m := p.moments[i]
		if i > 0 && p.cell(m.row, m.ticks).best != i+1 {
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
		plan = append(plan, Step{Centre(p.rows[m.row].tile), m.ticks, gaits[m.gait].gait, m.hide})
	}
	slices.Reverse(plan[first:])
	return plan
}

func (p *Planner) reset(problem *Problem) {
	if size := len(problem.Field.chart.Tolls); len(p.rowOf) != size {
		p.rowOf = make([]int32, size)
	} else {
		clear(p.rowOf)
	}
	p.Problem, p.rows, p.cells, p.moments, p.open = problem, p.rows[:0], p.cells[:0], p.moments[:0], p.open[:0]
}

func (p *Planner) arrived(m moment) bool {
	r := &p.rows[m.row]
	if p.Quarry == nil {
		return r.ahead == 0 || r.embarks
	}
	quarry := &p.Quarry[p.beat(m.ticks)]
	return Behind(Centre(r.tile), quarry.Pos, quarry.Facing, geom.Tile*3/2) || r.embarks
}

// Behind reports whether p is at a guard's back, and within some distance of him.
func Behind(p, guard geom.Vec, facing geom.Angle, distance geom.Length) bool {
	return p.Within(guard, distance) && facing.Gap(guard.Sub(p).Angle()) < 70*geom.Degree
}

func (p *Planner) expand(i int32) {
	m := p.moments[i]
	from := p.rows[m.row]
	p.wait(i, false)
	if from.shelter && (m.hide || p.danger(m.row, m.ticks).rate < 16*8 && (!p.Observed || m.ticks > world.Second)) {
		p.wait(i, true)
	}
	for s, step := range steps {
		tile := from.tile.Add(step)
		if from.exits>>s&1 == 0 {
			continue
		}
		to, length := p.row(tile), [...]geom.Length{geom.Tile, geom.Tile * 1393 / 985}[s/4]
		if i == 0 {
			length = max(geom.Tile/2, p.From.Dist(Centre(tile)))
		}
		if heard := p.move(i, to, s, length, walking); heard {
			p.move(i, to, s, length, sneaking)
		}
		if m.ticks < p.Breath {
			p.move(i, to, s, length, sprinting)
		}
	}
}

func (p *Planner) wait(i int32, hide bool) {
	const mostToWait = 16 // of a toll, so that he waits near enough to take his chance
	m := p.moments[i]
	next := moment{row: m.row, before: i, ticks: m.ticks + Beat, cost: m.cost + Beat, shown: m.shown, gait: waiting, hide: hide}
	if !hide {
		next.cost += surcharge(Beat, min(p.rows[m.row].toll, mostToWait))
		p.risk(&next, p.danger(m.row, next.ticks), Beat)
	} else if !m.hide {
		next.cost += 2 * Beat // so that he does not duck into each that he passes
	}
	p.offer(next)
}

// move offers one step at one gait, and reports whether a guard would hear it.
func (p *Planner) move(i, to int32, step int, length geom.Length, gait uint8) (heard bool) {
	const doorTime, noiseCost, margin = 16, 24, geom.Tile
	m, r := &p.moments[i], &p.rows[to]
	ticks := int32(length/gaits[gait].speed) + 1
	if r.shut {
		ticks += doorTime
	}
	if r.afloat && !p.Ground.Firm(r.tile, m.ticks+ticks) {
		return false
	}
	// A sprint saves time now, and spends breath that he may need, so it is priced as a walk.
	paid := max(ticks, int32(length/world.WalkSpeed)+1)
	next := moment{row: to, before: i, ticks: m.ticks + ticks, cost: m.cost + tolled(walkTime(step), r.toll) + paid - walkTime(step), shown: m.shown, gait: gait}
	if p.beaten(&next) { // even with no risk, so there is no need to work that out
		return false
	}
	leaving, arriving := p.danger(m.row, m.ticks+ticks/4), p.danger(to, m.ticks+ticks*3/4)
	p.risk(&next, leaving, ticks/2)
	p.risk(&next, arriving, ticks-ticks/2)
	earshot := gaits[gait].loudness * geom.Length(max(r.footing, p.rows[m.row].footing)) / 100
	if heard = !p.Reckless && earshot > 0 && min(leaving.ear, arriving.ear) < earshot+margin; heard {
		next.cost += noiseCost * ticks
	}
	p.offer(next)
	return heard
}

// risk adds some ticks of a danger to a moment.
func (p *Planner) risk(m *moment, d danger, ticks int32) {
	const beyondLimit = 2
	shown := d.rate * ticks * gaits[m.gait].showing / 64
	m.shown += shown
	m.cost += shown*p.Caution/256 + beyondLimit*min(shown, max(0, m.shown-p.Limit)) + d.crowded*ticks*min(max(p.Caution, 16), 256)/256
}

func (p *Planner) offer(m moment) {
	ahead := p.rows[m.row].ahead
	if ahead == Never {
		return
	}
	if over := m.ticks - int32(len(p.Forecast)-1)*Beat; over >= 0 || p.arrived(m) {
		p.end(&m, max(0, over))
	}
	if p.beaten(&m) {
		return
	}
	c := p.cell(m.row, m.ticks)
	if p.Quarry != nil {
		ahead = p.chase(m, ahead)
	}
	p.moments = append(p.moments, m)
	c.best = int32(len(p.moments))
	p.open.push(m.cost+ahead, c.best-1)
}

// beaten reports whether a tile has as good a moment on the same beat. They are compared by what they have cost besides their time.
func (p *Planner) beaten(m *moment) bool {
	best := p.cell(m.row, m.ticks).best
	if best == 0 {
		return false
	}
	other := &p.moments[best-1]
	return (other.last || !m.last) && m.cost-m.ticks >= other.cost-other.ticks
}

// end makes a moment the last of a plan. He will need time to get away from there, so it must stay safe for a while.
func (p *Planner) end(m *moment, over int32) {
	m.last, m.cost, m.ticks = true, m.cost-over, m.ticks-over
	for beat := int32(1); beat <= 4 && !m.hide && (!p.Final || p.rows[m.row].ahead > 0); beat++ {
		p.risk(m, p.danger(m.row, m.ticks+beat*Beat), Beat)
	}
}

// chase corrects the field, which leads to where the quarry is now, for where he will be.
func (p *Planner) chase(m moment, ahead int32) int32 {
	here := Centre(p.rows[m.row].tile)
	change := here.Dist(p.Quarry[p.beat(m.ticks)].Pos) - here.Dist(p.Quarry[0].Pos)
	return max(0, ahead+int32(change/world.WalkSpeed))
}

func (p *Planner) row(tile image.Point) int32 {
	chart := p.Field.chart
	slot := &p.rowOf[chart.Index(tile)]
	if *slot == 0 {
		p.rows = append(p.rows, row{
			tile: tile, light: p.Ground.Light(tile), footing: p.Ground.Footing(Centre(tile)), exits: chart.exits(tile), toll: chart.Toll(tile), ahead: p.Field.Cost(tile),
			shut: p.Ground.Shut(tile), shelter: p.Ground.Shelter(tile), afloat: !p.Ground.Firm(tile, Never), embarks: p.Field.Embarks(tile),
		})
		p.cells = append(p.cells, make([]cell, len(p.Forecast))...)
		*slot = int32(len(p.rows))
	}
	return *slot - 1
}

func (p *Planner) beat(ticks int32) int { return min(int(ticks+Beat/2)/Beat, len(p.Forecast)-1) }

func (p *Planner) cell(row, ticks int32) *cell {
	return &p.cells[int(row)*len(p.Forecast)+p.beat(ticks)]
}

func (p *Planner) danger(row, ticks int32) danger {
	c := p.cell(row, ticks)
	if r := &p.rows[row]; !c.known {
		beat := p.beat(ticks)
		c.danger = judge(p.Forecast[beat], p.Ground, Centre(r.tile), r.light, int32(beat)*Beat)
	}
	return c.danger
}
