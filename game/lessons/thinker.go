package lessons

import (
	"fmt"
	"slices"
	"sync"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

type mode uint8

// The modes, and then their parents.
const (
	patrol mode = iota
	engage
	retreat
	calm
	combat
)

func (m mode) String() string { return [...]string{"patrol", "engage", "retreat", "calm", "combat"}[m] }

// motives are the facts that call for each mode, and what it scores when they do.
var motives = [...]struct {
	fact  string
	score utility.Score
}{patrol: {"", 200}, engage: {"thief seen", 400}, retreat: {"wounded", 810}}

// thinker is a guard's mind. A mode's plan is its authored tree.
type thinker struct {
	mind  mind.State[*guard, mode, string]
	trees map[mode]*bt.Tree[*guard]
	leave func() // optional; ends what the mode holds
}

var scheduler = sync.OnceValue(func() *mind.Scheduler[*guard, mode, string] {
	config := mind.Config[*guard, mode, string]{
		Groups:  []mind.Group[*guard, mode]{{ID: calm, Modes: []mode{patrol}}, {ID: combat, Modes: []mode{engage, retreat}}},
		Utility: utility.Chooser[*guard]{Margin: 100},
		State:   func(g *guard) *mind.State[*guard, mode, string] { return &g.mind },
		Log:     func(g *guard) *trace.Log { return &g.log },
		Now:     func(g *guard) int64 { return g.now },
		Motive: func(g *guard, m mode) string {
			if m == patrol {
				return "all is quiet"
			}
			g.fact(motives[m].fact).Read(&g.log)
			return motives[m].fact
		},
		Settle: func(g *guard) bool {
			if g.leave != nil {
				g.leave()
			}
			return g.ledger.Settled(g.agent)
		},
		Pose: func(g *guard) mind.Request[string] {
			return mind.Request[string]{Problem: g.trees[g.mind.Mode.State].Path(0)}
		},
		Install: func(g *guard) (bt.Instance[*guard], error) {
			g.tree = g.trees[g.mind.Mode.State].NewInstance(0)
			return g.tree, nil
		},
	}
	for m, motive := range motives {
		score := func(g *guard) utility.Score {
			if mode(m) != patrol && (g.trees[mode(m)] == nil || g.fact(motive.fact).Value != true) {
				return 0
			}
			return motive.score
		}
		config.Utility.Options = append(config.Utility.Options, utility.Option[*guard]{Considerations: []utility.Consideration[*guard]{{Input: score}}})
	}
	s, err := mind.New(config)
	if err != nil {
		panic(err) // the configuration is fixed
	}
	return s
})

func (g *guard) think() {
	if err := scheduler().Round(g, &g.runner, ""); err != nil {
		g.log.Add(trace.Error).Reason = err.Error()
	}
	scheduler().Deliver(g)
}

// modes describes each mode, and how far the current one has come.
func (g *guard) modes() (modes []Mode, stage string) {
	scores := append(slices.Clone(g.mind.Scores), make([]utility.Score, calm)...) // there are none before his first round
	for m := range calm {
		modes = append(modes, Mode{m.String(), scores[m], g.mind.Mode.Active && g.mind.Mode.State == m})
	}
	switch {
	case g.mind.Stage == mind.Acting:
		return modes, fmt.Sprint("instance ", g.mind.TreeInstance)
	case g.mind.TreeInstance == 0:
		return modes, "not installed yet"
	case g.mind.Stage == mind.Leaving:
		return modes, "closed; the mode is leaving"
	default:
		return modes, "closed; the next is being planned"
	}
}
