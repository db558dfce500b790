package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/session"
)

// Window shows a session until the player closes it. It calls report, if that
// is not nil, with a description of the screen a few times a second.
type Window func(s *session.Session, report func(status any) error) error

func playCommand(open Window) *cobra.Command {
	var flags runFlags
	var status bool
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Play a shipped level, or a Tiled map file",
		Args:  atMostOneLevel,
		RunE: func(cmd *cobra.Command, args []string) error {
			level, options, err := flags.load(cmd, args, "human")
			if err != nil {
				return err
			}
			s, err := session.New(level, options, flags.player == "bot")
			if err != nil {
				return err
			}
			var report func(any) error
			if status {
				report = json.NewEncoder(cmd.OutOrStdout()).Encode
			}
			return flags.withTrace(func(write func([]trace.Event) error) error {
				s.Record = write
				return open(s, report)
			})
		},
	}
	flags.addTo(cmd, "human")
	cmd.Flags().BoolVar(&status, "status", false, "print what is on screen as JSON, ten times a second, for scripts and tests")
	return cmd
}
