//go:build e2e

package e2e

import "testing"

func TestThePageSaysThatAMapCanBeWonAndGoesOnDrawing(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.visit(host(t, nil) + "?level=courtyard")
	p.waitForScreen("intro")
	oneKeyStartsPlay(p)
	p.press(keyEdit)
	asked := p.choose("editor.trial")
	answered := p.waitFor("an answer", func(s status) bool { _, won := s.Controls["editor.trial.watch"]; return won })
	if frames := answered.Frame - asked.Frame; frames < 5 {
		t.Errorf("only %d frames were drawn during the search", frames)
	}
	start := p.choose("editor.trial.watch").Player
	p.waitFor("the thief to set off", func(s status) bool { return s.Editing && s.Player.X > start.X+2 })
	p.look("trial")
	p.checkNoErrors()
}
