package draft_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/bt"
	"offguard/overlay/edit/draft"
)

type (
	node = bt.Node[int]
	tree = draft.Draft[int]
)

func leaf(name string) node { return bt.AlwaysSuccess[int]().Named(name) }

func start() *tree {
	return draft.New(bt.Sequence(leaf("a"), bt.Fallback(leaf("b"), leaf("c")).Named("F"), leaf("d")).Named("S"))
}

// picture writes the tree in brackets, with a star on the selected node.
func picture(d *tree, id bt.NodeID) string {
	text := d.Nodes[id].Name
	if id == d.Selected {
		text += "*"
	}
	var children []string
	for _, child := range d.Nodes[id].Children {
		children = append(children, picture(d, child))
	}
	if len(children) > 0 {
		text += "(" + strings.Join(children, " ") + ")"
	}
	return text
}

var edits = map[string]func(*tree) error{
	"add":    func(d *tree) error { return d.Add(leaf("x")) },
	"wrap":   func(d *tree) error { return d.Wrap(bt.Sequence[int]().Named("W")) },
	"up":     func(d *tree) error { return d.Move(-1) },
	"down":   func(d *tree) error { return d.Move(1) },
	"rename": func(d *tree) error { d.Change(d.Node().Named("R")); return nil },
	"remove": (*tree).Remove, "unwrap": (*tree).Unwrap, "indent": (*tree).Indent,
}

func TestEachEditDoesWhatItSaysOrIsRefused(t *testing.T) {
	const root, a, f, b, c, d = 0, 1, 2, 3, 4, 5
	for _, want := range []struct {
		edit   string
		on     bt.NodeID
		result string
	}{
		{"add", a, "S(a x* F(b c) d)"}, {"add", f, "S(a F(x* b c) d)"}, {"wrap", root, "W*(S(a F(b c) d))"},
		{"up", f, "S(F*(b c) a d)"}, {"up", b, "S(a b* F(c) d)"}, {"down", c, "S(a F(b) c* d)"}, {"down", a, "S(F(b c) a* d)"},
		{"remove", f, "S*(a d)"}, {"unwrap", f, "S(a b* c d)"}, {"indent", d, "S(a F(b c d*))"}, {"rename", f, "S(a R*(b c) d)"},
		{"up", a, ""}, {"down", d, ""}, {"remove", root, ""}, {"unwrap", root, ""}, {"unwrap", a, ""}, {"indent", f, ""}, {"indent", root, ""},
	} {
		tree := start()
		tree.Selected = want.on
		before := picture(tree, 0)
		if err, got := edits[want.edit](tree), picture(tree, 0); err == nil && got != want.result || err != nil && (want.result != "" || got != before) {
			t.Errorf("%s on %s gave %s, %v; want %q", want.edit, before, got, err, want.result)
		}
	}
}

func TestAnyEditsCanBeUndoneAndRedone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := start()
		var before []string
		for range 20 {
			d.Selected = bt.NodeID(rapid.IntRange(0, len(d.Nodes)-1).Draw(t, "node"))
			name := rapid.SampledFrom([]string{"add", "wrap", "up", "down", "rename", "remove", "unwrap", "indent"}).Draw(t, "edit")
			if was := picture(d, 0); edits[name](d) == nil {
				before = append(before, was)
			}
		}
		last := picture(d, 0)
		for i := len(before) - 1; i >= 0; i-- {
			if d.Undo(); picture(d, 0) != before[i] {
				t.Fatalf("undoing gave %s, want %s", picture(d, 0), before[i])
			}
		}
		for range before {
			d.Redo()
		}
		if picture(d, 0) != last {
			t.Fatalf("redoing gave %s, want %s", picture(d, 0), last)
		}
	})
}
