package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"sort"
	"strings"
)

// objects resolves every object, and measures it from the tile at origin.
func (r *reader) objects(origin image.Point) ([]Object, error) {
	var objects []Object
	for _, l := range r.layers {
		if len(objects)+len(l.Objects) > MaxObjects {
			return nil, fmt.Errorf("layer %q: %w", l.Name, errTooManyObjects)
		}
		for _, raw := range l.Objects {
			raw.X += l.OffsetX
			raw.Y += l.OffsetY
			o, err := r.resolve(raw, l.Name, origin)
			if err != nil {
				return nil, fmt.Errorf("object %d: %w", raw.ID, err)
			}
			objects = append(objects, o)
		}
	}
	return objects, nil
}

func (r *reader) resolve(raw object, layer string, origin image.Point) (Object, error) {
	tilesets, tilesetsFrom := r.doc.Tilesets, r.path
	if raw.Template != "" {
		template, name, err := r.follow(r.path, raw.Template, "template")
		if err != nil {
			return Object{}, err
		}
		if raw.GID == 0 { // a template numbers its tiles by itself
			tilesets, tilesetsFrom = template.Tilesets, name
		}
		raw.inherit(template.Object)
	}
	var anchor Point
	if raw.GID != 0 {
		defaults, set, err := r.tile(raw.GID&^flipBits, tilesets, tilesetsFrom)
		if err != nil {
			return Object{}, err
		}
		raw.adopt(defaults)
		side := float64(r.doc.TileWidth)
		anchor, raw.Width, raw.Height = set.anchor(), cmp.Or(raw.Width, side), cmp.Or(raw.Height, side)
	}

	o := Object{ID: raw.ID, Name: raw.Name, Class: raw.class(), Layer: layer, Text: raw.Text.Text, PropertySet: gather(raw.Properties)}
	shape, outline := raw.outline(anchor)
	o.Shape, o.Points = shape, raw.place(outline, float64(r.doc.TileWidth), origin)
	if slices.ContainsFunc(o.Points, func(p Point) bool { return !p.inRange() }) {
		return Object{}, errors.New("its position is out of range")
	}
	// Every use of a template or tile costs anew.
	count, letters := raw.Properties.weigh()
	if r.resolved += len(o.Points) + count; r.resolved > MaxParts {
		return Object{}, errTooManyParts
	}
	if r.letters += letters + len(o.Name) + len(raw.Type) + len(raw.Class) + len(o.Layer) + len(o.Text); r.letters > MaxBytes {
		return Object{}, errTooLarge
	}
	return o, nil
}

// inherit takes from a template whatever o does not set.
func (o *object) inherit(template object) {
	o.Name, o.GID = cmp.Or(o.Name, template.Name), cmp.Or(o.GID, template.GID)
	o.Width, o.Height = cmp.Or(o.Width, template.Width), cmp.Or(o.Height, template.Height)
	o.Rotation, o.Text = cmp.Or(o.Rotation, template.Rotation), cmp.Or(o.Text, template.Text)
	if !bool(o.Point || o.Ellipse) && o.Polyline == nil && o.Polygon == nil {
		o.Point, o.Ellipse, o.Polyline, o.Polygon = template.Point, template.Ellipse, template.Polyline, template.Polygon
	}
	o.adopt(template.traits)
}

func (t *traits) class() string { return strings.TrimSpace(cmp.Or(t.Type, t.Class)) }

// adopt puts defaults behind t's own class and properties.
func (t *traits) adopt(defaults traits) {
	t.Type = cmp.Or(t.class(), defaults.class())
	t.Properties = slices.Concat(defaults.Properties, t.Properties)
}

// tile returns the traits of a tile and its tileset.
// This is the only need for a tileset, so maps without tile objects never open one.
func (r *reader) tile(id uint32, tilesets []tileset, from string) (traits, tileset, error) {
	var set tileset
	if after := sort.Search(len(tilesets), func(i int) bool { return tilesets[i].FirstGID > id }); after > 0 {
		set = tilesets[after-1]
	}
	if set.Source != "" {
		doc, _, err := r.follow(from, set.Source, "tileset")
		if err != nil {
			return traits{}, set, err
		}
		set.tileDefaults, set.TileWidth, set.TileHeight = doc.tileDefaults, doc.TileWidth, doc.TileHeight
	}
	if i, ok := slices.BinarySearchFunc(set.Tiles, tile{ID: id - set.FirstGID}, byID); ok {
		return set.Tiles[i].traits, set, nil
	}
	return traits{}, set, nil
}

// indexTiles readies d for [reader.tile]. Tilesets are saved in order, but the
// tiles of an image collection need not be.
func (d *document) indexTiles() {
	if d.Tileset.FirstGID != 0 {
		d.Tilesets = []tileset{d.Tileset}
	}
	slices.SortFunc(d.Tiles, byID)
	for _, set := range d.Tilesets {
		slices.SortFunc(set.Tiles, byID)
	}
}

func byID(a, b tile) int { return cmp.Compare(a.ID, b.ID) }

// anchor says where in its box a tile object's position is, as a fraction of its size.
// The tileset's drawing offset stretches with the object.
func (set tileset) anchor() Point {
	p := Point{0, 1}
	if i := slices.Index(alignments, set.ObjectAlignment); i >= 0 {
		p = Point{float64(i%3) / 2, float64(i/3) / 2}
	}
	return Point{p.X - set.TileOffset.X/float64(max(1, set.TileWidth)), p.Y - set.TileOffset.Y/float64(max(1, set.TileHeight))}
}

var alignments = []string{
	"topleft", "top", "topright",
	"left", "center", "right",
	"bottomleft", "bottom", "bottomright",
}

// outline returns o's shape and its points in pixels from o's position, before rotation.
func (o *object) outline(anchor Point) (Shape, []Point) {
	left, top := float64(-anchor.X*o.Width), float64(-anchor.Y*o.Height)
	right, bottom := left+o.Width, top+o.Height
	box := []Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
	switch {
	case len(o.Polygon) > 0:
		return Polygon, o.Polygon
	case len(o.Polyline) > 0:
		return Polyline, o.Polyline
	case bool(o.Point) || o.Width == 0 && o.Height == 0:
		return Dot, []Point{{}}
	case bool(o.Ellipse):
		return Ellipse, box
	}
	return Rectangle, box
}

// place turns an outline about o's position, and converts it to tiles from origin.
func (o *object) place(outline []Point, side float64, origin image.Point) []Point {
	sin, cos := 0.0, 1.0
	if o.Rotation != nil {
		// Rounding makes right angles exact and drops the bits that vary by platform.
		const steps = 1 << 30
		sin, cos = math.Sincos(*o.Rotation * math.Pi / 180)
		sin, cos = math.Round(sin*steps)/steps, math.Round(cos*steps)/steps
	}
	points := make([]Point, len(outline))
	for i, p := range outline {
		// The conversions forbid fused multiply-adds, which only some platforms have.
		x := o.X + float64(p.X*cos) - float64(p.Y*sin)
		y := o.Y + float64(p.X*sin) + float64(p.Y*cos)
		points[i] = Point{x/side - float64(origin.X), y/side - float64(origin.Y)}
	}
	return points
}
