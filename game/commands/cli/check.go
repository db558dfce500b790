package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/commands/treefile"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/scenario"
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
		Use:   "check FILE or DIR...",
		Short: "Validate levels, kinds, trees, machines, scenarios, saves and replays",
		Long: `Validate levels, kinds, trees, machines, scenarios, saves and replays. Each mistake is reported with its file,
its line or object, and its cause. A replay is opened, but only "replay" verifies it.
What loads but looks unintended is a warning, on standard error.
A folder stands for the kinds, trees, machines and scenarios at its top.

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
			c := checker{cmd, trees, sync.OnceValue(trees.Leaves), map[string]bool{}, map[string]*minds{}}
			for _, name := range files {
				for _, file := range filesMeant(chosen.Or(name)) {
					err := c.file(file)
					if err == nil {
						_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: ok\n", file)
					}
					if err != nil && c.isNews(err.Error()) {
						mistakes = append(mistakes, err)
					}
				}
			}
			for _, name := range slices.Sorted(maps.Keys(c.folders)) {
				if folder := c.folders[name]; folder.used {
					c.warn(folder.Slips())
				}
			}
			return errors.Join(mistakes...)
		},
	}
	cmd.Flags().StringVar(&treesDir, "trees", "", "a `DIR` whose files replace the shipped trees of the same name")
	addHeistTo(cmd, &chosen)
	return cmd
}

// filesMeant returns the designer's files in a folder, or else the name itself. A shipped level's name is never a folder's.
func filesMeant(name string) (files []string) {
	entries, _ := os.ReadDir(name) // whatever opens it says what is wrong
	for _, entry := range entries {
		if file := entry.Name(); !entry.IsDir() && !strings.HasPrefix(file, ".") && (kinds.IsMindFile(file) || scenario.IsFile(file)) {
			files = append(files, filepath.Join(name, file))
		}
	}
	if files == nil || slices.Contains(append(levels.Names(), levels.CrowdName), strings.ToLower(name)) {
		return []string{name}
	}
	return files
}

// checker checks files, and says each thing once, though several of them may lead to it.
type checker struct {
	cmd    *cobra.Command
	trees  *guard.Trees
	leaves func() []bt.Node[*guard.Guard] // of those
	said   map[string]bool
	// folders are those of the files so far. Each is read once, and looked through for slips at the end.
	folders map[string]*minds
}

// minds is a folder of guards' files.
type minds struct {
	*guard.Trees
	err    error
	leaves func() []bt.Node[*guard.Guard]
	used   bool // one of its files has loaded
}

func (c checker) beside(file string) (*minds, error) {
	dir := filepath.Dir(file)
	if c.folders[dir] == nil {
		trees, err := guard.OpenTrees(dir)
		c.folders[dir] = &minds{Trees: trees, err: err, leaves: sync.OnceValue(trees.Leaves)}
	}
	return c.folders[dir], c.folders[dir].err
}

func (c checker) isNews(text string) bool {
	said := c.said[text]
	c.said[text] = true
	return !said
}

func (c checker) warn(warnings []levels.Warning) {
	warn(c.cmd, "", slices.DeleteFunc(warnings, func(w levels.Warning) bool { return !c.isNews(w.String()) }))
}

func (c checker) file(file string) error {
	if kind := cmp.Or(kindOfRun(file), save.Kind(strings.TrimPrefix(filepath.Ext(file), "."))); kind == save.KindSave || kind == save.KindReplay {
		return checkRun(file, kind)
	}
	if extension := strings.ToLower(filepath.Ext(file)); extension == kinds.Extension || extension == kinds.MachineExtension {
		return c.mind(file)
	}
	if scenario.IsFile(file) {
		return c.scenario(file)
	}
	if isTreeFile(file) {
		return c.tree(file)
	}
	level, err := levels.Open(file)
	if err != nil {
		return err
	}
	run, err := sim.New(level, sim.Options{Trees: c.trees})
	if err != nil {
		return err
	}
	warnings := run.Warnings()
	if len(warnings) > 0 && warnings[0].Unwinnable {
		err, warnings = fmt.Errorf("%s: %s", file, warnings[0]), warnings[1:]
	}
	warn(c.cmd, file, warnings)
	return err
}

func (c checker) tree(file string) error {
	document, err := treefile.Open(file, c.trees.FS())
	if err != nil {
		return err
	}
	host := treeHost()
	beside, err := c.beside(file)
	if err == nil && c.trees.Folder() == "" { // its machines are leaves too
		host.Leaves = beside.leaves()
	} else {
		host.Leaves = c.leaves()
	}
	if err == nil {
		_, err := beside.Load(filepath.Base(file))
		beside.used = beside.used || err == nil // it is a guard's, and not another program's
	}
	return host.Check(document)
}

// mind loads a kind or a machine with the files in its folder.
func (c checker) mind(file string) error {
	if info, err := os.Stat(file); err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: it is not a file", file)
	}
	beside, err := c.beside(file)
	if err == nil {
		err = beside.Check(filepath.Base(file))
	}
	if err != nil {
		return err
	}
	if beside.used = true; !strings.EqualFold(filepath.Ext(file), kinds.Extension) {
		return nil
	}
	alone, err := guard.OpenTrees(filepath.Dir(file)) // only a whole kind, by itself, shows what is never set
	if err == nil {
		err = alone.Check(filepath.Base(file))
	}
	if err == nil {
		c.warn(alone.NoteWarnings())
	}
	return err
}

// scenario sets one up as test does, and plays none of it.
func (c checker) scenario(file string) error {
	s, err := scenario.Open(file)
	if err != nil {
		return err
	}
	for _, kind := range append(slices.Clone(s.Kinds), "")[:max(1, len(s.Kinds))] {
		set, err := s.Set(kind, c.trees.OwnFiles())
		if err == nil {
			_, err = set.Start(1)
		}
		if err != nil {
			return err
		}
	}
	return nil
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
