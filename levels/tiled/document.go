package tiled

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
)

// The types here mirror the files, in pixels. Each serves both XML and JSON,
// whose decoder matches field names without regard to case.

// document is the root of a map, template or tileset file.
type document struct {
	XMLName     xml.Name  `json:"-"`
	Type        string    `xml:"-"`
	Orientation string    `xml:"orientation,attr"`
	Width       int       `xml:"width,attr"`
	Height      int       `xml:"height,attr"`
	TileWidth   int       `xml:"tilewidth,attr"`
	TileHeight  int       `xml:"tileheight,attr"`
	Infinite    bool      `xml:"infinite,attr"`
	Tilesets    []tileset `xml:"tileset"`
	Layers      []layer   `xml:",any"`

	Properties properties `xml:"properties>property"`

	Object  object  `xml:"object"` // of a template
	Tileset tileset `xml:"-"`      // of a JSON template

	tileDefaults // of a tileset
}

// kind says what an element is, which XML tells by its name and JSON by a field.
func (d *document) kind() string { return cmp.Or(d.XMLName.Local, d.Type) }

type tileset struct {
	FirstGID   uint32 `xml:"firstgid,attr"`
	Source     string `xml:"source,attr"`
	TileWidth  int    `xml:"tilewidth,attr"`
	TileHeight int    `xml:"tileheight,attr"`
	tileDefaults
}

// tileDefaults is what a tileset passes on to its tile objects.
type tileDefaults struct {
	ObjectAlignment string `xml:"objectalignment,attr"`
	Tiles           []tile `xml:"tile"`
	TileOffset      struct {
		X float64 `xml:"x,attr"`
		Y float64 `xml:"y,attr"`
	} `xml:"tileoffset"`
}

type tile struct {
	ID uint32 `xml:"id,attr"`
	traits
}

// traits are inherited by an object from its template, and by both from a tile.
type traits struct {
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"` // Tiled 1.9's name for Type
	Properties properties `xml:"properties>property"`
}

type property struct {
	Name         string     `xml:"name,attr"`
	Type         string     `xml:"type,attr"`
	PropertyType string     `xml:"propertytype,attr"`
	Value        scalar     `xml:"value,attr"`
	Text         string     `xml:",chardata" json:"-"` // a value of several lines
	Members      []property `xml:"properties>property" json:"-"`
}

type layer struct {
	XMLName xml.Name `json:"-"`
	Type    string   `xml:"-"`
	Name    string   `xml:"name,attr"`
	OffsetX float64  `xml:"offsetx,attr"`
	OffsetY float64  `xml:"offsety,attr"`
	Objects []object `xml:"object"`
	Layers  []layer  `xml:",any"`

	XMLData  *tileData `xml:"data" json:"-"`
	tileData `xml:"-"` // JSON has these fields in the layer itself
}

func (l *layer) kind() string { return cmp.Or(l.XMLName.Local, l.Type) }

type tileData struct {
	Encoding    string  `xml:"encoding,attr"`
	Compression string  `xml:"compression,attr"`
	Chunks      []chunk `xml:"chunk"`
	cells
}

type chunk struct {
	X      int `xml:"x,attr"`
	Y      int `xml:"y,attr"`
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	cells
}

// cells are the tile IDs of a layer or chunk, as text or as XML elements.
type cells struct {
	Text     scalar `xml:",chardata" json:"data"`
	Elements []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

type object struct {
	ID       int      `xml:"id,attr"`
	Name     string   `xml:"name,attr"`
	Template string   `xml:"template,attr"`
	X        float64  `xml:"x,attr"`
	Y        float64  `xml:"y,attr"`
	Width    float64  `xml:"width,attr"`
	Height   float64  `xml:"height,attr"`
	Rotation *float64 `xml:"rotation,attr"` // an explicit 0 overrides a template
	GID      uint32   `xml:"gid,attr"`
	Point    marker   `xml:"point"`
	Ellipse  marker   `xml:"ellipse"`
	Polyline vertices `xml:"polyline"`
	Polygon  vertices `xml:"polygon"`
	Text     struct {
		Text string `xml:",chardata"`
	} `xml:"text"`
	traits
}

// scalar is a JSON string's content, or the source of any other value.
type scalar string

// UnmarshalJSON implements [json.Unmarshaler].
func (s *scalar) UnmarshalJSON(source []byte) error {
	if source[0] == '"' {
		return json.Unmarshal(source, (*string)(s))
	}
	*s = scalar(source)
	return nil
}

// marker is a JSON boolean, or the presence of an XML element.
type marker bool

// UnmarshalXML implements [xml.Unmarshaler].
func (m *marker) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

// vertices are a JSON list of points, or an XML attribute points="x,y x,y".
type vertices []Point

// UnmarshalXML implements [xml.Unmarshaler].
func (v *vertices) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		left, right, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			return fmt.Errorf("%.40q is not a point", pair)
		}
		if *v = append(*v, Point{x, y}); len(*v) > MaxParts {
			return errTooManyParts
		}
	}
	return nil
}
