package script_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"offguard/ai/script"
)

type pace uint8

func (pace) Choices() []string { return []string{"walk", "run"} }

type length int32

func (length) Scale() (unit, least, most float64) { return 16, 0, 100 }

type agent struct {
	x     float64
	n     int
	small uint8
	seen  bool
	mood  string
	pace  pace
	reach length
}

func field[T any](at func(*agent) *T) script.Variable[*agent] {
	return script.Var(func(a *agent) T { return *at(a) }, func(a *agent, v T) { *at(a) = v })
}

var names = script.Names[*agent]{
	"x": field(func(a *agent) *float64 { return &a.x }), "n": field(func(a *agent) *int { return &a.n }),
	"small": field(func(a *agent) *uint8 { return &a.small }), "seen": field(func(a *agent) *bool { return &a.seen }),
	"mood": field(func(a *agent) *string { return &a.mood }), "pace": field(func(a *agent) *pace { return &a.pace }),
	"reach": field(func(a *agent) *length { return &a.reach }), "RED": script.Constant[*agent](2),
	"self.health": script.Constant[*agent](3), "spot": script.Constant[*agent]([2]int{}),
}

var results = map[string]string{
	"1 + 2 * 3": "7", "(1 + 2) * 3": "9", "7 - 2 - 1": "4", "1 / 2": "0.5", "-n * -2": "6", "0x1F + 1e2 + 2.5E-1": "131.25",
	"6 & 3 | 8": "10", "6 ^ 3": "5", "~5": "-6", "1 | 2 == 3": "true", "1 + 1 & 2": "2",
	"true || false && false": "true", "!n": "false", "!seen == true": "true", "true + true": "2",
	"0 < n < 4": "true", "0 < n < 3": "false", "3 > 2 > 1": "true", "(3 > 2) > 1": "false",
	"0.1 + 0.2 == 0.3": "true", "1 == 1.000001": "false", "0.1 * 10 - 1": "0", "1 / 0 > 5": "true",
	"n > 5 ? 'a' : n > 2 ? 'b' : 'c'": "'b'", "seen && 0 / 0": "false",
	"mood + ' ' + \"down\"": "'calm down'", "mood .. n .. '/' .. 0.5": "'calm3/0.5'", "65..'a'": "'65a'",
	"'abc' < 'abd'": "true", "n == '3'": "true", "mood = '2.5'; mood > 2": "true", "seen == 'false'": "true",
	"x := 2; x += 1; x *= 4; x -= 2; x /= 4; x": "2.5", "x = n = 4; x + n;;": "8", "n = 1\n x = 2\n n + x": "3",
	"mood += '!'; mood": "'calm!'", "n = '12'; n": "12", "seen = 5; seen": "true", "seen && (n = 9); n": "9",
	"pace == walk": "true", "'run' != pace": "true", "pace = seen ? 'walk' : run; pace": "'run'",
	"reach = 1.53; reach": "1.5", "RED + self.health": "5",
}

func TestResults(t *testing.T) {
	for text, want := range results {
		s, err := script.Compile(text, names)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got, err := s.Run(&agent{n: 3, mood: "calm"}); err != nil || got.String() != want {
			t.Errorf("%s is %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestRunningAllocatesNothing(t *testing.T) {
	for text := range results {
		s, _ := script.Compile(text, names)
		a := new(agent)
		if n := testing.AllocsPerRun(20, func() { *a = agent{n: 3, mood: "calm"}; _, _ = s.Run(a) }); n != 0 {
			t.Errorf("%s allocates %v times", text, n)
		}
	}
}

var mistakes = map[string]string{
	" ": "empty", "n +": "missing at the end", "n + * 2": `column 5, at "* 2": a value is missing before *`,
	"(n": "this ( has no )", "n)": "closes nothing", "n ? 1": "this ? has no :", "'a": "no closing '",
	"3rd": "3rd is not a number", "1.2.3": "not a number", "1e999": "not a number", "0x": "not a number", "5.": "both sides",
	"seen and n": "write &&", "n && not seen": "write !", "not(seen)": "write !", "{n} > 1": "without braces", "abs(n)": "no functions", "1 = n": "needs a name",
	"n; n": "no effect", "sen": `did you mean "seen"`, "RED = 1": "read-only", "spot == spot": "cannot use it",
	"mood * 2": "* needs a number", "!mood": "! needs a number", "mood ? 1 : 2": "? needs", "mood + 1": "write ..", "1 .. 2": "needs a text",
	"mood = 1": "holds text", "n = 'many'": "not a number", "n == 'many'": "not a number", "seen ? 1 : 'a'": "one answer",
	"n = 0.5": "not a whole number", "small = 256": "not from 0 to 255", "n = 3e9": "not from -2147483648 to 2147483647",
	"pace == 'rnu'": `did you mean "run"`, "pace = wlak": `did you mean "walk"`, "pace == 1": "not one of", "pace < run": "no order",
	"pace == n": "not a number", "reach = 101": "not from 0 to 100", "\xff": "UTF-8",
	strings.Repeat("(", 100) + "1": "nests more than", strings.Repeat("-", 100) + "1": "nests more than",
	strings.Repeat("1+", 5000) + "1": "longer than",
}

func TestMistakesAreFoundAtOnce(t *testing.T) {
	for text, want := range mistakes {
		var placed *script.Error
		if _, err := script.Compile(text, names); !errors.As(err, &placed) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
	for text, want := range map[string]string{"n = 1": "write ==", "seen && (n = 1)": "cannot assign", "mood": "this is text"} {
		if _, err := script.Condition(text, names); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("condition %q: got %v, want %q", text, err, want)
		}
	}
	var placed *script.Error
	if _, err := script.Compile("n = 1;\n mood = 'é' + nope", names); !errors.As(err, &placed) || !errors.Is(err, script.ErrUnknownName) {
		t.Fatal(err)
	}
	if line, column := placed.Position(); line != 2 || column != 15 {
		t.Errorf("the mistake is at %d:%d, want 2:15", line, column)
	}
}

func TestAFaultStopsTheAssignments(t *testing.T) {
	for text, want := range map[string]string{
		"x = 0 / x": "0 / 0 has no value", "x = 1 / x": "x cannot hold +Inf", "small = n - 2": "-1 is not from 0 to 255",
		"n /= 2": "0.5 is not a whole number", "x = n / 2 & 1": "whole numbers", "x = mood": "is not a number",
		"pace = mood": "not one of", "mood += mood": "longer than 1024",
	} {
		s, err := script.Compile("n = 1; "+text+"; seen = true", names)
		if err != nil {
			t.Fatal(err)
		}
		mood := strings.Repeat("a", 600)
		a := agent{mood: mood}
		if _, err := s.Run(&a); err == nil || !strings.Contains(err.Error(), want) || a != (agent{n: 1, mood: mood}) {
			t.Errorf("%s: got %.80v, want %q and only the first assignment", text, err, want)
		}
	}
	s, _ := script.Formula("1 / x", names)
	if n, err := s.Number(&agent{}); n != 0 || err == nil {
		t.Errorf("an infinite formula gave %v, %v", n, err)
	}
}

func TestNamesAndExplanation(t *testing.T) {
	s, _ := script.Compile("x = n > 2 && n < 9 && mood == 'calm' || seen ? RED : small; pace = run", names)
	if !slices.Equal(s.Reads(), []string{"n", "mood", "seen", "RED", "small"}) || !slices.Equal(s.Writes(), []string{"x", "pace"}) {
		t.Errorf("it reads %v and writes %v", s.Reads(), s.Writes())
	}
	a := agent{n: 1, small: 4}
	if got := s.Explain(&a); got != "n = 1, seen = false, small = 4" || a != (agent{n: 1, small: 4}) {
		t.Errorf("got %q, and the agent is %+v", got, a)
	}
}

func TestUnmetNamesTheFalsePartAndOnlyTheValuesThatDecideIt(t *testing.T) {
	for text, want := range map[string][2]string{
		"n == 1 && small > 5 && seen": {"small > 5", "small = 4"},
		"seen&&n":                     {"seen", "seen = false"},
		"n && small &&\n  !(seen || small > n || x)":  {"!(seen || small > n || x)", "small = 4, n = 1"},
		"n && (small && seen) && x":                   {"(small && seen)", "seen = false"},
		"seen || n > 1 && small":                      {"seen || n > 1 && small", "seen = false, n = 1"},
		"mood != '&&' && (seen ? small : n) - 1 && x": {"(seen ? small : n) - 1", "seen = false, n = 1"},
	} {
		s, err := script.Condition(text, names)
		if err != nil {
			t.Fatal(err)
		}
		if part, values := s.Unmet(&agent{n: 1, small: 4}); [2]string{part, values} != want {
			t.Errorf("%s: got %q and %q, want %q", text, part, values, want)
		}
	}
}

// Whatever compiles gives a value of the kind that it was checked to have, or a fault with a place.
func FuzzCompile(f *testing.F) {
	for _, texts := range []map[string]string{results, mistakes} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		a := agent{n: 3, mood: "calm"}
		s, err := script.Compile(text, names)
		if err == nil {
			var got script.Value
			if got, err = s.Run(&a); err == nil && (got.Kind == script.Text) != (s.Kind() == script.Text) {
				t.Fatalf("it was checked as %v, but gave %v", s.Kind(), got)
			}
			if len(s.Writes()) == 0 && a != (agent{n: 3, mood: "calm"}) || a.x-a.x != 0 {
				t.Fatalf("it left %+v", a)
			}
		}
		if placed := (*script.Error)(nil); err != nil && (!errors.As(err, &placed) || placed.Error() == "") {
			t.Fatalf("%v has no place", err)
		}
	})
}

func TestANameIsToldHowFarItCanMove(t *testing.T) {
	for text, want := range map[string][]float64{
		"t < 25":             {15},
		"30 >= t + 4":        {16},
		"t - 2 < u":          {4, 4},
		"t > 20 && u < 3":    {10},
		"t * 2 < 25":         {0},
		"0 < t < 25":         {0},
		"t":                  {0},
		"(t < 11 ? u : 1)>0": {1, 0},
	} {
		var got []float64
		moving := func(value float64) script.Variable[*agent] {
			v := script.Constant[*agent](value)
			v.Leeway = func(_ *agent, amount float64) { got = append(got, amount) }
			return v
		}
		s, err := script.Formula(text, script.Names[*agent]{"t": moving(10), "u": moving(0)})
		if err == nil {
			_, err = s.Run(nil)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: told %v, want %v; %v", text, got, want, err)
		}
	}
}
