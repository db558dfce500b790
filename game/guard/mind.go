package guard

import (
	"errors"
	"fmt"

	"offguard/ai/bt"
)

// Think runs one round of the guard's mind. An error names the node at fault;
// the guard's tree is then closed, and he does nothing more.
func (g *Guard) Think() error {
	if g.Fault != "" {
		return nil
	}
	g.env.log.Begin(g.now(), g.name)
	var err error
	if g.Body().Alive() {
		urgent := g.perceive()
		g.Board.BeginRound()
		err = g.decide(urgent)
		g.Board.EndRound()
	} else if g.Mode.Active {
		g.env.log.Because(g.Body().LastHit.Event)
		err = g.fall()
	}
	if err != nil {
		g.Fault = err.Error()
		return fmt.Errorf("%s on tick %d: %w", g.name, g.now(), err)
	}
	return nil
}

func (g *Guard) decide(urgent bool) error {
	if !g.Mode.Active {
		g.env.log.Because(0)
		return modes.Start(g, &g.Mode)
	}
	before := g.ModeInstance
	if err := g.chooseMode(); err != nil || g.ModeInstance != before || g.Stage == Leaving {
		return err
	}
	if urgent {
		g.env.log.Because(g.Body().LastHit.Event)
		if err := g.closeTree("struck by the player"); err != nil {
			return err
		}
	}
	if g.Stage == Planning {
		g.env.log.Because(g.Entered)
		g.Tree = g.trees[g.Mode.State].NewInstance(g.Random.Uint64())
		g.TreeInstance++
		g.Stage = Acting
	} else if !urgent {
		g.env.log.Because(0)
	}
	_, err := g.env.runner.Tick(g.Tree, g, g.now())
	return err
}

// chooseMode closes the tree of a mode that is no longer wanted. The machine
// defers the change until its actions have stopped, and then checks the gate
// again; if that fails, the guard chooses afresh, perhaps the same mode.
func (g *Guard) chooseMode() error {
	if _, waiting := g.NextMode(); waiting {
		g.env.log.Because(g.Interrupted)
		if err := modes.Update(g, &g.Mode); err != nil {
			return err
		}
		if _, waiting = g.NextMode(); waiting {
			return nil
		}
	}
	wanted := g.wantedMode()
	if wanted == g.Mode.State && g.Stage != Leaving {
		return nil
	}
	err := g.closeTree(g.motive(wanted))
	g.Stage, g.Interrupted = Leaving, g.env.log.Cause()
	_, fireErr := modes.Fire(g, &g.Mode, wanted)
	return errors.Join(err, fireErr)
}

func (g *Guard) closeTree(reason string) error {
	if g.Stage != Acting {
		return nil
	}
	return g.env.runner.Abort(g.Tree, g, g.now(), reason)
}

func (g *Guard) fall() error {
	err := g.closeTree("struck down")
	modes.Stop(g, &g.Mode)
	g.Stage, g.Senses.Suspicion = Leaving, 0
	return err
}

// RunningLeaf returns the innermost node that is entered, if there is one.
func (g *Guard) RunningLeaf() (leaf bt.NodeID, running bool) {
	for id := range g.Tree.Active() {
		leaf, running = id, true
	}
	return leaf, running
}
