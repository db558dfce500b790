package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/levels"
)

// mostWarnings is how many warnings of one sort are printed, since a crowd can have thousands.
const mostWarnings = 20

// warn prints the warnings about a level, a file or "" on standard error.
func warn(cmd *cobra.Command, about string, warnings []levels.Warning) {
	if about != "" {
		about += ": "
	}
	for _, w := range warnings[:min(len(warnings), mostWarnings)] {
		cmd.PrintErrln("warning:", printable(about+w.String()))
	}
	if more := len(warnings) - mostWarnings; more > 0 {
		cmd.PrintErrln("warning:", printable(fmt.Sprintf("%sand %d more", about, more)))
	}
}

// reportingRejections returns write, but it also prints each command that is rejected over and over, once for each guard.
func reportingRejections(cmd *cobra.Command, write func([]trace.Event) error) func([]trace.Event) error {
	seen := map[[3]string]bool{}
	return func(events []trace.Event) error {
		for i := 0; i < len(events) && len(seen) < mostWarnings; i++ {
			e := &events[i]
			if key := [3]string{e.Agent, e.Node, e.Reason}; e.Kind == trace.Thrash && e.Action != "" && !seen[key] {
				seen[key] = true
				cmd.PrintErrln("warning:", printable(fmt.Sprintf("on tick %d %s is thrashing at %s: %s", e.Tick, e.Agent, e.Node, e.Reason)))
			}
		}
		return write(events)
	}
}
