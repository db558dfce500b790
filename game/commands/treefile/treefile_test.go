package treefile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/commands/treefile"
)

func holds(int, *bt.Call) bool { return true }

var host = treefile.Host[int]{
	Leaves: []bt.Node[int]{bt.Condition("Seen", holds), bt.Condition("Below", holds, bt.Input[int]("value"))},
	Options: bt.Options{TickRate: 60, Keys: []bt.AnyKey{
		bt.Expose("health", func(health int) int { return health }, nil),
	}},
}

var library = fstest.MapFS{"common.xml": {Data: []byte(`<root BTCPP_format="4">` + tree("Look", "<Seen/>") + "</root>")}}

func tree(id, body string) string { return `<BehaviorTree ID="` + id + `">` + body + "</BehaviorTree>" }

func model(nodes string) string { return "<TreeNodesModel>" + nodes + "</TreeNodesModel>" }

func open(t *testing.T, content string) *btxml.Document {
	t.Helper()
	t.Chdir(t.TempDir())
	file := filepath.Join("mine", "t.xml")
	if err := os.CopyFS("mine", fstest.MapFS{"t.xml": {Data: []byte(`<root BTCPP_format="4">` + content + "</root>")}}); err != nil {
		t.Fatal(err)
	}
	document, err := treefile.Open(file, library)
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestSoundFilesPassTheCheck(t *testing.T) {
	for name, content := range map[string]string{
		"the host's leaves and keys":                  tree("Main", `<Below value="{health}"/>`),
		"an include from the library":                 `<include path="common.xml"/>` + tree("Main", `<SubTree ID="Look"/>`),
		"a library that needs keys":                   tree("A", `<Below value="{n}"/>`) + tree("B", "<Seen/>"),
		"one subtree with ports":                      tree("A", `<Below value="{n}"/>`) + model(`<SubTree ID="A"><input_port name="n"/></SubTree>`),
		"a bare && and <":                             tree("Main", `<Sequence><Script code="a:=true; b:=1"/><ScriptCondition code="a && b < 3"/></Sequence>`),
		"a script that reads the host's key":          tree("Main", `<Seen _skipIf="health < 2"/>`),
		"only scripts, with a key of the host's name": tree("Main", `<Script code="health := 'good'"/>`),
		"a declared decorator and control": tree("Main", `<EverySoOften hz="2"><Control ID="Round"><Seen/><Seen/></Control></EverySoOften>`) +
			model(`<Decorator ID="EverySoOften"><input_port name="hz"/></Decorator><Control ID="Round"/>`),
		"scripts that read what declared leaves write": tree("Main", `<Sequence><Roll to="{n}"/><Roll to="{s}"/><Seen _while="n + 1 > 2 && s == 'ok'"/></Sequence>`) +
			model(`<Action ID="Roll"><output_port name="to"/></Action>`),
		"only a model": model(`<Action ID="Roll"/>`),
		"a declared leaf that feeds the host's": tree("Main", `<Sequence><Roll to="{n}"/><Below value="{n}"/></Sequence>`) +
			model(`<Action ID="Roll"><output_port name="to"/></Action>`),
		"another program's names": tree("Main", `<Sequence><Seen by="{goal}"/><Heal to="{health}"/></Sequence>`) +
			model(`<Action ID="Seen"><input_port name="by"/></Action><Action ID="Heal"><output_port name="to"/></Action>`),
	} {
		t.Run(name, func(t *testing.T) {
			if err := host.Check(open(t, content)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestTheCheckGivesThePathAsTypedAndTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                                   `the file has no main tree`,
		tree("Main", `<Action ID="Sene"/>`):  `unknown node "Sene"; did you mean "Seen"?`,
		tree("Main", `<Below value="{n}"/>`): `Below: nothing writes the key {n}`,
		tree("Main", `<Seen _post="health = 1"/>`):                                                               `Seen: _post: column 1, at "health = 1": health is read-only`,
		tree("Main", `<Often><Seen/><Seen/></Often>`) + model(`<Decorator ID="Often"/>`):                         `Often: Often takes one child, not 2`,
		tree("Main", `<Often><Seen/></Often>`):                                                                   `unknown node "Often"`,
		tree("Main", `<Sleep msec="{n}"/>`):                                                                      `Sleep: nothing writes the key {n}`,
		tree("A", "<Seen/>") + tree("B", `<Below value="x"/>`):                                                   `Below: port "value": "x" is not a whole number`,
		tree("Main", `<Roll too="{n}"/>`) + model(`<Action ID="Roll"><output_port name="to"/></Action>`):         `Roll: unknown port "too"; did you mean "to"?`,
		tree("Main", `<Below most="1"/>`) + model(`<Condition ID="Below"><input_port name="most"/></Condition>`): `Below: unknown port "most"`,
	} {
		if err := host.Check(open(t, content)); err == nil || !strings.HasPrefix(err.Error(), "mine/t.xml:1: "+want) {
			t.Errorf("for %s the error is\n\t%v\nwant\n\t%s", content, err, want)
		}
	}
}

func TestTheFileItselfNeverComesFromTheLibrary(t *testing.T) {
	if _, err := treefile.Open(filepath.Join(t.TempDir(), "common.xml"), library); err == nil {
		t.Error("a file that does not exist was opened")
	}
}

func TestAnExportDeclaresTheHostsLeavesOnlyIfTheTreeUsesThem(t *testing.T) {
	for body, forHost := range map[string]bool{"<Seen/>": true, `<Roll to="{n}"/>`: false} {
		var out strings.Builder
		if err := host.Export(&out, open(t, tree("Main", body)), "xml"); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(out.String(), body) || strings.Contains(out.String(), `<Condition ID="Below">`) != forHost {
			t.Errorf("the export of %s is\n%s", body, &out)
		}
	}
}

func TestAnExportKeepsADeclaredDecorator(t *testing.T) {
	var out strings.Builder
	file := tree("Main", `<Often hz="2" _while="'a' < 'b'"><Seen/></Often>`) + model(`<Decorator ID="Often"><input_port name="hz"/></Decorator>`)
	if err := host.Export(&out, open(t, file), "xml"); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`<Often hz="2" _while="'a' &lt; 'b'">`, `<Decorator ID="Often">`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %s in\n%s", want, &out)
		}
	}
}

func TestTheHostsUndeclaredConditionsAreMiscastOnlyInItsOwnTrees(t *testing.T) {
	for body, want := range map[string]string{`<Seen/><Condition ID="Below"/>`: "Seen", "<Seen/><Roll/>": ""} {
		nodes := []bt.NodeInfo{{ID: "Seen", Kind: bt.KindInstant}, {ID: "Below", Kind: bt.KindCondition}}
		if got := strings.Join(host.Miscast(open(t, tree("Main", "<Sequence>"+body+"</Sequence>")), nodes), " "); got != want {
			t.Errorf("for %s got %q, want %q", body, got, want)
		}
	}
}

func TestAnIncludeCannotFollowALinkOutOfItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	shared := fstest.MapFS{"private.xml": library["common.xml"], "shared/t.xml": {Data: []byte(`<root><include path="link.xml"/></root>`)}}
	if err := os.CopyFS(".", shared); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../private.xml", "shared/link.xml"); err != nil {
		t.Skip(err)
	}
	if _, err := treefile.Open("shared/t.xml", library); err == nil || !strings.Contains(err.Error(), `cannot include "link.xml"`) {
		t.Errorf("it gave %v", err)
	}
	if _, err := treefile.Open("shared/link.xml", library); err != nil {
		t.Errorf("a link that the user names gave %v", err)
	}
}
