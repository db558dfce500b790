package tiled

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Draft is a map that is being read or edited. Its Extras may be changed freely. Each of its
// Objects must come from the map or from [Draft.Settle], and their layers must not go down.
type Draft struct {
	Map
	library      *library
	layers       []layer
	objectLayers []layer    // once an object is settled
	tilesets     []*tileset // the map's, once an object needs them
	canvas       *canvas    // once tiles are painted
}

// Edit returns a draft that begins as m.
func (m *Map) Edit() *Draft {
	d := &Draft{Map: *m}
	d.Filled, d.Objects, d.Extras, d.root = slices.Clone(m.Filled), slices.Clone(m.Objects), maps.Clone(m.Extras), m.root.clone()
	d.library = newLibrary(nowhere, d.Extras, credit([]byte(overgrownHeader))) // Finish checks the whole
	d.layers, _ = flatten(nil, d.root, Point{}, 0)                             // it has been read once
	return d
}

// Finish ends a draft. It refuses one that would be too large to be read back.
func (d *Draft) Finish() (*Map, error) {
	d.flush()
	m := d.Map
	err := m.measure()
	return &m, err
}

func objectLayers(layers []layer) []layer {
	return slices.DeleteFunc(slices.Clone(layers), func(l layer) bool { return l.tag != "objectgroup" })
}

// Settle returns an object as it will be once it has been written and read again. Whatever
// it no longer has in common with its Source is changed there, and all else is kept. Its
// layer becomes the one nearest to its LayerNumber that suits its place among the Objects.
func (d *Draft) Settle(o Object, before, after []Object) (Object, error) {
	o, err := o.normal()
	if err != nil {
		return o, err
	}
	if d.objectLayers == nil {
		d.objectLayers = objectLayers(d.layers)
	}
	layers := d.objectLayers
	lowest, highest := 1, len(layers)
	if len(before) > 0 {
		lowest = before[len(before)-1].LayerNumber
	}
	if len(after) > 0 {
		highest = after[0].LayerNumber
	}
	if highest == 0 {
		return o, errors.New("the map has no object layer")
	}
	place := min(max(o.LayerNumber, lowest), highest)
	in := layers[place-1]
	e, was, err := d.original(o, in)
	if err != nil {
		return o, err
	}
	e.rename(was, o)
	d.setProperties(e, was.PropertySet, index(o.List()))
	if was.Shape != o.Shape || len(was.Points) != len(o.Points) || !slices.Equal(was.Moved(o.Points[0].minus(was.Points[0])).Points, o.Points) {
		e.reshape(was, o, d.side(), in.offset())
	}
	got, err := d.resolve(e, in)
	if err == nil && got.Points[0] != o.Points[0] {
		e.shift("x", "y", o.Points[0].minus(got.Points[0]).times(d.side()))
		got, err = d.resolve(e, in)
	}
	got.LayerNumber, got.Source = place, e.source()
	return got, err
}

// original returns an object's Source and what that stands for, or an empty element if it is of no use.
func (d *Draft) original(o Object, in layer) (*element, Object, error) {
	if o.Source == "" {
		return &element{tag: "object"}, Object{}, nil
	}
	if err := new(cost).add([]byte(o.Source)); err != nil {
		return nil, o, err
	}
	e, _, err := decodeXML([]byte(o.Source))
	if err != nil || e.tag != "object" || e.depth() > maxDepth/2 {
		return nil, o, errors.New("its source is not an object")
	}
	was, err := d.resolve(e, in)
	if err == nil && was.Shape != o.Shape && cmp.Or(e.get("template"), e.get("gid")) != "" { // they would bring the old shape back
		e.set("template", "")
		e.set("gid", "")
		was, err = d.resolve(e, in)
		was.Points = nil
	}
	return e, was, err
}

func (e *element) depth() (deepest int) {
	for _, child := range e.children {
		deepest = max(deepest, child.depth()+1)
	}
	return deepest
}

// rename changes an object's ID, name, class and text.
func (e *element) rename(was, now Object) {
	if was.ID != now.ID {
		e.set("id", strconv.Itoa(now.ID))
	}
	if was.Name != now.Name {
		e.set("name", now.Name)
	}
	if was.Class != now.Class {
		e.set("class", "")
		e.set("type", now.Class)
	}
	if was.Text != now.Text {
		text := cmp.Or(e.child("text"), newElement("text", "wrap", "1"))
		text.text, text.children = now.Text, nil
		if e.remove(tagged("text")); now.Text != "" {
			e.add(text)
		}
	}
}

func (d *Draft) setProperties(e *element, was, now PropertySet) {
	changed := func(key string) bool {
		before, had := was.Properties[key]
		after, has := now.Properties[key]
		return had != has || before != after || !reflect.DeepEqual(was.Declared[key], now.Declared[key])
	}
	for _, properties := range e.all("properties") {
		properties.remove(func(p *element) bool { return changed(keyOf(p.get("name"))) })
	}
	var added []*element
	for _, p := range now.List() {
		if key := keyOf(p.Name); changed(key) {
			if enum := cmp.Or(p.Custom, was.Declared[key].Custom); enum != "" && d.library.types != nil {
				p = d.library.types.store(p, enum)
			}
			added = append(added, p.element())
		}
	}
	if len(was.Properties) > 0 {
		// Only an empty value can take away one that is inherited.
		left, _ := d.resolve(e, layer{element: &element{}}) // Settle reports any error
		for _, p := range left.List() {
			if _, kept := now.Properties[keyOf(p.Name)]; !kept && changed(keyOf(p.Name)) {
				added = append(added, Property{Name: p.Name}.element())
			}
		}
	}
	if added != nil {
		e.ensure("properties").add(added...)
	}
	e.remove(isEmptyProperties)
}

func isEmptyProperties(e *element) bool { return e.tag == "properties" && e.children == nil }

func keyOf(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// reshape draws an object anew, upright.
func (e *element) reshape(was, now Object, side float64, offset Point) {
	origin := now.Points[0]
	e.set("x", number(float64(origin.X*side)-offset.X))
	e.set("y", number(float64(origin.Y*side)-offset.Y))
	e.set("width", "")
	e.set("height", "")
	if e.set("rotation", ""); e.get("template") != "" {
		e.set("rotation", "0")
	}
	if e.remove(tagged("point", "ellipse", "polyline", "polygon")); was.Shape != now.Shape {
		e.remove(tagged("capsule"))
	}
	points := make([]Point, len(now.Points))
	for i, p := range now.Points {
		points[i] = p.minus(origin).times(side)
	}
	switch now.Shape {
	case Polyline, Polygon:
		e.add(pathElement(shapeNames[now.Shape], points))
	case Dot:
		e.add(&element{tag: "point"})
	case Ellipse:
		e.add(&element{tag: "ellipse"})
		fallthrough
	default:
		e.set("width", number(points[1].X))
		e.set("height", number(points[1].Y))
	}
}
