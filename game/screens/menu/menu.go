// Package menu draws the screens around play: the title, the lists, the pause,
// the settings, the results and questions. Whatever they ask for, a [Host] does.
package menu

import (
	"slices"

	"offguard/game/keeping/settings"
	"offguard/game/screens/input"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Screen names a menu.
type Screen string

// The screens.
const (
	None     Screen = ""
	Title    Screen = "title"
	Missions Screen = "missions"
	Heists   Screen = "heists"
	Sandbox  Screen = "sandbox"
	Lessons  Screen = "lessons"
	Watch    Screen = "watches"
	Crowd    Screen = "crowd"
	Saves    Screen = "saves"
	Pause    Screen = "pause"
	Settings Screen = "settings"
	Question Screen = "question"
)

// Host is the game behind the menus.
type Host interface {
	Continue()
	Resume()
	OpenMission(name string) // or a heist
	OpenSandbox(name string) // a mission, one of Maps, or "" for an empty map
	OpenSaved(name string)   // one of Saves
	OpenLesson(name string)
	OpenWatch(name string)
	Puzzle(name string) Entry // one of Watches
	OpenCrowd(guards int)
	Restart()
	Undo() // the last restart or quick load
	QuickSave()
	QuickLoad()
	Edit()
	Workshop()
	Share()
	WatchReplay()
	ExportReplay()
	Leave(to Screen) // the run, for the title or one of its lists
	Quit()
	SettingsChanged()
}

// Entry is a row of a list.
type Entry struct{ Name, Title, Idea string }

// Content is what the menus show. The host keeps it current.
type Content struct {
	Missions, Lessons []Entry
	Heists            []Entry // today's first
	Watches           []WatchEntry
	Settings          *settings.Settings
	Progress          *settings.Progress

	Saved   string // what Continue would open, or ""
	LastRun string // what the last replay holds, or ""
	Undo    string // the time in the run that Undo would go back to, or ""
	// Unfinished has the time in each mission's unfinished run, by the mission's name.
	Unfinished  map[string]string
	Maps, Saves []Entry // the player's maps; and those with their runs, quick saves and replays
	CanQuit     bool    // a page cannot close itself
	Playing     string  // the title of what is being played
}

// Menu is a stack of screens, of which the top one is shown.
type Menu struct {
	Content

	host      Host
	kit       *widgets.Kit
	reader    *input.Reader
	stack     []Screen
	question  question
	tab       int          // of the settings
	crowd     int          // of crowdSizes
	rebinding input.Action // that is waiting for its key
	refusal   string       // why the last key could not be bound
	room      ui.Rect      // that the last column had
	atFoot    bool         // it lay across the foot of the window
}

// New returns a closed menu.
func New(host Host, kit *widgets.Kit, reader *input.Reader, content Content) *Menu {
	return &Menu{Content: content, host: host, kit: kit, reader: reader, crowd: usualCrowd}
}

// Showing returns the screen on top.
func (m *Menu) Showing() Screen {
	if len(m.stack) == 0 {
		return None
	}
	return m.stack[len(m.stack)-1]
}

// Show replaces the stack. With no screens it closes the menu.
func (m *Menu) Show(screens ...Screen) {
	m.stack, m.rebinding = slices.Clone(screens), ""
	for _, screen := range screens {
		m.kit.Forget(string(screen))
	}
}

func (m *Menu) push(screen Screen) {
	if m.Showing() == screen {
		return
	}
	m.stack, m.refusal = append(m.stack, screen), ""
	m.kit.Forget(string(screen))
}

// Back closes the top screen, unless it is the title, and reports whether it did.
func (m *Menu) Back() bool {
	switch m.Showing() {
	case None, Title:
		return false
	case Pause:
		m.host.Resume()
	default:
		m.stack, m.rebinding = m.stack[:len(m.stack)-1], ""
	}
	return true
}

func (m *Menu) back() { m.Back() }

// Draw paints the top screen.
func (m *Menu) Draw(c *ui.Canvas) {
	if m.Showing() == None {
		return
	}
	m.kit.Modal(string(m.Showing()))
	switch m.Showing() {
	case Title:
		m.drawTitle(c)
	case Missions:
		m.drawMissions(c)
	case Heists:
		m.drawHeists(c)
	case Sandbox:
		m.drawSandbox(c)
	case Lessons:
		m.drawLessons(c)
	case Watch:
		m.drawWatches(c)
	case Crowd:
		m.drawCrowd(c)
	case Saves:
		m.drawSaves(c)
	case Pause:
		m.drawPause(c)
	case Settings:
		m.drawSettings(c)
	case Question:
		m.drawQuestion(c)
	}
}
