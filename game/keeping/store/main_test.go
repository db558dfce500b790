package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// The slots of the first release.
const (
	Autosave   Slot = "autosave"
	QuickSave  Slot = "quicksave"
	LastReplay Slot = "replay"
	Settings   Slot = "settings"
	Progress   Slot = "progress"
)

var (
	errCut     = errors.New("the record is truncated")
	errForeign = errors.New("it is not a record")
)

// judge accepts what is in square brackets.
func judge(record []byte) error {
	switch text := string(record); {
	case !strings.HasPrefix(text, "["):
		return errForeign
	case !strings.HasSuffix(text, "]"):
		return errCut
	}
	return nil
}

func judgeSlot(slot Slot, record []byte) error {
	if slot == Settings {
		return nil
	}
	return judge(record)
}

func text(record string) func() ([]byte, error) {
	return func() ([]byte, error) { return []byte(record), nil }
}

// large returns a good record of about size bytes.
func large(n, size int) string { return fmt.Sprintf("[%d %s]", n, strings.Repeat("x", size)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Store {
	s := Open(judgeSlot)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// played runs a game that saves each record in turn, and quits.
func played(t *testing.T, slot Slot, records ...string) {
	t.Helper()
	s := open(t)
	for _, record := range records {
		s.Put(slot, text(record))
		must(t, s.Flush())
	}
	must(t, s.Close())
}

func expect(t *testing.T, s *Store, slot Slot, want string, wantErr error) {
	t.Helper()
	if got, err := s.Get(slot); string(got) != want || !errors.Is(err, wantErr) {
		t.Errorf("%s holds %.30q, %v; want %.30q, %v", slot, got, err, want, wantErr)
	}
}

// told checks that the notices so far contain these words, one each, and that there are no more.
func told(t *testing.T, s *Store, words ...string) {
	t.Helper()
	for _, want := range words {
		if got := s.Notice(); !strings.Contains(got, want) {
			t.Errorf("the notice is %q, want one with %q", got, want)
		}
	}
	if extra := s.Notice(); extra != "" {
		t.Errorf("an extra notice: %q", extra)
	}
}

// playsOnInMemory checks that s cannot save, says why once, and remembers all the same.
func playsOnInMemory(t *testing.T, s *Store, why string) {
	t.Helper()
	for n := range 3 {
		record := large(n, 200_000)
		s.Put(Autosave, text(record))
		if err := s.Flush(); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("Flush returned %v, want %q", err, why)
		}
		expect(t, s, Autosave, record, nil)
	}
	told(t, s, why)
}
