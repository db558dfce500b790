package scxml_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/script"
	"offguard/ai/scxml"
	"offguard/ai/trace"
)

// actor writes down what its leaves do, unless it is quiet.
type actor struct {
	Near, Hail bool
	Health     float64
	open       int
	quiet      bool
	did        []string
}

func (a *actor) note(what, name string) {
	if !a.quiet {
		a.did = append(a.did, what+name)
	}
}

var (
	whatPort  = bt.Input[string]("what")
	ticksPort = bt.Input[int]("ticks").Default(1000)
	failsPort = bt.Input[bool]("fails").Default(false)
)

var vocabulary = scxml.Vocabulary[*actor]{
	Leaves: []bt.Node[*actor]{
		bt.Condition("IsNear", func(a *actor, _ *bt.Call) bool { return a.Near }),
		bt.Instant("Say", func(a *actor, call *bt.Call) bt.Status { a.note("", whatPort.Get(call)); return bt.Success }, whatPort),
		bt.Action("Do", bt.Hooks[*actor, int]{
			Enter: func(a *actor, _ *int, call *bt.Call) { a.open++; a.note("+", whatPort.Get(call)) },
			Tick: func(_ *actor, age *int, call *bt.Call) bt.Status {
				if *age++; *age <= ticksPort.Get(call) {
					return bt.Running
				} else if failsPort.Get(call) {
					return bt.Failure
				}
				return bt.Success
			},
			Exit:  func(a *actor, _ *int, call *bt.Call) { a.open--; a.note("-", whatPort.Get(call)) },
			Abort: func(a *actor, _ *int, call *bt.Call) { a.open--; a.note("!", whatPort.Get(call)) },
		}, whatPort, ticksPort, failsPort),
	},
	Event: func(name string) (bt.Node[*actor], bool) {
		return bt.Condition("Hailed", func(a *actor, _ *bt.Call) bool { return a.Hail }), name == "hail"
	},
}

var options = bt.Options{TickRate: 10, Scope: script.Names[*actor]{
	"near":   script.Var(func(a *actor) bool { return a.Near }, nil),
	"health": script.Var(func(a *actor) float64 { return a.Health }, func(a *actor, v float64) { a.Health = v }),
}}

func file(body string) string { return "<scxml>\n" + body + "\n</scxml>" }

func do(attrs string) string { return `<invoke><content><Do ` + attrs + `/></content></invoke>` }

func says(id string) string {
	return `<onentry><Say what="in` + id + `"/></onentry><onexit><Say what="out` + id + `"/></onexit>`
}

// folder has m.scxml, and then more names and texts in turn.
func folder(text string, more ...string) fstest.MapFS {
	files := fstest.MapFS{"m.scxml": {Data: []byte(text)}}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = &fstest.MapFile{Data: []byte(more[i+1])}
	}
	return files
}

func build(files fstest.MapFS) (*bt.Tree[*actor], error) {
	root, err := scxml.Load(files, "m.scxml", vocabulary)
	if err == nil && files["tree.xml"] != nil {
		root, err = btxml.Load(files, "tree.xml", append(slices.Clip(vocabulary.Leaves), root)...)
	}
	if err != nil {
		return nil, err
	}
	return bt.Build(root, options)
}

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

type stage struct {
	actor
	t      fataler
	in     bt.Instance[*actor]
	runner bt.Runner[*actor]
	now    int64
}

func start(t fataler, files fstest.MapFS) *stage {
	t.Helper()
	tree, err := build(files)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &stage{t: t, in: tree.NewInstance(1)}
}

// tick returns what was done, and then any result.
func (s *stage) tick() string {
	s.did, s.now = nil, s.now+1
	switch result, err := s.runner.Tick(s.in, &s.actor, s.now); {
	case err != nil:
		s.note("error: ", err.Error())
	case result.Status != bt.Running:
		s.note(result.Status.String()+" ", result.Reason)
	}
	return strings.TrimSpace(strings.Join(s.did, " "))
}

func (s *stage) expect(ticks ...string) {
	s.t.Helper()
	for _, want := range ticks {
		if got := s.tick(); got != want {
			s.t.Fatalf("tick %d:\n got %s\nwant %s", s.now, got, want)
		}
	}
}

func TestWhatMachinesDo(t *testing.T) {
	for name, story := range map[string][]string{
		"the next state's work starts on the same tick": {
			`<state id="A">` + do(`what="a" ticks="1"`) + `<transition event="done" target="B"/></state><state id="B">` + do(`what="b"`) + `</state>`,
			"+a", "-a +b", "",
		},
		"failure has its own event, and a final state its reason": {
			`<state id="A">` + do(`what="a" ticks="0" fails="true"`) + `<transition event="done" target="Won"/><transition event="failed" target="Lost"/></state>
			<final id="Won"/><final id="Lost">` + says("L") + `<donedata><param name="failure" expr="'he got away'"/></donedata></final>`,
			"+a -a inL outL failure he got away",
		},
		"work that ends is not begun again unasked": {`<state id="A">` + do(`what="a" ticks="0"`) + `</state>`, "+a -a", "", ""},
		"work that takes no time goes round once a tick": {
			`<state id="A">` + do(`what="a" ticks="0"`) + `<transition event="done" target="A"/></state>`, "+a -a", "+a -a",
		},
		"a delay interrupts, and the work closes before the exit": {
			`<state id="A">` + says("A") + `<onentry><send event="bored" delay="200ms"/></onentry>` + do(`what="a"`) +
				`<transition event="bored" target="End"><Say what="move"/></transition></state><final id="End"/>`,
			"inA +a", "", "!a outA move success",
		},
		"leaving a state cancels its delay": {
			`<state id="A"><onentry><send event="late" delay="0.3s"/></onentry>` + do(`what="a" ticks="1"`) + `<transition event="done" target="B"/></state>
			<state id="B"><transition event="late" target="End"/></state><final id="End"/>`,
			"+a", "-a", "", "", "", "",
		},
		"variables count": {
			`<datamodel><data id="n" expr="0"/></datamodel><state id="A"><onentry><assign location="n" expr="n + 1"/></onentry>` + do(`what="a" ticks="1"`) +
				`<transition event="done" cond="n &lt; 2" target="A"/><transition event="done" target="End"/></state><final id="End"/>`,
			"+a", "-a +a", "-a success", "+a", "-a +a",
		},
		"a final child ends its parent": {
			`<state id="P" initial="B">` + says("P") + `<transition event="done.state.P" target="End"/><final id="F"/>
			<state id="B">` + says("B") + `<transition target="F"/></state></state><final id="End"/>`,
			"inP inB outB outP success",
		},
		"a parent's work runs beside its child's, which does not take the parent's end for its own": {
			`<state id="P">` + do(`what="p" ticks="1"`) + `<transition event="done" target="End"/>
			<state id="C">` + do(`what="c"`) + `<transition event="done" target="C"/></state></state><final id="End"/>`,
			"+p +c", "-p !c success",
		},
		"an external transition leaves its source, and an internal one does not": {
			`<state id="P">` + says("P") + `<transition event="x" target="B"/><transition event="y" type="internal" target="C"/>
			<state id="A"><onentry><raise event="x"/></onentry></state><state id="B"><onentry><raise event="y"/></onentry></state><state id="C">` + says("C") + `</state></state>`,
			"inP outP inP inC",
		},
		"a transition without a target only acts": {
			`<state id="A">` + says("A") + `<onentry><raise event="ping.loud"/></onentry><transition event="ping"><Say what="pong"/></transition></state>`, "inA pong", "",
		},
		"a transition that needs no event goes before an event": {
			`<state id="A"><onentry><raise event="x"/></onentry><transition event="x" target="A"/><transition target="B"/></state>
			<state id="B"><transition event="*" target="End"/></state><final id="End"/>`, "success",
		},
		"events that never rest are an error": {
			`<state id="A"><onentry><raise event="x"/></onentry><transition event="x" target="A"/></state>`,
			"error: m.scxml:1: m/m: its events raise each other without end",
		},
	} {
		t.Run(name, func(t *testing.T) { start(t, folder(file(story[0]))).expect(story[1:]...) })
	}
}

var watch = file(`<datamodel><data id="least" expr="2"/></datamodel>
<state id="Up">` + says("Up") + `
  <transition event="hail" cond="!IsNear" target="Come"/>
  <state id="Wait">` + do(`what="wait"`) + `<transition cond="near &amp;&amp; health >= least" target="Fight"/></state>
  <state id="Fight"><onentry><send event="tired" delay="1s"/></onentry>` + says("Fight") + do(`what="fight" ticks="3"`) + `
    <transition event="done tired" target="Wait"><script>health -= 1</script></transition>
  </state>
</state>
<state id="Come">` + do(`what="come" ticks="2"`) + `<transition event="done" target="Up"/></state>`)

func TestConditionsAndEventsComeFromTheGame(t *testing.T) {
	s := start(t, folder(watch))
	s.Health = 2
	s.expect("inUp +wait", "")
	s.Near, s.Hail = true, true
	s.expect("!wait inFight +fight", "", "", "-fight outFight +wait", "")
	s.Near = false
	s.expect("!wait outUp +come")
}

func tree(body string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="T">` + body + `</BehaviorTree></root>`
}

func TestAMachineIsALeafWithPortsThatCleansUp(t *testing.T) {
	s := start(t, folder(watch, "tree.xml", tree(`<ReactiveFallback><Sequence><Inverter><IsNear/></Inverter><Do what="flee"/></Sequence><m least="1"/></ReactiveFallback>`)))
	s.Health, s.Near = 1, true
	s.expect("inUp inFight +fight")
	s.Near = false
	s.expect("!fight outFight outUp +flee")
	var written []bt.NodeID
	for _, n := range s.in.Tree().Nodes() {
		written = append(written, n.Written)
	}
	if written = slices.Compact(written); len(written) != 6 || written[5] != 5 {
		t.Errorf("the nodes as written are %v", written)
	}
	if _, err := build(folder(watch, "tree.xml", tree(`<m lest="1"/>`))); !strings.Contains(fmt.Sprint(err), `did you mean "least"`) {
		t.Errorf("a misspelt port: %v", err)
	}
}

func TestAVariableCanFeedAPort(t *testing.T) {
	machine := file(`<datamodel><data id="long" expr="0"/></datamodel><state id="A">` + do(`what="a" ticks="{long}"`) + `</state>`)
	start(t, folder(machine, "tree.xml", tree(`<Sequence><Script code="k := 1"/><m long="{k}"/></Sequence>`))).expect("+a", "-a")
}

func TestWorkCanBeAFile(t *testing.T) {
	start(t, folder(file(`<state id="A"><invoke src="in/a.scxml"/><transition event="done" target="End"/></state><final id="End"/>`),
		"in/a.scxml", file(`<state id="B"><invoke src="b.xml"/><transition event="done" target="End"/></state><final id="End"/>`),
		"in/b.xml", tree(`<Do what="b" ticks="1"/>`))).expect("+b", "-b success")
}

func TestEveryChangeOfMeaningChangesTheHash(t *testing.T) {
	hashes := map[string]string{}
	for _, change := range [][2]string{
		{"", ""}, {`event="done tired"`, `event="done"`}, {`target="Up"`, `target="Fight"`}, {`delay="1s"`, `delay="2s"`},
		{`expr="2"`, `expr="3"`}, {`id="Up"`, `id="Up" initial="Fight"`}, {`target="Come"`, `target="Wait"`}, {`target="Come"`, `target="Wait" type="internal"`},
	} {
		hash := start(t, folder(strings.Replace(watch, change[0], change[1], 1))).in.Tree().Hash()
		if other, seen := hashes[hash]; seen {
			t.Errorf("%q and %q have one hash", other, change[1])
		}
		hashes[hash] = change[1]
	}
	if _, same := hashes[start(t, folder("<!-- a note -->\n"+watch)).in.Tree().Hash()]; !same {
		t.Error("a comment has changed the hash")
	}
}

func TestChangesOfStateAreTraced(t *testing.T) {
	s, log := start(t, folder(watch)), &trace.Log{Recording: true}
	s.runner.Trace, s.Health = log, 2
	s.tick()
	s.Near = true
	s.tick()
	var states []string
	for _, e := range log.Events {
		if e.Kind == trace.State {
			states = append(states, e.To)
		}
	}
	if now := s.in.MachineState(1); !slices.Equal(states, []string{"Up/Wait", "Up/Fight"}) || now != "Up/Fight" {
		t.Errorf("the trace has %v, and the machine is in %q", states, now)
	}
}

func TestASavedMachineCarriesOnAndAnAbortLeavesNothingOpen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := start(t, folder(watch)), start(t, folder(watch))
		a.Health = 9
		for _, input := range rapid.SliceOfN(rapid.IntRange(0, 3), 1, 40).Draw(t, "inputs") {
			saved, err := json.Marshal(a.in)
			if err == nil {
				err = json.Unmarshal(saved, &b.in)
			}
			a.Near, a.Hail = input&1 != 0, input&2 != 0
			b.actor, b.now = a.actor, a.now
			if got, want := b.tick(), a.tick(); got != want || err != nil {
				t.Fatalf("restored, it did %q and not %q: %v", got, want, err)
			}
		}
		if err := a.runner.Abort(a.in, &a.actor, a.now, "test"); err != nil || a.open != 0 {
			t.Fatalf("%d actions are open: %v", a.open, err)
		}
	})
}

func busy(t fataler) (tick func()) {
	s := start(t, folder(watch))
	s.quiet = true
	return func() {
		s.Health, s.Near, s.Hail = 5, s.now%7 < 3, s.now%11 == 0
		s.tick()
	}
}

func TestTicksAllocateNothing(t *testing.T) {
	tick := busy(t)
	if n := testing.AllocsPerRun(5, func() {
		for range 100 {
			tick()
		}
	}); n != 0 {
		t.Errorf("100 ticks allocate %v times", n)
	}
}

func BenchmarkTick(b *testing.B) {
	tick := busy(b)
	for range b.N {
		tick()
	}
}

// ring is a machine of so many states, each with work and two transitions.
func ring(states int) string {
	var body strings.Builder
	for i := range states {
		fmt.Fprintf(&body, `<state id="S%d">%s<transition event="done" target="S%d"/><transition cond="health > %d" target="S0"/></state>`, i, do(`what="a"`), (i+1)%states, i)
	}
	return file(body.String())
}

func BenchmarkLoad(b *testing.B) {
	for _, states := range []int{10, scxml.MaxStates} {
		b.Run(fmt.Sprint(states), func(b *testing.B) {
			for range b.N {
				start(b, folder(ring(states)))
			}
		})
	}
}
