package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"offguard/game/lessons"
)

func lessonsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "lessons [NAME]",
		Short:   "List the lessons, or print one's captions and trace",
		Example: "  offguard lessons late-success",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			out := cmd.OutOrStdout()
			if len(args) == 0 {
				for _, lesson := range lessons.All() {
					if _, err := fmt.Fprintf(out, "%-16s %s\n", lesson.Name, lesson.Point); err != nil {
						return err
					}
				}
				return nil
			}
			i, err := lessons.Find(args[0])
			if err != nil {
				return err
			}
			lesson := lessons.All()[i]
			recording, err := lesson.Run()
			if err != nil {
				return err
			}
			if _, err := fmt.Fprintf(out, "%s\n%s.\n\n", lesson.Title, lesson.Point); err != nil {
				return err
			}
			return recording.Print(out)
		},
	}
}
