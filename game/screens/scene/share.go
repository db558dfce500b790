package scene

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"offguard/game/keeping/library"
	"offguard/game/screens/menu"
	"offguard/game/words"
	"offguard/levels"
)

// sharing is where links lead, and the one that is on its way to the clipboard.
type sharing struct {
	page    string
	copy    func(text string) <-chan error
	copying <-chan error
	refused func() // saves that link as a file
}

// Share offers the map on show, with its kinds, trees and machines, as a link or a file.
func (s *stack) Share() {
	play := s.play()
	if play == nil {
		return
	}
	level, err := play.Shared()
	if err != nil {
		s.menu.Tell("Cannot share the map", words.Sentence(err))
		return
	}
	title, holds := "Share "+level.Name, "the map"
	if files := level.MindFiles(); len(files) > 0 {
		holds += " with " + list(files)
	}
	file := menu.Answer{ID: "file", Label: "Save as a file", Do: func() { s.exportQuietly(level.Name+".tmx", level.TMX()) }}
	cancel := menu.Answer{ID: "cancel", Label: "Cancel"}
	offer := func(text, link string) {
		s.menu.Ask(title, text, menu.Answer{ID: "link", Label: "Copy the link", Do: func() {
			s.sharing.copying = s.sharing.copy(link)
			s.sharing.refused = func() { s.exportQuietly(level.Name+".link.txt", []byte(link+"\n")) }
		}}, file, cancel)
	}
	if s.sharing.page != "" && library.PlaceOf(play.Session).Mission && !play.Changed() { // every copy of the game has it already
		offer("Nothing in it has been changed, so the link only names it. Whoever opens it plays this level from its start.", s.sharing.page+"?level="+level.Name)
		return
	}
	link, err := level.Link(cmp.Or(s.sharing.page, levels.NoPage))
	if errors.Is(err, levels.ErrLongLink) {
		s.menu.Ask(title, "It is too large for a link. One file holds "+holds+". Whoever has it drops it on the game.", file, cancel)
		return
	}
	how := "Whoever opens it plays this level from its start."
	if s.sharing.page == "" {
		how = "Whoever has it pastes it into the game, on the desktop or in a browser."
	}
	offer(fmt.Sprintf("The link holds %s, in %s characters, and needs no server. %s", holds, words.Thousands(len(link)), how), link)
}

func list(files []string) string {
	const most = 4
	if len(files) > most {
		files = append(files[:most-1:most-1], fmt.Sprint(len(files)-most+1, " more files"))
	}
	if last := len(files) - 1; last > 0 {
		return strings.Join(files[:last], ", ") + " and " + files[last]
	}
	return files[0]
}

// followCopy says what became of a link that was being copied.
func (s *stack) followCopy() {
	select {
	case err := <-s.sharing.copying:
		if s.sharing.copying = nil; err == nil {
			s.notices.Add("Copied the link.")
			return
		}
		s.notices.Add("There is no clipboard to use here, so the link is in a file.")
		s.sharing.refused()
	default:
	}
}

// OpenLink plays the level in a link. The run on show is kept, and stays open if the link is bad.
func (g *Game) OpenLink(text string) {
	defer g.survive()
	level, err := levels.OpenLink(text)
	run, err := g.opener.begin(level, err, false)
	g.opener.show("the link", run, err)
}
