// Package tiled reads orthogonal maps of the Tiled editor, in XML or JSON. It
// resolves encodings, groups, templates and rotation, and measures in tiles, so
// that the result does not show how the map was saved. It writes such a result
// back as one file.
package tiled

import (
	"embed"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"

	"offguard/ai/suggest"
)

// The limits past which a map is refused.
const (
	MaxSide    = 1024                   // tiles across or down
	MaxBytes   = 32 << 20               // of the map, its templates and its tilesets together
	MaxCells   = 16 * MaxSide * MaxSide // decoded from tile layers, four bytes each
	MaxObjects = 60_000
	MaxParts   = 500_000 // elements other than cells; also points and properties
	MaxNesting = 32      // groups inside groups

	maxCoordinate = 1 << 24 // tiles from the origin
)

// Map is one tile layer and all the objects of a Tiled map.
type Map struct {
	Width, Height int
	Filled        []bool   // row by row: whether the layer has a tile there
	Objects       []Object // bottom layer first
	PropertySet
}

// Parse is [Read] for a map that refers to no other file.
func Parse(source []byte, layerName string) (*Map, error) {
	if len(source) > MaxBytes {
		return nil, errTooLarge
	}
	r := reader{fsys: embed.FS{}, files: map[string]*document{}}
	var err error
	if r.doc, err = r.parse(source); err != nil {
		return nil, err
	}
	if err := r.doc.checkKind("map"); err != nil {
		return nil, err
	}
	return r.resolveMap(layerName)
}

// Read reads the map at path, and merges the tile layers named layerName, in
// any case, into Filled. An infinite map is cropped to the tiles of all its
// layers. Templates and tilesets come only from fsys. An error gives the line,
// layer or object at fault, and leaves naming the map to the caller.
func Read(fsys fs.FS, path, layerName string) (*Map, error) {
	r := reader{fsys: fsys, path: path, files: map[string]*document{}}
	var err error
	if r.doc, err = r.load(path, "map"); err != nil {
		return nil, err
	}
	return r.resolveMap(layerName)
}

func (r *reader) resolveMap(layerName string) (*Map, error) {
	if err := r.doc.checkGrid(); err != nil {
		return nil, err
	}
	if err := r.flatten(r.doc.Layers, Point{}, 0); err != nil {
		return nil, err
	}
	bounds, filled, err := r.grid(layerName)
	if err != nil {
		return nil, err
	}
	objects, err := r.objects(bounds.Min)
	if err != nil {
		return nil, err
	}
	return &Map{Width: bounds.Dx(), Height: bounds.Dy(), Filled: filled, Objects: objects, PropertySet: gather(r.doc.Properties)}, nil
}

// reader holds the state of one Read.
type reader struct {
	fsys   fs.FS
	path   string
	doc    *document
	files  map[string]*document // by path
	layers []layer              // without groups, whose offsets they have taken

	bytes, parts, cells, resolved, letters int // spent so far, against the limits
}

func (d *document) checkGrid() error {
	switch {
	case d.Orientation != "" && !strings.EqualFold(d.Orientation, "orthogonal"):
		return fmt.Errorf("the map's orientation is %q; it must be orthogonal", d.Orientation)
	case d.TileWidth != d.TileHeight || d.TileWidth <= 0:
		return fmt.Errorf("the map's tiles are %dx%d pixels; they must be square", d.TileWidth, d.TileHeight)
	case d.Infinite:
		return nil
	}
	return checkSize("the map", d.Width, d.Height)
}

func checkSize(what string, width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("%s is %dx%d tiles; each side must be from 1 to %d", what, width, height, MaxSide)
	}
	return nil
}

// flatten lists the layers in drawing order.
func (r *reader) flatten(layers []layer, offset Point, depth int) error {
	for _, l := range layers {
		l.OffsetX += offset.X
		l.OffsetY += offset.Y
		switch {
		case l.kind() != "group":
			r.layers = append(r.layers, l)
		case depth == MaxNesting:
			return fmt.Errorf("layer %q: groups are nested more than %d deep", l.Name, MaxNesting)
		default:
			if err := r.flatten(l.Layers, Point{l.OffsetX, l.OffsetY}, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// grid returns the map's bounds, and where in them the named layers have tiles.
func (r *reader) grid(layerName string) (bounds image.Rectangle, filled []bool, err error) {
	var wanted []block
	var others []string
	found := false
	for _, l := range r.layers {
		if kind := l.kind(); kind != "layer" && kind != "tilelayer" {
			continue
		}
		named := strings.EqualFold(strings.TrimSpace(l.Name), layerName)
		found, others = found || named, append(others, l.Name)
		if !named && !r.doc.Infinite {
			continue
		}
		blocks, err := r.blocks(l)
		if err != nil {
			return bounds, nil, fmt.Errorf("layer %q: %w", l.Name, err)
		}
		for _, b := range blocks {
			for p := range b.tiles {
				bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			}
		}
		if named {
			wanted = append(wanted, blocks...)
		}
	}
	if !found {
		if near, ok := suggest.Nearest(layerName, others); ok {
			return bounds, nil, fmt.Errorf("no tile layer is named %q; is %q misspelt?", layerName, near)
		}
		return bounds, nil, fmt.Errorf("no tile layer is named %q", layerName)
	}
	if !r.doc.Infinite {
		bounds = image.Rect(0, 0, r.doc.Width, r.doc.Height)
	} else if bounds.Empty() {
		return bounds, nil, errors.New("the infinite map has no tiles, and so no size")
	}
	if err := checkSize("the map", bounds.Dx(), bounds.Dy()); err != nil {
		return bounds, nil, err
	}
	return bounds, merge(wanted, bounds), nil
}
