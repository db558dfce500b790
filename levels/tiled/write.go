package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// tileSize is the side of a written map's tiles, in pixels.
const tileSize = 16

// TMX writes m as a map that needs no other file. Filled becomes the tile
// layer layerName, whose one tile is picture, a PNG of tileSize pixels.
func (m *Map) TMX(layerName string, picture []byte) []byte {
	var layers [][]Object
	nextID := 1
	for i, o := range m.Objects {
		if i == 0 || o.Layer != m.Objects[i-1].Layer {
			layers = append(layers, nil)
		}
		layers[len(layers)-1] = append(layers[len(layers)-1], o)
		nextID = max(nextID, o.ID+1)
	}
	var w writer
	w.WriteString(xml.Header)
	w.line(`<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d"`+
		` tilewidth="%d" tileheight="%[3]d" infinite="0" nextlayerid="%d" nextobjectid="%d">`,
		m.Width, m.Height, tileSize, len(layers)+2, nextID)
	w.properties(" ", m.List())
	w.line(` <tileset firstgid="1"%s tilewidth="%d" tileheight="%[2]d" tilecount="1" columns="0">`, attr("name", layerName), tileSize)
	w.line(`  <tile id="0"><image format="png" width="%d" height="%[1]d"><data encoding="base64">%s</data></image></tile>`,
		tileSize, base64.StdEncoding.EncodeToString(picture))
	w.line(` </tileset>`)
	w.line(` <layer id="1"%s width="%d" height="%d">`, attr("name", layerName), m.Width, m.Height)
	w.cells(m.Filled, m.Width)
	w.line(` </layer>`)
	for i, objects := range layers {
		w.line(` <objectgroup draworder="index" id="%d"%s>`, i+2, attr("name", objects[0].Layer))
		for _, o := range objects {
			w.object(o)
		}
		w.line(` </objectgroup>`)
	}
	w.line(`</map>`)
	return w.Bytes()
}

// writer lays XML out as Tiled does, so that versions of a map compare well.
type writer struct{ bytes.Buffer }

func (w *writer) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *writer) cells(filled []bool, width int) {
	w.WriteString(`  <data encoding="csv">`)
	for row := range slices.Chunk(filled, width) {
		w.WriteByte('\n')
		for _, tile := range row {
			if tile {
				w.WriteString("1,")
			} else {
				w.WriteString("0,")
			}
		}
	}
	w.Truncate(w.Len() - len(","))
	w.line("\n</data>")
}

func (w *writer) object(o Object) {
	origin, size := o.Points[0], ""
	if o.Shape == Rectangle || o.Shape == Ellipse {
		lo, hi := o.Bounds()
		origin, size = lo, attr("width", pixels(hi.X-lo.X))+attr("height", pixels(hi.Y-lo.Y))
	}
	w.line(`  <object id="%d"%s%s x="%s" y="%s"%s>`, o.ID, attr("name", o.Name), attr("type", o.Class), pixels(origin.X), pixels(origin.Y), size)
	w.properties("   ", o.List())
	if o.Shape.IsPath() {
		pairs := make([]string, len(o.Points))
		for i, p := range o.Points {
			pairs[i] = pixels(p.X-origin.X) + "," + pixels(p.Y-origin.Y)
		}
		w.line(`   <%s points="%s"/>`, shapeNames[o.Shape], strings.Join(pairs, " "))
	} else if o.Shape != Rectangle {
		w.line(`   <%s/>`, shapeNames[o.Shape])
	}
	if o.Text != "" {
		w.line(`   <text wrap="1">%s</text>`, escape(o.Text))
	}
	w.line(`  </object>`)
}

func (w *writer) properties(indent string, list []Property) {
	if len(list) == 0 {
		return
	}
	w.line(`%s<properties>`, indent)
	for _, p := range list {
		attributes := attr("name", p.Name) + attr("type", p.Type) + attr("propertytype", p.Custom) + attr("value", p.Value)
		if len(p.Members) == 0 {
			w.line(`%s <property%s/>`, indent, attributes)
			continue
		}
		w.line(`%s <property%s>`, indent, attributes)
		w.properties(indent+"  ", p.Members)
		w.line(`%s </property>`, indent)
	}
	w.line(`%s</properties>`, indent)
}

// attr returns an attribute with a space before it, or nothing for an empty value.
func attr(name, value string) string {
	if value == "" {
		return ""
	}
	return " " + name + `="` + escape(value) + `"`
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder cannot fail
	return escaped.String()
}

func pixels(tiles float64) string { return number(tiles * tileSize) }

func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
