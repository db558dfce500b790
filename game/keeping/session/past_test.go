package session_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func open(level string, byBot bool) *session.Session {
	return must(session.New(must(levels.Open(level)), sim.Options{Seed: 3, Chaos: byBot}, byBot))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hash(s *session.Session) string { return must(s.Sim.Hash()) }

// verified watches a session's replay to its end.
func verified(t *testing.T, s *session.Session) *session.Session {
	t.Helper()
	watched := must(session.Watch("run", must(s.Replay())))
	_, last := watched.Span()
	check(t, watched.GoTo(last))
	if sentence, ok := watched.Verdict(); !ok {
		t.Fatal(sentence)
	}
	return watched
}

func TestAnyPastTickComesBackExactlyAndLookingChangesNothing(t *testing.T) {
	const ticks = 1500
	s, hashes, dice := open("ferry", true), map[int64]string{}, random.New(1, 0)
	for s.Sim.World.Tick < ticks {
		if step(t, s, 1, world.Input{}); dice.Below(40) == 0 {
			hashes[s.Sim.World.Tick] = hash(s)
		}
	}
	end, events := hash(s), slices.Clone(s.Events())
	for tick, want := range hashes {
		if check(t, s.GoTo(tick)); hash(s) != want {
			t.Fatalf("tick %d came back differently", tick)
		}
	}
	check(t, s.GoTo(100))
	if step(t, s, ticks-100, world.Input{}); hash(s) != end || s.Behind() || !slices.Equal(s.Events(), events) {
		t.Error("running the recording again ended differently")
	}
	check(t, s.GoTo(777))
	s.TakeOver()
	if step(t, s, ticks-777, world.Input{}); hash(s) != end || !slices.Equal(s.Events(), events) {
		t.Error("the bot, playing on from a past tick, went another way")
	}
}

func TestThePlayerTakesOverAPastTickByActing(t *testing.T) {
	s, east := open("courtyard", false), world.Input{Move: geom.Vec{X: 1}}
	step(t, s, 100, east)
	check(t, s.GoTo(40))
	if step(t, s, 10, world.Input{Aim: geom.Vec{Y: 5}}); !s.Behind() || s.Meddled() {
		t.Fatal("pointing the mouse gave up the recording")
	}
	step(t, s, 5, world.Input{Move: geom.Vec{Y: -1}})
	if _, last := s.Span(); last != 55 || !s.Meddled() || hash(verified(t, s)) != hash(s) {
		t.Errorf("after taking over on tick 50, the run ends on tick %d", last)
	}
}

func TestThePastIsBoundedAndASaveDoesNotGrow(t *testing.T) {
	s := open("courtyard", true)
	step(t, s, 60*world.Second, world.Input{})
	early := len(must(s.Save()))
	step(t, s, session.Memory+60*world.Second, world.Input{})
	first, last := s.Span()
	if last-first < 5*60*world.Second || last-first > session.Memory+world.Second || s.Events()[0].Tick < 60 {
		t.Errorf("it keeps ticks %d to %d, and events from tick %d", first, last, s.Events()[0].Tick)
	}
	if late := len(must(s.Save())); late > early*5/4 {
		t.Errorf("a save grew from %d to %d bytes", early, late)
	}
}

func TestAnAutosaveIsAWholeRoundOfTheLastSecond(t *testing.T) {
	s := open("courtyard", true)
	heard := &listener{}
	s.Keeper = heard
	step(t, s, 1019, world.Input{})
	resumed := must(session.Resume(must(heard.saved.Encode())))
	lost := s.Sim.World.Tick - resumed.Sim.World.Tick
	if step(t, resumed, int(lost), world.Input{}); lost >= world.Second || hash(resumed) != hash(s) {
		t.Errorf("it was %d ticks old, and went on to %s, not %s", lost, hash(resumed), hash(s))
	}
	if first, _ := verified(t, resumed).Span(); first != 0 {
		t.Errorf("its replay starts on tick %d", first)
	}
}

// listener is a [session.Keeper] that remembers the last that it heard.
type listener struct {
	saved *save.Save
	old   *session.Session
}

func (*listener) Progressed()                      {}
func (l *listener) Reached(saved *save.Save)       { l.saved = saved }
func (l *listener) Edited(_, _ *levels.Level)      {}
func (l *listener) Restarted(old *session.Session) { l.old = old }

func TestARunThatARestartGaveUpGoesOnWithItsPast(t *testing.T) {
	s, unbroken, heard := open("courtyard", true), open("courtyard", true), &listener{}
	s.Keeper, s.Record = heard, func([]trace.Event) error { return nil }
	step(t, s, 400, world.Input{})
	check(t, s.GoTo(100))
	check(t, s.Restart())
	step(t, s, 50, world.Input{})
	step(t, heard.old, 200, world.Input{})
	step(t, unbroken, 600, world.Input{})
	if hash(verified(t, heard.old)) != hash(unbroken) || !slices.Equal(heard.old.Events(), unbroken.Events()) {
		t.Error("it differs from a run that was never restarted")
	}
}

func TestTheEndOfAReplayJoinsOnlyItsOwnBeginning(t *testing.T) {
	s, other := open("courtyard", true), open("ferry", true)
	step(t, other, 700, world.Input{})
	step(t, s, 700, world.Input{})
	beginning := must(s.Replay())
	step(t, s, 400, world.Input{})
	end := &save.Save{Past: must(s.Recording()).Since(650)}
	if end.After(must(other.Replay())); end.Past.First() != 600 {
		t.Error("it joined another run")
	}
	if end.After(beginning); end.Past.First() != 0 || !bytes.Equal(must(end.Past.Encode()), must(s.Replay())) {
		t.Errorf("the whole starts on tick %d", end.Past.First())
	}
}

func TestEachSoundTreeFileReloadsBesideABrokenOne(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) { check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)) }
	write("patrol.xml", looking("First"))
	s := must(session.New(must(levels.Open("courtyard")), sim.Options{Trees: must(guard.OpenTrees(dir))}, false))
	news := func() (notice string) {
		for deadline := time.Now().Add(time.Minute); notice == "" && time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			notice = s.ReloadTrees()
		}
		return notice
	}
	write("engage.xml", "<root")
	write("patrol.xml", looking("Sound"))
	if got := news(); !strings.Contains(got, "Reloaded patrol.xml") || !strings.Contains(got, "engage.xml:1") {
		t.Errorf("it said %q", got)
	}
	write("engage.xml", looking("Mended"))
	if got, files := news(), s.Sim.Trees().Files(); files["engage.xml"] != looking("Mended") || files["patrol.xml"] != looking("Sound") {
		t.Errorf("it said %q", got)
	}
}

func TestAWatchedReplayIsNotVerifiedBeforeItsEndAndStopsThere(t *testing.T) {
	s := open("courtyard", true)
	step(t, s, 100, world.Input{})
	watched := must(session.Watch("run", must(s.Replay())))
	step(t, watched, 99, world.Input{Move: geom.Vec{X: 1}})
	if _, ok := watched.Verdict(); ok {
		t.Error("it was verified early")
	}
	step(t, watched, 5, world.Input{})
	if _, ok := watched.Verdict(); !ok || !watched.Paused || hash(watched) != hash(s) {
		t.Errorf("it went to tick %d", watched.Sim.World.Tick)
	}
	if _, err := session.Watch("run", must(s.Save())); err == nil || !strings.Contains(err.Error(), "run: it is a save") {
		t.Errorf("watching a save gave %v", err)
	}
}

const lookOnly = `<root BTCPP_format="4"><BehaviorTree ID="P"><LookAround name="NAME" msec="9000"/></BehaviorTree></root>`

func looking(name string) string { return strings.Replace(lookOnly, "NAME", name, 1) }

func TestATreeFileSavedByAnotherProgramReloads(t *testing.T) {
	dir := t.TempDir()
	write := func(text string) { check(t, os.WriteFile(filepath.Join(dir, "patrol.xml"), []byte(text), 0o600)) }
	reload := func(s *session.Session, text string) (notice string) {
		write(text)
		for deadline := time.Now().Add(time.Minute); notice == "" && time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			notice = s.ReloadTrees()
		}
		step(t, s, 20, world.Input{})
		return notice
	}
	write(looking("First"))
	s := must(session.New(must(levels.Open("courtyard")), sim.Options{Trees: must(guard.OpenTrees(dir))}, false))
	step(t, s, 20, world.Input{})
	unedited := must(s.Replay())
	if notice := reload(s, "<root"); !strings.Contains(notice, "patrol.xml:1") || s.Sim.Guards[0].Activity() != "First" {
		t.Errorf("a broken file gave %q", notice)
	}
	if notice := reload(s, looking("Second")); s.Sim.Guards[0].Activity() != "Second" {
		t.Errorf("a good file gave %q", notice)
	}
	verified(t, s)

	watched := must(session.WatchWith("run", unedited, must(guard.OpenTrees(dir))))
	step(t, watched, 10, world.Input{})
	reload(watched, looking("Third"))
	if _, ok := watched.Verdict(); ok || !watched.Watching() || watched.Sim.Guards[0].Activity() != "Third" {
		t.Errorf("the replay's guard is at %s", watched.Sim.Guards[0].Activity())
	}
	if bytes.Equal(unedited, must(watched.Replay())) || must(save.Describe(unedited)).Tick != 20 {
		t.Error("the retest's replay is the original")
	}
}

func TestALevelWithNoGuardsSavesAndReplays(t *testing.T) {
	s := must(session.New(must(levels.Blank("room", 9, 9)), sim.Options{}, false))
	step(t, s, 40, world.Input{Move: geom.Vec{X: 1}})
	if hash(must(session.Resume(must(s.Save())))) != hash(verified(t, s)) {
		t.Error("its save and its replay differ")
	}
}
