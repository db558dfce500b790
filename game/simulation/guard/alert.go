package guard

// alertness counts the guards who are alert, so that asking reads none of them. It is a cache.
type alertness struct {
	is    []bool // by agent
	count int
}

func (a *alertness) set(g *Guard, alert bool) {
	switch was := &a.is[g.Identity.ID]; {
	case alert && !*was:
		*was, a.count = true, a.count+1
	case !alert && *was:
		*was, a.count = false, a.count-1
	}
}

// noteMode is for whenever his mode may have changed.
func noteMode(g *Guard) { g.env.alert.set(g, g.Mind.Mode.Active && g.Mode() != Patrol) }

// Alert counts the guards who are on their feet and not on patrol.
func (env *Env) Alert() int { return env.alert.count }
