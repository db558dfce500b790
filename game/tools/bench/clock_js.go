package main

import (
	"syscall/js"
	"time"
)

// processorTime is how long Node has run.
func processorTime() time.Duration {
	usage := js.Global().Get("process").Call("cpuUsage")
	return time.Duration(usage.Get("user").Float()+usage.Get("system").Float()) * time.Microsecond
}
