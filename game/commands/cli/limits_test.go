package cli

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/commands/dryrun"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/tiled"
)

var slowLimits = flag.Bool("limits", false, "also test the limits that take minutes and gigabytes")

func repeat(count int, part func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(part(i))
	}
	return text.String()
}

// wallLayer draws a square layer.
func wallLayer(side int, wall func(x, y int) bool) string {
	ids := make([]byte, 4*side*side)
	for i := 0; wall != nil && i < side*side; i++ {
		if wall(i%side, i/side) {
			ids[4*i] = 1
		}
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(ids) // a Buffer cannot fail
	_ = w.Close()
	return `<layer name="walls"><data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `</data></layer>`
}

// ownObjects is how many objects field adds to those that it is given.
const ownObjects = 4

// field returns a map of one-pixel tiles, with all that it takes to be played in its first row.
func field(side int, layers, objects string) string {
	return fmt.Sprintf(`<map width="%d" height="%[1]d" tilewidth="1" tileheight="1">%s<objectgroup><object type="player" x="0.5" y="0.5"/>`+
		`<object type="loot" x="5.5" y="0.5"/><object type="exit" x="3.5" y="0.5"/><object type="guard" x="7.5" y="0.5"/>%s</objectgroup></map>`, side, layers, objects)
}

func openField(side int, objects string) string { return field(side, wallLayer(side, nil), objects) }

func kind(name string) string {
	return `<properties><property name="kind" value="` + name + `"/></properties>`
}

// scattered returns so many objects of a class, each on a tile of its own in a field of 1,024.
func scattered(count int, class, inside string) string {
	return repeat(count, func(i int) string {
		return fmt.Sprintf(`<object id="%d" type=%q x="%d.5" y="%d.5">%s</object>`, i+1, class, 1+i%256*4, 2+i/256*4, inside)
	})
}

func paddedTo(size int, text, filler string) string {
	return strings.Replace(text, "PADDING", strings.Repeat(filler, size-len(text)+len("PADDING")), 1)
}

// mapLimits makes, for each limit of a level, a map that has so many of the thing.
var mapLimits = []struct {
	name string
	most int
	slow bool
	make func(count int) string
}{
	{"side", tiled.MaxSide, false, func(n int) string { return openField(n, "") }},
	{"platforms", 64, false, func(n int) string {
		return openField(140, `<object type="floor" x="2" y="2" width="4" height="136">`+kind("water")+`</object>`+repeat(n, func(i int) string {
			return fmt.Sprintf(`<object type="platform" x="2.5" y="%d.5"><properties><property name="width" value="1"/>`+
				`<property name="height" value="1"/></properties><polyline points="0,0 3,0"/></object>`, 3+2*i)
		}))
	}},
	{"groups", tiled.MaxNesting, false, func(n int) string {
		return field(9, strings.Repeat("<group>", n)+wallLayer(9, nil)+strings.Repeat("</group>", n), "")
	}},
	{"covered", 256, true, func(n int) string { // each covers 65,536 tiles
		return openField(256, strings.Repeat(`<object type="floor" width="256" height="256">`+kind("grass")+`</object>`, n))
	}},
	{"bytes", tiled.MaxBytes, true, func(n int) string {
		return paddedTo(n, field(9, `<properties><property name="story" value="PADDING"/></properties>`+wallLayer(9, nil), ""), "a")
	}},
	{"cells", 16, true, func(n int) string { return field(1024, strings.Repeat(wallLayer(1024, nil), n), "") }},
	{"elements", tiled.MaxParts, true, func(n int) string {
		own := repeat(n-5-ownObjects, func(i int) string { return `<property name="p` + strconv.Itoa(i) + `"/>` })
		return field(9, "<properties>"+own+"</properties>"+wallLayer(9, nil), "")
	}},
	{"points", tiled.MaxParts, true, func(n int) string {
		return openField(9, `<object type="route" x="1.5" y="2.5"><polygon points="`+repeat(n-ownObjects, func(i int) string { return strconv.Itoa(i%7) + ",0 " })+`"/></object>`)
	}},
	{"lamps", tiled.MaxObjects, true, func(n int) string {
		return openField(1024, scattered(n-ownObjects, "lamp", `<properties><property name="radius" value="16"/></properties><point/>`))
	}},
	{"doors", tiled.MaxObjects, true, func(n int) string {
		posts := wallLayer(1024, func(x, y int) bool { return y%4 == 2 && x%4 != 1 })
		return field(1024, posts, scattered(n-ownObjects, "door", `<properties><property name="shut" value="true"/></properties>`))
	}},
	{"guards", tiled.MaxObjects, true, func(n int) string { return openField(1024, scattered(n-ownObjects, "guard", "")) }},
	{"covers", tiled.MaxObjects, true, func(n int) string { return openField(1024, scattered(n-ownObjects, "cover", "")) }},
	{"hideouts", tiled.MaxObjects, true, func(n int) string { return openField(1024, scattered(n-ownObjects, "hideout", "")) }},
	{"pickups", tiled.MaxObjects, true, func(n int) string { return openField(1024, scattered(n-ownObjects, "pickup", kind("smoke"))) }},
	{"rackets", tiled.MaxObjects, true, func(n int) string { return openField(1024, scattered(n-ownObjects, "racket", "")) }},
	{"bells", tiled.MaxObjects, true, func(n int) string { return openField(1024, scattered(n-ownObjects, "bell", "")) }},
}

func skipIfSlow(t *testing.T, slow bool) {
	t.Helper()
	if slow && !*slowLimits {
		t.Skip("make limits runs it")
	}
}

// wantPlayed loads, plays, saves and resumes a run, and wants what playing straight on gives.
func wantPlayed(t *testing.T, arguments string) {
	t.Helper()
	simLine(t, arguments+" --player bot --ticks 10 --save a.save")
	if resumed, straight := simLine(t, "--resume a.save --ticks 10"), simLine(t, arguments+" --player bot --ticks 20"); resumed["hash"] != straight["hash"] {
		t.Errorf("resumed it gives %v, and played straight on %v", resumed, straight)
	}
}

func wantRefused(t *testing.T, line string) {
	t.Helper()
	if got := offguard(line, noWindow); got.code == 0 || strings.Count(got.stderr, "\n") != 1 {
		t.Errorf("past the limit, %s gave %+v", line, got)
	}
}

func TestAMapAtItsLimitPlaysAndOnePastItIsRefused(t *testing.T) {
	for _, limit := range mapLimits {
		t.Run(limit.name, func(t *testing.T) {
			skipIfSlow(t, limit.slow)
			inFolderWith(t, map[string]string{"at.tmx": limit.make(limit.most), "past.tmx": limit.make(limit.most + 1)})
			wantRefused(t, "check past.tmx")
			wantPlayed(t, "at.tmx")
			level, err := levels.Open("at.tmx")
			if err != nil {
				t.Fatal(err)
			}
			put(t, "saved.tmx", level.TMX())
			if saved, err := levels.Open("saved.tmx"); err != nil || !bytes.Equal(saved.TMX(), level.TMX()) {
				t.Errorf("once saved it is another map: %v", err)
			}
		})
	}
}

func TestARunAtItsLimitOfGuardsPlays(t *testing.T) {
	for level, most := range map[string]int{"crowd": levels.MaxCrowd, "field.tmx": sim.MaxGuards} {
		t.Run(level, func(t *testing.T) {
			inFolderWith(t, map[string]string{"field.tmx": openField(1024, "")})
			wantRefused(t, fmt.Sprint("sim ", level, " --guards ", most+1))
			skipIfSlow(t, true)
			wantPlayed(t, fmt.Sprint(level, " --guards ", most))
		})
	}
}

func TestATreeAtItsLimitPlaysAndOnePastItIsRefused(t *testing.T) {
	const nap = `<Sleep msec="100"/>`
	file := func(parts string) string {
		return `<root BTCPP_format="4" main_tree_to_execute="Main">` + parts + `</root>`
	}
	main := func(body string) string { return `<BehaviorTree ID="Main">` + body + `</BehaviorTree>` }
	spare := func(id int, body string) string {
		return fmt.Sprintf(`<BehaviorTree ID="T%d">%s</BehaviorTree>`, id, body)
	}
	for name, limit := range map[string]struct {
		most int
		make func(count int) string
	}{
		"bytes": {btxml.MaxFileSize, func(n int) string { return paddedTo(n, file("<!--PADDING-->"+main(nap)), "<") }},
		"files": {btxml.MaxFiles, func(n int) string {
			return file(repeat(n-1, func(i int) string { return fmt.Sprintf(`<include path="part%d.xml"/>`, i) }) + main(nap))
		}},
		"trees": {btxml.MaxTrees, func(n int) string { return file(repeat(n-1, func(i int) string { return spare(i, nap) }) + main(nap)) }},
		"elements": {btxml.MaxElements, func(n int) string {
			return file(main(nap) + "<TreeNodesModel>" + repeat(n-4, func(i int) string { return fmt.Sprintf(`<Action ID="A%d"/>`, i) }) + "</TreeNodesModel>")
		}},
		"nodes": {bt.MaxNodes, func(n int) string { return file(main("<Sequence>" + strings.Repeat(nap, n-1) + "</Sequence>")) }},
		"depth": {bt.MaxDepth, func(n int) string {
			return file(main(strings.Repeat("<ForceSuccess>", n-1) + nap + strings.Repeat("</ForceSuccess>", n-1)))
		}},
		"attributes": {256, func(n int) string {
			return file(main(`<SubTree ID="T0"`+repeat(n-1, func(i int) string { return fmt.Sprintf(` p%d="1"`, i) })+"/>") + spare(0, nap))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			skipIfSlow(t, name == "bytes" || name == "elements")
			files := map[string]string{}
			for folder, count := range map[string]int{"at/": limit.most, "past/": limit.most + 1} {
				files[folder+"patrol.xml"] = limit.make(count)
				files[folder+"map.tmx"] = openField(9, `<object type="guard" x="7.5" y="7.5"><properties><property name="patrol" type="file" value="patrol.xml"/></properties></object>`)
				for i := 0; name == "files" && i < count-1; i++ {
					files[fmt.Sprint(folder, "part", i, ".xml")] = `<root BTCPP_format="4">` + spare(i, nap) + "</root>"
				}
			}
			inFolderWith(t, files)
			wantRefused(t, "check past/map.tmx")
			wantPlayed(t, "at/map.tmx")
		})
	}
}

func TestAScriptAtItsLimitRuns(t *testing.T) {
	inFolderWith(t, map[string]string{
		"tree.xml": treeXML("<AlwaysSuccess/>"),
		"at.json":  paddedTo(dryrun.MaxScriptSize, "{PADDING}", " "), "past.json": paddedTo(dryrun.MaxScriptSize+1, "{PADDING}", " "),
	})
	wantRefused(t, "tree tree.xml --script past.json")
	if got := offguard("tree tree.xml --script at.json", noWindow); got.code != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAnEditAtItsLimitIsSavedReplayedAndUndone(t *testing.T) {
	for name, limit := range map[string]struct {
		side, most int
		make       func(count int) levels.Edit
	}{
		"name": {9, levels.MaxName, func(n int) levels.Edit { return levels.Edit{Op: levels.Rename, Name: strings.Repeat("a", n)} }},
		"changes": {128, 4096, func(n int) (e levels.Edit) {
			for i := range n {
				e.Op, e.Edits = levels.Batch, append(e.Edits, levels.Edit{Op: levels.PaintWalls, Blocks: []levels.Block{{i % 128, 2 + i/128, 1, 1}}})
			}
			return e
		}},
		"tiles": {1024, 2 << 20, func(n int) levels.Edit {
			return levels.Edit{Op: levels.PaintWalls, Blocks: []levels.Block{{0, 1, 1024, 1023}, {0, 1, 1024, 1023}, {0, 1, 1024, 1}, {0, 1, 1023, 1}, {0, 1, 1 + n - 2<<20, 1}}}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			skipIfSlow(t, name == "tiles")
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			inFolderWith(t, nil)
			level, err := levels.Parse("field", []byte(openField(limit.side, "")))
			must(err)
			if _, _, err := level.Edited(limit.make(limit.most + 1)); err == nil {
				t.Error("one past the limit is accepted")
			}
			edit := limit.make(limit.most)
			edited, undo, err := level.Edited(edit)
			must(err)
			s, err := session.New(level, sim.Options{}, false)
			must(err)
			must(s.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &edit}))
			must(s.Step(world.Input{}))
			saved, err := s.Save()
			must(err)
			resumed, err := session.Resume(saved)
			must(err)
			if resumed.Level().Name != edited.Name || !bytes.Equal(resumed.Level().TMX(), edited.TMX()) {
				t.Error("the save lost the edit")
			}
			must(s.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &undo}))
			must(s.Step(world.Input{}))
			replay, err := s.Replay()
			must(err)
			put(t, "a.replay", replay)
			if got := offguard("replay a.replay", noWindow); got.code != 0 || !bytes.Equal(s.Level().TMX(), level.TMX()) {
				t.Errorf("it was not undone, or its replay gave %+v", got)
			}
		})
	}
}
