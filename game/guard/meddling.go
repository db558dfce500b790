package guard

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/geom"
)

// A Change is meddling that has been checked. It takes the log's cause as its own. An error is a fault in a tree.
type Change func() error

// Forcing is a debugger's answer to every one of a guard's conditions that has a name.
type Forcing struct {
	Node   string
	Answer bool
	Event  trace.ID
}

// Forced returns the answer that a guard's condition is forced to give, if it is.
func (g *Guard) Forced(node string) (answer, forced bool) {
	if i := g.forcing(node); i >= 0 {
		return g.Forcings[i].Answer, true
	}
	return false, false
}

func (g *Guard) forcing(node string) int {
	return slices.IndexFunc(g.Forcings, func(f Forcing) bool { return f.Node == node })
}

func (g *Guard) overrule(call *bt.Call) (answer, forced bool) {
	if len(g.Forcings) == 0 {
		return false, false
	}
	i := g.forcing(call.Name())
	if i < 0 {
		return false, false
	}
	g.env.log.Because(g.Forcings[i].Event)
	return g.Forcings[i].Answer, true
}

// Conditions lists the names of the conditions in all of a guard's trees.
func (g *Guard) Conditions() []string {
	names := map[string]bool{}
	for _, tree := range append(g.trees.modes[:], g.trees.fallback, g.Mind.Tree.Tree()) {
		for i := 0; tree != nil && i < len(tree.Nodes()); i++ {
			if node := &tree.Nodes()[i]; node.Kind == bt.KindCondition && !strings.HasPrefix(node.ID, "Always") {
				names[node.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Force makes a condition answer "true" or "false" or, given "", as it likes.
func (g *Guard) Force(node, text string) (Change, error) {
	answer, err := strconv.ParseBool(text)
	if _, forced := g.Forced(node); !forced && !slices.Contains(g.Conditions(), node) {
		return nil, fmt.Errorf("%s has no condition called %.40q", g.name, node)
	} else if err != nil && text != "" {
		return nil, fmt.Errorf("%.40q is not true or false", text)
	}
	return func() error {
		g.Forcings = slices.DeleteFunc(g.Forcings, func(f Forcing) bool { return f.Node == node })
		if text != "" {
			g.Forcings = append(g.Forcings, Forcing{node, answer, g.env.log.Cause()})
		}
		return nil
	}, nil
}

var wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)

// FactName turns the name of a field of [Facts] into the one that the trace uses.
func FactName(field string) string {
	return strings.ToLower(wordBoundary.ReplaceAllString(field, "${1}_$2"))
}

// SetFact pins a fact at a value, which his senses then cannot change. Given "", it lets go.
func (g *Guard) SetFact(name, text string) (Change, error) {
	text = strings.TrimSpace(text)
	for field, value := range reflect.ValueOf(g.Facts()).Elem().Fields() {
		if FactName(field.Name) != name {
			continue
		}
		switch fact := value.Addr().Interface().(type) {
		case *blackboard.Entry[bool]:
			return pin(g, fact, name, text, "true or false", strconv.ParseBool)
		case *blackboard.Entry[int]:
			return pin(g, fact, name, text, "a whole number from 0 to 255", func(text string) (int, error) {
				n, err := strconv.ParseUint(text, 10, 8)
				return int(n), err
			})
		case *blackboard.Entry[Place]:
			return pin(g, fact, name, text, `a tile of the map, such as 12.5,7, or "unknown"`, g.parsePlace)
		case *blackboard.Entry[Duty]:
			return pin(g, fact, name, text, `an errand and a tile, such as "flank 12.5,7", or "none"`, g.parseDuty)
		default:
			return nil, fmt.Errorf("%s is kept by the host, and cannot be edited", name)
		}
	}
	return nil, fmt.Errorf("there is no fact called %.40q", name)
}

func pin[T comparable](g *Guard, fact *blackboard.Entry[T], name, text, want string, parse func(string) (T, error)) (Change, error) {
	value, err := parse(text)
	if err != nil && text != "" {
		return nil, fmt.Errorf("%s cannot be %.40q; it is %s", name, text, want)
	}
	return func() error {
		if fact.Pinned = false; text != "" {
			fact.Write(name, value, g.stamp("the debugger"))
			fact.Pinned = true
		}
		return nil
	}, nil
}

func (g *Guard) parsePlace(text string) (Place, error) {
	if text == (Place{}).String() {
		return Place{}, nil
	}
	var x, y geom.Distance
	first, second, _ := strings.Cut(text, ",")
	err := errors.Join(x.UnmarshalText([]byte(strings.TrimSpace(first))), y.UnmarshalText([]byte(strings.TrimSpace(second))))
	pos, level := geom.Vec{X: geom.Length(x), Y: geom.Length(y)}, g.env.World.Level()
	if column, row := pos.Cell(); column >= level.Width || row >= level.Height {
		err = errors.New("it is outside the map")
	}
	return Place{true, pos}, err
}

func (g *Guard) parseDuty(text string) (duty Duty, err error) {
	name, where, _ := strings.Cut(text, " ")
	if err := duty.Errand.UnmarshalText([]byte(name)); err != nil || duty.Errand == noErrand {
		return duty, err
	}
	place, err := g.parsePlace(where)
	return Duty{duty.Errand, place.Pos}, err
}

// Snag is a fault that a debugger has laid for the next message of its kind.
type Snag struct {
	Ticks int64
	Event trace.ID
}

// spring returns when the held-up message gets through, and clears the snag.
func (s *Snag) spring(g *Guard) (due int64) {
	g.env.log.Because(s.Event)
	due, *s = g.now()+s.Ticks, Snag{}
	return due
}

// ReplaceTree checks a new text for a tree file. Each guard who is running that tree closes it, and installs the new one.
func (env *Env) ReplaceTree(file, text string) (Change, error) {
	edit := map[string]string{file: text}
	trees, err := env.trees.With(edit)
	if err != nil {
		return nil, err
	}
	sets := make([]treeSet, len(env.guards))
	for i, g := range env.guards {
		if sets[i], err = trees.forPost(g.post, g.kind); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		maps.Insert(env.Shared.TreeEdits, maps.All(edit))
		env.trees = trees
		cause := env.log.Cause()
		for i, g := range env.guards {
			env.log.Begin(g.now(), g.name)
			env.log.Because(cause)
			err = errors.Join(err, g.adoptTrees(sets[i]))
		}
		return err
	}, nil
}

// adoptTrees closes whichever of the guard's trees differ from those in a new set.
func (g *Guard) adoptTrees(set treeSet) (err error) {
	const reason = "the tree was edited"
	old, cause := g.trees, g.env.log.Cause()
	g.trees = set
	if old.fallback.Hash() != set.fallback.Hash() {
		err = g.runner().Abort(g.Mind.Fallback, g, g.now(), reason)
		g.Mind.Fallback = set.fallback.NewInstance(g.Random.Uint64())
	}
	mode := g.Work.Installed.Mode % modeCount
	if g.Mind.Tree.Tree() != nil && len(g.Work.Installed.Steps) == 0 && old.modes[mode].Hash() != set.modes[mode].Hash() {
		g.env.log.Because(cause)
		err = errors.Join(err, g.kind.scheduler.Replan(g, g.runner(), reason))
		g.Mind.Tree, g.Work.TakenLead = bt.Instance[*Guard]{}, 0 // the new tree has yet to read his lead
	}
	return err
}
