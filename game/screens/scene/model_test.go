package scene

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

var sequences = flag.Int("sequences", 60, "random sequences of things that a player does")

// work is something that a player must not lose. Its value is a hash, a map's text or a number of ticks.
type work struct {
	kind  library.Kind
	value string
}

// promises is a model of what must be kept. False is work that has been carried on, or given up by choice.
type promises map[work]bool

// tab is one copy of the game.
type tab struct {
	*rig
	made  promises // since the game last said that nothing was unsaved
	run   string   // the newest hash of the run on show, if it has been promised
	quick map[library.Place]string
	alone bool // no other tab has been open beside it
}

// sitting is a player with one store, and one or two tabs.
type sitting struct {
	t      *testing.T
	dice   *rand.Rand
	memory store.Memory
	tabs   []*tab
	stored promises
	later  map[work][]work // what each went on to be, which a store may take while it refuses something else
	saves  [][]byte        // files that they might drop
	log    []string
}

func (s *sitting) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("after %s:\n%s", strings.Join(s.log, ", "), fmt.Sprintf(format, args...))
}

func (s *sitting) mission() string { return missionEntries[s.dice.IntN(2)].Name }

func (s *sitting) open(how Launch) *tab {
	t := &tab{rig: launchIn(s.t, &s.memory, how), made: promises{}, quick: map[library.Place]string{}}
	s.tabs = append(s.tabs, t)
	t.resumed()
	return t
}

// resumed notes that the run on show carries one on, if it is under way.
func (t *tab) resumed() {
	if t.run = ""; t.Session() != nil && t.Session().Sim.World.Tick > 0 {
		t.run = t.hash()
	}
}

// close ends a tab as a browser does. Only if the game has warned of it may anything be lost.
func (s *sitting) close(t *tab) {
	s.memory.Leave(t.store)
	s.tabs = slices.DeleteFunc(s.tabs, func(other *tab) bool { return other == t })
}

// settle updates the model with what is on show, and with what each tab says is safe.
func (s *sitting) settle(acted *tab) {
	if p := acted.screens.play(); p != nil && slices.Contains(s.tabs, acted) && !p.Watching() && !p.Behind() && p.Sim.World.Tick > 0 {
		if now := acted.hash(); now != acted.run {
			acted.made[work{library.KindRun, acted.run}] = false
			s.became(work{library.KindRun, acted.run}, work{library.KindRun, now})
			acted.made[work{library.KindRun, now}], acted.run = !p.Finished(), now
		}
		acted.saveNow() // as a page does when it is hidden
	}
	for _, t := range s.tabs {
		if _ = t.library.Flush(); !t.Status().Unsaved {
			maps.Copy(s.stored, t.made)
			clear(t.made)
		}
	}
}

// inRun returns to the run on show, or opens one.
func (s *sitting) inRun(t *tab) *playScreen {
	if t.Session() == nil {
		t.opener.OpenMission(s.mission())
		t.resumed()
	}
	t.opener.Resume()
	return t.screens.play()
}

// playing is inRun, out of the editor and under way.
func (s *sitting) playing(t *tab) *playScreen {
	s.inRun(t)
	if t.screens.closeWorkshop(); t.screens.editing() {
		t.act(1, input.Devices{Keys: down(ebiten.KeyF8)})
	}
	p := t.screens.play()
	p.Paused = false
	t.act(1+s.dice.IntN(40), input.Devices{Keys: down([]ebiten.Key{ebiten.KeyW, ebiten.KeyS, ebiten.KeyD}[s.dice.IntN(3)])})
	s.settle(t)
	return p
}

// givingUp does what sets the run aside, and checks that it can be undone.
func (s *sitting) givingUp(t *tab, key ebiten.Key, then func()) {
	p := s.playing(t)
	before, tick, had := t.hash(), p.Sim.World.Tick, t.run
	if p.Watching() || p.Behind() {
		return
	}
	t.act(1, input.Devices{Keys: down(key)})
	if key == ebiten.KeyF9 && t.screens.play() == p { // there is no quick save
		return
	}
	then()
	if tick < world.Second || s.dice.IntN(2) == 0 {
		t.made[work{library.KindRun, had}], t.run = false, ""
		for w, promised := range t.made { // so short a run is deleted, which even a full store does at once
			if tick < world.Second && w.kind == library.KindRun && !promised {
				s.stored[w] = false
			}
		}
		return
	}
	if t.opener.Undo(); t.hash() != before {
		s.fail("undoing gave %+v", t.Status())
	}
}

// changing makes an edit, after which the map is promised with all its files.
func (s *sitting) changing(t *tab, edit sim.Meddle) {
	p := t.Session()
	before := string(must(p.Design()).TMX())
	if err := p.Meddle(edit); err != nil {
		s.fail("%v", err)
	}
	if after := string(must(p.Design()).TMX()); after != before {
		t.made[work{library.KindMap, before}], t.made[work{library.KindMap, after}] = false, true
		s.became(work{library.KindMap, before}, work{library.KindMap, after})
	}
}

var doings = map[string]func(*sitting, *tab){
	"play": func(s *sitting, t *tab) { s.playing(t) },
	"open a mission": func(s *sitting, t *tab) {
		t.leaveFor("missions")
		t.click("missions." + s.mission())
		t.resumed()
	},
	"continue": func(_ *sitting, t *tab) {
		if _, offered := t.leaveFor("title").Controls["title.continue"]; offered {
			t.click("title.continue")
		}
		t.resumed()
	},
	"follow a link": func(s *sitting, t *tab) {
		s.close(t)
		s.open(linkTo(s.mission()))
	},
	"open the sandbox": func(s *sitting, t *tab) {
		t.leaveFor("sandbox")
		names := []string{"", s.mission()}
		for _, kept := range t.menu.Maps {
			names = append(names, kept.Name)
		}
		t.opener.OpenSandbox(names[s.dice.IntN(len(names))])
		t.run = ""
	},
	"edit": func(s *sitting, t *tab) {
		s.inRun(t)
		t.opener.Edit()
		edit := levels.Edit{Op: levels.PaintFloor, Floor: "grass", Blocks: []levels.Block{{1 + s.dice.IntN(9), 1 + s.dice.IntN(7), 1, 1}}}
		s.changing(t, sim.Meddle{Kind: sim.EditLevel, Edit: &edit})
	},
	"make or change a kind": func(s *sitting, t *tab) {
		s.inRun(t)
		t.opener.Workshop()
		text := fmt.Sprintf("like = \"swordsman\"\nhealth = %d\n", 3+s.dice.IntN(9))
		s.changing(t, sim.Meddle{Kind: sim.ReplaceTree, Name: []string{"brute.toml", "archer.toml"}[s.dice.IntN(2)], Value: text})
	},
	"open a shared link": func(s *sitting, t *tab) {
		t.OpenLink(must(must(s.inRun(t).Design()).Link("")))
		t.run = ""
	},
	"rewind": func(s *sitting, t *tab) {
		p := s.inRun(t)
		if p.Paused = true; p.GoTo(s.dice.Int64N(1+p.Sim.World.Tick)) != nil {
			s.fail("it cannot rewind")
		}
	},
	"restart": func(s *sitting, t *tab) { s.givingUp(t, ebiten.KeyR, func() {}) },
	"quick save": func(s *sitting, t *tab) {
		p := s.inRun(t)
		hash, wanted := t.hash(), p.Started && !p.Watching() && p.Sim.World.Tick > 0 && p.Sim.World.ThiefAbout()
		t.notices = hud.Notices{}
		t.shelf.QuickSave()
		_ = t.library.Flush()
		if status := t.Status(); wanted && status.says("Saved at") == status.says("Not saved") || !wanted && status.says("Saved at") {
			s.fail("it said %q", status.Notices)
		} else if wanted {
			t.quick[p.run.Place] = hash
			for _, other := range append([]promises{s.stored}, s.tabs[0].made, s.tabs[len(s.tabs)-1].made) {
				maps.DeleteFunc(other, func(w work, _ bool) bool { return w.kind == library.KindQuick })
			}
			t.made[work{library.KindQuick, hash}], s.stored[work{library.KindQuick, hash}] = true, status.says("Saved at")
			s.saves = append(s.saves, must(p.Save()))
		}
	},
	"quick load": func(s *sitting, t *tab) {
		level := s.inRun(t).run.Place
		s.givingUp(t, ebiten.KeyF9, func() {
			if want, saved := t.quick[level]; t.screens.play().run.Place != level || saved && t.alone && t.hash() != want {
				s.fail("it loaded %+v", t.Status())
			}
		})
	},
	"drop a file": func(s *sitting, t *tab) {
		if t.run = ""; len(s.saves) > 0 && s.dice.IntN(2) == 0 {
			t.drop("mine.save", s.saves[s.dice.IntN(len(s.saves))])
		} else {
			t.drop("yard.tmx", must(levels.Blank("yard", 12, 10)).TMX())
		}
	},
	"watch": func(s *sitting, t *tab) {
		s.playing(t)
		t.shelf.WatchReplay()
		t.run = ""
	},
	"win": func(s *sitting, t *tab) {
		if p := s.playing(t); !p.Watching() && !p.Behind() && !p.Finished() {
			t.reachExit()
			t.act(1, input.Devices{})
			t.made[work{library.KindReplay, fmt.Sprint(p.End())}] = true
			s.became(work{library.KindRun, t.run}, work{library.KindReplay, fmt.Sprint(p.End())})
		}
	},
	"reload": func(s *sitting, t *tab) {
		status := t.Status()
		if s.close(t); !status.Autosaving {
			status.Place = ""
		}
		s.open(Launch{Resume: status.Place})
	},
	"open or close a second tab": func(s *sitting, t *tab) {
		if len(s.tabs) == 2 {
			s.close(t)
		} else {
			t.alone = false
			s.open(Launch{})
		}
	},
	"fill or free the store": func(s *sitting, _ *tab) { s.memory.SetCapacity([]int{-1, -1, 0, s.memory.Used()}[s.dice.IntN(4)]) },
}

// isAmong reports whether some work, or a later state of it, has been found.
func (s *sitting) isAmong(found promises, w work, tried map[work]bool) bool {
	tried[w] = true
	return found[w] || slices.ContainsFunc(s.later[w], func(later work) bool { return !tried[later] && s.isAmong(found, later, tried) })
}

func (s *sitting) became(before, after work) { s.later[before] = append(s.later[before], after) }

// audit opens everything that a new tab lists, and looks for all that was promised.
func (s *sitting) audit() {
	for len(s.tabs) > 0 {
		closed := s.tabs[0]
		s.close(closed)
		s.settle(closed) // the other tab may now store what it has carried on
	}
	s.memory.SetCapacity(-1)
	t, found := s.open(Launch{}), promises{}
	for _, e := range t.library.Entries(library.KindMap) {
		found[work{e.Kind, string(must(t.library.Map(e)).TMX())}] = true
	}
	for _, e := range t.library.Entries(library.KindReplay) {
		found[work{e.Kind, fmt.Sprint(must(save.OpenReplay(must(t.library.File(e)))).Last())}] = true
	}
	for _, e := range slices.Concat(t.library.Entries(library.KindRun), t.library.Entries(library.KindQuick)) {
		run := must(t.library.Resume(e)).Session
		found[work{e.Kind, must(run.Sim.Hash())}] = true
		if run.Finished() && !e.SetAside {
			s.fail("a finished run is offered")
		}
		if first := must(run.Recording()).First(); first != 0 && !strings.Contains(fmt.Sprint(s.log), "drop a file") {
			s.fail("a replay starts on tick %d", first)
		}
	}
	for w, promised := range s.stored {
		if promised && !s.isAmong(found, w, map[work]bool{}) {
			s.fail("a %s was lost: %.60q", w.kind, w.value)
		}
	}
	s.close(t)
}

func TestAPlayerLosesWorkOnlyByChoosingTo(t *testing.T) {
	const steps = 16
	newHome(t)
	names := slices.Sorted(maps.Keys(doings))
	for seed := range uint64(*sequences) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := &sitting{t: t, dice: rand.New(rand.NewPCG(seed, 0)), stored: promises{}, later: map[work][]work{}}
			s.open(Launch{}).alone = true
			for range steps {
				name, which := names[s.dice.IntN(len(names))], s.dice.IntN(len(s.tabs))
				acting := s.tabs[which]
				s.log = append(s.log, fmt.Sprintf("%s (tab %d)", name, which+1))
				doings[name](s, acting)
				s.settle(acting)
			}
			s.audit()
		})
	}
}
