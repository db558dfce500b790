package tiled

import (
	"bytes"
	_ "embed" // for the wall's picture
	"encoding/base64"
	"encoding/xml"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// tileSize is the side in pixels of wallPicture, and of a new map's tiles.
const tileSize = 16

//go:embed wall.png
var wallPicture []byte

// complete gives a map what Tiled needs to show it, if it was written without.
func complete(root *element, layerName string) {
	root.put("orientation", "orthogonal")
	root.put("nextobjectid", "") // it follows from the objects
	if root.child("tileset") != nil {
		return
	}
	side := strconv.Itoa(tileSize)
	data := newElement("data", "encoding", "base64")
	data.text = base64.StdEncoding.EncodeToString(wallPicture)
	tile := newElement("tile", "id", "0").add(newElement("image", "format", "png", "width", side, "height", side).add(data))
	set := newElement("tileset", "firstgid", "1", "name", layerName, "tilewidth", side, "tileheight", side, "tilecount", "1", "columns", "0")
	root.children = slices.Insert(root.children, max(0, slices.IndexFunc(root.children, tagged("layer", "objectgroup", "imagelayer", "group"))), set.add(tile))
}

// TMX writes all that the map holds, with a copy of each file that [Parse] needs to read it back.
func (m *Map) TMX() []byte {
	root := &element{tag: "map", attrs: slices.Clone(m.root.attrs), children: slices.Clone(m.root.children)}
	if len(m.Extras) > 0 {
		own := root.ensure("properties")
		at := slices.Index(root.children, own)
		root.children[at] = root.children[at].clone()
		for _, name := range slices.Sorted(maps.Keys(m.Extras)) {
			root.children[at].add(Property{Name: extraPrefix + name, Value: m.Extras[name]}.element())
		}
	}
	layers, _ := flatten(nil, root, Point{}, 0) // it has been read once
	layers = objectLayers(layers)
	w, nextID := writer{objects: map[*element][]string{}}, 1
	for _, o := range m.Objects {
		in := layers[o.LayerNumber-1].element
		w.objects[in], nextID = append(w.objects[in], o.Source), max(nextID, o.ID+1)
	}
	root.put("nextobjectid", strconv.Itoa(nextID))
	if m.overgrown {
		w.WriteString(overgrownHeader)
	} else {
		w.WriteString(xml.Header)
	}
	w.element(root, 0)
	return w.Bytes()
}

// writer lays XML out as Tiled does, so that versions of a map compare well.
type writer struct {
	bytes.Buffer
	objects map[*element][]string // already written, by their layer
}

var (
	textEscapes      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#13;")
	attributeEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#13;", "\n", "&#10;", "\t", "&#9;", `"`, "&quot;")
)

func (w *writer) write(texts ...string) {
	for _, text := range texts {
		w.WriteString(text)
	}
}

func (w *writer) element(e *element, depth int) {
	indent := strings.Repeat(" ", depth)
	w.write(indent, "<", e.tag)
	for _, a := range e.attrs {
		w.write(" ", a.name, `="`, attributeEscapes.Replace(a.value), `"`)
	}
	switch {
	case len(e.children)+len(w.objects[e]) > 0:
		w.write(">\n")
		for _, child := range e.children {
			w.element(child, depth+1)
		}
		w.write(w.objects[e]...)
		w.write(indent, "</", e.tag, ">\n")
	case e.text != "":
		w.write(">", textEscapes.Replace(e.text), "</", e.tag, ">\n")
	default:
		w.write("/>\n")
	}
}

// source writes an object's element, for [Object.Source].
func (e *element) source() string {
	const depthInALayer = 2
	var w writer
	w.element(e, depthInALayer)
	return w.String()
}
