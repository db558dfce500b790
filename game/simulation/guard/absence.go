package guard

import (
	"errors"
	"fmt"

	"offguard/ai/bt"
	"offguard/game/simulation/world"
)

// absence says why nobody could take an order for a man, or returns "".
func (env *Env) absence(id world.BodyID) string {
	if id < 1 || int(id) > len(env.Guards()) || env.World.Bodies[id].Gone {
		return fmt.Sprintf("there is no guard %d to take the order", id)
	}
	return ""
}

func refuseShout(g *Guard, e *entry) string {
	if e.Order.Errand == noErrand {
		return ""
	}
	return g.env.absence(e.Order.Man)
}

// OrdersForNobody names each Order, in the guards' trees as they now are, that is written for a man who does not exist.
func (env *Env) OrdersForNobody() (found []*bt.Error) {
	seen := map[*tree]bool{}
	for _, g := range env.Guards() {
		for t := range g.Trees() {
			if seen[t] || g.Removed {
				continue
			}
			seen[t] = true
			for id, info := range t.Nodes() {
				if whom, fixed := man.Fixed(info); fixed && info.ID == orderLeaf.ID() && env.absence(whom) != "" {
					found = append(found, &bt.Error{Path: t.Path(bt.NodeID(id)), Source: info.Source, Err: errors.New(env.absence(whom))})
				}
			}
		}
	}
	return found
}
