package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strconv"
	"strings"

	"offguard/levels/geom"
	"offguard/levels/kinds"
	"offguard/levels/tiled"
)

// GuardKinds lists the game's own kinds of guard. It starts with the default. A map may name others, which have files of their own.
var GuardKinds = kinds.Shipped

// Modes lists the modes that can be given a tree. Each is a property by its last word, too.
var Modes = []string{"calm/patrol", "calm/investigate", "combat/engage", "combat/search", "combat/retreat"}

type route struct {
	points []geom.Vec
	loop   bool
}

func (b *builder) addRoute(o tiled.Object) error {
	if !o.Shape.IsPath() || len(o.Points) < 2 {
		return errors.New("it must be a polyline or a polygon of two points or more")
	}
	if _, taken := b.routes[o.ID]; taken && o.ID != 0 {
		return errors.New("another route has the same ID")
	}
	r := route{loop: o.Shape == tiled.Polygon}
	for i, p := range o.Points {
		pos, err := b.standing(p)
		if err != nil {
			return fmt.Errorf("point %d: %w", i+1, err)
		}
		r.points = append(r.points, pos)
	}
	b.routes[o.ID] = r
	return nil
}

func (b *builder) addGuard(o tiled.Object) (err error) {
	g := Guard{Object: o.ID}
	if g.Kind, err = kindOf(o.Properties["kind"]); err != nil {
		return err
	}
	if g.Numbers, err = numbersOf(o); err != nil {
		return err
	}
	if g.Pos, err = b.starting(o.Centre()); err != nil {
		return err
	}
	beat, err := b.route(o.Properties["route"])
	if err != nil {
		return err
	}
	g.Route, g.Loop, g.Facing = beat.points, beat.loop, beat.heading(g.Pos)
	if degrees := o.Properties["facing"]; degrees != "" {
		if g.Facing, err = parseFacing(degrees); err != nil {
			return err
		}
	}
	if g.Trees, err = b.trees(o); err != nil {
		return err
	}
	if g.Crew, err = b.crew(o.Properties["crew"]); err != nil {
		return err
	}
	if g.Key, err = choice[Key](o, "key", KeyNames); err != nil {
		return err
	}
	b.Guards = append(b.Guards, g)
	return nil
}

// kindOf returns the name of a guard's kind. Whether there is such a kind is found when he is posted.
func kindOf(property string) (string, error) {
	name := strings.TrimSuffix(strings.TrimSpace(property), kinds.Extension)
	if shipped, err := oneOf("kind", name, GuardKinds); err == nil {
		return shipped, nil
	}
	if err := kinds.CheckName(name); err != nil {
		return "", fmt.Errorf("its kind: %w", err)
	}
	return name, nil
}

// numbersOf collects the numbers of his kind that a guard's properties change. It is nil if there are none.
func numbersOf(o tiled.Object) (numbers map[string]float64, err error) {
	for _, s := range kinds.Settings {
		text := strings.TrimSpace(o.Properties[s.Name])
		if text == "" || !s.PerGuard() {
			continue
		}
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || s.Check(n) != nil {
			return nil, fmt.Errorf("%s is %.40q; it must be %s", s.Name, text, s.Range())
		}
		if numbers == nil {
			numbers = map[string]float64{}
		}
		numbers[s.Name] = n
	}
	return numbers, nil
}

// parseReference returns the ID that an object property holds. Tiled writes 0 for one that is not set.
func parseReference(property, text string) (int, error) {
	id, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%s is %.40q; it must be a property of type object", property, text)
	}
	return id, nil
}

// route follows a guard's reference to his route.
func (b *builder) route(reference string) (route, error) {
	id, err := parseReference("route", reference)
	if id == 0 {
		return route{}, err
	}
	r, ok := b.routes[id]
	if !ok {
		return r, fmt.Errorf("its route, object %d, is missing or is not of class \"route\"", id)
	}
	return r, nil
}

// heading returns the direction of the route's first leg for a guard who stands
// at its start, the way to its start for any other, and south without a route.
func (r route) heading(from geom.Vec) geom.Angle {
	for _, p := range r.points {
		if !p.Within(from, geom.Tile/2) {
			return p.Sub(from).Angle()
		}
	}
	return geom.South
}

func parseFacing(text string) (geom.Angle, error) {
	degrees, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(degrees) || math.IsInf(degrees, 0) {
		return 0, fmt.Errorf("facing is %.40q; it must be a number of degrees clockwise from east", text)
	}
	return geom.Angle(int(math.Round(math.Mod(degrees, 360) / 180 * float64(geom.West)))), nil
}

// trees collects the tree files that a guard's properties name. It is nil if there are none.
func (b *builder) trees(o tiled.Object) (files map[string]string, err error) {
	for _, mode := range Modes {
		word := path.Base(mode)
		short, long := b.tree(o, word), b.tree(o, mode)
		if short != "" && long != "" && short != long {
			return nil, fmt.Errorf("%q and %q name different trees for one mode", word, mode)
		}
		if file := cmp.Or(short, long); file != "" {
			if files == nil {
				files = map[string]string{}
			}
			files[word] = file
		}
	}
	return files, nil
}

// tree returns the name of the tree that a property gives, or "".
func (b *builder) tree(o tiled.Object, property string) string {
	file := pickedTree(o, property, b.extras)
	switch _, carried := b.extras[treePrefix+file]; {
	case carried && file != "":
		return treeName(file)
	case file != "" && !fs.ValidPath(file): // it may yet be in the folder of trees
		return path.Base(file)
	case o.Properties[property] == ".":
		return ""
	}
	return o.Properties[property]
}
