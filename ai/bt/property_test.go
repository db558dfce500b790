package bt_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"offguard/ai/bt"
	"offguard/ai/random"
	"offguard/ai/trace"
)

// TestMain fixes the seed. Try other trees with -rapid.seed=0 -rapid.checks=10000.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const lifetime = 40 // ticks

// puppet is an agent whose leaves answer by a hash of its seed, their name and the tick.
type puppet struct {
	seed   uint64
	flaky  bool // its hooks sometimes panic
	hooks  []string
	in     bt.Instance[*puppet]
	runner *bt.Runner[*puppet]
}

func newPuppet(tree *bt.Tree[*puppet], seed uint64, log *trace.Log) *puppet {
	return &puppet{seed: seed, flaky: seed%4 == 3, in: tree.NewInstance(seed), runner: &bt.Runner[*puppet]{Trace: log}}
}

func (p *puppet) roll(call *bt.Call, salt int64, sides int) int {
	stream := random.New(p.seed, uint64(salt))
	for _, r := range call.Name() {
		stream = random.New(uint64(stream), uint64(r))
	}
	return stream.Below(sides)
}

func (p *puppet) did(call *bt.Call, hook string, state int) {
	p.hooks = append(p.hooks, fmt.Sprint(hook, " ", call.Name(), " ", state))
	if p.flaky && p.roll(call, call.Now()<<8+int64(hook[1]), 25) == 0 {
		panic("boom")
	}
}

// tick runs one tick and describes all that the agent saw of it.
func (p *puppet) tick(now int64) string {
	p.hooks = nil
	p.runner.Trace.Begin(now, "puppet")
	result, err := p.runner.Tick(p.in, p, now)
	return fmt.Sprint(p.hooks, result, err)
}

func (p *puppet) live(from, to int64) (story []string) {
	for now := from; now <= to; now++ {
		story = append(story, p.tick(now))
	}
	return story
}

func (p *puppet) saved(t *rapid.T) string {
	data, err := json.Marshal(p.in)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type puppetNode = bt.Node[*puppet]

var (
	puppetCondition = bt.Condition("C", func(p *puppet, call *bt.Call) bool { return p.roll(call, call.Now()/3, 2) == 0 })
	puppetInstant   = bt.Instant("I", func(p *puppet, call *bt.Call) bt.Status {
		counter.Set(call, counter.Get(call)+1)
		p.did(call, "do", counter.Get(call))
		return bt.Success + bt.Status(p.roll(call, call.Now(), 2))
	}, counter).With(counter.Bind(x))
	puppetAction = bt.Action("A", bt.Hooks[*puppet, int]{
		Ready: func(p *puppet, call *bt.Call) bool { return p.roll(call, -call.Now(), 4) != 0 },
		Enter: func(p *puppet, age *int, call *bt.Call) { p.did(call, "enter", *age) },
		Tick: func(p *puppet, age *int, call *bt.Call) bt.Status {
			*age++
			p.did(call, "tick", int(call.Token().Entry))
			return min(bt.Running, bt.Success+bt.Status(p.roll(call, call.Now(), 7)))
		},
		Exit:  func(p *puppet, age *int, call *bt.Call) { p.did(call, "exit", *age) },
		Abort: func(p *puppet, age *int, call *bt.Call) { p.did(call, "abort", *age) },
	})
)

// grower draws random trees in which every node has a name of its own.
type grower struct {
	t     *rapid.T
	count int
}

func growTree(t *rapid.T) *bt.Tree[*puppet] {
	start := bt.RunOnce(bt.Script[*puppet]("n := 0; mood := 'calm'"))
	return bt.MustBuild(bt.Sequence(start, (&grower{t: t}).node(4)), bt.Options{TickRate: 1000})
}

func (g *grower) between(low, high int) int { return rapid.IntRange(low, high).Draw(g.t, "n") }

func (g *grower) named(n puppetNode) puppetNode {
	g.count++
	return n.Named(fmt.Sprint(n.ID(), g.count))
}

func (g *grower) test() string {
	return rapid.SampledFrom([]string{"n & 1", "n & 2", "mood == 'calm'", "0 < n < 4"}).Draw(g.t, "test")
}

func (g *grower) code() string {
	return rapid.SampledFrom([]string{"n += 1", "n = 0", "mood = n & 1 ? 'cross' : 'calm'", "n += 1; n /= n & 7"}).Draw(g.t, "code")
}

// node draws a tree, with now and then a scripted attribute. A division in one of them sometimes is a fault.
func (g *grower) node(depth int) puppetNode {
	n := g.plain(depth)
	for range g.between(-3, 2) {
		if i := g.between(0, 7); i < 4 {
			n = n.With(bt.Attr(bt.Attributes()[i], g.test()))
		} else {
			n = n.With(bt.Attr(bt.Attributes()[i], g.code()))
		}
	}
	return n
}

// whimsical is a program's own node that ticks and aborts its children at random, and tidies up with the first.
func whimsical(concurrent bool) bt.InnerHooks[*puppet, int] {
	return bt.InnerHooks[*puppet, int]{
		Concurrent: concurrent, Remembers: concurrent,
		Enter: func(p *puppet, age *int, call *bt.Call) { p.did(call, "enter", *age) },
		Tick: func(p *puppet, age *int, children bt.Children[*puppet], call *bt.Call) (status bt.Status) {
			for turn := range int64(2) {
				*age++
				child := p.roll(call, call.Now()/2<<2+turn, children.Len())
				if p.roll(call, -call.Now()<<2+turn, 6) == 0 {
					children.Abort(child, "a whim")
				}
				status = children.Tick(child)
			}
			return status
		},
		Halt:  func(_ *puppet, _ *int, children bt.Children[*puppet], _ *bt.Call) { children.Tick(0) },
		Exit:  func(p *puppet, age *int, call *bt.Call) { p.did(call, "exit", *age) },
		Abort: func(p *puppet, age *int, call *bt.Call) { p.did(call, "abort", *age) },
	}
}

func (g *grower) plain(depth int) puppetNode {
	wait := time.Duration(g.between(0, 4)) * time.Millisecond
	if depth == 0 || g.between(0, 5) == 5 {
		return g.named([]puppetNode{
			puppetAction, puppetCondition, puppetAction, puppetInstant, bt.Sleep[*puppet](wait),
			bt.Script[*puppet](g.code()), bt.ScriptCondition[*puppet](g.test()),
		}[g.between(0, 6)])
	}
	if g.between(0, 2) < 2 {
		return g.named(g.control(depth))
	}
	child, count := g.node(depth-1), []int{2, 1, bt.Endless}[g.between(0, 2)]
	decorators := []puppetNode{
		bt.Cooldown(wait, child), bt.Timeout(wait, child), bt.Delay(wait, child), bt.Inverter(child),
		bt.ForceSuccess(child), bt.ForceFailure(child), bt.Repeat(count, child), bt.RetryUntilSuccessful(count, child),
		bt.KeepRunningUntilFailure(child), bt.SubTree("Sub", child, bt.Attr("n", "{n}"), bt.Attr("mood", "{=}")),
		bt.When(bt.AbortSelf, g.named(puppetCondition), child), bt.RunOnce(child).With(bt.ThenSkip.Is(count == 1)),
		bt.Precondition(g.test(), bt.Status(g.between(1, 4)), child), bt.Decorator("Own", whimsical(false)).Of(child),
	}
	return g.named(decorators[g.between(0, len(decorators)-1)])
}

func (g *grower) control(depth int) puppetNode {
	children := make([]puppetNode, g.between(2, 3))
	for i := range children {
		children[i] = g.node(depth - 1)
	}
	switch kind := g.between(0, 13); kind {
	case 7:
		return bt.Switch("{n}", []string{"1", "2"}, append(children, g.node(0))[:3]...)
	case 8:
		return bt.TryCatch(children...).With(bt.CatchOnHalt.Is(g.between(0, 1) == 0))
	case 9:
		return bt.Control("Own", whimsical(false)).Of(children...)
	case 10:
		return bt.Control("ParallelOwn", whimsical(true)).Of(children...)
	case 2:
		for i, child := range children[:len(children)-1] {
			children[i] = g.named(bt.When(bt.AbortBoth-bt.AbortMode(g.between(0, 3)), g.named(puppetCondition), child))
		}
		return bt.Fallback(children...)
	case 3:
		return bt.Parallel(children...).With(
			bt.SuccessCount.Is(g.between(1, len(children))), bt.FailureCount.Is(g.between(1, len(children))))
	case 4:
		return bt.RandomChoice(nil, children...)
	default:
		return map[int]func(...puppetNode) puppetNode{
			0: bt.ReactiveFallback[*puppet], 1: bt.ReactiveSequence[*puppet], 5: bt.Sequence[*puppet], 6: bt.SequenceWithMemory[*puppet],
			11: bt.IfThenElse[*puppet], 12: bt.WhileDoElse[*puppet], 13: bt.ParallelAll[*puppet],
		}[kind](children...)
	}
}

func drawSeed(t *rapid.T) uint64 { return rapid.Uint64().Draw(t, "seed") }

func wantSame[T any](t *rapid.T, got, want T) {
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("\n got %v\nwant %v", got, want)
	}
}

func TestEveryEnterIsClosedExactlyOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, open := newPuppet(growTree(t), drawSeed(t), nil), map[string]bool{}
		for now := int64(1); now <= lifetime; now++ {
			p.tick(now)
			if now == lifetime {
				_ = p.runner.Abort(p.in, p, now, "despawned") // a flaky puppet's Abort may panic
			}
			for _, line := range p.hooks {
				hook, name := strings.Fields(line)[0], strings.Fields(line)[1]
				if hook != "do" && open[name] != (hook != "enter") {
					t.Fatalf("tick %d: %q out of turn in %q", now, line, p.hooks)
				}
				if open[name] = true; hook != "enter" && hook != "tick" {
					delete(open, name)
				}
			}
		}
		wantSame(t, open, map[string]bool{})
	})
}

// forEachStep replays a random agent's trace. It calls check before each enter,
// exit and abort, with the node and the nodes that are open.
func forEachStep(t *rapid.T, check func(kind trace.Kind, id bt.NodeID, nodes []bt.NodeInfo, isOpen func(bt.NodeID) bool)) {
	tree, log := growTree(t), &trace.Log{Recording: true}
	p, open := newPuppet(tree, drawSeed(t), log), map[bt.NodeID]bool{}
	for now := int64(1); now <= lifetime; now++ {
		log.Events = nil
		p.tick(now)
		for _, e := range log.Events {
			if e.Kind == trace.Enter || e.Kind == trace.Exit || e.Kind == trace.Abort {
				id := bt.NodeID(slices.IndexFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return n.Name == e.Node }))
				wantSame(t, open[id], e.Kind != trace.Enter)
				check(e.Kind, id, tree.Nodes(), func(id bt.NodeID) bool { return open[id] })
				open[id] = e.Kind == trace.Enter
			}
		}
		for id := range bt.NodeID(len(tree.Nodes())) {
			wantSame(t, p.in.Node(id).Active, open[id])
		}
	}
}

func TestChildrenOpenAfterAndCloseBeforeTheirParents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		forEachStep(t, func(kind trace.Kind, id bt.NodeID, nodes []bt.NodeInfo, isOpen func(bt.NodeID) bool) {
			if n := nodes[id]; slices.ContainsFunc(n.Children, isOpen) || n.Parent != bt.NoNode && !isOpen(n.Parent) {
				t.Fatalf("%s %s with a child open or its parent closed", kind, n.Name)
			}
		})
	})
}

func TestTheOldPathClosesBeforeTheNewOneEnters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		forEachStep(t, func(kind trace.Kind, id bt.NodeID, nodes []bt.NodeInfo, isOpen func(bt.NodeID) bool) {
			parent := nodes[id].Parent
			if kind == trace.Enter && id != 0 && !strings.HasPrefix(nodes[parent].ID, "Parallel") && slices.ContainsFunc(nodes[parent].Children, isOpen) {
				t.Fatalf("%s entered beside an open sibling", nodes[id].Name)
			}
		})
	})
}

func TestAgentsThatShareATreeAndARunnerNeverAffectEachOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree, seed := growTree(t), drawSeed(t)
		alone := newPuppet(tree, seed, nil).live(1, lifetime)
		p, other := newPuppet(tree, seed, nil), newPuppet(tree, drawSeed(t), nil)
		other.runner = p.runner
		for i, want := range alone {
			other.tick(int64(3 * i))
			wantSame(t, p.tick(int64(i+1)), want)
		}
	})
}

func TestACloneAndASaveCarryOnExactlyAsTheOriginal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree, seed, split := growTree(t), drawSeed(t), rapid.Int64Range(0, lifetime).Draw(t, "split")
		original, clone, restored := newPuppet(tree, seed, nil), newPuppet(tree, seed, nil), newPuppet(tree, seed, nil)
		original.live(1, split)
		clone.in, restored.in = original.in.Clone(), tree.NewInstance(seed+1)
		wantSame(t, json.Unmarshal([]byte(original.saved(t)), &restored.in), nil)
		want := original.live(split+1, split+lifetime)
		for _, twin := range []*puppet{clone, restored} {
			wantSame(t, twin.live(split+1, split+lifetime), want)
			wantSame(t, twin.saved(t), original.saved(t))
		}
	})
}

// eventIDs matches the only state that an agent without a trace lacks.
var eventIDs = regexp.MustCompile(`,"changed\d+":\d+`)

func TestTracingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree, seed := growTree(t), drawSeed(t)
		untraced, idle, recording := newPuppet(tree, seed, nil), &trace.Log{}, &trace.Log{Recording: true}
		want := untraced.live(1, lifetime)
		for _, log := range []*trace.Log{idle, recording} {
			traced := newPuppet(tree, seed, log)
			wantSame(t, traced.live(1, lifetime), want)
			wantSame(t, eventIDs.ReplaceAllString(traced.saved(t), ""), untraced.saved(t))
		}
		wantSame(t, idle.Last, recording.Last)
		wantSame(t, idle.Cause(), recording.Cause())
	})
}
