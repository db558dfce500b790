package goap

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// obstacle says why there can be no plan, if that shows without a search, or returns "".
func (p *Problem) obstacle() string {
	for _, a := range p.Actions {
		if a.Cost < 0 {
			return a.Name + " has a negative cost"
		}
	}
	if both := p.Goal.True & p.Goal.False; both != 0 {
		return "the goal wants " + p.describe(Condition{both, both})
	}
	possible := p.possible()
	want := p.Goal.without(possible).first()
	if want == (Condition{}) {
		return ""
	}
	last := p.giver(want)
	if last == nil {
		return "nothing usable gives " + p.describe(want)
	}
	need := last.Needs.without(possible).first()
	lack := "it"
	if root := p.rootCause(need, possible); root != need {
		lack = p.describe(root)
	}
	return fmt.Sprintf("%s needs %s, and nothing usable gives %s", last.Name, p.describe(need), lack)
}

// possible returns every value that each fact could take if no action undid another.
func (p *Problem) possible() Condition {
	possible := Condition{p.Start, ^p.Start}
	for before := (Condition{}); before != possible; {
		before = possible
		for _, a := range p.Actions {
			if a.Needs.without(possible) == (Condition{}) {
				possible = possible.with(a.effects())
			}
		}
	}
	return possible
}

// rootCause follows an impossible fact back through the needs of the actions
// that would give it, until nothing gives one or they go round in a circle.
func (p *Problem) rootCause(want, possible Condition) Condition {
	for seen := want; ; {
		giver := p.giver(want)
		if giver == nil {
			return want
		}
		need := giver.Needs.without(possible).without(seen).first()
		if need == (Condition{}) {
			return want
		}
		want, seen = need, seen.with(need)
	}
}

// giver returns the first action whose effects include want, or nil.
func (p *Problem) giver(want Condition) *Action {
	i := slices.IndexFunc(p.Actions, func(a Action) bool { return want.without(a.effects()) == Condition{} })
	if i < 0 {
		return nil
	}
	return &p.Actions[i]
}

// describe gives a phrase such as "loaded and not seen".
func (p *Problem) describe(c Condition) string {
	var names []string
	for c != (Condition{}) {
		fact := c.first()
		bit := bits.TrailingZeros64(uint64(fact.True | fact.False))
		name := fmt.Sprintf("fact %d", bit)
		if bit < len(p.Facts) {
			name = p.Facts[bit]
		}
		if fact.False != 0 {
			name = "not " + name
		}
		names, c = append(names, name), c.without(fact)
	}
	return strings.Join(names, " and ")
}

func (c Condition) with(d Condition) Condition { return Condition{c.True | d.True, c.False | d.False} }

func (c Condition) without(d Condition) Condition {
	return Condition{c.True &^ d.True, c.False &^ d.False}
}

// first keeps only the lowest true fact or, if there is none, the lowest false one.
func (c Condition) first() Condition {
	if c.True != 0 {
		return Condition{True: c.True & -c.True}
	}
	return Condition{False: c.False & -c.False}
}
