package main

import peer "github.com/joeycumines/go-behaviortree"

func status(holds bool) (peer.Status, error) {
	if holds {
		return peer.Success, nil
	}
	return peer.Failure, nil
}

// peerTree builds a tree whose leaves close over g, since the peer's ticks take no agent.
func peerTree(s shape, g *guard) peer.Node {
	condition := func(test peer.Tick) func() peer.Node {
		return func() peer.Node { return peer.New(test) }
	}
	return vocabulary[peer.Node]{
		sequence: func(children ...peer.Node) peer.Node { return peer.New(peer.Sequence, children...) },
		fallback: func(children ...peer.Node) peer.Node { return peer.New(peer.Selector, children...) },
		hurt:     condition(func([]peer.Node) (peer.Status, error) { return status(g.hurt) }),
		fit:      condition(func([]peer.Node) (peer.Status, error) { return status(!g.hurt) }),
		sees:     condition(func([]peer.Node) (peer.Status, error) { return status(g.sees()) }),
		inReach:  condition(func([]peer.Node) (peer.Status, error) { return status(g.inReach) }),
		heard:    condition(func([]peer.Node) (peer.Status, error) { return status(g.heard) }),
		orderedTo: func(post int) peer.Node {
			return peer.New(func([]peer.Node) (peer.Status, error) { return status(g.order == post) })
		},
		do: func(a action) peer.Node {
			return peer.New(func([]peer.Node) (peer.Status, error) {
				g.perform(a)
				return peer.Running, nil
			})
		},
	}.tree(s)
}

// peerPerAgent is the peer's usual form: each guard has a tree of its own.
func peerPerAgent(s shape) entrant {
	return func(guards []guard) func(int) {
		trees := make([]peer.Node, len(guards))
		for i := range trees {
			trees[i] = peerTree(s, &guards[i])
		}
		return func(ticks int) {
			for range ticks {
				for i, tree := range trees {
					guards[i].clock++
					_, err := tree.Tick()
					check(err)
				}
			}
		}
	}
}

// peerShared passes every guard through one tree. That works only while no node
// keeps state, as here, and shows how much of the difference is the cache.
func peerShared(s shape) entrant {
	return func(guards []guard) func(int) {
		current := new(guard)
		tree := peerTree(s, current)
		return func(ticks int) {
			for range ticks {
				for i := range guards {
					*current = guards[i]
					current.clock++
					_, err := tree.Tick()
					check(err)
					guards[i].clock, guards[i].decisions = current.clock, current.decisions
				}
			}
		}
	}
}
