package tiled

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/suggest"
)

// tileLayers returns the tile layers, or only those that make up Filled.
func (d *Draft) tileLayers(all bool) []layer {
	return slices.DeleteFunc(slices.Clone(d.layers), func(l layer) bool { return l.tag != "layer" || !all && !d.fills(l) })
}

func (d *Draft) fills(l layer) bool {
	return strings.EqualFold(strings.TrimSpace(l.get("name")), d.layerName)
}

// readTiles works out Filled, and returns the tile that has become the map's corner.
// Only an infinite map needs its other layers to be decoded.
func (d *Draft) readTiles(infinite bool) (origin image.Point, err error) {
	if len(d.tileLayers(false)) == 0 {
		return origin, d.missingLayer()
	}
	d.Width, d.Height = d.root.whole("width"), d.root.whole("height")
	layers, bounds := d.tileLayers(infinite), d.Bounds()
	blocks, err := d.decodeLayers(layers, infinite, MaxCells)
	if err != nil {
		return origin, err
	}
	if infinite {
		if bounds = extent(blocks); bounds.Empty() {
			return origin, errors.New("the infinite map has no tiles, and so no size")
		}
	}
	d.root.put("infinite", "0")
	return bounds.Min, d.crop(layers, blocks, bounds)
}

// ErrNoLayer begins the error for a map that lacks the tile layer which was asked for.
var ErrNoLayer = errors.New("no tile layer")

func (d *Draft) missingLayer() error {
	var names []string
	for _, l := range d.tileLayers(true) {
		names = append(names, l.get("name"))
	}
	if near, ok := suggest.Nearest(d.layerName, names); ok {
		return fmt.Errorf("%w is named %q; is %q misspelt?", ErrNoLayer, d.layerName, near)
	}
	return fmt.Errorf("%w is named %q", ErrNoLayer, d.layerName)
}

// extent returns the smallest rectangle that holds every tile.
func extent(layers [][]block) (bounds image.Rectangle) {
	for _, b := range slices.Concat(layers...) {
		for p := range b.tiles {
			bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return bounds
}

// wholeOffset returns how far a layer is shifted, in whole tiles.
func (d *Draft) wholeOffset(l layer) Point {
	return Point{math.Round(l.offset().X / d.side()), math.Round(l.offset().Y / d.side())}
}

// chunks returns a layer's chunks. A finite layer is one.
func (d *Draft) chunks(l layer, infinite bool) []*element {
	if infinite {
		return l.child("data").all("chunk")
	}
	whole := newElement("chunk", "width", strconv.Itoa(d.Width), "height", strconv.Itoa(d.Height))
	if data := l.child("data"); data != nil {
		whole.text = data.text
	}
	return []*element{whole}
}

// decodeLayers returns each layer's blocks. It counts their cells before it spends memory on any.
func (d *Draft) decodeLayers(layers []layer, infinite bool, most int) ([][]block, error) {
	blocks, cells := make([][]block, len(layers)), 0
	for _, l := range layers {
		for _, chunk := range d.chunks(l, infinite) {
			width, height := chunk.whole("width"), chunk.whole("height")
			err := checkSize("a chunk", width, height)
			if cells += width * height; err == nil && cells > most {
				err = errTooManyCells(most)
			}
			if err != nil {
				return nil, fmt.Errorf("layer %q: %w", l.get("name"), err)
			}
		}
	}
	for i, l := range layers {
		data := l.child("data")
		for _, chunk := range d.chunks(l, infinite) {
			b, err := decodeChunk(data, chunk, d.wholeOffset(l))
			if err != nil {
				return nil, fmt.Errorf("layer %q: %w", l.get("name"), err)
			}
			blocks[i] = append(blocks[i], b)
		}
	}
	return blocks, nil
}

// crop makes bounds the whole map, as far as image layers and these tile layers go.
func (d *Draft) crop(layers []layer, blocks [][]block, bounds image.Rectangle) error {
	if err := checkSize("the map", bounds.Dx(), bounds.Dy()); err != nil {
		return err
	}
	area := bounds.Dx() * bounds.Dy()
	if len(d.tileLayers(false))*area > MaxCells {
		return errTooManyCells(MaxCells)
	} else if len(layers)*area > maxCropped {
		return errTooManyCells(maxCropped)
	}
	d.Width, d.Height, d.Filled = bounds.Dx(), bounds.Dy(), make([]bool, area)
	d.root.put("width", strconv.Itoa(d.Width))
	d.root.put("height", strconv.Itoa(d.Height))
	filling, ids := len(d.tileLayers(false)), make([]uint32, area)
	for i, l := range layers {
		clear(ids)
		fills, count := d.fills(l), len(layers)
		for _, b := range blocks[i] {
			for p, id := range b.tiles {
				if at := (p.Y-bounds.Min.Y)*d.Width + p.X - bounds.Min.X; p.In(bounds) {
					ids[at], d.Filled[at] = id, d.Filled[at] || fills
				}
			}
		}
		// The cells have taken the whole tiles of the layer's offset.
		if l.shift("offsetx", "offsety", d.wholeOffset(l).times(-d.side())); d.wholeOffset(l) != (Point{}) {
			l.shift("offsetx", "offsety", l.offset().times(-1)) // half a tile rounds either way
		}
		if fills {
			count = filling
		}
		d.writeCells(l, ids, count)
	}
	for _, l := range d.layers {
		if l.tag == "imagelayer" {
			l.shift("offsetx", "offsety", d.pixels(bounds.Min.Mul(-1)))
		}
	}
	return nil
}

// Resize makes the map so many tiles from a corner. Tiles outside are lost, and the objects move with the ground.
func (d *Draft) Resize(corner image.Point, width, height int) error {
	if !(Point{float64(corner.X), float64(corner.Y)}).inRange() {
		return errors.New("the map cannot move so far")
	}
	if err := checkSize("the map", width, height); err != nil {
		return err
	}
	bounds := image.Rect(0, 0, width, height).Add(corner)
	d.flush()
	layers := d.tileLayers(true)
	blocks, err := d.decodeLayers(layers, false, maxCropped)
	if err == nil {
		err = d.crop(layers, blocks, bounds)
	}
	for i := 0; i < len(d.Objects) && err == nil && bounds.Min != (image.Point{}); i++ {
		d.Objects[i], err = d.Settle(d.Objects[i].Moved(Point{float64(-bounds.Min.X), float64(-bounds.Min.Y)}), nil, nil)
	}
	return err
}
