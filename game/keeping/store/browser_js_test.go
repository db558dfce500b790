package store

import (
	"strings"
	"syscall/js"
	"testing"
)

const secondCopy = "another tab"

func script(code string) js.Value { return js.Global().Call("eval", code) }

// fresh gives Node the parts of a browser that the store uses.
func fresh(*testing.T) {
	script(`
	globalThis.items = new Map(); globalThis.quota = Infinity
	globalThis.define = (name, get) => Object.defineProperty(globalThis, name, {get, configurable: true})
	define("localStorage", () => ({
		getItem: key => items.get(key) ?? null,
		removeItem: key => items.delete(key),
		setItem(key, value) {
			if ([...new Map(items).set(key, value).values()].join("").length > quota)
				throw new DOMException("no room", "QuotaExceededError")
			items.set(key, value)
		},
	}))
	{
		let holder
		define("navigator", () => ({locks: {async request(name, options, use) {
			await new Promise(setImmediate)
			if (holder) return use(null)
			holder = true
			await use({name})
			holder = false
		}}}))
	}`)
}

func keptAside(*testing.T) (records []string) {
	for text := range strings.FieldsSeq(script(`[...items].filter(i => i[0].endsWith(".kept")).map(i => i[1]).join(" ")`).String()) {
		records = append(records, string(decode(text)))
	}
	return records
}

func TestBlockedStorageLeavesAStoreInMemory(t *testing.T) {
	for _, block := range []string{
		`define("localStorage", () => { throw new DOMException("denied", "SecurityError") })`,
		`define("localStorage", () => null)`,
		`define("localStorage", () => ({getItem: () => null, setItem() { throw "denied" }}))`,
	} {
		fresh(t)
		script(block)
		playsOnInMemory(t, open(t), "blocks storage")
	}
}

func TestFullStorageGivesUpThePreviousRecordBeforeTheNewest(t *testing.T) {
	fresh(t)
	script(`quota = 4000`)
	played(t, Autosave, large(1, 1000), large(2, 1000), large(3, 2500))
	s := open(t)
	playsOnInMemory(t, s, "storage is full")
	s.Put(Settings, text("loud"))
	_ = s.Close() // The autosave still does not fit.
	s = open(t)
	expect(t, s, Autosave, large(3, 2500), nil)
	expect(t, s, Settings, "loud", nil)
}

func TestWithoutLocksTheFirstTabToSaveKeepsTheStorage(t *testing.T) {
	fresh(t)
	script(`define("navigator", () => ({locks: {request: () => Promise.reject(new Error("denied"))}}))`)
	first := open(t)
	script(`define("navigator", () => ({}))`)
	second := open(t)
	first.Put(Autosave, text("[first]"))
	must(t, first.Flush())
	playsOnInMemory(t, second, secondCopy)
	expect(t, open(t), Autosave, "[first]", nil)
}

func TestTextCutAnywhereReachesTheJudgeAsTruncated(t *testing.T) {
	for _, length := range []string{"8", "9", "10", "11"} {
		fresh(t)
		played(t, Autosave, "[good]", large(1, 50))
		script(`items.set("offguard/autosave", items.get("offguard/autosave").slice(0, ` + length + `))`)
		expect(t, open(t), Autosave, "[good]", errCut)
	}
}

func TestExportClicksALinkToTheData(t *testing.T) {
	if _, err := Export("run.replay", nil); err == nil {
		t.Error("exported without a document")
	}
	script(`globalThis.document = {createElement: () => ({click() { globalThis.clicked = this }})}`)
	defer script(`delete globalThis.document`)
	_, err := Export("run.replay", []byte("12345"))
	must(t, err)
	if got := script(`clicked.download + " " + require("buffer").resolveObjectURL(clicked.href).size`).String(); got != "run.replay 5" {
		t.Errorf("downloaded %q", got)
	}
}
