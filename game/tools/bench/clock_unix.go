//go:build unix

package main

import (
	"syscall"
	"time"
)

// processorTime is how long this process has run, which leaves out the turns of the machine's other users.
func processorTime() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
