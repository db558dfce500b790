package store

import (
	"errors"
	"slices"
	"testing"
)

// These tests run on both media: fresh and keptAside are the platform's.

func nothing() ([]byte, error) { return nil, nil }

func TestEachSlotOutlivesTheGameUntilItIsCleared(t *testing.T) {
	fresh(t)
	for _, slot := range []Slot{Autosave, QuickSave, LastReplay, Settings, Progress} {
		played(t, slot, "[old]", "["+string(slot)+"\x00\xff]")
	}
	played(t, Progress, "")
	s := open(t)
	s.Put(QuickSave, nothing)
	must(t, s.Close())

	s = open(t)
	for _, slot := range []Slot{Autosave, LastReplay, Settings} {
		expect(t, s, slot, "["+string(slot)+"\x00\xff]", nil)
	}
	expect(t, s, QuickSave, "", ErrEmpty)
	expect(t, s, Progress, "", ErrEmpty)
	told(t, s)
}

func TestPeekGivesTheStartAndSizeOfWhatIsStored(t *testing.T) {
	fresh(t)
	record := large(2, 5000)
	played(t, Autosave, "[old]", record)
	s := open(t)
	if head, size := s.Peek(Autosave); string(head) != record[:HeadSize] || size != len(record) {
		t.Errorf("got %.20q of %d bytes", head, size)
	}
	s.Delete(Autosave)
	must(t, s.Flush())
	if head, size := s.Peek(Autosave); head != nil || size != 0 {
		t.Errorf("after a Delete, got %.20q of %d bytes", head, size)
	}
}

func TestPutDoesNotWaitAndOnlyTheNewestOfABatchIsEncoded(t *testing.T) {
	fresh(t)
	s := open(t)
	started, release := make(chan bool), make(chan bool)
	s.Put(Autosave, func() ([]byte, error) {
		close(started)
		<-release
		return []byte("[slow]"), nil
	})
	<-started
	var encoded []int
	for n := range 100 {
		s.Put(Autosave, func() ([]byte, error) {
			encoded = append(encoded, n)
			return []byte(large(n, 1)), nil
		})
	}
	s.Put(QuickSave, text("[not held up]"))
	expect(t, s, QuickSave, "[not held up]", nil)
	close(release)
	expect(t, s, Autosave, large(99, 1), nil)
	if !slices.Equal(encoded, []int{99}) {
		t.Errorf("encoded %v", encoded)
	}
}

func TestARefusedRecordIsKeptAsideAndTheLastGoodOneOffered(t *testing.T) {
	fresh(t)
	played(t, Autosave, "[first]", "[second]", "[second]", "[thi")
	s := open(t)
	expect(t, s, Autosave, "[second]", errCut)
	for _, record := range []string{"[a]", "[b]", "[c]"} {
		s.Put(Autosave, text(record))
		expect(t, s, Autosave, record, nil)
	}
	must(t, s.Close())
	told(t, s, "has been kept as")
	if kept := keptAside(t); !slices.Equal(kept, []string{"[thi"}) {
		t.Errorf("kept %q", kept)
	}
	expect(t, open(t), Autosave, "[c]", nil)
}

func TestClearingASlotStillKeepsWhatTheJudgeRefuses(t *testing.T) {
	fresh(t)
	played(t, QuickSave, "[cut", "from a newer game")
	s := open(t)
	expect(t, s, QuickSave, "", errForeign)
	s.Put(QuickSave, nothing)
	expect(t, s, QuickSave, "", ErrEmpty)
	must(t, s.Flush())
	if kept := slices.Sorted(slices.Values(keptAside(t))); !slices.Equal(kept, []string{"[cut", "from a newer game"}) {
		t.Errorf("kept %q", kept)
	}
}

func TestAFailedEncodeLeavesTheSlotAsItWas(t *testing.T) {
	fresh(t)
	played(t, Autosave, "[good]")
	s, broken := open(t), errors.New("the state will not encode")
	s.Put(Autosave, func() ([]byte, error) { return nil, broken })
	if err := s.Flush(); !errors.Is(err, broken) {
		t.Errorf("Flush returned %v", err)
	}
	expect(t, s, Autosave, "[good]", nil)
	told(t, s, broken.Error())
}

func TestASecondCopyReadsTheSavesAndLeavesThemToTheFirst(t *testing.T) {
	fresh(t)
	first := open(t)
	first.Put(Settings, text("loud"))
	must(t, first.Flush())

	second := open(t)
	expect(t, second, Settings, "loud", nil)
	playsOnInMemory(t, second, secondCopy)

	first.Put(Autosave, text("[first]"))
	must(t, first.Close())
	told(t, first)
	third := open(t)
	expect(t, third, Autosave, "[first]", nil)
	told(t, third)
}
