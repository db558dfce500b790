// Package kinds reads and writes the files that describe kinds of guard. They are TOML.
//
// A [File] is plain data, as it was written: change it, and write it back with [File.Text]. This
// package checks its form. What its expressions and trees mean is checked by the game that runs it.
package kinds

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Extension ends the name of a kind's file. The rest is the kind's name.
const Extension = ".toml"

// Limits on a kind, with all that it inherits.
const (
	MaxFileSize       = 64 << 10
	MaxLikeDepth      = 16 // of kinds that are each like the next
	MaxModes          = 24
	MaxConsiderations = 12 // in a mode
	MaxActions        = 48
	MaxMethods        = 64 // in all of its tasks
	MaxSteps          = 10 // in a plan
)

// Shipped lists the game's own kinds. It starts with the default. Each has a costume of the same name.
var Shipped = []string{"swordsman", "archer", "captain", "hound", "sleeper", "coward", "partner", "lookout"}

// Costumes lists the ways that a guard can look and sound.
var Costumes = Shipped

// StandardModes are those that the game knows how to show. Any other counts as one of them.
var StandardModes = []string{"patrol", "investigate", "engage", "search", "retreat"}

// File is one kind of guard.
type File struct {
	Like    string         // the kind that he starts from, or ""
	Values  map[string]any // by the name of one of the [Settings]; each is of the type of its Default
	Modes   []Mode         // he starts in the first, and a tie goes to the earlier
	Actions []Action
	Tasks   []Task

	sources map[string]Source // by key, such as "modes.patrol.tree"
}

// Mode is something that he can want. Its score is the product of When, Score and Consider.
// One of Tree, Machine, Goal and Task does its work.
type Mode struct {
	Name     string
	Group    string          `toml:"group"`
	CountsAs string          `toml:"counts_as"` // one of the [StandardModes]
	When     string          `toml:"when"`      // a condition
	Score    string          `toml:"score"`     // a formula
	Consider []Consideration `toml:"consider"`
	Because  string          `toml:"because"` // why he wants it, for the trace

	Tree    string   `toml:"tree"`
	Machine string   `toml:"machine"`
	Goal    []string `toml:"goal"` // for GOAP over the kind's actions
	Task    string   `toml:"task"` // for HTN
}

// Action is a step that a plan may have. Needs and Gives name the planner's facts, each with a ! before it if it is false.
type Action struct {
	Name       string
	When       string   `toml:"when"`  // a condition, tested as he begins to plan
	At         string   `toml:"at"`    // a place, without which it is left out; {at} in Do and While
	Sends      bool     `toml:"sends"` // it uses up a man who is free to take an order; {man} in Do
	Needs      []string `toml:"needs"`
	Gives      []string `toml:"gives"`
	Cost       string   `toml:"cost"`          // a formula; the default is 1
	PerTile    string   `toml:"cost_per_tile"` // a formula, for each tile from him to At
	RetryAfter string   `toml:"retry_after"`   // a formula: the seconds for which it is left out after it has failed
	Say        string   `toml:"say"`
	Do         string   `toml:"do"`    // a node of a tree, in XML
	While      string   `toml:"while"` // another, which runs beside the whole plan
}

// Task is a compound task of an HTN.
type Task struct {
	Name    string
	Methods []Method // tried in order
}

// Method is one way to carry out a task.
type Method struct {
	Name  string   `toml:"name"`
	When  string   `toml:"when"`
	Steps []string `toml:"steps"` // tasks and actions
}

// Standard returns the one of the [StandardModes] that a mode is, or counts as.
func (m Mode) Standard() string {
	switch {
	case m.CountsAs != "":
		return m.CountsAs
	case isStandard(m.Name):
		return m.Name
	case strings.EqualFold(m.Group, "combat"):
		return "search"
	default:
		return "patrol"
	}
}

// GroupName returns its group. By default that is calm or combat, as for the mode that it counts as.
func (m Mode) GroupName() string {
	if standard := m.Standard(); standard == "patrol" || standard == "investigate" {
		return cmp.Or(m.Group, "calm")
	}
	return cmp.Or(m.Group, "combat")
}

// Source is where something was written.
type Source struct {
	File string
	Line int // 0 for the file as a whole
}

// Source returns where a key, such as "modes.patrol.consider.2.input", was written, or else the table that it belongs in.
func (f *File) Source(key string) Source {
	for {
		if source, ok := f.sources[key]; ok || key == "" {
			return source
		}
		key = key[:max(0, strings.LastIndex(key, "."))]
	}
}

// Errorf returns an [*Error] at a key.
func (f *File) Errorf(key, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	if key != "" {
		err = fmt.Errorf("%s: %w", key, err)
	}
	return &Error{f.Source(key), err}
}

// Error is a mistake in a kind's file.
type Error struct {
	Source
	Err error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

var validName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_-]*$`)

// CheckName refuses what cannot name a kind, a mode, an action or a task.
func CheckName(name string) error {
	if !validName.MatchString(name) || utf8.RuneCountInString(name) > 40 {
		return fmt.Errorf("%.50q cannot be a name; use up to 40 letters, digits, _ and -", name)
	}
	return nil
}
