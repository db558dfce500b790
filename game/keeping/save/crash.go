package save

import (
	"fmt"
	"runtime/debug"
)

// Crash is a panic that has been caught.
type Crash struct {
	Cause string
	Stack string
}

func (c *Crash) Error() string { return "the game crashed: " + c.Cause }

// CrashFile is the name to give the replay of a crash.
const CrashFile = "offguard-crash.replay"

// Saved is the error to show once a crash's replay has been written to a place, or has failed to be.
func (c *Crash) Saved(where string, failure error) error {
	if failure != nil {
		return fmt.Errorf("%w. Its replay could not be written: %w", c, failure)
	}
	return fmt.Errorf("%w. The replay that led to it is %s", c, where)
}

// CrashOf describes what recover has just returned. Call it from the deferred function, while the stack is still there.
func CrashOf(recovered any) *Crash { return &Crash{fmt.Sprint(recovered), string(debug.Stack())} }

// Catch returns body's error or, if body panics, a [*Crash].
func Catch(body func() error) (err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = CrashOf(recovered)
		}
	}()
	return body()
}

// Crashed returns a copy of a replay that ends in a crash. It does not need the run, which cannot be trusted.
func (r *Replay) Crashed(crash *Crash) *Replay {
	last := r.UpTo(r.Last())
	last.open().Crash = crash
	return last
}

// Crash returns what ended the replay, or nil. Its last tick may then have been cut short.
func (r *Replay) Crash() *Crash { return r.open().Crash }
