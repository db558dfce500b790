package main

// vocabulary is what a library must offer for the trees below. N is its node.
// Sequence and fallback start at their first child on every tick.
type vocabulary[N any] struct {
	sequence, fallback              func(...N) N
	hurt, fit, sees, inReach, heard func() N
	orderedTo                       func(post int) N
	do                              func(action) N
}

type shape string

const (
	guardShape shape = "guard"
	deepShape  shape = "deep"
	wideShape  shape = "wide"
)

func (v vocabulary[N]) tree(s shape) N {
	switch s {
	case deepShape:
		return v.fallback(v.sequence(v.sees(), v.nest(8, chase)), v.nest(8, patrol))
	case wideShape:
		return v.wide(32)
	default:
		return v.guard()
	}
}

func (v vocabulary[N]) guard() N {
	return v.fallback(
		v.sequence(v.hurt(), v.do(flee)),
		v.sequence(v.sees(), v.fallback(
			v.sequence(v.inReach(), v.do(attack)),
			v.do(chase),
		)),
		v.sequence(v.heard(), v.do(investigate)),
		v.do(patrol),
	)
}

// nest buries an action under pairs of control nodes, each with a condition to check.
func (v vocabulary[N]) nest(pairs int, a action) N {
	if pairs == 0 {
		return v.do(a)
	}
	return v.sequence(v.fit(), v.fallback(v.hurt(), v.nest(pairs-1, a)))
}

// wide tries an order for each post before it looks for the enemy.
func (v vocabulary[N]) wide(posts int) N {
	var branches []N
	for post := range posts {
		branches = append(branches, v.sequence(v.orderedTo(post+1), v.do(holdPost)))
	}
	return v.fallback(append(branches, v.sequence(v.sees(), v.do(chase)), v.do(patrol))...)
}
