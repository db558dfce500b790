package store

import (
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"syscall/js"
	"testing"
)

const secondCopy = "another tab"

//go:embed testdata/browser.js
var mockBrowser string

func script(code string) js.Value { return js.Global().Call("eval", code) }

func fresh(*testing.T) { script(mockBrowser) }

func freshAsReleased(t *testing.T) {
	fresh(t)
	script("items = new Map(Object.entries(" + string(readReleased(t, "localStorage.json")) + "))")
}

func keptAside(*testing.T) (records []string) {
	for kept, i := script(`[...tables.kept.values()]`), 0; i < kept.Length(); i++ {
		records = append(records, string(fromJS(kept.Index(i))))
	}
	return records
}

// released stores a record as the first release did.
func released(key, record string) {
	setItem("offguard/"+key, base64.RawStdEncoding.EncodeToString([]byte(record)))
}

func localKeys() string { return script(`[...items.keys()].sort().join(" ")`).String() }

func TestBlockedStorageLeavesAStoreInMemory(t *testing.T) {
	for _, block := range []string{
		`define("indexedDB", () => { throw new DOMException("denied", "SecurityError") })`,
		`define("indexedDB", () => null)`,
		`define("indexedDB", () => ({open() { throw "denied" }}))`,
	} {
		fresh(t)
		released("settings", "loud")
		script(block)
		s := open(t)
		playsOnInMemory(t, s, "blocks storage")
		expect(t, s, Settings, "loud", nil)
		_ = s.Close() // It is still blocked.
	}
}

func TestSavingNeedsNoLocalStorageAndOutlivesAClosedConnection(t *testing.T) {
	fresh(t)
	script(`define("localStorage", () => { throw new DOMException("denied", "SecurityError") })`)
	s := open(t)
	script(`connections[0].closed = true`)
	s.Put(Autosave, text("[saved]"))
	must(t, s.Close())
	expect(t, open(t), Autosave, "[saved]", nil)
}

func TestFullStorageSaysSoAndCatchesUp(t *testing.T) {
	fresh(t)
	script(`quota = 3000`)
	played(t, Autosave, large(1, 1000), large(2, 1000), large(3, 2500))
	s := open(t)
	playsOnInMemory(t, s, "storage is full")
	script(`quota = Infinity`)
	must(t, s.Close())
	expect(t, open(t), Autosave, large(2, 200_000), nil)
}

func TestReleasedRecordsLeaveLocalStorageOnlyOnceTheyAreCopied(t *testing.T) {
	fresh(t)
	released("autosave", "[cut")
	released("autosave.prev", "[good]")
	released("settings", "loud")
	setItem("another game", "its own")
	for _, c := range []struct{ quota, left string }{
		{"0", "another game offguard/autosave offguard/autosave.prev offguard/settings offguard/stamp"},
		{"Infinity", "another game offguard/stamp"},
		{"0", "another game offguard/stamp"},
	} {
		script("quota = " + c.quota)
		s := open(t)
		expect(t, s, Autosave, "[good]", errCut)
		expect(t, s, Settings, "loud", nil)
		if got := localKeys(); got != c.left {
			t.Errorf("with a quota of %s, localStorage holds %s", c.quota, got)
		}
		must(t, s.Close())
	}
}

func TestAPageThatIsGoingLosesNothingThoughItGetsNoMoreEvents(t *testing.T) {
	fresh(t)
	played(t, "map/gone", "[old]")
	played(t, "run/yard", "[old]")
	s := Open(judgeSlot)
	script(`stalled = []`)
	s.Put(Autosave, text("[under way]"))
	s.Delete("map/gone")
	s.Leaving = func() { s.Put("run/yard", text("[last]")) }
	script(`hidePage(); stalled = lockHolder = null`)

	next := open(t)
	expect(t, next, Autosave, "[under way]", nil)
	expect(t, next, "run/yard", "[last]", nil)
	if got := next.Slots(""); !slices.Equal(got, []Slot{Autosave, "run/yard"}) || localKeys() != stampKey {
		t.Errorf("the slots are %q, and localStorage holds %s", got, localKeys())
	}
}

func TestAPageThatComesBackLeavesNothingStaleBehind(t *testing.T) {
	fresh(t)
	s := open(t)
	script(`stalled = []`)
	s.Put(Autosave, text("[hidden]"))
	script(`hidePage(); stalled.forEach(f => setImmediate(f)); stalled = null`)
	s.Put(Autosave, text("[back]"))
	must(t, s.Close())
	expect(t, open(t), Autosave, "[back]", nil)
}

func TestOpeningReadsOnlyTheHeadsOfRecords(t *testing.T) {
	fresh(t)
	for n := range 20 {
		played(t, Slot(fmt.Sprint("run/", n)), large(n, 50_000))
	}
	script(`bytesRead = 0`)
	if slots, read := len(open(t).Slots("run/")), script(`bytesRead`).Int(); slots != 20 || read > 20*HeadSize {
		t.Errorf("listing %d slots read %d bytes", slots, read)
	}
}

func TestWithoutLocksEachTabReadsTheOthersWorkBeforeItWrites(t *testing.T) {
	fresh(t)
	script(`define("navigator", () => ({locks: {request: () => Promise.reject(new Error("denied"))}}))`)
	first := open(t)
	script(`define("navigator", () => ({}))`)
	second := open(t)
	second.Merge = union
	first.Put(Progress, text("[first]"))
	must(t, first.Flush())
	second.Put(Progress, text("[second]"))
	must(t, errors.Join(second.Flush(), first.Flush()))
	expect(t, first, Progress, "[first][second]", nil)
}

func TestTextCutAnywhereReachesTheJudgeAsTruncated(t *testing.T) {
	for _, length := range []string{"8", "9", "10", "11"} {
		fresh(t)
		released("autosave.prev", "[good]")
		released("autosave", large(1, 50))
		script(`items.set("offguard/autosave", items.get("offguard/autosave").slice(0, ` + length + `))`)
		s := open(t)
		expect(t, s, Autosave, "[good]", errCut)
		must(t, s.Close())
	}
}

func TestExportClicksALinkToTheData(t *testing.T) {
	fresh(t)
	if _, err := Export("run.replay", nil); err == nil {
		t.Error("exported without a document")
	}
	script(`globalThis.document = {createElement: () => ({click() { globalThis.clicked = this }})}`)
	_, err := Export("run.replay", []byte("12345"))
	must(t, err)
	if got := script(`clicked.download + " " + require("buffer").resolveObjectURL(clicked.href).size`).String(); got != "run.replay 5" {
		t.Errorf("downloaded %q", got)
	}
}
