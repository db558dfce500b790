package tiled_test

import (
	"strings"
	"testing"

	"offguard/levels/tiled"
)

// wantErrors reads each map, beside a few other files, and expects its error.
func wantErrors(t *testing.T, cases [][2]string) {
	t.Helper()
	long := `<template><object><polyline points="` + strings.Repeat("0,0 ", 1000) + `"/></object></template>`
	wordy := `<template><object name="` + strings.Repeat("a", 1<<16) + `"/></template>`
	for _, c := range cases {
		_, err := read(c[0], "maps/cut.tx", "<template>\n<object", "maps/long.tx", long, "maps/wordy.tx", wordy)
		if err == nil || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("got %v; want %s", err, c[1])
		}
	}
}

func TestABrokenFileIsRefusedWithPlaceAndCause(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(tmx("\n"+walls), from, to, 1) }
	wantErrors(t, [][2]string{
		{" \n", "the file is empty"},
		{"\x89PNG", "not a Tiled file"},
		{`<tileset tilewidth="10"/>`, "not a Tiled map"},
		{`{"Seen":"FFS"}`, "not a Tiled map"},
		{edit("</map>", ""), "line 2: the file is cut off"},
		{"{\n\n\"width\":", "line 3: the file is cut off"},
		{edit("</data>", ""), "line 2: broken XML: element <data> closed by </layer>"},
		{"{\n\"width\" 3\n}", "line 2: broken JSON"},
		{"{\n\"width\":\"wide\"\n}", `line 2: "wide" is not a valid number here`},
		{"{\n\"layers\":3\n}", `line 2: "layers" cannot start with "3"`},
		{edit("<layer", `<layer offsetx="left"`), `line 2: "left" is not a valid number here`},
		{edit("orthogonal", "isometric"), `the map's orientation is "isometric"; it must be orthogonal`},
		{edit(`tileheight="10"`, `tileheight="20"`), "the map's tiles are 10x20 pixels; they must be square"},
		{edit(`"walls"`, `"Wall"`), `no tile layer is named "walls"; is "Wall" misspelt?`},
		{tmx(`<objectgroup name="walls"/>`), `no tile layer is named "walls"`},
		{edit("1,1<", "1<"), `layer "walls": it has 5 cells where 6 are needed`},
		{edit("1,1<", "1,1,1<"), `layer "walls": it has more than the 6 cells that fit`},
		{edit("1,1<", "1,-1<"), `layer "walls": "-1" is not a tile ID`},
		{edit("csv", "hex"), `layer "walls": unknown encoding "hex"`},
		{tmx(packedLayer("lzma", "")), `layer "walls": cannot unpack its tiles: unknown compression "lzma"`},
		{tmx(packedLayer("zlib", "AAAA")), `layer "walls": cannot unpack its tiles: zlib: invalid header`},
		{infinite(`<layer name="walls"><data encoding="csv"/></layer>`), "the infinite map has no tiles"},
		{withObjects(`<object id="4" x="NaN"/>`), "object 4: its position is out of range"},
		{withObjects(`<object><polygon points="0,0 1"/></object>`), `line 1: "1" is not a point`},
		{withObjects(`<object id="4" template="gone.tx"/>`), `object 4: template "gone.tx": file does not exist`},
		{withObjects(`<object id="4" template="cut.tx"/>`), `object 4: template "cut.tx": line 2: the file is cut off`},
		{withObjects(`<object id="4" template="m"/>`), `object 4: template "m": not a Tiled template`},
		{withObjects(`<object id="4" template="."/>`), `object 4: template ".": not a regular file`},
		{withObjects(`<object id="4" template="../../t.tx"/>`), `object 4: template "../../t.tx" is outside`},
		{withObjects(`<object id="4" template="/long.tx"/>`), `object 4: template "/long.tx" is outside`},
	})
}

func TestAMapPastALimitIsRefused(t *testing.T) {
	nested := func(n int) string { return tmx(strings.Repeat("<group>", n) + walls + strings.Repeat("</group>", n)) }
	mustRead(t, nested(tiled.MaxNesting))
	mustRead(t, withObjects(strings.Repeat("<object/>", tiled.MaxObjects)))

	zeros := make([]uint32, tiled.MaxSide*tiled.MaxSide)
	chunk := `<chunk width="1024" height="1024">` + pack(t, "zlib", zeros) + `</chunk>`
	wantErrors(t, [][2]string{
		{strings.Replace(tmx(walls), `width="3"`, `width="1025"`, 1), "the map is 1025x2 tiles; each side must be from 1 to 1024"},
		{infinite(`<layer name="walls"><data encoding="csv"><chunk width="1" height="1">1</chunk>
			<chunk x="9999" width="1" height="1">1</chunk></data></layer>`), "the map is 10000x1 tiles"},
		{infinite(`<layer name="walls"><data><chunk width="99999" height="-1"/></data></layer>`), `layer "walls": a chunk is 99999x-1 tiles`},
		{tmx(packedLayer("gzip", pack(t, "gzip", zeros))), `layer "walls": it has more than the 6 cells that fit`},
		{tmx(packedLayer("zstd", pack(t, "zstd", zeros))), `layer "walls": cannot unpack its tiles: decompressed size exceeds`},
		{infinite(packedLayer("zlib", strings.Repeat(chunk, 17))), `layer "walls": the tile layers hold more than 16777216 cells`},
		{nested(tiled.MaxNesting + 1), `layer "": groups are nested more than 32 deep`},
		{withObjects(strings.Repeat("<object/>", tiled.MaxObjects+1)), `layer "": the map has more than 60000 objects`},
		{withObjects(strings.Repeat("<object/>", tiled.MaxParts)), "the map has more than 500000 elements"},
		{tmj(strings.Repeat("{},", tiled.MaxParts) + "{}"), "the map has more than 500000 elements"},
		{withObjects(strings.Repeat(`<object template="long.tx"/>`, 501)), "object 0: the map has more than 500000 elements"},
		{withObjects(strings.Repeat(`<object template="wordy.tx"/>`, 513)), "object 0: the map and its files are larger than 32 MiB"},
		{tmx(walls) + strings.Repeat(" ", tiled.MaxBytes), "the map and its files are larger than 32 MiB"},
	})
}
