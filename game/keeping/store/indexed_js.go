package store

import (
	"errors"
	"net/url"
	"syscall/js"
	"time"
)

const (
	databaseName = "offguard"
	slotTable    = "slots" // [newest, previous], by the slot's escaped name
	keptTable    = "kept"
)

// openWait bounds the wait for the database, so that a browser that never answers does not stop the game.
const openWait = 10 * time.Second

// indexedDB is a connection to the page's database. Its methods wait for the
// browser's events, so they must not be called from one.
type indexedDB struct{ db js.Value }

// escape makes any name a JavaScript string, which cannot hold invalid UTF-8.
func escape(slot Slot) string { return url.PathEscape(string(slot)) }

func unescape(key string) Slot {
	name, _ := url.PathUnescape(key) // It was made by escape.
	return Slot(name)
}

// finish waits for a request or a transaction to succeed or fail, and returns its error.
func finish(target js.Value, success, failure string, timeout <-chan time.Time) error {
	outcome := make(chan error, 1)
	defer listen(target, success, func() { outcome <- nil })()
	defer listen(target, failure, func() { outcome <- js.Error{Value: target.Get("error")} })()
	select {
	case err := <-outcome:
		return err
	case <-timeout:
		return errBlocked
	}
}

func (d *indexedDB) connect() error {
	if d.db.Truthy() {
		return nil
	}
	var request js.Value
	err := attempt(func() { request = global("indexedDB").Call("open", databaseName, 1) })
	if err != nil {
		return explain(err)
	}
	// This outlives the wait, since an upgrade that nobody answers would leave no tables.
	listen(request, "upgradeneeded", func() {
		request.Get("result").Call("createObjectStore", slotTable)
		request.Get("result").Call("createObjectStore", keptTable)
	})
	if err = finish(request, "success", "error", time.After(openWait)); err == nil {
		d.db = request.Get("result")
	}
	return explain(err)
}

func (d *indexedDB) disconnect() {
	if d.db.Truthy() {
		d.db.Call("close")
	}
	d.db = js.Undefined()
}

// call makes one request in a transaction of its own, and returns the result once that has been committed.
func (d *indexedDB) call(table, mode, method string, args ...any) (result js.Value, err error) {
	var transaction, request js.Value
	send := func() {
		transaction = d.db.Call("transaction", table, mode, map[string]any{"durability": "strict"})
		request = transaction.Call("objectStore", table).Call(method, args...)
		transaction.Call("commit") // Otherwise it waits for an event, which a page that is going never gets.
	}
	if err = attempt(send); err != nil && d.db.Truthy() { // A browser may close the connection of a page in the background.
		if d.disconnect(); d.connect() == nil {
			err = attempt(send)
		}
	}
	if err == nil {
		err = finish(transaction, "complete", "abort", nil)
	}
	if err != nil {
		return result, explain(err)
	}
	return request.Get("result"), nil
}

func (d *indexedDB) slots() (slots []Slot, err error) {
	keys, err := d.call(slotTable, "readonly", "getAllKeys")
	for i := 0; err == nil && i < keys.Length(); i++ {
		slots = append(slots, unescape(keys.Index(i).String()))
	}
	return slots, err
}

func (d *indexedDB) read(slot Slot) (p pair, err error) {
	value, err := d.call(slotTable, "readonly", "get", escape(slot))
	if err == nil && value.Truthy() && attempt(func() { p = pair{fromJS(value.Index(0)), fromJS(value.Index(1))} }) != nil {
		err = errors.New("this browser's storage holds something else under that name")
	}
	return p, err
}

func (d *indexedDB) write(slot Slot, p pair) (err error) {
	if p.newest == nil {
		_, err = d.call(slotTable, "readwrite", "delete", escape(slot))
	} else {
		_, err = d.call(slotTable, "readwrite", "put", []any{toJS(p.newest), toJS(p.previous)}, escape(slot))
	}
	return err
}

func (d *indexedDB) keep(name string, record []byte) error {
	_, err := d.call(keptTable, "readwrite", "put", toJS(record), escape(Slot(name)))
	return err
}
