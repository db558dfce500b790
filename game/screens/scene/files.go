package scene

import (
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/simulation/world"
	"offguard/game/words"
)

// export hands a file to the player, and tells them where it went or why it could not.
func (g *Game) export(name string, data []byte) error {
	where, err := store.Export(name, data)
	if err != nil {
		g.notices.Add("Cannot save " + name + ": " + err.Error() + ".")
	} else {
		g.notices.Add("Saved " + where)
	}
	return err
}

// keepReplay makes the run the last run, if anything has happened in it.
func (g *Game) keepReplay() {
	if first, last := g.session.Span(); !g.session.Watching() && last-first >= world.Second {
		g.put(store.LastReplay, g.session.Replay)
	}
}

// replay returns the run on show or, on the title, the last one.
func (g *Game) replay() ([]byte, error) {
	if g.session != nil {
		return g.session.Replay()
	}
	record, err := g.store.Get(store.LastReplay)
	if record != nil {
		return record, nil
	}
	return nil, err
}

// ExportReplay hands the run to the player as a file.
func (g *Game) ExportReplay() {
	record, err := g.replay()
	if err != nil {
		g.menu.Tell("Cannot export the replay", words.Sentence(err))
		return
	}
	summary, _ := save.Describe(record)           // only for its name
	_ = g.export(summary.Level+".replay", record) // which says what went wrong
}

// WatchReplay plays the run back from its start.
func (g *Game) WatchReplay() {
	record, err := g.replay()
	var s *session.Session
	if err == nil {
		s, err = session.Watch("the last run", record)
	}
	g.open("the replay", s, err, nil)
}
