package bt

// Forcible returns a condition whose answer a debugger can overrule. When force
// says that it is forced, the test is not asked. Any other node is returned as it is.
func Forcible[C any](n Node[C], force func(C, *Call) (answer, forced bool)) Node[C] {
	if n.op != opCondition || n.leaf.test == nil {
		return n
	}
	own := *n.leaf
	test := own.test
	own.test = func(agent C, call *Call) bool {
		if answer, forced := force(agent, call); forced {
			return answer
		}
		return test(agent, call)
	}
	n.leaf = &own
	return n
}
