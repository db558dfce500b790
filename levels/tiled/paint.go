package tiled

import (
	"errors"
	"image"
	"slices"
)

// canvas is the decoded cells of the layers that make up Filled.
type canvas struct {
	layers [][]uint32
	usual  uint32 // the tile that they have most of
}

func (d *Draft) paintable() *canvas {
	if d.canvas != nil {
		return d.canvas
	}
	d.canvas = &canvas{usual: 1}
	layers, _ := d.decodeLayers(d.tileLayers(false), false, MaxCells) // this package wrote them
	counts := map[uint32]int{}
	for _, blocks := range layers {
		d.canvas.layers = append(d.canvas.layers, blocks[0].ids)
		for _, id := range blocks[0].tiles {
			if counts[id]++; counts[id] > counts[d.canvas.usual] {
				d.canvas.usual = id
			}
		}
	}
	return d.canvas
}

// flush writes what has been painted into the layers.
func (d *Draft) flush() {
	if d.canvas != nil {
		for i, l := range d.tileLayers(false) {
			d.writeCells(l, d.canvas.layers[i], len(d.canvas.layers))
		}
		d.canvas = nil
	}
}

// Clear empties some cells of the map, and returns the tiles that were there, for [Draft.Fill].
func (d *Draft) Clear(cells []image.Point) (tiles string) {
	var ids []uint32
	for _, p := range cells {
		at := p.Y*d.Width + p.X
		for _, layer := range d.paintable().layers {
			ids, layer[at] = append(ids, layer[at]), 0
		}
		d.Filled[at] = false
	}
	if ids == nil {
		return ""
	}
	return pack(ids)
}

// Fill puts back the tiles that [Draft.Clear] returned or, given none, the layer's usual tile. It spares a filled cell.
func (d *Draft) Fill(cells []image.Point, tiles string) error {
	c := d.paintable()
	if len(cells)*len(c.layers) > 2*MaxCells {
		return errTooManyCells(MaxCells)
	}
	ids := make([]uint32, len(cells)*len(c.layers))
	if tiles != "" {
		var err error
		if ids, err = decodeCells(tiles, "base64", "zlib", len(ids)); err != nil {
			return errors.New("the tiles to put back do not fit their cells")
		}
	}
	for i, p := range cells {
		at, stack := p.Y*d.Width+p.X, ids[i*len(c.layers):][:len(c.layers)]
		if d.Filled[at] {
			continue
		}
		if slices.Max(stack) == 0 {
			stack[0] = c.usual
		}
		for l, id := range stack {
			c.layers[l][at] = id
		}
		d.Filled[at] = true
	}
	return nil
}
