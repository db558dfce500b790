package btxml_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

func written(t *testing.T, root bt.Node[*agent], more ...bt.Node[*agent]) string {
	t.Helper()
	var out strings.Builder
	if err := btxml.Write(&out, "Main", root, more...); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAWrittenTreeLoadsWithTheSameHash(t *testing.T) {
	n := bt.Var[int]("n")
	step := count.With(counter.Bind(n))
	for name, root := range map[string]bt.Node[*agent]{
		"a sentry":     sentry(),
		"awkward text": bt.Sequence(say.With(text.Is(" \"a\"\n\t'é' <&> ")).Named(`<"x">`), say.With(text.Is(""))),
		"subtrees": bt.Sequence(
			bt.SubTree("Step", step), bt.SubTree("Step", step, bt.AutoRemap()).Named("again"),
			bt.SubTree("Outer one", bt.SubTree("Show", tell.With(number.Bind(n)), n.Is(4)))),
		"built-in nodes": bt.Parallel(
			bt.RandomChoice([]int{3, 1}, bt.AlwaysSuccess[*agent](), bt.Sleep[*agent](time.Second)),
			bt.Repeat(bt.Endless, bt.Timeout(time.Second, bt.Inverter(walk))),
		).With(bt.SuccessCount.Is(1)),
	} {
		t.Run(name, func(t *testing.T) {
			content := written(t, root)
			loaded := mustBuild(t, files{"main.xml": content})
			if want := bt.MustBuild(root, options).Hash(); loaded.Hash() != want {
				t.Errorf("the hash is %s, want %s, from\n%s", loaded.Hash(), want, content)
			}
			if again := written(t, loaded.Root()); again != content {
				t.Errorf("writing it again gives\n%s\nwant\n%s", again, content)
			}
		})
	}
}

func TestTheWrittenModelDeclaresKindsPortsAndDefaults(t *testing.T) {
	document, err := btxml.Read(fileSystem(files{"a.xml": written(t, walk, seen, count)}), "a.xml")
	if err != nil {
		t.Fatal(err)
	}
	want := []btxml.Leaf{
		{ID: "Count", Kind: bt.KindInstant, Ports: []btxml.Port{{Name: "counter", Direction: bt.Both}}, Declared: true},
		{ID: "Seen", Kind: bt.KindCondition, Declared: true},
		{ID: "Walk", Kind: bt.KindAction, Ports: []btxml.Port{{Name: "speed", Direction: bt.In, Default: "1.5"}}, Declared: true},
	}
	if got := document.Leaves(); !reflect.DeepEqual(got, want) {
		t.Errorf("the leaves are %+v, want %+v", got, want)
	}
}

func TestWhatAFileCannotHoldIsAnErrorAndNothingIsWritten(t *testing.T) {
	holds := func(*agent, *bt.Call) bool { return true }
	point, name := bt.Input[[2]int]("point"), bt.Input[string]("name")
	for want, root := range map[string]bt.Node[*agent]{
		`cannot write "At": port "point": a [2]int cannot be`:    bt.Condition("At", holds, point).With(point.Is([2]int{})),
		`cannot write "Is": a file cannot have a port called`:    bt.Condition("Is", holds, name).With(name.Is("Bo")),
		`cannot write "Say": port "text": the value "{x}" would`: say.With(text.Is("{x}")),
		`cannot write "Say": text is "\x00"`:                     say.With(text.Is("\x00")),
		`two different trees have the ID "A"`:                    bt.Sequence(bt.SubTree("A", walk), bt.SubTree("A", seen)),
		`two different trees have the ID "Main"`:                 bt.SubTree("Main", walk),
	} {
		var out strings.Builder
		wantError(t, btxml.Write(&out, "Main", root), want)
		if out.Len() > 0 {
			t.Errorf("it wrote %s", &out)
		}
	}
}

func TestGraphvizShowsNamesAsPlainText(t *testing.T) {
	var out strings.Builder
	if err := btxml.WriteDot(&out, `a" {`, walk.Named(`"] \N <b>&lt;`+"\n\x00")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`digraph "a\" {" {`, `n0 [label="\"] \\N <b>&amp;lt;\n \n(Walk)" `} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s\nlacks %s", &out, want)
		}
	}
}

func TestAStandInSharesKeysOfAnyTypeWithRealLeaves(t *testing.T) {
	check := func(body string) error {
		document, err := btxml.Read(fileSystem(single(tree("Main", "<Sequence>"+body+"</Sequence>"),
			`<TreeNodesModel><Action ID="Guess"><input_port name="from"/><output_port name="to"/></Action></TreeNodesModel>`)), "main.xml")
		if err != nil {
			t.Fatal(err)
		}
		guess := btxml.StandIn(document.Leaves()[0], func(*agent, *bt.Call) bt.Status { return bt.Success })
		trees, err := btxml.Describe(document, guess, tell, walk)
		if err != nil {
			t.Fatal(err)
		}
		built, err := bt.Build(trees["Main"], options)
		if err == nil {
			wantSaid(t, built, 1, "0")
		}
		return err
	}
	if err := check(`<Guess from="{health}" to="{n}"/><Tell number="{n}"/><Guess from="1;2"/>`); err != nil {
		t.Error(err)
	}
	wantError(t, check(`<Guess to="{n}"/><Tell number="{n}"/><Walk speed="{n}"/>`), `main.xml:2: Sequence/Walk: port "speed": it takes`)
	wantError(t, check(`<Guess from="{n}"/>`), `main.xml:2: Sequence/Guess: nothing writes the key {n}`)
}
