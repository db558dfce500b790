package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"offguard/levels/tiled"
)

const walls = `<layer name="walls"><data encoding="csv">1,0,0,0,1,1</data></layer>`

// tmx, tmj and infinite wrap layers in a map of 10-pixel tiles, 3x2 unless infinite.
func tmx(layers string) string {
	return `<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="10">` + layers + `</map>`
}

func tmj(layers string) string {
	return `{"type":"map","width":3,"height":2,"tilewidth":10,"tileheight":10,"layers":[` + layers + `]}`
}

func infinite(layers string) string {
	return strings.Replace(tmx(layers), "<map", `<map infinite="1"`, 1)
}

// read reads source as maps/m. The rest are pairs of a path and a file's content.
func read(source string, files ...string) (*tiled.Map, error) {
	fsys := fstest.MapFS{"maps/m": {Data: []byte(source)}}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	d, err := tiled.Read(tiled.Within(fsys, "maps"), "m", "walls")
	if err != nil {
		return nil, err
	}
	return d.Finish()
}

func mustRead(t *testing.T, source string, files ...string) *tiled.Map {
	t.Helper()
	m, err := read(source, files...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// picture draws m's rows with slashes between them.
func picture(m *tiled.Map) string {
	var s strings.Builder
	for i, filled := range m.Filled {
		if i > 0 && i%m.Width == 0 {
			s.WriteByte('/')
		}
		s.WriteString(map[bool]string{true: "#", false: "."}[filled])
	}
	return s.String()
}

func pack(t *testing.T, compression string, ids []uint32) string {
	t.Helper()
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed) // only options can be wrong
	default:
		plain, _ := binary.Append(nil, binary.LittleEndian, ids)
		return base64.StdEncoding.EncodeToString(plain)
	}
	if binary.Write(w, binary.LittleEndian, ids) != nil || w.Close() != nil {
		t.Fatal("cannot compress")
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func packedLayer(compression, text string) string {
	return fmt.Sprintf("<layer name='walls'><data encoding='base64' compression=%q>\n  %s\n </data></layer>", compression, text)
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	ids := []uint32{7, 0, 0x8000_0000, 0x1000_0000, 0xE000_0001, 256} // flip bits alone are no tile
	csv := "7,0,2147483648,\r\n268435456,3758096385,256"
	forms := map[string]string{
		"CSV with a mark and CRLF": "\uFEFF<?xml version='1.0'?>\r\n" + tmx("<layer name=' WALLS'><data encoding='csv'>\r\n"+csv+"\r\n</data></layer>"),
		"JSON with a mark":         "\uFEFF" + tmj(`{"type":"tilelayer","name":"walls","data":[`+csv+`]}`),
		"elements":                 tmx(`<layer name="walls"><data> <tile gid="7"/><tile/><tile gid="0"/><tile/><tile gid="1"/><tile gid="2"/> </data></layer>`),
		"among other layers":       tmx(`<properties/><layer name="ground"><data encoding="csv">1,1,1,1,1,1</data></layer><imagelayer/><group>` + walls + `</group>`),
		"two layers, one offset": tmx(`<layer name="walls"><data encoding="csv">1,0,0,0,0,0</data></layer>
			<layer name="walls" offsetx="10" offsety="9"><data encoding="csv">1,1,1,1,1,1</data></layer>`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		text := pack(t, compression, ids)
		forms["XML base64 "+compression] = tmx(packedLayer(compression, text))
		forms["JSON base64 "+compression] = tmj(fmt.Sprintf(`{"type":"tilelayer","name":"walls","encoding":"base64","compression":%q,"data":"%s"}`,
			compression, strings.ReplaceAll(text, "/", `\/`)))
	}
	for name, source := range forms {
		t.Run(name, func(t *testing.T) {
			if got := picture(mustRead(t, source)); got != "#../.##" {
				t.Errorf("got %s; want #../.##", got)
			}
		})
	}
}

func TestAnInfiniteMapIsCroppedAndItsObjectsMoveWithIt(t *testing.T) {
	west, east := pack(t, "zstd", []uint32{0, 0, 0, 1}), pack(t, "zstd", []uint32{0, 0, 1, 0})
	for name, source := range map[string]string{
		"XML": infinite(`<layer name="walls"><data encoding="base64" compression="zstd">
			<chunk x="-4" y="-2" width="2" height="2">` + west + `</chunk><chunk x="0" y="-2" width="2" height="2">` + east + `</chunk></data></layer>
			<layer name="ground"><data><chunk x="0" y="0" width="1" height="1"><tile gid="1"/></chunk></data></layer>
			<objectgroup><object x="-15" y="5"/></objectgroup>`),
		"JSON": `{"infinite":true,"tilewidth":10,"tileheight":10,"layers":[
			{"type":"tilelayer","name":"walls","startx":-4,"starty":-2,"chunks":[
				{"x":-4,"y":-2,"width":2,"height":2,"data":[0,0,0,1]},{"x":0,"y":-2,"width":2,"height":2,"data":[0,0,1,0]}]},
			{"type":"tilelayer","name":"ground","chunks":[{"x":0,"y":0,"width":1,"height":1,"data":[1]}]},
			{"type":"objectgroup","objects":[{"x":-15,"y":5}]}]}`,
	} {
		m := mustRead(t, source)
		if got, pos := picture(m), m.Objects[0].Centre(); got != "#..#/...." || pos != (tiled.Point{X: 1.5, Y: 1.5}) {
			t.Errorf("%s: got %s with the object at %v; want #..#/.... and {1.5 1.5}", name, got, pos)
		}
	}
}

func TestTheLargestMapIsRead(t *testing.T) {
	const size = `width="1024" height="1024"`
	cells := strings.Repeat("1,", tiled.MaxSide*tiled.MaxSide-1) + "0"
	for _, source := range []string{
		strings.Replace(tmx(`<layer name="walls"><data encoding="csv">`+cells+`</data></layer>`), `width="3" height="2"`, size, 1),
		strings.Replace(tmj(`{"type":"tilelayer","name":"walls","data":[`+cells+`]}`), `"width":3,"height":2`, `"width":1024,"height":1024`, 1),
	} {
		if m := mustRead(t, source); len(m.Filled) != 1<<20 || !m.Filled[1<<20-2] || m.Filled[1<<20-1] {
			t.Errorf("wrong tiles in a map of %dx%d", m.Width, m.Height)
		}
	}
}
