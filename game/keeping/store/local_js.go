package store

import (
	"encoding/base64"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// The keys in localStorage.
const (
	prefix     = "offguard/"
	slotPrefix = prefix + "slot/"
	// stampKey changes with every write, so a tab can tell that another has saved since it looked.
	stampKey = prefix + "stamp"
)

// firstSlots are those that the first release kept in localStorage, directly under prefix.
var firstSlots = []Slot{"autosave", "quicksave", "replay", "settings", "progress"}

// localStorage holds records in base64 on their way to IndexedDB: those of the first
// release, and those of a page that was going, since only its writes are synchronous.
// It may be blocked or full, and then holds nothing more.
type localStorage struct{ stamp string }

func localKey(slot Slot) string {
	if slices.Contains(firstSlots, slot) {
		return prefix + string(slot)
	}
	return slotPrefix + escape(slot)
}

func localPreviousKey(slot Slot) string { return prefix + escape(slot) + PreviousSuffix }

func item(key string) (text string, found bool) {
	_ = attempt(func() {
		if value := global("localStorage").Call("getItem", key); !value.IsNull() {
			text, found = value.String(), true
		}
	})
	return text, found
}

func setItem(key, text string) bool {
	return attempt(func() { global("localStorage").Call("setItem", key, text) }) == nil
}

func removeItem(key string) { _ = attempt(func() { global("localStorage").Call("removeItem", key) }) }

// readAll returns the slots that have an item. An empty pair marks a deletion.
func (l localStorage) readAll() map[Slot]pair {
	slots := slices.Clone(firstSlots)
	_ = attempt(func() {
		storage := global("localStorage")
		for i := range storage.Get("length").Int() {
			if name, ours := strings.CutPrefix(storage.Call("key", i).String(), slotPrefix); ours {
				slots = append(slots, unescape(name))
			}
		}
	})
	all := map[Slot]pair{}
	for _, slot := range slots {
		if p, found := l.read(slot); found {
			all[slot] = p
		}
	}
	return all
}

func (localStorage) read(slot Slot) (p pair, found bool) {
	newest, found := item(localKey(slot))
	if newest == "" {
		return pair{}, found
	}
	previous, _ := item(localPreviousKey(slot))
	return pair{decode(newest), decode(previous)}, true
}

func (localStorage) remove(slot Slot) {
	removeItem(localPreviousKey(slot))
	removeItem(localKey(slot))
}

// stash stores as many records as fit, the smallest first, unless another tab has written since this one looked.
func (l *localStorage) stash(records map[Slot][]byte) {
	if found, _ := item(stampKey); len(records) == 0 || found != "" && found != l.stamp {
		return
	}
	l.restamp()
	for _, slot := range slices.SortedFunc(maps.Keys(records), func(a, b Slot) int { return len(records[a]) - len(records[b]) }) {
		setItem(localKey(slot), base64.RawStdEncoding.EncodeToString(records[slot]))
	}
}

// lookAtStamp reports whether another tab has written since this one last looked.
func (l *localStorage) lookAtStamp() bool {
	old := l.stamp
	l.stamp, _ = item(stampKey)
	return l.stamp != old
}

func (l *localStorage) restamp() {
	stamp := strconv.FormatUint(rand.Uint64()|1<<63, 16) // Always the same length, so that it always fits.
	if found, _ := item(stampKey); found == l.stamp && setItem(stampKey, stamp) {
		l.stamp = stamp
	}
}

// decode returns a stored record. Damaged text is left for the judge to describe.
func decode(text string) []byte {
	if text == "" {
		return nil
	}
	if len(text)%4 == 1 && len(text) > 1 { // Cut short in the middle of a byte.
		text = text[:len(text)-1]
	}
	record, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil || len(record) == 0 {
		return []byte(text)
	}
	return record
}
