package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"sort"
	"strings"
)

// readObjects takes the objects out of their layers, and measures them from the tile at origin.
func (d *Draft) readObjects(origin image.Point) error {
	if err := d.library.readProjects(); err != nil {
		return err
	}
	var spent cost
	for i, l := range objectLayers(d.layers) {
		objects := l.all("object")
		if len(d.Objects)+len(objects) > MaxObjects {
			return fmt.Errorf("layer %q: %w", l.get("name"), errTooManyObjects)
		}
		l.remove(tagged("object"))
		d.Objects = slices.Grow(d.Objects, len(objects))
		for _, e := range objects {
			e.remove(isEmptyProperties)
			e.shift("x", "y", d.pixels(origin.Mul(-1)))
			o, err := d.resolve(e, l)
			if err == nil {
				err = spent.addObject(o)
			}
			if err != nil {
				return fmt.Errorf("object %d: %w", e.whole("id"), err)
			}
			o.LayerNumber, o.Source = i+1, e.source()
			d.Objects = append(d.Objects, o)
		}
	}
	return nil
}

func (m *Map) pixels(tiles image.Point) Point {
	return Point{float64(tiles.X), float64(tiles.Y)}.times(m.side())
}

// object is an object's element, in pixels.
type object struct {
	name, text    string
	width, height float64
	rotation      *float64 // an explicit 0 overrides a template
	gid           uint32
	shape         Shape
	shaped        bool // an element gives the shape
	vertices      []Point
	traits
}

// traits are inherited by an object from its template, and by both from a tile.
type traits struct {
	class      string
	properties []Property
}

type template struct {
	object
	tilesets []*tileset
}

// tileset is what a tileset passes on to its tile objects.
type tileset struct {
	first        uint32
	source, from string // of an external one: its path, and the file that gives that
	anchor       Point
	tiles        map[uint32]traits
}

// readTraits reads an element of the file with this path from the map.
func readTraits(e *element, file string) traits {
	t := traits{class: strings.TrimSpace(cmp.Or(e.get("type"), e.get("class")))} // Tiled 1.9 says class
	for _, p := range readProperties(e) {
		t.properties = append(t.properties, p.from(file))
	}
	return t
}

func readObject(e *element, file string) object {
	o := object{name: e.get("name"), width: e.number("width"), height: e.number("height"), gid: uint32(e.whole("gid")), traits: readTraits(e, file)}
	if e.get("rotation") != "" {
		o.rotation = new(e.number("rotation"))
	}
	if text := e.child("text"); text != nil {
		o.text = text.text
	}
	o.shaped = e.child("capsule") != nil
	for _, shape := range []Shape{Ellipse, Dot, Polyline, Polygon} {
		drawn := e.child(shapeNames[shape])
		if drawn == nil {
			continue
		}
		if points, _ := vertices(drawn); points != nil || !shape.IsPath() { // they have been checked
			o.shape, o.shaped, o.vertices = shape, true, points
		}
	}
	return o
}

func readTemplate(root *element, file string) *template {
	return &template{readObject(root.child("object"), file), readTilesets(root, file)}
}

func readTilesets(parent *element, file string) (sets []*tileset) {
	for _, e := range parent.all("tileset") {
		sets = append(sets, readTileset(e, file))
	}
	return sets
}

var alignments = []string{
	"topleft", "top", "topright",
	"left", "center", "right",
	"bottomleft", "bottom", "bottomright",
}

func readTileset(e *element, file string) *tileset {
	set := &tileset{first: uint32(e.whole("firstgid")), source: e.get("source"), from: file, anchor: Point{0, 1}, tiles: map[uint32]traits{}}
	// The anchor is where in its box a tile object's position is, as a fraction of
	// its size. The tileset's drawing offset stretches with the object.
	if i := slices.Index(alignments, e.get("objectalignment")); i >= 0 {
		set.anchor = Point{float64(i%3) / 2, float64(i/3) / 2}
	}
	offset := e.child("tileoffset")
	set.anchor = set.anchor.minus(Point{offset.number("x") / max(1, e.number("tilewidth")), offset.number("y") / max(1, e.number("tileheight"))})
	for _, tile := range e.all("tile") {
		set.tiles[uint32(tile.whole("id"))] = readTraits(tile, file)
	}
	return set
}

// resolve returns what an object's element stands for, without its LayerNumber and its Source.
func (d *Draft) resolve(e *element, in layer) (o Object, err error) {
	if d.library.types == nil {
		if err := d.library.readProjects(); err != nil {
			return o, err
		}
	}
	raw := readObject(e, "")
	if raw.gid != 0 && d.tilesets == nil {
		d.tilesets = readTilesets(d.root, "")
	}
	tilesets := d.tilesets
	if reference := e.get("template"); reference != "" {
		template, err := follow(d.library, d.library.templates, "", reference, "template", readTemplate)
		if err != nil {
			return o, err
		}
		if raw.gid == 0 { // a template numbers its tiles by itself
			tilesets = template.tilesets
		}
		raw.inherit(template.object)
	}
	var anchor Point
	if raw.gid != 0 {
		var defaults traits
		if defaults, anchor, err = d.library.tile(raw.gid&^flipBits, tilesets); err != nil {
			return o, err
		}
		raw.adopt(defaults)
		raw.width, raw.height = cmp.Or(raw.width, d.side()), cmp.Or(raw.height, d.side())
	}
	properties, err := d.library.types.apply(raw.class, raw.properties)
	if err != nil {
		return o, err
	}
	o = Object{ID: e.whole("id"), Name: raw.name, Class: raw.class, Layer: in.get("name"), Text: raw.text, PropertySet: index(properties)}
	shape, outline := raw.outline(anchor)
	at := Point{e.number("x") + in.offset().X, e.number("y") + in.offset().Y}
	o.Shape, o.Points = shape, raw.place(outline, at, d.side())
	return o.normal()
}

// inherit takes from a template whatever o does not set.
func (o *object) inherit(template object) {
	o.name, o.gid = cmp.Or(o.name, template.name), cmp.Or(o.gid, template.gid)
	o.width, o.height = cmp.Or(o.width, template.width), cmp.Or(o.height, template.height)
	o.rotation, o.text = cmp.Or(o.rotation, template.rotation), cmp.Or(o.text, template.text)
	if !o.shaped {
		o.shape, o.vertices = template.shape, template.vertices
	}
	o.adopt(template.traits)
}

// adopt puts defaults behind t's own class and properties.
func (t *traits) adopt(defaults traits) {
	t.class, t.properties = cmp.Or(t.class, defaults.class), slices.Concat(defaults.properties, t.properties)
}

// tile returns the traits of a tile, and its tileset's anchor.
// This is the only need for a tileset, so maps without tile objects never open one.
func (l *library) tile(id uint32, tilesets []*tileset) (_ traits, anchor Point, err error) {
	after := sort.Search(len(tilesets), func(i int) bool { return tilesets[i].first > id })
	if after == 0 {
		return traits{}, Point{0, 1}, nil
	}
	set := tilesets[after-1]
	if id -= set.first; set.source != "" {
		if set, err = follow(l, l.tilesets, set.from, set.source, "tileset", readTileset); err != nil {
			return traits{}, anchor, err
		}
	}
	return set.tiles[id], set.anchor, nil
}

// outline returns o's shape and its points in pixels from o's position, before rotation.
func (o *object) outline(anchor Point) (Shape, []Point) {
	left, top := float64(-anchor.X*o.width), float64(-anchor.Y*o.height)
	right, bottom := left+o.width, top+o.height
	switch {
	case o.shape.IsPath():
		return o.shape, o.vertices
	case o.shape == Dot || o.width == 0 && o.height == 0:
		return Dot, []Point{{}}
	}
	return o.shape, []Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// place turns an outline about o's position, and converts it to tiles.
func (o *object) place(outline []Point, at Point, side float64) []Point {
	sin, cos := 0.0, 1.0
	if o.rotation != nil {
		// Rounding makes right angles exact and drops the bits that vary by platform.
		const steps = 1 << 30
		sin, cos = math.Sincos(*o.rotation * math.Pi / 180)
		sin, cos = math.Round(sin*steps)/steps, math.Round(cos*steps)/steps
	}
	points := make([]Point, len(outline))
	for i, p := range outline {
		// The conversions forbid fused multiply-adds, which only some platforms have.
		x := at.X + float64(p.X*cos) - float64(p.Y*sin)
		y := at.Y + float64(p.X*sin) + float64(p.Y*cos)
		points[i] = Point{x / side, y / side}
	}
	return points
}
