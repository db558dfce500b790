// Package tiled reads, edits and writes orthogonal maps of the Tiled editor, in XML or JSON. It
// resolves encodings, groups, templates, a project's types and rotation, and measures in tiles, so
// that what it offers does not show how the map was saved. It keeps the rest of the map as it found it.
package tiled

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// Map is a Tiled map, of which one tile layer and the objects are of interest. It never changes: see [Map.Edit].
type Map struct {
	Width, Height int
	Filled        []bool   // row by row: whether the layer has a tile there
	Objects       []Object // bottom layer first
	// Extras are texts that travel in the map, as properties of it whose names begin with "offguard:".
	Extras map[string]string

	layerName string
	root      *element // without the objects and the extras
	overgrown bool
}

const extraPrefix = "offguard:"

// Read reads a map in a folder, and merges the tile layers named layerName, in any case, into Filled.
// An infinite map is cropped to the tiles of all its layers. An error gives the line, layer or object
// at fault, and leaves naming the map to the caller.
func Read(folder Folder, name, layerName string) (*Draft, error) {
	source, err := folder.ReadFile(name, overgrowth*MaxBytes)
	if err != nil {
		return nil, err
	}
	return parse(folder, source, layerName)
}

// Parse is [Read] for a map that needs no other file.
func Parse(source []byte, layerName string) (*Draft, error) { return parse(nowhere, source, layerName) }

func parse(folder Folder, source []byte, layerName string) (*Draft, error) {
	spent := credit(source)
	if err := spent.add(source); err != nil {
		return nil, err
	}
	root, err := decode(source)
	if err == nil {
		err = root.checkKind("map")
	}
	if err != nil {
		return nil, err
	}
	d := &Draft{Map: Map{Extras: takeExtras(root), layerName: layerName, root: root}}
	d.library = newLibrary(folder, d.Extras, spent)
	infinite, _ := strconv.ParseBool(root.get("infinite")) // it is false unless it is set
	if err := checkGrid(root, infinite); err != nil {
		return nil, err
	}
	complete(root, layerName)
	if d.layers, err = flatten(nil, root, Point{}, 0); err != nil {
		return nil, err
	}
	origin, err := d.readTiles(infinite)
	if err != nil {
		return nil, err
	}
	return d, d.readObjects(origin)
}

// New returns a map with one tile layer and one object layer, both empty.
func New(width, height int, layerName, objectLayer string) (*Draft, error) {
	if err := checkSize("the map", width, height); err != nil {
		return nil, err
	}
	side := strconv.Itoa(tileSize)
	root := newElement("map", "version", "1.8", "orientation", "orthogonal", "renderorder", "right-down", "width", strconv.Itoa(width),
		"height", strconv.Itoa(height), "tilewidth", side, "tileheight", side, "infinite", "0", "nextlayerid", "3")
	root.add(newElement("layer", "id", "1", "name", layerName), newElement("objectgroup", "draworder", "index", "id", "2", "name", objectLayer))
	complete(root, layerName)
	d := (&Map{Width: width, Height: height, Filled: make([]bool, width*height), Extras: map[string]string{}, layerName: layerName, root: root}).Edit()
	d.writeCells(d.layers[0], make([]uint32, width*height), 1)
	return d, nil
}

func checkGrid(root *element, infinite bool) error {
	switch orientation, across, down := root.get("orientation"), root.whole("tilewidth"), root.whole("tileheight"); {
	case orientation != "" && !strings.EqualFold(orientation, "orthogonal"):
		return fmt.Errorf("the map's orientation is %.40q; it must be orthogonal", orientation)
	case across != down || across <= 0:
		return fmt.Errorf("the map's tiles are %dx%d pixels; they must be square", across, down)
	case infinite:
		return nil
	}
	return checkSize("the map", root.whole("width"), root.whole("height"))
}

// takeExtras removes the extras from a map's properties.
func takeExtras(root *element) map[string]string {
	extras := map[string]string{}
	for _, properties := range root.all("properties") {
		properties.remove(func(p *element) bool {
			name, ours := strings.CutPrefix(p.get("name"), extraPrefix)
			if ours {
				extras[name] = p.value()
			}
			return ours
		})
	}
	root.remove(isEmptyProperties)
	return extras
}

// Bounds returns the whole map, in tiles.
func (m *Map) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// side returns the side of a tile, in pixels.
func (m *Map) side() float64 { return m.root.number("tilewidth") }

// layer is a layer that is not a group.
type layer struct {
	*element
	inherited Point // the offsets of its groups
}

// offset returns how far a layer is shifted, in pixels.
func (l layer) offset() Point {
	return Point{l.inherited.X + l.number("offsetx"), l.inherited.Y + l.number("offsety")}
}

// flatten appends a map's or a group's layers, in drawing order.
func flatten(layers []layer, parent *element, offset Point, depth int) (_ []layer, err error) {
	for _, child := range parent.children {
		switch l := (layer{child, offset}); {
		case l.tag == "group" && depth == MaxNesting:
			return nil, fmt.Errorf("layer %q: groups are nested more than %d deep", l.get("name"), MaxNesting)
		case l.tag == "group":
			if layers, err = flatten(layers, child, l.offset(), depth+1); err != nil {
				return nil, err
			}
		case l.tag == "layer" || l.tag == "imagelayer" || l.tag == "objectgroup":
			layers = append(layers, l)
		}
	}
	return layers, nil
}
