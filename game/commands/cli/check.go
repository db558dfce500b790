package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"offguard/ai/btxml"
	"offguard/game/commands/treefile"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/heist"
	"offguard/levels/kinds"
)

func checkCommand() *cobra.Command {
	var treesDir string
	var chosen heist.Heist
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Validate levels, kinds, trees, machines, saves and replays",
		Long: `Validate levels, kinds, trees, machines, saves and replays. Each mistake is reported with its file,
its line or object, and its cause. A replay is opened, but only "replay" verifies it.
What loads but looks unintended is a warning, on standard error.

A tree may use the game's leaves, and any node that its TreeNodesModel declares.`,
		Example: "  offguard check keep.tmx mine/patrol.xml --trees mine",
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("name the levels, trees, saves or replays to check")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, files []string) error {
			// A broken folder of trees must not hide the files' own mistakes.
			trees, err := guard.OpenTrees(treesDir)
			mistakes := []error{err}
			if err != nil {
				if trees, err = guard.OpenTrees(""); err != nil {
					return err
				}
			}
			for _, file := range files {
				file := chosen.Or(file)
				err := checkFile(cmd, file, trees)
				if err == nil {
					_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: ok\n", file)
				}
				mistakes = append(mistakes, err)
			}
			return errors.Join(mistakes...)
		},
	}
	cmd.Flags().StringVar(&treesDir, "trees", "", "a `DIR` whose files replace the shipped trees of the same name")
	cmd.Flags().Uint64Var(&chosen.Seed, "seed", 1, "seed of the level heist")
	addSizeTo(cmd, &chosen.Size)
	return cmd
}

func checkFile(cmd *cobra.Command, file string, trees *guard.Trees) error {
	if kind := cmp.Or(kindOfRun(file), save.Kind(strings.TrimPrefix(filepath.Ext(file), "."))); kind == save.KindSave || kind == save.KindReplay {
		return checkRun(file, kind)
	}
	if extension := strings.ToLower(filepath.Ext(file)); extension == kinds.Extension || extension == kinds.MachineExtension {
		return checkMindFile(cmd, file)
	}
	if isTreeFile(file) {
		document, err := treefile.Open(file, trees.FS())
		if err != nil {
			return err
		}
		host := treeHost()
		if host.Leaves = trees.Leaves(); trees.Folder() == "" {
			if beside, err := guard.OpenTrees(filepath.Dir(file)); err == nil { // its machines are leaves too
				host.Leaves = beside.Leaves()
			}
		}
		return host.Check(document)
	}
	level, err := levels.Open(file)
	if err != nil {
		return err
	}
	run, err := sim.New(level, sim.Options{Trees: trees})
	if err != nil {
		return err
	}
	warnings := run.Warnings()
	if len(warnings) > 0 && warnings[0].Unwinnable {
		err, warnings = fmt.Errorf("%s: %s", file, warnings[0]), warnings[1:]
	}
	warn(cmd, file, warnings)
	return err
}

// checkRun opens a save or a replay as sim --resume and replay do.
func checkRun(path string, kind save.Kind) error {
	if kind == save.KindReplay {
		file, err := store.ReadFile(path, kind.Check)
		if err == nil {
			_, err = session.Watch(path, file)
		}
		return err
	}
	file, err := readSave(path)
	if err != nil {
		return err
	}
	if _, err := session.Resume(file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

var (
	treeTag = regexp.MustCompile(`<(root|BehaviorTree)[\s>/]`)
	mapTag  = regexp.MustCompile(`<map[\s>]`)
)

// isTreeFile goes by content, since Tiled can also save a map as .xml, and else by extension.
func isTreeFile(file string) bool {
	if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && info.Size() <= btxml.MaxFileSize {
		data, _ := os.ReadFile(file) // the loader reports why it cannot be read
		if isTree, isMap := treeTag.Match(data), mapTag.Match(data); isTree != isMap {
			return isTree
		}
	}
	return strings.EqualFold(filepath.Ext(file), ".xml")
}
