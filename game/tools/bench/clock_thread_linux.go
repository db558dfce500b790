package main

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime is how long this thread has run, which leaves out the work of other cores too.
func threadTime() time.Duration {
	var now unix.Timespec
	check(unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now))
	return time.Duration(now.Nano())
}
