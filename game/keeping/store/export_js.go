package store

import (
	"fmt"
	"syscall/js"
)

// downloadMillis is how long the browser has to fetch an exported file.
const downloadMillis = 60_000

// Export hands a file to the player by starting a download, and returns where it went.
func Export(name string, data []byte) (where string, err error) {
	err = attempt(func() {
		window := js.Global()
		blob := window.Get("Blob").New([]any{toJS(data)}, map[string]any{"type": "application/octet-stream"})
		urls := window.Get("URL")
		url := urls.Call("createObjectURL", blob)
		link := window.Get("document").Call("createElement", "a")
		link.Set("href", url)
		link.Set("download", name)
		link.Call("click")
		window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), downloadMillis)
	})
	if err != nil {
		return "", fmt.Errorf("cannot download %s: %w", name, err)
	}
	return name + " in your downloads", nil
}
