package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

const (
	flipBits = 0xF << 28 // of a tile ID; they turn the picture and name no tile
	idBytes  = 4
	mostCSV  = 2 * MaxSide * MaxSide // cells that are written without compression
)

// block is a decoded layer or chunk.
type block struct {
	area image.Rectangle
	ids  []uint32
}

// tiles yields the position and the ID of every cell that has a tile.
func (b block) tiles(yield func(image.Point, uint32) bool) {
	for i, id := range b.ids {
		if id != 0 && !yield(b.area.Min.Add(image.Pt(i%b.area.Dx(), i/b.area.Dx())), id) {
			return
		}
	}
}

// decodeChunk decodes a chunk of a sound size, and shifts it by whole tiles.
func decodeChunk(data, chunk *element, shift Point) (b block, err error) {
	width, height := chunk.whole("width"), chunk.whole("height")
	corner := Point{chunk.number("x") + shift.X, chunk.number("y") + shift.Y}
	if !corner.inRange() {
		return b, errOutOfRange
	}
	b.area = image.Rect(0, 0, width, height).Add(image.Pt(int(corner.X), int(corner.Y)))
	b.ids, err = decodeCells(chunk.text, data.get("encoding"), data.get("compression"), width*height)
	return b, err
}

// decodeCells returns the tile IDs of exactly count cells.
func decodeCells(text, encoding, compression string, count int) ([]uint32, error) {
	ids := make([]uint32, 0, count)
	add := func(id uint32) {
		if id&^flipBits == 0 {
			id = 0
		}
		ids = append(ids, id)
	}
	switch encoding {
	case "", "csv":
		for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			id, err := strconv.ParseUint(field, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("%.40q is not a tile ID", field)
			}
			if add(uint32(id)); len(ids) > count {
				break
			}
		}
	case "base64":
		// Room for one ID too many shows an excess without unpacking all of it.
		packed, err := unpack(text, compression, (count+1)*idBytes)
		if err != nil {
			return nil, fmt.Errorf("cannot unpack its tiles: %w", err)
		}
		for ; len(packed) >= idBytes; packed = packed[idBytes:] {
			add(binary.LittleEndian.Uint32(packed))
		}
	default:
		return nil, fmt.Errorf("unknown encoding %.40q", encoding)
	}
	switch {
	case len(ids) < count:
		return nil, fmt.Errorf("it has %d cells where %d are needed", len(ids), count)
	case len(ids) > count:
		return nil, fmt.Errorf("it has more than the %d cells that fit", count)
	}
	return ids, nil
}

// writeCells gives a layer the map's size and these cells. They are compressed if so many such layers would be large.
func (m *Map) writeCells(l layer, ids []uint32, layers int) {
	l.put("width", strconv.Itoa(m.Width))
	l.put("height", strconv.Itoa(m.Height))
	data := newElement("data", "encoding", "csv")
	if layers*len(ids) > mostCSV {
		data = newElement("data", "encoding", "base64", "compression", "zlib")
		data.text = pack(ids)
	} else {
		text := make([]byte, 0, 2*len(ids)+m.Height+1)
		for i, id := range ids {
			if i%m.Width == 0 {
				text = append(text, '\n')
			}
			text = append(strconv.AppendUint(text, uint64(id), 10), ',')
		}
		text[len(text)-1] = '\n'
		data.text = string(text)
	}
	l.remove(tagged("data"))
	l.add(data)
}

// compressors are shared, because each takes a megabyte and one edit may erase thousands of times.
var compressors = sync.Pool{New: func() any {
	stream, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // only the level can be wrong
	return stream
}}

// pack applies zlib and base64.
func pack(ids []uint32) string {
	plain := make([]byte, 0, len(ids)*idBytes)
	for _, id := range ids {
		plain = binary.LittleEndian.AppendUint32(plain, id)
	}
	var packed bytes.Buffer
	stream := compressors.Get().(*zlib.Writer)
	defer compressors.Put(stream)
	stream.Reset(&packed)
	_, _ = stream.Write(plain) // a Buffer cannot fail
	_ = stream.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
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
