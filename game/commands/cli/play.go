package cli

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"offguard/ai/trace"
	"offguard/game/keeping/session"
)

// Window runs the game until the player closes it. It opens on a session, or else on a lesson, or else
// on the title. It calls report, if that is not nil, with a description of the screen a few times a second.
type Window func(s *session.Session, lesson string, report func(status any) error) error

// windowFlags are the flags of the commands that open the window.
type windowFlags struct {
	runFlags
	status bool
	open   Window
}

func (f *windowFlags) addStatusTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.status, "status", false, "print what is on screen as JSON, ten times a second, for scripts and tests")
}

// show opens the window. s may be nil.
func (f *windowFlags) show(cmd *cobra.Command, s *session.Session, lesson string) error {
	var report func(any) error
	if f.status {
		report = json.NewEncoder(cmd.OutOrStdout()).Encode
	}
	return f.withTrace(func(write func([]trace.Event) error) error {
		if s != nil {
			s.Record = write
		}
		return f.open(s, lesson, report)
	})
}

func playCommand(open Window) *cobra.Command {
	flags := windowFlags{open: open}
	var lesson string
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Play a shipped level, or a Tiled map file",
		Args:  atMostOneLevel,
		RunE: func(cmd *cobra.Command, args []string) error {
			if lesson != "" || !cmd.HasParent() && !slices.ContainsFunc(runFlagNames, cmd.Flags().Changed) {
				return flags.show(cmd, nil, lesson)
			}
			level, options, err := flags.load(cmd, args, "human")
			if err != nil {
				return err
			}
			s, err := session.New(level, options, false)
			if err == nil && len(args) > 0 {
				s.WatchBeside(args[0])
			}
			if err == nil && flags.player != "human" {
				err = s.SetPlayer(flags.player)
			}
			if err != nil {
				return err
			}
			return flags.show(cmd, s, "")
		},
	}
	flags.addTo(cmd, "human")
	flags.addStatusTo(cmd)
	cmd.Flags().StringVar(&lesson, "lesson", "", "open the lesson with this `name` instead")
	return cmd
}
