package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

const (
	flipBits = 0xF << 28 // of a tile ID; they turn the picture and name no tile
	idBytes  = 4
)

// block is a decoded layer or chunk.
type block struct {
	area   image.Rectangle
	filled []bool
}

// tiles yields the position of every cell that has a tile.
func (b block) tiles(yield func(image.Point) bool) {
	for i, filled := range b.filled {
		if filled && !yield(b.area.Min.Add(image.Pt(i%b.area.Dx(), i/b.area.Dx()))) {
			return
		}
	}
}

// merge returns, row by row, the cells within bounds where any block has a tile.
func merge(blocks []block, bounds image.Rectangle) []bool {
	filled := make([]bool, bounds.Dx()*bounds.Dy())
	for _, b := range blocks {
		for p := range b.tiles {
			if p.In(bounds) {
				filled[(p.Y-bounds.Min.Y)*bounds.Dx()+p.X-bounds.Min.X] = true
			}
		}
	}
	return filled
}

// blocks decodes a tile layer. Its offset is rounded to whole tiles.
func (r *reader) blocks(l layer) ([]block, error) {
	data := cmp.Or(l.XMLData, &l.tileData)
	chunks := data.Chunks
	if !r.doc.Infinite {
		chunks = []chunk{{Width: r.doc.Width, Height: r.doc.Height, cells: data.cells}}
	}
	var blocks []block
	for _, c := range chunks {
		if err := checkSize("a chunk", c.Width, c.Height); err != nil {
			return nil, err
		}
		if r.cells += c.Width * c.Height; r.cells > MaxCells {
			return nil, fmt.Errorf("the tile layers hold more than %d cells", MaxCells)
		}
		side := float64(r.doc.TileWidth)
		corner := Point{float64(c.X) + math.Round(l.OffsetX/side), float64(c.Y) + math.Round(l.OffsetY/side)}
		if !corner.inRange() {
			return nil, errors.New("its position is out of range")
		}
		filled, err := data.decode(c.cells, c.Width*c.Height)
		if err != nil {
			return nil, err
		}
		area := image.Rect(0, 0, c.Width, c.Height).Add(image.Pt(int(corner.X), int(corner.Y)))
		blocks = append(blocks, block{area, filled})
	}
	return blocks, nil
}

// decode reports which of exactly count cells have a tile.
func (d *tileData) decode(c cells, count int) ([]bool, error) {
	filled := make([]bool, 0, count)
	add := func(id uint32) { filled = append(filled, id&^flipBits != 0) }
	switch d.Encoding {
	case "", "csv": // JSON's array is CSV in brackets
		for _, element := range c.Elements {
			add(element.GID)
		}
		separates := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
		for field := range strings.FieldsFuncSeq(strings.Trim(string(c.Text), "[]"), separates) {
			id, err := strconv.ParseUint(field, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("%.40q is not a tile ID", field)
			}
			add(uint32(id))
		}
	case "base64":
		// Room for one ID too many shows an excess without unpacking all of it.
		ids, err := unpack(string(c.Text), d.Compression, (count+1)*idBytes)
		if err != nil {
			return nil, fmt.Errorf("cannot unpack its tiles: %w", err)
		}
		for ; len(ids) >= idBytes; ids = ids[idBytes:] {
			add(binary.LittleEndian.Uint32(ids))
		}
	default:
		return nil, fmt.Errorf("unknown encoding %q", d.Encoding)
	}
	switch {
	case len(filled) < count:
		return nil, fmt.Errorf("it has %d cells where %d are needed", len(filled), count)
	case len(filled) > count:
		return nil, fmt.Errorf("it has more than the %d cells that fit", count)
	}
	return filled, nil
}

// zstdDecoder is shared, because an infinite map has thousands of small chunks.
var zstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderConcurrency(1))
})

// unpack undoes base64 and compression, and produces at most limit bytes.
func unpack(text, compression string, limit int) ([]byte, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, err
	}
	var stream io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "zstd":
		decoder, err := zstdDecoder()
		if err != nil {
			return nil, err
		}
		return decoder.DecodeAll(packed, make([]byte, 0, limit))
	default:
		err = fmt.Errorf("unknown compression %q", compression)
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(stream, int64(limit)))
}
