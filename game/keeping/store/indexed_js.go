package store

import (
	"errors"
	"net/url"
	"syscall/js"
	"time"
)

const (
	databaseName = "offguard"
	slotTable    = "slots"     // [newest, previous], by the slot's escaped name
	summaryTable = "summaries" // [escaped name, head, size], likewise
	keptTable    = "kept"
)

var tables = []any{slotTable, summaryTable, keptTable}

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
	var opening js.Value
	err := attempt(func() { opening = global("indexedDB").Call("open", databaseName, 1) })
	if err != nil {
		return explain(err)
	}
	// This outlives the wait, since an upgrade that nobody answers would leave no tables.
	listen(opening, "upgradeneeded", func() {
		for _, table := range tables {
			opening.Get("result").Call("createObjectStore", table)
		}
	})
	if err = finish(opening, "success", "error", time.After(openWait)); err == nil {
		d.db = opening.Get("result")
	}
	return explain(err)
}

func (d *indexedDB) disconnect() {
	if d.db.Truthy() {
		d.db.Call("close")
	}
	d.db = js.Undefined()
}

// request is a call of a table's method.
type request struct {
	table, method string
	args          []any
}

func on(table, method string, args ...any) request { return request{table, method, args} }

// transact makes requests, all or none, and returns the result of the last once they have been committed.
func (d *indexedDB) transact(mode string, requests ...request) (result js.Value, err error) {
	var transaction, last js.Value
	send := func() {
		transaction = d.db.Call("transaction", tables, mode, map[string]any{"durability": "strict"})
		for _, r := range requests {
			last = transaction.Call("objectStore", r.table).Call(r.method, r.args...)
		}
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
	return last.Get("result"), nil
}

func (d *indexedDB) list() (map[Slot]summary, error) {
	slots := map[Slot]summary{}
	rows, err := d.transact("readonly", on(summaryTable, "getAll"))
	for i := 0; err == nil && i < rows.Length(); i++ {
		row := rows.Index(i)
		slots[unescape(row.Index(0).String())] = summary{fromJS(row.Index(1)), row.Index(2).Int()}
	}
	return slots, err
}

func (d *indexedDB) read(slot Slot) (p pair, err error) {
	value, err := d.transact("readonly", on(slotTable, "get", escape(slot)))
	if err == nil && value.Truthy() && attempt(func() { p = pair{fromJS(value.Index(0)), fromJS(value.Index(1))} }) != nil {
		err = errors.New("this browser's storage holds something else under that name")
	}
	return p, err
}

func (d *indexedDB) write(slot Slot, p pair) (err error) {
	if key, s := escape(slot), summarise(p.newest); p.newest == nil {
		_, err = d.transact("readwrite", on(slotTable, "delete", key), on(summaryTable, "delete", key))
	} else {
		_, err = d.transact("readwrite",
			on(slotTable, "put", []any{toJS(p.newest), toJS(p.previous)}, key), on(summaryTable, "put", []any{key, toJS(s.head), s.size}, key))
	}
	return err
}

func (d *indexedDB) keep(name string, record []byte) error {
	_, err := d.transact("readwrite", on(keptTable, "put", toJS(record), escape(Slot(name))))
	return err
}
