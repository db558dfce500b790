package codec_test

import (
	"bytes"
	"fmt"
	"net/netip"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/codec"
)

type point struct{ X, Y int16 }

type everything struct {
	point
	Flag    bool
	Small   int8
	Large   uint64
	Share   float64
	Name    string `json:"Called"`
	Route   []point
	Corners [3]point
	Bytes   [200]uint8
	Next    *point
	ByName  map[string][]int32
	Address netip.Addr // saves itself
	Cache   int        `json:"-"`
	link    *int
}

func drawEverything(t *rapid.T) (e everything) {
	points := rapid.Make[point]()
	e.point, e.Flag, e.Small, e.Large = points.Draw(t, "at"), rapid.Bool().Draw(t, "flag"), rapid.Int8().Draw(t, "small"), rapid.Uint64().Draw(t, "large")
	e.Share, e.Name, e.Next = rapid.Float64().Draw(t, "share"), rapid.StringN(0, 200, -1).Draw(t, "name"), rapid.Ptr(points, true).Draw(t, "next")
	e.Corners[rapid.IntRange(0, 2).Draw(t, "corner")] = points.Draw(t, "place")
	e.Bytes[rapid.IntRange(0, 199).Draw(t, "byte")] = rapid.Uint8().Draw(t, "value")
	if rapid.Bool().Draw(t, "full") {
		e.Route, e.Address = rapid.SliceOfN(points, 1, 200).Draw(t, "route"), netip.AddrFrom4(rapid.Make[[4]byte]().Draw(t, "address"))
		e.ByName = rapid.MapOfN(rapid.String(), rapid.SliceOfN(rapid.Int32(), 1, 3), 1, 9).Draw(t, "map")
	}
	return e
}

func encode(value any) []byte {
	w := codec.NewWriter(0)
	w.Write(value)
	stream, err := w.Finish()
	if err != nil {
		panic(err)
	}
	return stream
}

func decode(stream []byte, into any) error {
	r := codec.NewReader(stream)
	r.Read(into)
	return r.Close()
}

func TestStateComesBackOverAnyOtherAndLinksStay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, got := drawEverything(t), drawEverything(t)
		stream := encode(&want)
		want.Cache, want.link = 7, new(int)
		got.Cache, got.link = 7, want.link
		if err := decode(stream, &got); err != nil || !reflect.DeepEqual(got, want) || !bytes.Equal(encode(&got), stream) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestTheBytesAreTheSameOnEveryPlatform(t *testing.T) {
	stream := encode(&struct {
		At    point
		Names map[int]string
		Rest  [4]bool
	}{point{Y: -300}, map[int]string{2: "b", 1: "a"}, [4]bool{1: true}})
	const want = `("At"("X"i"Y"i)"Names"mis"Rest"[b)` + "\x07" + "\x02\xd7\x04" + "\x02\x02\x01a\x04\x01b" + "\x02\x00\x01"
	if string(stream) != want || codec.Hash([]byte("123456789")) != "cbf43926e3069283" { // the two checksums' published check values
		t.Errorf("got %q", stream)
	}
}

func TestFieldsAreMatchedByName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type later struct {
			Added   string
			Next    point
			Called  string
			Small   int64
			Corners []struct{ Y int32 }
			Route   [1]*point
		}
		old, got := drawEverything(t), later{Added: "its starting value", Next: point{1, 1}}
		if err := decode(encode(&old), &got); err != nil || got.Added != "its starting value" || got.Called != old.Name || got.Small != int64(old.Small) {
			t.Fatalf("got %+v, %v", got, err)
		}
		if old.Next == nil && got.Next != (point{}) || old.Next != nil && got.Next != *old.Next || old.Route != nil && *got.Route[0] != old.Route[0] {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestWhatCannotComeBackIsRefused(t *testing.T) {
	type wolf struct{ Pack []wolf }
	for want, value := range map[string]any{"leads to another": &wolf{}, "cannot be saved": &struct{ Any any }{1}} {
		w := codec.NewWriter(0)
		w.Write(value)
		if _, err := w.Finish(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("writing a %T gave %v", value, err)
		}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for want, err := range map[string]error{
		"too large for a int8":   decode(encode(&[]int{128}), new([]int8)),
		"too large for a uint64": decode(encode(&[]int{-1}), new([]uint64)),
		"in place of a string":   decode(encode(&[]int{1}), new([]string)),
		"too much memory":        decode(encode(&[20_000]*struct{}{19_999: {}}), new([][1000]int)),
		"ends too soon":          decode([]byte("[i\xff\xff\xff\x7f"), new([]int)),
		"after its end":          decode([]byte("i\x00\x00"), new(int)),
		"description":            decode(bytes.Repeat([]byte("["), 100), new([]int)),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 4<<20 {
		t.Errorf("refusing took %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
}

func TestAListIsWrittenAsItWasWhenItBegan(t *testing.T) {
	var watched, copied codec.List[[]int]
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOfN(rapid.SliceOfN(rapid.Int(), 1, 3), 1, 50).Draw(t, "items")
		once, w := encode(&items), codec.NewWriter(0)
		watched.Start(w, len(items), func(i int) *[]int { return &items[i] })
		w.Write(&items)
		copied.Copy(w, items)
		for range rapid.IntRange(0, 60).Draw(t, "changes") {
			i := rapid.IntRange(0, len(items)-1).Draw(t, "item")
			watched.Secure(i)
			items[i][0]++
			w.Advance(rapid.IntRange(0, 20).Draw(t, "share"))
		}
		if got, err := w.Finish(); err != nil || !bytes.Equal(got, bytes.Repeat(once, 3)) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func FuzzAnyStreamIsReadOrRefused(f *testing.F) {
	f.Add(encode(&everything{Name: "a", Route: []point{{1, 2}}, Next: &point{}, ByName: map[string][]int32{"b": {3}}}))
	f.Fuzz(func(t *testing.T, stream []byte) {
		var read, again everything
		if decode(stream, &read) == nil && (decode(encode(&read), &again) != nil || !bytes.Equal(encode(&again), encode(&read))) {
			t.Errorf("%+v does not come back", read)
		}
	})
}

func Example() {
	type guard struct{ Health, Bolts int }
	guards, w := []guard{{3, 5}, {2, 0}}, codec.NewWriter(0)
	var list codec.List[guard]
	list.Start(w, len(guards), func(i int) *guard { return &guards[i] })
	for tick := 0; !w.Advance(1); tick++ {
		list.Secure(1)
		guards[1].Bolts++
	}
	stream, _ := w.Finish()

	var later []struct{ Bolts, Keys int }
	r := codec.NewReader(stream)
	r.Read(&later)
	fmt.Println(later, r.Close())
	// Output: [{5 0} {0 0}] <nil>
}
