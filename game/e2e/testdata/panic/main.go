// Command panic stands in for a game that crashes after its first frame.
package main

import (
	"syscall/js"
	"time"
)

func main() {
	js.Global().Get("offguard").Call("report", "{}")
	time.Sleep(time.Millisecond)
	panic("the lamps went out")
}
