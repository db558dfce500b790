package store

import (
	"syscall/js"
	"time"
)

// claimWait bounds the wait for the browser to say whether the lock is free.
const claimWait = 2 * time.Second

// claimTab takes a lock that lasts until release is called or the page goes, and
// returns nil if another tab has it. Where the browser has no locks, as on plain
// HTTP, every tab may write, and the stamp tells each when to read again.
func claimTab() (release func()) {
	var resolve js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve = args[0]
		return nil
	})
	defer executor.Release()
	held := js.Global().Get("Promise").New(executor)
	release = func() { resolve.Invoke() }

	taken := make(chan bool, 1)
	answered := js.FuncOf(func(_ js.Value, args []js.Value) any { // with the lock, null or an error
		taken <- args[0].IsNull()
		return held
	})
	if attempt(func() {
		locks := js.Global().Get("Reflect").Call("get", global("navigator"), "locks")
		locks.Call("request", prefix+"store", map[string]any{"ifAvailable": true}, answered).Call("catch", answered)
	}) != nil {
		answered.Release()
		return release
	}
	select {
	case byAnother := <-taken:
		if byAnother { // Otherwise it may be called again: WebKit rejects a held lock when the page goes.
			answered.Release()
			release()
			return nil
		}
	case <-time.After(claimWait): // The browser may yet answer.
	}
	return release
}

// onLeaving calls f when the page is about to go, and when it is hidden, after which a phone may end it unannounced.
func onLeaving(f func()) (stop func()) {
	document := global("document")
	if !document.Truthy() {
		return func() {}
	}
	stopHide := listen(js.Global(), "pagehide", f)
	stopHidden := listen(document, "visibilitychange", func() {
		if document.Get("hidden").Truthy() {
			f()
		}
	})
	return func() {
		stopHide()
		stopHidden()
	}
}
