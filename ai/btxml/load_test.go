package btxml_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

type agent struct {
	seen   bool
	health int
	said   []string
}

var (
	text    = bt.Input[string]("text").Default("hello")
	speed   = bt.Input[float64]("speed").Default(1.5)
	counter = bt.InOut[int]("counter")
	number  = bt.Input[int]("number")
	health  = bt.Expose("health", func(a *agent) int { return a.health }, nil)

	seen = bt.Condition("Seen", func(a *agent, _ *bt.Call) bool { return a.seen })
	walk = bt.Action("Walk", bt.Hooks[*agent, struct{}]{
		Tick: func(*agent, *struct{}, *bt.Call) bt.Status { return bt.Running },
	}, speed)
	say = bt.Instant("Say", func(a *agent, call *bt.Call) bt.Status {
		a.said = append(a.said, text.Get(call))
		return bt.Success
	}, text)
	count = bt.Instant("Count", func(_ *agent, call *bt.Call) bt.Status {
		counter.Set(call, counter.Get(call)+1)
		return bt.Success
	}, counter)
	tell = bt.Instant("Tell", func(a *agent, call *bt.Call) bt.Status {
		a.said = append(a.said, fmt.Sprint(number.Get(call)))
		return bt.Success
	}, number)

	leaves  = []bt.Node[*agent]{seen, walk, say, count, tell}
	options = bt.Options{TickRate: 60, Keys: []bt.AnyKey{health}}
)

type files = map[string]string

func fileSystem(texts files) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, content := range texts {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return fsys
}

func build(texts files) (*bt.Tree[*agent], error) {
	root, err := btxml.Load(fileSystem(texts), "main.xml", leaves...)
	if err != nil {
		return nil, err
	}
	return bt.Build(root, options)
}

func mustBuild(t *testing.T, texts files) *bt.Tree[*agent] {
	t.Helper()
	tree, err := build(texts)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// document puts its first part on line 2.
func document(parts ...string) string {
	return "<root BTCPP_format=\"4\">\n" + strings.Join(parts, "\n") + "\n</root>\n"
}

func tree(id, body string) string {
	return fmt.Sprintf("<BehaviorTree ID=%q>%s</BehaviorTree>", id, body)
}

func single(parts ...string) files { return files{"main.xml": document(parts...)} }

func wantSaid(t *testing.T, tree *bt.Tree[*agent], ticks int64, want ...string) {
	t.Helper()
	var runner bt.Runner[*agent]
	a, instance := &agent{health: 7}, tree.NewInstance(1)
	for now := range ticks {
		if _, err := runner.Tick(instance, a, now); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(a.said, want) {
		t.Errorf("it said %q, want %q", a.said, want)
	}
}

func sentry() bt.Node[*agent] {
	steps, n := bt.Var[int]("steps"), bt.Var[int]("n")
	return bt.Fallback(
		bt.When(bt.AbortBoth, seen, bt.Cooldown(time.Second, say.With(text.Is("Halt & <stop>!")))).Named("Alarm"),
		bt.Sequence(
			bt.SubTree("Step", count.With(counter.Bind(n)), n.From(steps)),
			tell.With(number.Bind(steps)),
			tell.With(number.Bind(health)),
			walk.With(speed.Is(2)),
		),
	)
}

const sentryByGroot = `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4"
      main_tree_to_execute="Sentry">
  <BehaviorTree ID="Sentry" _description="Guards the gate">
    <Fallback>
      <When name="Alarm"
            abort="both">
        <Seen _description="in the cone" _skipIf=""/>
        <Cooldown msec="1000">
          <Say text="Halt &amp; &lt;stop>!"/>
        </Cooldown>
      </When>
      <Sequence>
        <SubTree ID="Step"
                 n="{steps}"
                 _autoremap="false"/>
        <Tell number="{steps}"/>
        <Tell number="{health}"/>
        <Walk speed="2.000000"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>

  <BehaviorTree ID="Step">
    <Count counter="{n}"/>
  </BehaviorTree>

  <!-- Node models -->
  <TreeNodesModel>
    <Condition ID="Seen" editable="true"/>
    <Action ID="Say" editable="true">
      <input_port name="text" default="hello" type="std::string">What to say</input_port>
    </Action>
    <SubTree ID="Step" editable="true">
      <inout_port name="n"/>
    </SubTree>
    <Action ID="NeverUsed"/>
  </TreeNodesModel>
</root>
`

func TestATreeBuiltInGoAndTheSameTreeLoadedHaveOneHash(t *testing.T) {
	explicit := strings.NewReplacer(
		"<Seen", `<Condition ID="Seen"`, "<Say", `<Action ID="Say"`, "<Walk", `<Action ID="Walk"`,
		"<Fallback", `<Control ID="Fallback"`, "</Fallback", "</Control",
		"<Cooldown", `<Decorator ID="Cooldown"`, "</Cooldown", "</Decorator")
	want := bt.MustBuild(sentry(), options).Hash()
	for name, content := range map[string]string{
		"as Groot2 saves it":      sentryByGroot,
		"with explicit kinds":     explicit.Replace(sentryByGroot),
		"as Notepad saves it":     "\ufeff" + strings.ReplaceAll(sentryByGroot, "\n", "\r\n"),
		"with another charset":    strings.Replace(sentryByGroot, "UTF-8", "ISO-8859-1", 1),
		"without a main tree":     strings.Replace(sentryByGroot, `main_tree_to_execute="Sentry"`, "", 1),
		"without a format":        strings.Replace(sentryByGroot, `BTCPP_format="4"`, "", 1),
		"with a schema's address": strings.Replace(sentryByGroot, "<root", `<root xmlns:xsi="x" xsi:noNamespaceSchemaLocation="bt.xsd"`, 1),
	} {
		t.Run(name, func(t *testing.T) {
			if got := mustBuild(t, files{"main.xml": content}).Hash(); got != want {
				t.Errorf("the hash is %s, want %s", got, want)
			}
		})
	}
}

var countAndTell = tree("Tally", `<Sequence><Count counter="{n}"/><Tell number="{n}"/></Sequence>`)

func TestTwoUsesOfASubtreeShareNoState(t *testing.T) {
	main := tree("Main", `<Sequence><SubTree ID="Tally"/><SubTree ID="Tally"/></Sequence>`)
	wantSaid(t, mustBuild(t, single(main, countAndTell)), 2, "1", "1", "2", "2")
}

func TestRemapsAndAutoremapShareKeys(t *testing.T) {
	main := tree("Main", `<Sequence><SubTree ID="Tally" _autoremap="true"/><SubTree ID="Tally" n="{n}"/></Sequence>`)
	wantSaid(t, mustBuild(t, single(main, countAndTell)), 2, "1", "2", "3", "4")
}

func TestASubtreesDeclaredDefaultFillsAPortThatIsNotSet(t *testing.T) {
	wantSaid(t, mustBuild(t, single(
		tree("Main", `<Sequence><Count counter="{n}"/>
			<SubTree ID="Show"/><SubTree ID="Show" n=""/><SubTree ID="Show" n="3"/><SubTree ID="Show" n="" _autoremap="true"/>
		</Sequence>`),
		tree("Show", `<Tell number="{n}"/>`),
		`<TreeNodesModel><SubTree ID="Show"><input_port name="n" default="9"/></SubTree></TreeNodesModel>`,
	)), 1, "9", "9", "3", "1")
}

func TestIncludesAreRelativeAndAFileIncludedTwiceIsReadOnce(t *testing.T) {
	wantSaid(t, mustBuild(t, files{
		"main.xml": document(`<include path="parts/left.xml"/>`, `<include path=".\parts\right.xml"/>`,
			tree("Main", `<Sequence><SubTree ID="Left"/><SubTree ID="Right"/></Sequence>`)),
		"parts/left.xml":  document(`<include path="../base.xml"/>`, tree("Left", `<SubTree ID="Base" word="left"/>`)),
		"parts/right.xml": document(`<include path="../base.xml"/>`, tree("Right", `<SubTree ID="Base" word="right"/>`)),
		"base.xml":        document(tree("Base", `<Say text="{word}"/>`), tree("Spare", "<Walk/>")),
	}), 1, "left", "right")
}

func TestAProjectOfIncludesRunsTheTreeThatUsesTheOthers(t *testing.T) {
	wantSaid(t, mustBuild(t, files{
		"main.xml": `<root BTCPP_format="4" project_name="Dog"><include path="a.xml"/><include path="b.xml"/></root>`,
		"a.xml":    document(countAndTell),
		"b.xml":    document(tree("Top", `<Sequence><Say/><SubTree ID="Tally"/></Sequence>`)),
	}), 1, "hello", "1")
}

func TestNodesKnowTheirFileAndLine(t *testing.T) {
	var got []string
	for _, n := range mustBuild(t, files{
		"main.xml": document(`<include path="b.xml"/>`, tree("Main", "<!-- a\nnote --><SubTree\nID='B'/>")),
		"b.xml":    document(tree("B", "<Walk/>")),
	}).Nodes() {
		got = append(got, n.Source.String())
	}
	if want := []string{"main.xml:4", "b.xml:2"}; !slices.Equal(got, want) {
		t.Errorf("the sources are %v, want %v", got, want)
	}
}

func TestARegisteredLeafMayHaveTheNameOfANodeThatIsLacking(t *testing.T) {
	own := bt.Instant("SetBlackboard", func(*agent, *bt.Call) bt.Status { return bt.Success })
	root, err := btxml.Load(fileSystem(single(tree("Main", "<SetBlackboard/>"))), "main.xml", own)
	if err != nil || root.Kind() != bt.KindInstant {
		t.Errorf("got a %v and %v, want the instant leaf", root.Kind(), err)
	}
}
