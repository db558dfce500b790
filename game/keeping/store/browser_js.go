package store

import (
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"syscall/js"
)

// Records are kept in localStorage, in base64, under prefix and their slot's
// name. Its writes are synchronous, so a reload cannot cut one short.
const (
	prefix = "offguard/"
	// stampKey changes with every write, so a tab can tell that another has saved since it looked.
	stampKey = prefix + "stamp"
)

var (
	errBlocked  = errors.New("this browser blocks storage for the page")
	errQuota    = errors.New("this browser's storage is full")
	errOtherTab = errors.New("the game is open in another tab")
)

// browser is the web's medium.
type browser struct {
	storage js.Value
	stamp   string
	release func()
	held    bool
}

func openMedium(*Store) medium { return &browser{release: func() {}} }

func (b *browser) claim() (bool, error) {
	if b.held {
		return false, nil
	}
	if attempt(func() {
		b.storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
		b.stamp = b.item(stampKey)
	}) != nil {
		return false, errBlocked
	}
	if b.release, b.held = claimTab(); !b.held {
		return false, errOtherTab
	}
	return true, nil
}

func (b *browser) list() (slots []Slot, err error) {
	err = explain(attempt(func() {
		for i := range b.storage.Get("length").Int() {
			if name, ours := strings.CutPrefix(b.storage.Call("key", i).String(), prefix); ours && name != "stamp" && !strings.Contains(name, ".") {
				slots = append(slots, Slot(name))
			}
		}
	}))
	return slots, err
}

func (b *browser) read(slot Slot) (p pair, err error) {
	key := prefix + string(slot)
	err = attempt(func() { p = pair{decode(b.item(key)), decode(b.item(key + PreviousSuffix))} })
	return p, explain(err)
}

func (b *browser) write(slot Slot, p pair) error {
	if err := b.restamp(); err != nil {
		return err
	}
	key := prefix + string(slot)
	err := b.set(key, p.newest)
	if errors.Is(err, errQuota) && b.set(key+PreviousSuffix, nil) == nil {
		return b.set(key, p.newest) // The newest record matters more than the one before.
	}
	if err == nil {
		_ = b.set(key+PreviousSuffix, p.previous) // If this does not fit, an older good one stays.
	}
	return err
}

func (b *browser) keep(name string, record []byte) (string, error) {
	return prefix + name + " in this browser's storage", b.set(prefix+name, record)
}

func (b *browser) close() error {
	b.release()
	return nil
}

// restamp marks the storage as last written by this tab, unless another has got there first.
func (b *browser) restamp() error {
	var found string
	if attempt(func() { found = b.item(stampKey) }) != nil {
		return errBlocked
	}
	if found != "" && found != b.stamp {
		return errOtherTab
	}
	stamp := strconv.FormatUint(rand.Uint64()|1<<63, 16) // Always the same length, so it always fits.
	err := explain(attempt(func() { b.storage.Call("setItem", stampKey, stamp) }))
	if err == nil {
		b.stamp = stamp
	}
	return err
}

func (b *browser) item(key string) string {
	if value := b.storage.Call("getItem", key); !value.IsNull() {
		return value.String()
	}
	return ""
}

// set stores a record, or removes the key if there is none.
func (b *browser) set(key string, record []byte) error {
	return explain(attempt(func() {
		if record == nil {
			b.storage.Call("removeItem", key)
		} else {
			b.storage.Call("setItem", key, base64.RawStdEncoding.EncodeToString(record))
		}
	}))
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

// explain puts what the storage threw in the player's words.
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
		switch thrown := recover().(type) {
		case nil:
		case error:
			err = thrown
		default:
			err = errors.ErrUnsupported
		}
	}()
	f()
	return nil
}
