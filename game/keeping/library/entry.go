package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// Kind says what an entry holds. It begins the name of the entry's slot.
type Kind string

// The kinds.
const (
	KindRun    Kind = "run"    // a save that follows a run as it is played
	KindQuick  Kind = "quick"  // a quick save
	KindReplay Kind = "replay" // of a run that was won or lost
	KindMap    Kind = "map"    // a level that has been edited, as a Tiled map
	KindWatch  Kind = "watch"  // work on a puzzle of Keep watch
)

var kinds = []Kind{KindRun, KindQuick, KindReplay, KindMap, KindWatch}

// Place is where a run is played. A mission is apart from its copy in the sandbox.
type Place struct {
	Level   string // its name when it was opened
	Mission bool   `json:",omitempty"`
}

// Entry is one thing that is kept. Its record is these fields as a line of JSON, and then its file.
type Entry struct {
	Kind    Kind
	Place   Place
	Name    string // of its level
	Tick    int64
	Rules   int
	Written int64 // in nanoseconds of Unix time, and never the same twice in one copy of the game

	Branch   int           `json:",omitempty"` // of a run's session, which tells its tail from that of ticks that were given up
	SetAside bool          `json:",omitempty"` // a run that the player gave up, which Continue does not offer
	Editing  bool          `json:",omitempty"` // a run that was open in the editor
	Outcome  world.Outcome `json:",omitempty"` // of a replay; or Won, for a puzzle that has been solved
	Win      *world.Rating `json:",omitempty"` // of a replay whose win counts
	Digest   string        `json:",omitempty"` // of a map, or of work on a puzzle
	// Replaces lists what is deleted once this entry is safe, and hidden until then.
	Replaces []version `json:",omitempty"`

	// Problem says why its newest record cannot be used, once [Library.Check] has looked.
	// The fields are then those of the last good one, if there is any.
	Problem error `json:"-"`

	slot      store.Slot
	size      int
	unchecked bool         // only its description has been read
	write     *store.Write // the latest; nil if another copy of the game wrote it
	stored    bool         // that write has reached the medium
	report    func(error)  // is told once whether it did
}

// version is an entry as it was at one time. If another copy of the game has written to it since, it is not replaced.
type version struct {
	Slot    store.Slot
	Written int64
}

func (e *Entry) version() version { return version{e.slot, e.Written} }

// ID tells the entry from every other.
func (e *Entry) ID() string { return string(e.slot) }

// When returns the time at which it was last written.
func (e *Entry) When() time.Time { return time.Unix(0, e.Written) }

// Readable reports whether it has a good record, though perhaps not its newest.
func (e *Entry) Readable() bool { return e.Written != 0 }

// historyPrefix begins the slot that has a run's replay up to where the run's own record takes over.
const historyPrefix = "history/"

func (e *Entry) historySlot() store.Slot { return historyPrefix + e.slot }

// tailPrefix begins the slot that has what was played since a crowd's own record was written.
const tailPrefix = "tail/"

func (e *Entry) tailSlot() store.Slot { return tailPrefix + e.slot }

func digest(name string, file []byte) string {
	sum := sha256.Sum256(slices.Concat([]byte(name), []byte{0}, file))
	return fmt.Sprintf("%x", sum[:16])
}

// record returns how to encode the entry as it is now, which any goroutine may do.
func (e *Entry) record(file func() ([]byte, error)) func() ([]byte, error) {
	line, _ := json.Marshal(e) // it is plain data
	return func() ([]byte, error) {
		body, err := file()
		return slices.Concat(line, []byte("\n"), body), err
	}
}

func parseRecord(record []byte) (e *Entry, file []byte, err error) {
	line, file, _ := bytes.Cut(record, []byte("\n"))
	e = &Entry{size: len(record)}
	if err := json.Unmarshal(line, e); err != nil || !slices.Contains(kinds, e.Kind) {
		return nil, nil, fmt.Errorf("%w: its description cannot be read", save.ErrCorrupt)
	}
	return e, file, nil
}

func judgeRecord(record []byte) error {
	e, file, err := parseRecord(record)
	if err != nil {
		return err
	}
	switch isDigested := e.Kind == KindMap || e.Kind == KindWatch; {
	case e.Kind == KindReplay:
		return save.KindReplay.Check(file)
	case isDigested && digest(e.Name, file) != e.Digest:
		return fmt.Errorf("%w: its checksum does not match", save.ErrCorrupt)
	case isDigested:
		return nil
	case e.Rules > sim.Rules:
		return save.Judge(file)
	}
	return save.KindSave.Check(file)
}

// judge says what is wrong with any slot's record.
func judge(slot store.Slot, record []byte) error {
	switch {
	case slot == settingsSlot || slot == progressSlot:
		return judgeProfile(slot, record)
	case strings.HasPrefix(string(slot), tailPrefix):
		_, err := save.OpenTail(record)
		return err
	case strings.HasPrefix(string(slot), historyPrefix) || firstSlots[slot] == KindReplay:
		return save.KindReplay.Check(record)
	case firstSlots[slot] != "":
		return save.Judge(record)
	}
	return judgeRecord(record)
}
