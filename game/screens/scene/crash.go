package scene

import (
	"fmt"
	"os"

	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/screens/menu"
	"offguard/game/words"
)

// survive is deferred by each way into the game. After a panic it hands over the replay that led to it,
// and gives up the run without saving it, so that Continue still has a sound one. A panic on the title stands.
func (g *Game) survive() {
	if g.screens.atTitle() {
		return
	}
	recovered := recover()
	if recovered == nil {
		return
	}
	crash := save.CrashOf(recovered)
	var news error = crash
	if s := g.Session(); s != nil {
		var where string
		file, err := s.Crashed(crash)
		if err == nil {
			where, err = store.Export(save.CrashFile, file)
		}
		news = crash.Saved(where, err)
	}
	fmt.Fprintf(os.Stderr, "%s\noffguard: %v\n", crash.Stack, news)

	// Whatever was looking at the run may have been left half way through something.
	g.kit.Discard()
	g.screens.reset()
	g.screens.showTitle(menu.Title)
	g.settle()
	g.menu.Tell("Something went wrong", words.Sentence(news))
}
