package bt_test

import (
	"fmt"
	"testing"

	"offguard/ai/bt"
)

var (
	value   = bt.Input[int]("value")
	counter = bt.InOut[int]("counter")
	x, y    = bt.Var[int]("x"), bt.Var[int]("y")

	show = bt.Instant("Show", func(a *actor, call *bt.Call) bt.Status {
		a.did(fmt.Sprint(value.Get(call)))
		return bt.Success
	}, value)
	bump = bt.Instant("Bump", func(_ *actor, call *bt.Call) bt.Status {
		counter.Set(call, counter.Get(call)+1)
		return bt.Success
	}, counter)
)

func bumpAndShow(key bt.Key[int]) node {
	return bt.Sequence(bump.With(counter.Bind(key)), show.With(value.Bind(key)))
}

func TestPortsReadValuesAndKeys(t *testing.T) {
	volume := bt.Input[int]("volume").Default(3)
	shout := bt.Instant("Shout", func(a *actor, call *bt.Call) bt.Status {
		a.did(fmt.Sprint(volume.Get(call)))
		return bt.Success
	}, volume)
	tell(t, []story{
		{"each use of a leaf has its own binding", bt.Sequence(show.With(value.Is(1)), show.With(bt.Attr("value", "2"))), nil,
			ticks("1; 2; success")},
		{"an unbound port has its default", bt.Sequence(shout, shout.With(volume.Is(9))), nil, ticks("3; 9; success")},
		{"a working key is visible at once and outlives the root", bumpAndShow(x), nil, ticks("1; success", "2; success")},
		{"a count may come from a key",
			bt.Sequence(bump.With(counter.Bind(x)), bt.Repeat(9, cond("C")).With(bt.NumCycles.Bind(x))), script{"C": "S"},
			ticks("success", "running", "success", "running", "running", "success")},
	})
}

func TestASubtreeSharesOnlyTheKeysThatAreRemapped(t *testing.T) {
	use := func(remaps ...bt.Binding) node { return bt.SubTree("Count", bumpAndShow(x), remaps...) }
	tell(t, []story{
		{"two uses share nothing", bt.Sequence(bumpAndShow(x), use(), use()), nil, ticks("1; 1; 1; success", "2; 2; 2; success")},
		{"a remap renames a key", bt.Sequence(bumpAndShow(y), use(x.From(y)), bumpAndShow(y)), nil, ticks("1; 2; 3; success")},
		{"remaps pass through nested subtrees",
			bt.Sequence(bumpAndShow(x), bt.SubTree("Outer", use(x.From(y)), y.From(x))), nil, ticks("1; 2; success")},
		{"AutoRemap shares by name", bt.Sequence(bumpAndShow(x), use(bt.AutoRemap())), nil, ticks("1; 2; success")},
		{"but not names with an underscore",
			bt.Sequence(bumpAndShow(bt.Var[int]("_own")), bt.SubTree("Count", bumpAndShow(bt.Var[int]("_own")), bt.AutoRemap())), nil,
			ticks("1; 1; success")},
		{"a key may be given a fixed value", bt.SubTree("Say", show.With(value.Bind(x)), x.Is(7)), nil, ticks("7; success")},
	})
}

func TestTwoUsesOfASubtreeHaveTheirOwnClocks(t *testing.T) {
	rest := bt.SubTree("Rest", bt.Cooldown(threeTicks, instant("I")))
	newStage(t, bt.Fallback(rest, rest), script{"I": "S"}).expect("do I; success", "do I; success", "failure", "do I; success")
}

func TestAnExposedKeyLivesInTheCallersData(t *testing.T) {
	gold := 10
	purse := bt.Expose("gold", func(*actor) int { return gold }, func(_ *actor, n int) { gold = n })
	root := bt.Sequence(bump.With(counter.Bind(purse)), bt.SubTree("Inner", show.With(bt.Attr("value", "{gold}"))))
	newStageWith(t, root, nil, bt.Options{Keys: []bt.AnyKey{purse}}).expect("11; success")
	wantEqual(t, gold, 11)
}

func TestBadWiringIsRefusedByBuild(t *testing.T) {
	mood := bt.Expose("mood", func(*actor) string { return "" }, nil)
	age := bt.Expose("age", func(*actor) int { return 0 }, nil)
	for want, root := range map[string]node{
		`Show: port "value": it needs a value`: show,
		`unknown port "valeu"`:                 show.With(bt.Attr("valeu", "1")),
		`"many" is not a whole number`:         show.With(bt.Attr("value", "many")),
		"but {mood} holds a string":            show.With(bt.Attr("value", "{mood}")),
		"{age} is read-only":                   bump.With(counter.Bind(age)),
		"not a fixed value":                    bump.With(counter.Is(1)),
		"nothing writes the key {x}":           bt.Sequence(bumpAndShow(x), bt.SubTree("Say", show.With(value.Bind(x)))),
	} {
		_, err := bt.Build(root, bt.Options{Keys: []bt.AnyKey{mood}})
		wantError(t, err, want)
	}
}

func TestMisusingAPortIsAnErrorThatNamesTheLeaf(t *testing.T) {
	peek := func(_ *actor, call *bt.Call) bool { return value.Get(call) > 0 }
	poke := func(_ *actor, call *bt.Call) bool {
		counter.Set(call, 1)
		return true
	}
	for want, root := range map[string]node{
		`Peek: the leaf has no port "value" that it may read`:    bt.Condition("Peek", peek),
		`Poke: the leaf has no port "counter" that it may write`: bt.Condition("Poke", poke, counter).With(counter.Bind(x)),
		"Repeat: num_cycles is 0":                                bt.Repeat(1, bumpAndShow(x)).With(bt.NumCycles.Bind(x)),
	} {
		_, err := newStage(t, root, nil).try()
		wantError(t, err, want)
	}
}
