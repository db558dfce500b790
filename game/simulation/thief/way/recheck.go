package way

// Holds reports whether what is left of a plan, made some ticks ago, is no riskier by a new forecast than it seemed then.
// That costs far less to find out than a new plan does.
func (p *Planner) Holds(plan []Step, age int32, problem *Problem) bool {
	p.begin(problem)
	var then, now, since int32
	for _, step := range plan {
		until := max(since+1, step.Until-age)
		if p.Field.chart.Index(TileOf(step.Place)) < 0 { // it was saved on another map
			return false
		}
		then, now, since = then+step.Risk, now+p.riskOf(step, since, until), until
	}
	return now <= then+then/8
}

// riskOf is what being seen, met or heard adds to the cost of a step between two times.
func (p *Planner) riskOf(step Step, since, until int32) int32 {
	if step.Hide {
		return 0
	}
	m := moment{row: p.row(TileOf(step.Place))}
	for gaits[m.gait].gait != step.Gait && int(m.gait) < len(gaits)-1 {
		m.gait++
	}
	d, ticks := p.danger(m.row, (since+3*until)/4), until-since
	if p.risk(&m, d, ticks); p.heard(m.gait, p.rows[m.row].footing, d.ear) {
		m.cost += noiseCost * ticks
	}
	return m.cost
}
