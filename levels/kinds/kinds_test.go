package kinds

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

const sample = `like = "swordsman"  # a comment
health = 3
senses.sight = 12.5

[modes.raise_alarm]
group = "combat"
score = "knows_of_thief && !bell_rung ? 0.9 : 0"
tree = "ring-the-bell.xml"

[modes.patrol]
score = 0.5

[[modes.engage.consider]]
input = "thief_distance"
over = [0, 8]
curve = "quadratic"
gives = [0.76, 0.64]

[tasks]
Fight = [{ name = "it's his turn", when = "his_turn", steps = ["Swing"] }, { name = "wait" }]

[actions.Swing]
gives = "harmed"
do = '''
<Sequence>
  <Say line="Ha!"/>
</Sequence>'''
`

func read(t testing.TB, text string) *File {
	t.Helper()
	f, err := Read("brute.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func same(a, b *File) bool {
	x, y := *a, *b
	x.sources, y.sources = nil, nil
	return reflect.DeepEqual(x, y)
}

func TestAFileIsReadInOrder(t *testing.T) {
	f := read(t, sample)
	if f.Like != "swordsman" || f.Number("health") != 3 || f.Number("sight") != 12.5 || f.Number("speed") != 100 {
		t.Errorf("it is like %q, with %v", f.Like, f.Values)
	}
	if m := f.Modes; len(m) != 3 || m[0].Standard() != "search" || m[1].Score != "0.5" || m[2].GroupName() != "combat" {
		t.Fatalf("its modes are %+v", m)
	}
	if c := f.Modes[2].Consider[0]; c.Scale(4) != 500 || c.Shape()(500) != 730 || f.Source("modes.engage.consider.1.input").Line != 14 {
		t.Errorf("%+v gives %v, and is at %v", c, c.Shape()(c.Scale(4)), f.Source("modes.engage.consider.1.input"))
	}
	if saved := "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"); !same(f, read(t, saved)) {
		t.Error("a byte order mark and CRLF change it")
	}
}

func TestAKindChangesOnlyWhatItGives(t *testing.T) {
	parent, _ := Read("parent.toml", []byte("about = 'x'\nspeed = 90\nhealth = 9\n[modes.patrol]\nconsider = [{input = 'a'}]\ntree = 'p.xml'\n[modes.engage]\nscore = 1\ngoal = 'hit'"))
	whole := read(t, "health = 2\n[modes.nap]\nscore = 1\ntree = 'n.xml'\n[modes.engage]\ntree = 'e.xml'\n[modes.patrol]\nscore = 0.2").Over(parent)
	want := []Mode{{Name: "patrol", Score: "0.2", Tree: "p.xml"}, {Name: "engage", Score: "1", Tree: "e.xml"}, {Name: "nap", Score: "1", Tree: "n.xml"}}
	if !reflect.DeepEqual(whole.Modes, want) || !reflect.DeepEqual(whole.Values, map[string]any{"speed": 90.0, "health": 2.0}) || whole.CheckWhole() != nil {
		t.Errorf("he has %+v and %v", whole.Modes, whole.Values)
	}
	if inherited, own := whole.Source("modes.patrol.tree"), whole.Source("modes.engage.tree"); inherited != (Source{"parent.toml", 6}) || own != (Source{"brute.toml", 6}) {
		t.Errorf("his trees were named at %v and %v", inherited, own)
	}
}

func TestAMistakeNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"\nhelth = 3":                       `brute.toml:2: helth: there is no such key; did you mean "health"?`,
		"health = 0":                        "brute.toml:1: health: it is 0; it must be a whole number from 1 to 50 points",
		"health = '3'":                      `it is the text "3"`,
		"health = nan":                      "nan is not a number",
		"sight = 3":                         "sight belongs under [senses]",
		"[modes.a]\nhealth = 3":             "brute.toml:2: modes.a.health: health belongs at the top of the file",
		"\n\nlike = swordsman":              `brute.toml:3: cannot read "like = swordsman"; text and expressions go in quotes`,
		"like = “swordsman”":                "those quotes are curly",
		"paired = Yes":                      "write true or false",
		"paired = True # so":                "write true or false",
		"margin = 0,1":                      "write a fraction as 0.5",
		"margin = .1":                       "write a fraction as 0.5",
		"speed = 130%":                      "without its unit",
		"[weapon]\nwind_up = 500 ms":        "without its unit",
		"[modes.run away]":                  "a name has no spaces",
		"costume = 'hund'":                  `did you mean "hound"?`,
		"speed = 90\nspeed = 80":            "brute.toml:2: speed is given twice; it is also on line 1",
		"[modes.a]\n[modes.a]":              "brute.toml:2: a is given twice",
		"modes = 3":                         "it must be a table",
		"[modes.'a b']":                     "cannot be a name",
		"[modes.a]\ntree='a'\ntask='b'":     "only one of tree, machine, goal and task",
		"[modes.a]\ncounts_as='serch'":      `brute.toml:2: modes.a.counts_as: "serch" is not one of`,
		"[modes.a]\nconsider=[\n{over=1}]":  "brute.toml:3: modes.a.consider.1.over: it must be two numbers",
		"[modes.a]\nconsider=[{name='x'}]":  "it needs an input",
		"\xff\xfeh\x00":                     "save it as UTF-8",
		"a = " + strings.Repeat("[", 20000): "nested",
		strings.Repeat("#", MaxFileSize+1):  "larger than 64 KiB",
	} {
		if _, err := Read("brute.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, not %s", text, err, want)
		}
	}
}

func TestAModeThatInheritsNothingSaysWhatItMayHaveMeant(t *testing.T) {
	parent := read(t, "[modes.patrol]\nscore = 1\ntree = 'p.xml'")
	for want, whole := range map[string]*File{
		`did you mean "patrol"?`: read(t, "[modes.Patrol]\ntree = 'a.xml'").Over(parent),
		`like = "swordsman"`:     read(t, "[modes.patrol]\ntree = 'a.xml'").Over(&File{}),
	} {
		if err := whole.CheckWhole(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("it gave %v, not %s", err, want)
		}
	}
	if m := (Mode{Name: "flee", Group: "Combat"}); m.Standard() != "search" {
		t.Errorf("a mode in the group Combat counts as %s", m.Standard())
	}
}

func FuzzWhatIsReadIsWrittenBack(f *testing.F) {
	f.Add(sample)
	f.Add("about = \"a'b\\\"c\\n\\u0001\"\n[modes.'é']\nwhen = true\nconsider = []")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Read("brute.toml", []byte(text))
		if mistake := (*Error)(nil); err != nil && !errors.As(err, &mistake) {
			t.Fatalf("%v names no file", err)
		}
		if err == nil && len(file.Text()) <= MaxFileSize && !same(file, read(t, file.Text())) {
			t.Fatalf("it was written as\n%s", file.Text())
		}
	})
}
