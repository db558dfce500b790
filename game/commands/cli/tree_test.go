package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spf13/cobra"

	"offguard/ai/btxml"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
)

// inFolderWith runs the rest of a test in a new folder that holds files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fsys); err != nil {
		t.Fatal(err)
	}
}

func outputOf(cmd *cobra.Command, args string) (string, error) {
	var out strings.Builder
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	cmd.SetArgs(strings.Fields(args))
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	err := cmd.Execute()
	return out.String(), err
}

func treeXML(body string) string {
	return "<root BTCPP_format=\"4\">\n<BehaviorTree ID=\"Main\">\n" + body + "\n</BehaviorTree>\n</root>\n"
}

// leafEventsByTick sums up a trace file: each tick's lifecycle of the leaves, then its result.
func leafEventsByTick(t *testing.T, file string, leaves map[string]string) []string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var ticks, steps []string
	for line := range strings.Lines(string(data)) {
		var e trace.Event
		if err := json.Unmarshal([]byte(line), &e); err != nil || e.Agent == "" || e.Tick != int64(len(ticks)+1) {
			t.Fatalf("bad event %s: %v", line, err)
		}
		if e.Kind == trace.Result {
			ticks, steps = append(ticks, strings.Join(append(steps, e.Status), "; ")), nil
		} else if leaves[e.Node] != "" && slices.Contains([]trace.Kind{trace.Enter, trace.Exit, trace.Abort}, e.Kind) {
			steps = append(steps, fmt.Sprint(e.Kind, " ", e.Node))
		}
	}
	return ticks
}

func TestTreeFollowsTheRulesInEveryCaseAndAfterAnExport(t *testing.T) {
	followCases(t, "testdata/trees.json")
}

// The results in this file are those of BehaviorTree.CPP 4.10.
func TestScriptsRunAsInBehaviorTreeCPPAndAfterAnExport(t *testing.T) {
	followCases(t, "testdata/scripts.json")
}

func followCases(t *testing.T, file string) {
	var cases []struct {
		Name, XML string
		Script    map[string]string
		Ticks     []string
	}
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			script, _ := json.Marshal(c.Script)
			content := c.XML
			for range 2 {
				inFolderWith(t, map[string]string{"t.xml": content, "s.json": string(script)})
				if _, err := outputOf(treeCommand(), fmt.Sprint("t.xml --script s.json --trace out.jsonl --ticks ", len(c.Ticks))); err != nil {
					t.Fatal(err)
				}
				if got := leafEventsByTick(t, "out.jsonl", c.Script); !slices.Equal(got, c.Ticks) {
					t.Errorf("got  %q\nwant %q\nfrom\n%s", got, c.Ticks, content)
				}
				if content, err = outputOf(treeCommand(), "t.xml --export xml"); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestTreeRunsForTheLengthOfItsScriptAndSucceedsWhateverTheRootReturns(t *testing.T) {
	inFolderWith(t, map[string]string{"t.xml": treeXML(`<Condition ID="Seen"/>`), "s.json": `{"Seen": "SF", "Sene": "S"}`})
	out, err := outputOf(treeCommand(), "--script s.json t.xml")
	want := `warning: s.json:1: "Sene" matches no scripted leaf; did you mean "Seen"?
Tick 1  Seen: true
Tick 1  Result: Success
Tick 2  Seen: true -> false
Tick 2  Result: Failure
`
	if err != nil || out != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, out, want)
	}
}

func TestAnExportGoesToAFileButReplacesNoTree(t *testing.T) {
	inFolderWith(t, map[string]string{"t.xml": treeXML("<Go/>"), "old.dot": "digraph old {}"})
	for format, file := range map[string]string{"xml": "new.xml", "dot": "old.dot"} {
		want, _ := outputOf(treeCommand(), "t.xml --export "+format)
		for range 2 {
			out, err := outputOf(treeCommand(), "t.xml --export "+format+" --output "+file)
			if got, _ := os.ReadFile(file); err != nil || out != "" || string(got) != want {
				t.Errorf("%s holds %q after %q, %v", file, got, out, err)
			}
		}
		_, err := outputOf(treeCommand(), "t.xml --export "+format+" -o t.xml")
		if got, _ := os.ReadFile("t.xml"); err == nil || string(got) != treeXML("<Go/>") {
			t.Errorf("the tree is now %q, after %v", got, err)
		}
	}
}

func TestTreeExplainsBadArguments(t *testing.T) {
	inFolderWith(t, map[string]string{"t.xml": treeXML("<Go/>")})
	for args, want := range map[string]string{
		"t.xml":                    `t.xml:3: --script has no results for the leaf "Go"`,
		"t.xml --script none.json": "none.json",
		"--ticks 1":                "tree takes one tree file",
		"none.xml":                 "none.xml: ",
		"t.xml --ticks -1":         "--ticks is -1",
		"t.xml --budget 0":         "--budget is 0",
		"t.xml --export png":       "use xml or dot",
	} {
		if _, err := outputOf(treeCommand(), args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("for %s the error is %v, want %s", args, err, want)
		}
	}
}

func TestEveryShippedTreeExportsToAFileThatPassesCheck(t *testing.T) {
	trees, err := guard.OpenTrees("")
	if err != nil {
		t.Fatal(err)
	}
	names, _ := fs.Glob(os.DirFS("../../../assets/trees"), "*.xml")
	if len(names) == 0 {
		t.Fatal("there are no shipped trees")
	}
	for _, name := range names {
		content, err := fs.ReadFile(trees.FS(), name)
		if err != nil {
			t.Fatal(err)
		}
		inFolderWith(t, map[string]string{name: string(content)})
		if _, err := outputOf(checkCommand(), name); err != nil {
			t.Error(err)
		}
		exported, err := outputOf(treeCommand(), name+" --export xml")
		if errors.Is(err, btxml.ErrNoMain) {
			continue
		}
		inFolderWith(t, map[string]string{name: exported})
		if _, err2 := outputOf(checkCommand(), name); err != nil || err2 != nil {
			t.Errorf("%s: %v, %v", name, err, err2)
		}
	}
}
