// Package scenario reads and runs scenarios: short text files that set guards a situation, and
// say what they must do in it. docs/testing.md has the format. Package agenttest judges the
// expectations; this one adds the map, the thief and this game's words.
package scenario

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/tools/txtar"

	"offguard/ai/agenttest"
	"offguard/ai/bt"
	"offguard/game/keeping/save"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/kinds"
)

// Extension ends the name of a scenario's file.
const Extension = ".scenario"

// Limits on a scenario, besides those of package agenttest.
const (
	MaxSize  = 8 << 20 // bytes
	MaxSeeds = 10_000

	usualSeeds = 5
)

// Scenario is a file that has been read. It never changes, and goroutines can share it.
type Scenario struct {
	File  string
	Seeds int      // it runs on 1 to this
	Kinds []string // it runs once with each of these as the guards who are given no kind
	// Minds are its own trees, machines and kinds, by file name.
	Minds map[string]string
	// Notes are its sections whose names end in .txt, which a run does not read.
	Notes map[string]string

	beside     map[string]string // the kinds that it names and its folder has, and what they run
	script     string
	chaos      bool
	difficulty world.Difficulty
	player     string
	moves      []move // nil unless it has that section
	places     places

	// It has one of these.
	drawing *drawing
	level   *levels.Level
	replay  *save.Replay
}

// Name is that of its file, without the folder and the extension.
func (s *Scenario) Name() string {
	return strings.TrimSuffix(path.Base(strings.ReplaceAll(s.File, `\`, "/")), path.Ext(s.File))
}

// Folder opens what a scenario names beside it.
type Folder interface {
	Level(nameOrPath string) (*levels.Level, error)
	Replay(path string) ([]byte, error)
	// Mind returns the text of a kind, a tree or a machine, or "" if there is none.
	Mind(path string) (string, error)
}

// reader is a scenario that is being read.
type reader struct {
	*Scenario
	folder Folder
	legend legend
	seen   map[string]agenttest.Line // the settings, by their verbs
}

// settings are the lines that set a scenario up. They can stand anywhere.
var settings = map[string]func(r *reader, line agenttest.Line, rest string) error{
	"seeds": func(r *reader, _ agenttest.Line, rest string) (err error) {
		if r.Seeds, err = strconv.Atoi(rest); err != nil || r.Seeds < 1 || r.Seeds > MaxSeeds {
			return fmt.Errorf("%.40q is not a number of seeds from 1 to %d", rest, MaxSeeds)
		}
		return nil
	},
	"chaos": func(r *reader, _ agenttest.Line, rest string) (err error) {
		r.chaos, err = onOrOff(strings.Fields(rest))
		return err
	},
	"difficulty": func(r *reader, _ agenttest.Line, rest string) error { return r.difficulty.UnmarshalText([]byte(rest)) },
	"kinds": func(r *reader, _ agenttest.Line, rest string) error {
		if r.Kinds = strings.Fields(strings.ToLower(strings.ReplaceAll(rest, ",", " "))); len(r.Kinds) == 0 {
			return errors.New(`name some, as in "kinds swordsman archer"`)
		}
		return nil
	},
	"player": func(r *reader, _ agenttest.Line, rest string) error {
		r.player = strings.ToLower(rest)
		_, err := thief.New(r.player, 1, false)
		return err
	},
	"level": func(r *reader, _ agenttest.Line, rest string) (err error) {
		r.level, err = r.folder.Level(rest)
		return err
	},
	"replay": func(r *reader, _ agenttest.Line, rest string) error {
		file, err := r.folder.Replay(rest)
		if err == nil {
			r.replay, err = save.OpenReplay(file)
		}
		return err
	},
	"place":  func(r *reader, _ agenttest.Line, rest string) error { return r.places.define(rest) },
	"guard":  func(r *reader, line agenttest.Line, rest string) error { return r.legend.guard(line, rest) },
	"object": func(r *reader, line agenttest.Line, rest string) error { return r.legend.object(line, rest) },
}

var repeatable = []string{"place", "guard", "object"}

func onOrOff(words []string) (bool, error) {
	switch said := strings.ToLower(strings.Join(words, " ")); said {
	case "", "on", "off":
		return said != "off", nil
	default:
		return false, fmt.Errorf("%.40q is not on or off", said)
	}
}

// Read reads a scenario's file, whose name is for messages. Its steps and expectations are checked when it starts.
func Read(file string, data []byte, folder Folder) (*Scenario, error) {
	text, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	archive := txtar.Parse(text)
	s := &Scenario{File: file, Seeds: usualSeeds, Minds: map[string]string{}, Notes: map[string]string{}, script: string(archive.Comment), places: places{}}
	r := &reader{Scenario: s, folder: folder, legend: legend{}, seen: map[string]agenttest.Line{}}
	for line := range agenttest.Lines(file, s.script) {
		if err := r.setting(line); err != nil {
			return nil, line.Blame(err)
		}
	}
	at := agenttest.Line{Source: bt.Source{File: file, Line: 1 + bytes.Count(archive.Comment, []byte("\n"))}}
	for _, section := range archive.Files {
		if err := r.section(at, section.Name, string(section.Data)); err != nil {
			return nil, err
		}
		at.Source.Line += 1 + bytes.Count(section.Data, []byte("\n"))
	}
	return s, cmp.Or(r.finish(), r.findKinds())
}

// findKinds takes from beside the file, as a map does, the kinds that it names and all that those need.
func (r *reader) findKinds() error {
	const mostFollowed = 10_000
	var wanted []string
	for _, kind := range r.Kinds {
		wanted = append(wanted, kinds.WithExtension(kind, kinds.Extension))
	}
	for mark := '1'; isGuard(mark); mark++ {
		wanted = append(wanted, kinds.WithExtension(r.legend[mark].properties["kind"], kinds.Extension))
	}
	r.beside = map[string]string{}
	for seen := map[string]bool{}; len(wanted) > 0 && len(seen) < mostFollowed; wanted = wanted[1:] {
		name := wanted[0]
		if seen[name] || !fs.ValidPath(name) || !kinds.IsMindFile(name) {
			continue
		}
		text := r.Minds[name]
		if seen[name] = true; text == "" {
			var err error
			if text, err = r.folder.Mind(name); err != nil {
				return err
			} else if text != "" {
				r.beside[name] = text
			}
		}
		for _, file := range kinds.Mentions(name, text) {
			wanted = append(wanted, path.Join(path.Dir(name), file))
		}
	}
	return nil
}

// Beside lists the files that it takes from its folder.
func (s *Scenario) Beside() []string { return slices.Sorted(maps.Keys(s.beside)) }

// decode gives a text in UTF-8, with plain line ends.
func decode(data []byte) ([]byte, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the file is larger than %d MiB", MaxSize>>20)
	}
	text, err := io.ReadAll(kinds.InUTF8(bytes.NewReader(data)))
	if err != nil || !utf8.Valid(text) || bytes.Contains(text, []byte{0}) {
		return nil, errors.New("it is not text in UTF-8; if it is in another encoding, save it as UTF-8")
	}
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text))), nil
}

func (r *reader) setting(line agenttest.Line) error {
	verb, rest := line.Split()
	if settings[verb] == nil {
		return nil
	}
	if earlier, twice := r.seen[verb]; twice && !slices.Contains(repeatable, verb) {
		return fmt.Errorf("%s was already set, on line %d", verb, earlier.Source.Line)
	}
	r.seen[verb] = line
	return settings[verb](r, line, rest)
}

func (r *reader) section(at agenttest.Line, name, text string) (err error) {
	key := "-- " + strings.ToLower(name) + " --"
	if earlier, twice := r.seen[key]; twice {
		return at.Blame(fmt.Errorf("there is already a section called %.40q, on line %d", name, earlier.Source.Line))
	}
	switch r.seen[key] = at; strings.ToLower(cmp.Or(path.Ext(name), name)) {
	case "map":
		r.drawing, err = readDrawing(at.Source, text, r.legend, r.places)
		return err
	case "moves":
		r.moves, err = readMoves(at.Source, text)
		return err
	case "start":
		var file []byte
		if file, err = base64.StdEncoding.DecodeString(text); err == nil {
			r.replay, err = save.OpenReplay(file)
		}
	case ".xml", ".scxml", ".toml":
		if r.Minds[name] = text; !fs.ValidPath(name) {
			err = fmt.Errorf("%.80q is not the name of a file", name)
		}
	case ".txt":
		r.Notes[name] = text
	default:
		err = fmt.Errorf("a section cannot be called %.40q; it is the map, the moves, the start, or a file whose name ends in .xml, .scxml, .toml or .txt", name)
	}
	return at.Blame(err)
}

// finish refuses settings that do not go together.
func (r *reader) finish() error {
	var settingsOf []agenttest.Line
	for _, key := range []string{"-- map --", "level", "-- start --", "replay"} {
		if line, has := r.seen[key]; has {
			settingsOf = append(settingsOf, line)
		}
	}
	if len(settingsOf) == 0 {
		return fmt.Errorf(`%s: it has nowhere to run; draw a map below the line "-- map --", or name a level, as in "level %s"`, r.File, levels.First)
	} else if len(settingsOf) > 1 {
		return settingsOf[1].Blame(fmt.Errorf("a scenario has one map, level, replay or start, and there is another on line %d", settingsOf[0].Source.Line))
	}
	refuse := func(cause string, verbs ...string) (err error) {
		for _, verb := range verbs {
			if line, has := r.seen[verb]; has {
				err = cmp.Or(err, line.Blame(fmt.Errorf("%s %s", verb, cause)))
			}
		}
		return err
	}
	var err error
	if r.moves != nil {
		err = refuse("cannot be set, since the thief has his moves", "player")
	}
	if r.drawing == nil {
		err = cmp.Or(err, refuse("needs a map that is drawn here", "guard", "object", "kinds"))
	}
	if r.replay != nil {
		r.Seeds, err = 1, cmp.Or(err, refuse("cannot be set, since the run that it starts from has its own", "seeds", "chaos", "difficulty", "player"))
	}
	return err
}
