package store

import (
	"syscall/js"
	"time"
)

// claimWait bounds the wait for the browser to say whether the lock is free.
const claimWait = 2 * time.Second

// claimTab takes a lock that lasts until release is called or the page goes, and
// reports false if another tab has it. Where the browser has no locks, as on
// plain HTTP, it reports true, and the stamp keeps two tabs apart.
func claimTab() (release func(), alone bool) {
	answer := make(chan bool, 1)
	var resolve js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve = args[0]
		return nil
	})
	defer executor.Release()
	held := js.Global().Get("Promise").New(executor)
	release = func() { resolve.Invoke() }

	// The browser may answer after the wait is over, so these two are never released.
	granted := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer <- !args[0].IsNull()
		return held
	})
	refused := js.FuncOf(func(js.Value, []js.Value) any {
		answer <- true
		return nil
	})
	if attempt(func() {
		locks := js.Global().Get("Reflect").Call("get", js.Global().Get("navigator"), "locks")
		locks.Call("request", prefix+"store", map[string]any{"ifAvailable": true}, granted).Call("catch", refused)
	}) != nil {
		return release, true
	}
	select {
	case alone = <-answer:
		return release, alone
	case <-time.After(claimWait):
		return release, true
	}
}
