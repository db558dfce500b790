package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"offguard/ai/agenttest"
	"offguard/ai/bt"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

const maxSide = 200 // tiles of a drawing

// symbol is what a character of a drawing stands for: an object of a level's class.
type symbol struct {
	class      string
	properties map[string]string
	line       agenttest.Line // that describes it, if one does
}

var usualSymbols = map[rune]symbol{
	'P': {class: "player"}, '$': {class: "loot"}, 'E': {class: "exit"}, '*': {class: "lamp"}, 'C': {class: "cover"},
	'D': {class: "door"}, 'H': {class: "hideout"}, 'B': {class: "bell"}, 'F': {class: "platform"},
	'~': {class: "floor", properties: map[string]string{"kind": "water"}},
	'R': {class: "prop", properties: map[string]string{"kind": "rack"}},
	'X': {class: "prop", properties: map[string]string{"kind": "crate"}},
}

// legend is the characters that a scenario's lines describe.
type legend map[rune]symbol

func isGuard(mark rune) bool { return '1' <= mark && mark <= '9' }

func (l legend) guard(line agenttest.Line, rest string) error {
	words := strings.Fields(rest)
	if len(words) == 0 || len(words[0]) != 1 || !isGuard(rune(words[0][0])) {
		return errors.New(`write it as "guard 1 archer facing=west", with a digit from 1 to 9 that is on the map`)
	}
	if len(words) > 1 && !strings.Contains(words[1], "=") {
		words[1] = "kind=" + words[1]
	}
	return l.add(rune(words[0][0]), symbol{"guard", nil, line}, words[1:])
}

func (l legend) object(line agenttest.Line, rest string) error {
	words := strings.Fields(rest)
	if len(words) < 2 || len([]rune(words[0])) != 1 || strings.ContainsAny(words[0], ".123456789") || strings.EqualFold(words[1], "guard") {
		return errors.New(`write it as "object * lamp radius=8": one character that is not a digit or a dot, a class other than guard, and any properties`)
	}
	return l.add([]rune(words[0])[0], symbol{strings.ToLower(words[1]), nil, line}, words[2:])
}

func (l legend) add(mark rune, s symbol, properties []string) error {
	if earlier, twice := l[mark]; twice {
		return fmt.Errorf("%c was already described, on line %d", mark, earlier.line.Source.Line)
	}
	s.properties = map[string]string{}
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		if name == "" || value == "" {
			return fmt.Errorf("%.40q is not a property such as facing=west; write no space beside the =", property)
		}
		s.properties[strings.ToLower(name)] = value
	}
	l[mark] = s
	return nil
}

func (l legend) find(mark rune) (s symbol, isObject bool) {
	if s, described := l[mark]; described {
		return s, true
	} else if isGuard(mark) {
		return symbol{class: "guard"}, true
	}
	s, isObject = usualSymbols[mark]
	return s, isObject
}

// drawing is a map in text, as a level's ground and objects.
type drawing struct {
	at      bt.Source // of the line above its first row
	size    image.Point
	ground  []image.Point
	objects []levels.Object
	lines   []agenttest.Line // to blame for each object
}

// readDrawing adds each letter of a map to the places.
func readDrawing(at bt.Source, text string, legend legend, named places) (*drawing, error) {
	d, tiles := &drawing{at: at}, map[rune][]image.Point{}
	for y, row := range strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n") {
		marks := []rune(strings.TrimRightFunc(row, unicode.IsSpace))
		if d.size = image.Pt(max(d.size.X, len(marks)), y+1); max(d.size.X, d.size.Y) > maxSide {
			return nil, d.row(y).Blame(fmt.Errorf("a drawn map is at most %d tiles each way; make a larger one in Tiled, and name it with level", maxSide))
		}
		for x, mark := range marks {
			if _, isObject := legend.find(mark); !isObject && !unicode.IsLower(mark) && !strings.ContainsRune("#. ", mark) {
				return nil, d.row(y).Blame(fmt.Errorf("column %d: nothing is drawn as %q; say what it is with a line such as \"object %c prop kind=table\"", x+1, mark, mark))
			}
			if tiles[mark] = append(tiles[mark], image.Pt(x, y)); mark != '#' {
				d.ground = append(d.ground, image.Pt(x, y))
			}
			if unicode.IsLetter(mark) {
				named[string(mark)] = append(named[string(mark)], geom.Centre(x, y))
			}
		}
	}
	for _, mark := range slices.Sorted(maps.Keys(legend)) {
		if tiles[mark] == nil {
			return nil, legend[mark].line.Blame(fmt.Errorf("there is no %c on the map", mark))
		}
	}
	return d, d.furnish(tiles, legend)
}

func (d *drawing) row(y int) agenttest.Line {
	return agenttest.Line{Source: bt.Source{File: d.at.File, Line: d.at.Line + 1 + y}}
}

func (d *drawing) add(s symbol, shape tiled.Shape, tiles ...image.Point) (id string) {
	o := levels.Object{ID: len(d.objects) + 1, Class: s.class, Shape: shape}
	for _, tile := range tiles {
		o.Points = append(o.Points, tiled.Point{X: float64(tile.X) + 0.5, Y: float64(tile.Y) + 0.5})
	}
	o.Properties = map[string]string{}
	maps.Copy(o.Properties, s.properties)
	o.Name = o.Properties["name"]
	delete(o.Properties, "name")
	d.objects, d.lines = append(d.objects, o), append(d.lines, cmp.Or(s.line, d.row(tiles[0].Y)))
	return strconv.Itoa(o.ID)
}

// spread covers some tiles with rectangles.
func (d *drawing) spread(s symbol, tiles []image.Point) {
	for _, block := range levels.Blocks(tiles) {
		box := block.Tiles()
		d.add(s, tiled.Rectangle, box.Min, box.Max)
		last := &d.objects[len(d.objects)-1]
		*last = last.Moved(tiled.Point{X: -0.5, Y: -0.5})
	}
}

func (d *drawing) furnish(tiles map[rune][]image.Point, legend legend) error {
	platforms := map[string]string{} // their IDs, by their characters
	for _, mark := range slices.Sorted(maps.Keys(tiles)) {
		switch s, isObject := legend.find(mark); {
		case !isObject || isGuard(mark):
		case s.class == "platform":
			if len(tiles[mark]) != 2 {
				return d.row(tiles[mark][0].Y).Blame(fmt.Errorf("draw %c twice, in the middle of each of the platform's docks", mark))
			}
			d.spread(usualSymbols['~'], tiles[mark])
			platforms[string(mark)] = d.add(s, tiled.Polyline, tiles[mark]...)
		case s.class == "floor" || s.class == "area" || s.class == "hint":
			d.spread(s, tiles[mark])
		default:
			for _, tile := range tiles[mark] {
				d.add(s, tiled.Dot, tile)
			}
		}
	}
	for mark := '1'; isGuard(mark); mark++ {
		switch posts := tiles[mark]; {
		case len(posts) > 1:
			return d.row(posts[1].Y).Blame(fmt.Errorf("guard %c is drawn twice", mark))
		case len(posts) == 1 && mark > '1' && tiles[mark-1] == nil:
			return d.row(posts[0].Y).Blame(fmt.Errorf("there is a guard %c, but no guard %c", mark, mark-1))
		case len(posts) == 1:
			s, _ := legend.find(mark)
			if err := d.post(s, posts[0], tiles, platforms); err != nil {
				return s.line.Blame(err)
			}
		}
	}
	d.supply()
	return nil
}

var compass = map[string]string{"east": "0", "south": "90", "west": "180", "north": "270"}

// post adds a guard, whose route and platform are named by their characters. Without a route he faces east.
func (d *drawing) post(s symbol, at image.Point, tiles map[rune][]image.Point, platforms map[string]string) error {
	given := s.properties
	s.properties = map[string]string{}
	maps.Copy(s.properties, given)
	if degrees, named := compass[strings.ToLower(given["facing"])]; named {
		s.properties["facing"] = degrees
	} else if given["facing"] == "" && given["route"] == "" {
		s.properties["facing"] = compass["east"]
	}
	if crew := given["crew"]; crew != "" {
		if s.properties["crew"] = platforms[crew]; platforms[crew] == "" {
			return fmt.Errorf("crew is %.40q, and no platform is drawn as that", crew)
		}
	}
	if route := given["route"]; route != "" {
		var points []image.Point
		for stop := range strings.SplitSeq(route, ",") {
			marks := []rune(stop)
			if len(marks) != 1 || len(tiles[marks[0]]) != 1 {
				return fmt.Errorf("a route is characters that are each on the map once, such as a,b,c, and %.40q is not one", stop)
			}
			points = append(points, tiles[marks[0]][0])
		}
		shape := tiled.Polyline
		if last := len(points) - 1; last > 2 && points[0] == points[last] {
			shape, points = tiled.Polygon, points[:last]
		}
		s.properties["route"] = d.add(symbol{class: "route", line: s.line}, shape, points...)
	}
	d.add(s, tiled.Dot, at)
	return nil
}

// supply walls up below the map whichever of the thief, the loot and the exit were not drawn.
func (d *drawing) supply() {
	cell := image.Pt(1, d.size.Y+1)
	for _, class := range []string{"player", "loot", "exit"} {
		if !slices.ContainsFunc(d.objects, func(o levels.Object) bool { return o.Class == class }) {
			d.add(symbol{class: class}, tiled.Dot, cell)
			d.ground, d.size = append(d.ground, cell), image.Pt(max(d.size.X, cell.X+2), cell.Y+2)
			cell.X += 2
		}
	}
}

// level builds the map. kind is that of the guards who were given none, or "".
func (d *drawing) level(name, kind string) (*levels.Level, error) {
	objects := slices.Clone(d.objects)
	for i := range objects {
		o := &objects[i]
		if o.Properties = maps.Clone(o.Properties); o.Class == "guard" && o.Properties["kind"] == "" && kind != "" {
			o.Properties["kind"] = kind
		}
	}
	level, err := levels.Drawn(name, d.size.X, d.size.Y, d.ground, objects)
	if _, placed := errors.AsType[*levels.ObjectError](err); !placed {
		return level, agenttest.Line{Source: d.at}.Blame(err)
	}
	return nil, d.blame(err)
}

// blame gives a mistake in an object the line that describes it, or else the row that it is drawn on.
func (d *drawing) blame(err error) error {
	if mistake, ok := errors.AsType[*levels.ObjectError](err); ok && mistake.Object >= 1 && mistake.Object <= len(d.lines) {
		return d.lines[mistake.Object-1].Blame(fmt.Errorf("%s: %w", d.objects[mistake.Object-1].Class, mistake.Err))
	}
	return fmt.Errorf("%s: %w", d.at.File, err)
}
