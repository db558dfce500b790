// Command example runs a sentry's behaviour tree in a child process, and kills
// that process again and again while the host carries on.
//
// Each argument is the step of the protocol at which one life of the child ends.
// Step 0 never comes, so "example 0" shows an unbroken run.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"offguard/ai/durable"
)

// childCommand starts the arguments of the child. The journal and a step follow.
const childCommand = "decide"

var defaultKills = []string{"18", "26"}

func main() {
	log.SetFlags(0)
	if err := dispatch(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func dispatch(args []string, out io.Writer) error {
	if len(args) == 3 && args[0] == childCommand {
		killAt, err := strconv.Atoi(args[2])
		if err != nil {
			return err
		}
		return runChild(durable.File(args[1]), killAt)
	}
	if len(args) == 0 {
		args = defaultKills
	}
	var kills []int
	for _, arg := range args {
		step, err := strconv.Atoi(arg)
		if err != nil || step < 0 {
			return fmt.Errorf("%q is not a step number; give one for each life that is to end", arg)
		}
		kills = append(kills, step)
	}
	return tell(kills, func(line string) { _, _ = fmt.Fprintln(out, line) })
}

// tell prints the story as the host saw it, and then as the sentry remembers it.
func tell(kills []int, say func(string)) error {
	folder, err := os.MkdirTemp("", "sentry")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	h, journal := newHost(say), filepath.Join(folder, "journal")
	if err := run(h, journal, kills, h.receive); err != nil {
		return err
	}
	s, err := recoverSentry(durable.File(journal))
	if err != nil {
		return err
	}
	say("\nThe sentry's committed diary:")
	for _, line := range s.Diary {
		say(line)
	}
	return nil
}
