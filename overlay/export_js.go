package overlay

import "syscall/js"

// export hands the browser a download, and says so.
func export(name string, data []byte) string {
	bytes, link := js.Global().Get("Uint8Array").New(len(data)), js.Global().Get("document").Call("createElement", "a")
	js.CopyBytesToJS(bytes, data)
	link.Set("href", js.Global().Get("URL").Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes})))
	link.Set("download", name)
	link.Call("click")
	return "The browser is saving " + name + "."
}
