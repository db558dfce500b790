//go:build !linux

package main

import "time"

var began = time.Now()

// threadTime falls back on the wall clock.
func threadTime() time.Duration { return time.Since(began) }
