package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"syscall/js"
)

var (
	errBlocked  = errors.New("this browser blocks storage for the page")
	errQuota    = fmt.Errorf("this browser's storage is %w", errFull)
	errOtherTab = errors.New("the game is open in another tab")
)

// browser is the web's medium. Records live in IndexedDB. One that is in
// localStorage is newer, and stays there until IndexedDB has it.
type browser struct {
	indexed  indexedDB
	local    localStorage
	release  func() // of the tab's lock; nil until this tab has it
	unlisten func()
}

func openMedium(s *Store) medium {
	b := &browser{}
	b.unlisten = onLeaving(func() { b.local.stash(s.leave()) })
	return b
}

func (b *browser) claim() (changed bool, err error) {
	if err := b.indexed.connect(); err != nil {
		return false, err
	}
	if b.release == nil {
		if b.release = claimTab(); b.release == nil {
			return false, errOtherTab
		}
		changed = true
	}
	if changed = b.local.lookAtStamp() || changed; changed {
		b.migrate()
	}
	return changed, nil
}

// migrate moves records from localStorage. One that cannot be moved is read where it is.
func (b *browser) migrate() {
	for slot := range b.local.readAll() {
		if p, err := b.read(slot); err == nil {
			_ = b.write(slot, p)
		}
	}
}

func (b *browser) list() (map[Slot]summary, error) {
	slots, err := b.indexed.list()
	for slot, p := range b.local.readAll() {
		if slots[slot] = summarise(p.newest); p.newest == nil {
			delete(slots, slot)
		}
	}
	return slots, err
}

func (b *browser) read(slot Slot) (pair, error) {
	newer, found := b.local.read(slot)
	stored, err := b.indexed.read(slot)
	switch {
	case !found:
		return stored, err
	case newer.newest == nil || newer.previous != nil:
	case bytes.Equal(newer.newest, stored.newest):
		newer.previous = stored.previous
	default:
		newer.previous = stored.newest
	}
	return newer, nil
}

func (b *browser) write(slot Slot, p pair) error {
	b.local.restamp()
	before, stashed := b.local.read(slot)
	if err := b.indexed.write(slot, p); err != nil {
		return err
	}
	// The page may have been hidden meanwhile, and have stashed something newer.
	if now, found := b.local.read(slot); found && (stashed && bytes.Equal(now.newest, before.newest) || bytes.Equal(now.newest, p.newest)) {
		b.local.remove(slot)
	}
	return nil
}

func (b *browser) keep(name string, record []byte) (string, error) {
	return name + " in this browser's storage", b.indexed.keep(name, record)
}

func (b *browser) close() error {
	b.unlisten()
	b.indexed.disconnect()
	if b.release != nil {
		b.release()
	}
	return nil
}

// explain puts what the browser threw in the player's words.
func explain(err error) error {
	if err == nil {
		return nil
	}
	thrown, ok := errors.AsType[js.Error](err)
	if ok && thrown.Type() == js.TypeObject && thrown.Get("name").String() == "QuotaExceededError" {
		return errQuota
	}
	return errBlocked
}

// attempt runs f, and returns what JavaScript throws, or the misuse of a value that is missing.
func attempt(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err, _ = thrown.(error)
			err = cmp.Or(err, errors.ErrUnsupported)
		}
	}()
	f()
	return nil
}

// global returns a property of the window. What a getter throws under Value.Get cannot be recovered; under Call it can.
func global(name string) js.Value { return js.Global().Get("Reflect").Call("get", js.Global(), name) }

// listen calls f on each event, until stop is called.
func listen(target js.Value, event string, f func()) (stop func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	if array.Length() == 0 {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
