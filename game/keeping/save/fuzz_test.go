package save_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"offguard/ai/rewind"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// wrap makes a file with a good checksum around any text.
func wrap(kind save.Kind, text []byte) []byte {
	var packed bytes.Buffer
	packer := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(packer.Write(text))
	must(0, packer.Close())
	return append(fmt.Appendf(nil, "offguard %s %d %09d %08x\n", kind, save.Format, packed.Len(), crc32.ChecksumIEEE(packed.Bytes())), packed.Bytes()...)
}

func unwrap(file []byte) []byte {
	_, packed, _ := bytes.Cut(file, []byte("\n"))
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
}

// openAndPlay does what the game does with a file. Opening must not panic, and the ticks that follow must end.
func openAndPlay(file []byte) error {
	summary, err := save.Describe(file)
	if err != nil {
		return err
	}
	open := session.Resume
	if summary.Kind == save.KindReplay {
		open = func(file []byte) (*session.Session, error) { return session.Watch("it", file) }
	}
	s, err := open(file)
	if err != nil {
		return err
	}
	err = save.Catch(func() (err error) {
		for i := 0; i < 2*world.Second && err == nil; i++ {
			err = s.Step(world.Input{})
		}
		return err
	})
	if crash, ok := errors.AsType[*save.Crash](err); ok {
		must(save.Describe(must(s.Crashed(crash))))
	}
	return err
}

// small is a run whose files are short enough for a fuzzer to work on. Its trees are the shipped ones.
func small(t testing.TB, kind save.Kind) []byte {
	s := must(session.New(must(levels.Parse("yard", must(os.ReadFile("../../../levels/testdata/yard.tmx")))), sim.Options{Seed: 2}, true))
	advance(t, s, 20)
	check(t, s.Meddle(sim.Meddle{Kind: sim.Stun, Guard: 1}))
	return edited(fileOf(s, kind), func(places []place) {
		places[slices.IndexFunc(places, func(p place) bool { return p.path == ".Trees" })].set(nil)
	})
}

// fileOf returns a file whose states are in its JSON, where they can be changed.
func fileOf(s *session.Session, kind save.Kind) []byte {
	file := must(s.Replay())
	if kind == save.KindSave {
		file = must(s.Save())
	}
	var text []byte
	for values := json.NewDecoder(bytes.NewReader(unwrap(file))); values.More(); {
		var value map[string]json.RawMessage
		if must(0, values.Decode(&value)); value["Packed"] != nil {
			delete(value, "Packed")
			must(0, s.GoTo(must(strconv.ParseInt(string(value["Tick"]), 10, 64))))
			value["State"] = must(s.Sim.JSON())
		}
		text = append(text, must(json.Marshal(value))...)
	}
	return wrap(kind, text)
}

// place is one value in a file's JSON. Its path leaves out the numbers of items.
type place struct {
	path string
	set  func(any)
}

func placesIn(value any, path string) (places []place) {
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			places = append(places, place{path + "." + name, func(v any) { value[name] = v }})
			places = append(places, placesIn(value[name], path+"."+name)...)
		}
	case []any:
		for i := range value {
			places = append(places, place{path + "[]", func(v any) { value[i] = v }})
			places = append(places, placesIn(value[i], path+"[]")...)
		}
	}
	return places
}

// edited changes a file's JSON, and gives it a good checksum again.
func edited(file []byte, edit func([]place)) []byte {
	var values []any
	var places []place
	decoder := json.NewDecoder(bytes.NewReader(unwrap(file)))
	for decoder.UseNumber(); decoder.More(); {
		var value any
		must(0, decoder.Decode(&value))
		values, places = append(values, value), append(places, placesIn(value, "")...)
	}
	edit(places)
	var text []byte
	for _, value := range values {
		text = append(text, must(json.Marshal(value))...)
	}
	return wrap(save.KindOf(file), text)
}

func withValue(file []byte, path string, value any) []byte {
	return edited(file, func(places []place) {
		for _, p := range places {
			if p.path == path {
				p.set(value)
			}
		}
	})
}

func FuzzAnyBytesOpenOrAreRefused(f *testing.F) {
	f.Add(small(f, save.KindSave))
	f.Add(small(f, save.KindReplay))
	f.Add([]byte("offguard save 1 -5 00000000\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if summary, err := save.Describe(file); err != nil && summary.Kind == save.KindSave && save.Judge(file) == nil {
			t.Errorf("it is judged good, though %v", err)
		}
		_ = openAndPlay(file)
	})
}

func FuzzAnyTextWithAGoodChecksumPlaysOrIsRefused(f *testing.F) {
	f.Add(true, unwrap(small(f, save.KindSave)))
	f.Add(false, unwrap(small(f, save.KindReplay)))
	f.Add(true, []byte(`null{"State":null}`))
	f.Fuzz(func(_ *testing.T, isSave bool, text []byte) {
		_ = openAndPlay(wrap(map[bool]save.Kind{true: save.KindSave, false: save.KindReplay}[isSave], text))
	})
}

// This one changes whole values of a busy run, where changing bytes would seldom leave JSON.
func FuzzAnyValueInARunPlaysOrIsRefused(f *testing.F) {
	s := eventful(f, 900)
	files := [][]byte{fileOf(s, save.KindSave), fileOf(s, save.KindReplay)}
	for i, value := range []string{"-1", "2147483647", "null", "[]", `""`, "{}", "9", "true"} {
		f.Add(uint16(997*i), []byte(value), i%4 == 0)
	}
	f.Fuzz(func(_ *testing.T, at uint16, value []byte, isReplay bool) {
		if !json.Valid(value) {
			value = fmt.Append(nil, int32(crc32.ChecksumIEEE(value))>>(len(value)*7%32))
		}
		file := files[map[bool]int{true: 1}[isReplay]]
		_ = openAndPlay(edited(file, func(places []place) { places[int(at)%len(places)].set(json.RawMessage(value)) }))
	})
}

func FuzzAnyByteInABinaryStatePlaysOrIsRefused(f *testing.F) {
	good := must(save.Open(must(eventful(f, 900).Save())))
	for i := range 8 {
		f.Add(uint16(i*len(good.State)/8), []byte{byte(37 * i), 0xff})
	}
	f.Fuzz(func(_ *testing.T, at uint16, change []byte) {
		bad := *good
		bad.State = bytes.Clone(good.State)
		copy(bad.State[int(at)%len(bad.State):], change)
		_ = openAndPlay(must(bad.Encode()))
	})
}

func TestAStateThatPacksTooWellIsPaddedAndOneThatIsNotIsRefused(t *testing.T) {
	saved := must(save.Open(must(eventful(t, 4).Save())))
	saved.State = make([]byte, 8<<20)
	file := must(saved.Encode())
	if opened, err := save.Open(file); err != nil || len(opened.State) != len(saved.State) {
		t.Errorf("what the game wrote gave %v", err)
	}
	var state, bomb bytes.Buffer
	packer := gzip.NewWriter(&state)
	must(packer.Write(saved.State))
	check(t, packer.Close())
	packer.Reset(&bomb)
	packer.Extra = append([]byte("OG\x00\x00"), state.Bytes()...)
	must(fmt.Fprintf(packer, `{}{"Packed":%d}`, state.Len()))
	check(t, packer.Close())
	file = fmt.Appendf(nil, "offguard save %d %09d %08x\n%s", save.Format, bomb.Len(), crc32.ChecksumIEEE(bomb.Bytes()), &bomb)
	if _, err := save.Open(file); !errors.Is(err, save.ErrTooLarge) {
		t.Errorf("without its padding it gave %v", err)
	}
}

func TestAFileWithAGoodChecksumAndAnImpossibleStateIsRefused(t *testing.T) {
	saved, replay := small(t, save.KindSave), small(t, save.KindReplay)
	for _, c := range []struct {
		file  []byte
		path  string
		value any
		want  string
	}{
		{saved, ".State.World.Bodies[].Knock.X", -1 << 31, "Bodies.Knock.X is out of range"},
		{saved, ".State.World.Bodies[].Riding", 7, "impossible"},
		{saved, ".State.World.Noises[].Radius", 1<<31 - 1, "All.Radius is out of range"},
		{saved, ".State.World.Bodies[].Hideout", 7, "hiding place"},
		{saved, ".State.World.Bodies[].Key", 100, "a key"},
		{saved, ".State.Shared.Tuning.Reach", 1 << 40, "reach is"},
		{saved, ".State.World.Tick", 1 << 62, "not of level"},
		{saved, ".State.World", nil, "corrupt"},
		{saved, ".State.Agents.Ledger.Slots", nil, "does not fit"},
		{saved, ".State.Agents.Ledger.Slots[].Agent", 99999, "an agent that it does not have"},
		{saved, ".Bot.Refuge.X", 1 << 30, "Refuge.X is out of range"},
		{saved, ".Name", strings.Repeat("n", 256), "name is longer"},
		{saved, ".State.World.Bodies", make([]int, 300_000), "lists have more than"},
		{saved, ".Map", strings.Repeat(" ", 48<<20), "unpacks to more than"},
		{replay, ".Inputs[].Value.Move.X", 1 << 30, "Move.X is out of range"},
		{replay, ".Tick", -21, "out of order"},
		{replay, ".Meddles", slices.Repeat([]rewind.At[sim.Meddle]{{Tick: 1}}, 65), "more than 64 times"},
	} {
		err := openAndPlay(withValue(c.file, c.path, c.value))
		if !errors.Is(err, save.ErrCorrupt) && !errors.Is(err, save.ErrTooLarge) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("changing %s gave %v, want %q", c.path, err, c.want)
		}
	}
}

func TestTheTreesOfAFileAreNeverLookedForOnDisk(t *testing.T) {
	file := small(t, save.KindReplay)
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("near.xml", []byte(`<root><BehaviorTree ID="Near"><AlwaysSuccess/></BehaviorTree></root>`), 0o600))
	for _, path := range []string{"near.xml", "../near.xml", must(os.Getwd()) + "/near.xml"} {
		trees := map[string]string{"patrol.xml": `<root><include path="` + path + `"/></root>`}
		if err := openAndPlay(withValue(file, ".Trees", trees)); err == nil || !strings.Contains(err.Error(), "cannot include") {
			t.Errorf("including %s gave %v", path, err)
		}
	}
}

func TestUnderOtherRulesAReplaySnapsToEachStoredStateWhereverItIsSought(t *testing.T) {
	s, places := must(session.New(must(levels.Open("courtyard")), sim.Options{Seed: 2}, true)), map[int64]geom.Vec{}
	for _, tick := range []int64{300, 600, 900, 1000} {
		advance(t, s, int(tick-s.Sim.World.Tick))
		places[tick] = s.Sim.World.ThiefPos()
	}
	// Inputs that lead elsewhere stand in for other rules.
	file := withValue(withValue(fileOf(s, save.KindReplay), ".Rules", sim.Rules+1), ".Inputs[].Value.Move.X", 0)
	watched := must(session.Watch("it", file))
	if advance(t, watched, 299); watched.Sim.World.ThiefPos().Within(places[300], geom.Tile) {
		t.Fatal("the run has not strayed")
	}
	advance(t, watched, 1)
	for _, tick := range []int64{300, 900, 600, 1000} {
		if check(t, watched.GoTo(tick)); watched.Sim.World.ThiefPos() != places[tick] {
			t.Errorf("on tick %d the thief is at %v, not %v", tick, watched.Sim.World.ThiefPos(), places[tick])
		}
	}
	if verdict, verified := watched.Verdict(); verified || !strings.HasPrefix(verdict, "Approximate") || must(watched.Sim.Hash()) != must(s.Sim.Hash()) {
		t.Errorf("it ended otherwise, and says %q", verdict)
	}
	check(t, watched.GoTo(450))
	watched.TakeOver()
	advance(t, watched, 200)
	if verdict, verified := watch(t, must(watched.Replay())); !verified {
		t.Errorf("a run that took over from it: %s", verdict)
	}
}
