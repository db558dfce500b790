package store

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func result(t *testing.T, w *Write, want error) {
	t.Helper()
	if done, err := w.Result(); !errors.Is(err, want) || done == errors.Is(want, ErrPending) {
		t.Errorf("the result is %v, %v; want %v", done, err, want)
	}
}

func union(_ Slot, theirs, ours []byte) []byte { return append(theirs, ours...) }

func TestASecondCopyTakesOverWithoutLosingWhatTheFirstWrote(t *testing.T) {
	fresh(t)
	for _, slot := range []Slot{Progress, "theirs", "ours", "dropped", "contested"} {
		played(t, slot, "[old]")
	}
	first, second := open(t), open(t)
	second.Merge = union
	before := second.Generation()
	w := second.Put(Progress, text("[second]"))
	second.Put("ours", text("[second]"))
	second.Put("both new", text("[second]"))
	second.Delete("contested")
	if second.Flush() == nil || !strings.Contains(second.Trouble().Error(), secondCopy) {
		t.Errorf("the trouble is %v", second.Trouble())
	}
	result(t, w, second.Trouble())
	for _, slot := range []Slot{Progress, "theirs", "new", "both new", "contested"} {
		first.Put(slot, text("[first]"))
	}
	first.Delete("dropped")
	must(t, first.Close())

	must(t, second.Flush())
	must(t, second.Trouble())
	result(t, w, nil)
	if second.Generation() == before {
		t.Error("the generation has not changed")
	}
	check := func(s *Store) {
		t.Helper()
		for slot, want := range map[Slot]string{
			Progress: "[first][second]", "both new": "[first][second]", "ours": "[second]", "theirs": "[first]", "new": "[first]", "contested": "[first]",
		} {
			expect(t, s, slot, want, nil)
		}
		expect(t, s, "dropped", "", ErrEmpty)
		if got := s.Slots(""); len(got) != 6 {
			t.Errorf("the slots are %q", got)
		}
	}
	check(second)
	must(t, second.Close())
	check(open(t))
}

func TestAPutIsMergedUntilTheGameHasHeardOfTheTakeover(t *testing.T) {
	var m Memory
	first, second := m.Open(nil), m.Open(nil)
	second.Merge = union
	first.Put(Progress, text("a"))
	must(t, first.Close())
	for _, stale := range []string{"b", "c"} {
		second.Put(Progress, text(stale))
		expect(t, second, Progress, "a"+stale, nil)
	}
	second.Generation()
	second.Put(Progress, text("d"))
	expect(t, second, Progress, "d", nil)
}

func TestWhatLosesAMergeIsThePreviousRecord(t *testing.T) {
	for want, merge := range map[string]func(Slot, []byte, []byte) []byte{
		"ours theirs": nil,
		"theirs ours": func(_ Slot, theirs, _ []byte) []byte { return theirs },
	} {
		var m Memory
		first, second := m.Open(nil), m.Open(nil)
		second.Merge = merge
		second.Put(Autosave, text("ours"))
		first.Put(Autosave, text("theirs"))
		must(t, first.Close())
		if p := m.slots[Autosave]; string(p.newest)+" "+string(p.previous) != want {
			t.Errorf("the slot holds %q, want %q", p, want)
		}
	}
}

func TestAWriteSucceedsOnlyOnceItIsOnTheMedium(t *testing.T) {
	var m Memory
	s, release := m.Open(nil), make(chan bool)
	slow := s.Put("map/slow", func() ([]byte, error) { <-release; return []byte("12345"), nil })
	overtaken := s.Put("map/slow", text("never encoded"))
	s.Put("map/slow", text("123456"))
	result(t, slow, ErrPending)
	if got := s.Slots("map/"); !slices.Equal(got, []Slot{"map/slow"}) {
		t.Errorf("the slots are %q", got)
	}
	close(release)
	must(t, s.Flush())
	result(t, overtaken, nil)

	m.SetCapacity(m.Used())
	refused := s.Put("big", text("1234"))
	if !errors.Is(s.Flush(), errFull) || !errors.Is(s.Trouble(), errFull) {
		t.Errorf("the trouble is %v", s.Trouble())
	}
	result(t, refused, errFull)
	s.Delete("map/slow")
	must(t, s.Flush())
	result(t, refused, nil)
	must(t, s.Trouble())
}

func TestAFullMediumGivesUpThePreviousRecordBeforeTheNewest(t *testing.T) {
	var m Memory
	m.SetCapacity(8)
	s := m.Open(nil)
	for _, record := range []string{"123", "1234", "1234567"} {
		s.Put(Autosave, text(record))
		must(t, s.Flush())
	}
	expect(t, m.Open(nil), Autosave, "1234567", nil)
}

func TestSlotsMayHaveAnyName(t *testing.T) {
	fresh(t)
	names := []Slot{"map/ My keep", "map/../x", "map/\x00\xff", "map/%41", "map/A", "map/a", "map/a.prev", Slot("map/" + strings.Repeat("城", 100))}
	slices.Sort(names)
	played(t, "stamp", "[not a map]")
	for _, name := range names {
		played(t, name, "refused "+string(name), "["+string(name)+"]")
		played(t, name, "["+string(name)+"]")
	}
	s := open(t)
	if got := s.Slots("map/"); !slices.Equal(got, names) {
		t.Errorf("the slots are %q", got)
	}
	for _, name := range names {
		expect(t, s, name, "["+string(name)+"]", nil)
	}
	expect(t, s, "stamp", "[not a map]", nil)
	if kept := keptAside(t); len(kept) != len(names) {
		t.Errorf("kept %q", kept)
	}
}
