package guard_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/kinds"
)

func mind(root string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="Main">` + root + `</BehaviorTree></root>`
}

// playKind makes every guard in a picture a brute, who is described among some files.
func playKind(t *testing.T, picture string, files map[string]string) *stage {
	t.Helper()
	level := draw(picture)
	for i := range level.Guards {
		level.Guards[i].Kind = "brute"
	}
	own, err := guard.TreesOf(files)
	must(t, err)
	return playWith(t, level, sim.Options{Seed: 1, Trace: true, Trees: own})
}

// meddle runs a tick with an input from the debugger.
func (s *stage) meddle(m sim.Meddle) {
	s.t.Helper()
	must(s.t, s.Step(world.Input{}, m))
	s.keep(s.Events())
}

func (s *stage) replace(file, text string) {
	s.t.Helper()
	s.meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: file, Value: text})
}

// goesOnAlike checks that a save of the run carries on as the run does.
func (s *stage) goesOnAlike() {
	s.t.Helper()
	snapshot, err := s.Snapshot()
	must(s.t, err)
	loaded, err := sim.Load(s.level, s.options, snapshot)
	must(s.t, err)
	for range 2 * second {
		must(s.t, loaded.Step(world.Input{}))
		must(s.t, s.Step(world.Input{}))
		s.keep(s.Events())
	}
	got, _ := loaded.Hash()
	want, _ := s.Hash()
	s.expect(got == want, "a save went on differently")
}

func TestAShippedKindCopiedUnderAnotherNameBehavesExactlyAsTheOriginal(t *testing.T) {
	for _, name := range kinds.Shipped {
		own, err := guard.TreesOf(map[string]string{"twin.toml": guard.ShippedTrees()[name+".toml"]})
		must(t, err)
		var ends [2]string
		for i, kind := range []string{name, "twin"} {
			level, err := levels.Open("courtyard")
			must(t, err)
			for post := 0; post < len(level.Guards); post += 2 {
				level.Guards[post].Kind = kind
			}
			run, err := sim.New(level, sim.Options{Seed: 3, Trees: own})
			must(t, err)
			player, fought := bot.New(3), false
			for range 40 * second {
				must(t, run.Step(player.Input(run)))
				fought = fought || slices.ContainsFunc(run.Guards, func(g *guard.Guard) bool { return g.Kind().Name == kind && g.InCombat() })
			}
			snapshot, err := run.JSON()
			if ends[i] = strings.ReplaceAll(string(snapshot), `"Kind":"twin"`, `"Kind":"`+name+`"`); err != nil || !fought {
				t.Fatalf("no %s came to combat: %v", kind, err)
			}
		}
		if ends[0] != ends[1] {
			t.Errorf("a copy of the %s ended differently", name)
		}
	}
}

func TestAKindIsReplacedUnderAGuardsFeet(t *testing.T) {
	const brute = "like = 'archer'\n"
	s := playKind(t, "s....P\n..*...", map[string]string{"brute.toml": brute})
	s.meddle(sim.Meddle{Kind: sim.Invulnerable, Value: "true"})
	s.await("admit action=Aim")
	s.stab(s.g)
	s.wait(1)
	instance := s.g.Mind.ModeInstance
	s.replace("brute.toml", brute+"health = 9\n[senses]\nsight = 12\n[modes.patrol]\nscore = 0.1")
	s.expect(s.g.Body().Health == 8 && s.g.Cone().Reach == 12*geom.Tile && s.g.Mind.ModeInstance == instance, "he has %d health, and is in %s", s.g.Body().Health, s.g.ModeName())
	s.await("adopt", "admit")
	s.goesOnAlike()

	s.replace("nap.xml", mind(`<Doze msec="9000"/>`))
	s.replace("brute.toml", brute+"[modes.nap]\nscore = 1\ntree = 'nap'")
	s.await("mode to=calm/nap", "admit action=Doze")
	s.goesOnAlike()
	for file, text := range map[string]string{"brute.toml": "health = 0", "nap.xml": "<", "archer.toml": "like = 'brute'\nhealth = 'x'", "new.toml": "like = 'new'"} {
		s.expect(s.Vet(sim.Meddle{Kind: sim.ReplaceTree, Name: file, Value: text}) != nil, "%s was accepted as %s", text, file)
	}
	s.replace("brute.toml", "[modes.only]\nscore = 1\nmachine = 'hound'") // fewer modes than the number of the one that he is in
	s.await("mode to=calm/only", "state to=Track")
}

func TestAMistakeInAKindNamesItsFileLineAndCause(t *testing.T) {
	const like = "like = 'swordsman'\n"
	for text, want := range map[string]string{
		"like = 'swordman'":                              `brute.toml:1: like: there is no kind of guard called "swordman"; did you mean "swordsman"?`,
		"like = 'other'":                                 "other.toml:1: like: this makes brute like himself",
		"health = 3":                                     "brute.toml: he has no modes",
		like + "[modes.nap]\nscore = 1":                  "brute.toml:2: modes.nap: give it a tree",
		like + "[modes.patrol]\nscore = 50":              "brute.toml:3: modes.patrol.score: it is 50; a score is from 0 to 1",
		like + "[modes.patrol]\nwhen = 'my_x = 1'":       "brute.toml:3: modes.patrol.when: ",
		like + "[modes.patrol]\ntree = 'bad.xml'":        `bad.xml:1: `,
		like + "[modes.engage]\ngoal = 'hurt'":           `brute.toml:3: modes.engage.goal: no action gives "hurt"`,
		like + "[modes.engage]\ntask = 'Fight'":          `there is no task called "Fight"`,
		like + "[actions.Go]\ndo = '<Shuot/>'":           `brute.toml:3: actions.Go.do: unknown node "Shuot"; did you mean "Shout"?`,
		like + "[actions.Go]\nat = 'bel'\ndo='<Shout/>'": `brute.toml:3: actions.Go.at: there is no place called "bel"; did you mean "bell"?`,
		like + "[tasks]\nGo = [{steps = 'Run'}]":         `brute.toml:3: tasks.Go.1.steps: there is no task or action called "Run"`,
	} {
		own, err := guard.TreesOf(map[string]string{"brute.toml": text, "other.toml": "like = 'brute'", "bad.xml": mind(`<GoTo where="bel"/>`)})
		must(t, err)
		if _, err := own.Kind("brute"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v, not %s", text, err, want)
		}
	}
}

func TestAFileThatReplacesAShippedKindMayBeLikeIt(t *testing.T) {
	own, err := guard.TreesOf(map[string]string{"swordsman.toml": "like = 'swordsman'\nspeed = 50\nhealth = 8"})
	must(t, err)
	if kind, err := own.Kind("swordsman"); err != nil || kind.Health != 8 || len(kind.Whole.Modes) < 5 {
		t.Errorf("got %+v, %v", kind, err)
	}
}

func TestAMapCarriesAKindFromBesideItWithAllThatItNeedsAndChangesItsNumbers(t *testing.T) {
	dir := t.TempDir()
	yard, err := levels.Open("courtyard")
	must(t, err)
	post := yard.Objects()[slices.IndexFunc(yard.Objects(), func(o levels.Object) bool { return levels.Is(o, "guard") })]
	post.Properties = map[string]string{"kind": "brute", "health": "11"}
	yard, _, err = yard.Edited(levels.Edit{Op: levels.ChangeObject, Object: &post})
	must(t, err)
	for name, text := range map[string]string{
		"yard.tmx": string(yard.TMX()), "brute.toml": "like = 'oaf'\nhealth = 9", "oaf.toml": "like = 'swordsman'\n[modes.patrol]\ntree = 'nap.xml'",
		"nap.xml": mind("<Twitch/>"), "twitch.scxml": `<scxml version="1.0"><state id="A"><invoke><content><Doze msec="9000"/></content></invoke></state></scxml>`,
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	opened, err := levels.Open(filepath.Join(dir, "yard.tmx"))
	must(t, err)
	alone, err := levels.Parse("yard", opened.TMX())
	must(t, err)
	s := playWith(t, alone, sim.Options{Trace: true})
	s.await("guard1 admit action=Doze")
	s.expect(s.g.Body().Health == 11 && s.g.Kind().File == "map/brute.toml", "he has %d health, from %s", s.g.Body().Health, s.g.Kind().File)
}

func TestNotesOutlastAModeAndSignalsCarryAPlace(t *testing.T) {
	s := playKind(t, "s.....#P\n....s.##", map[string]string{
		"brute.toml": "[modes.first]\nwhen = 'my_laps < 2'\ntree = 'lap.xml'\n[modes.second]\nscore = 0.5\ntree = 'call.xml'",
		"lap.xml":    mind(`<Sequence><LookAround msec="100"/><Script code="my_laps += 1"/></Sequence>`),
		"call.xml": mind(`<Fallback><Sequence><TakeSignal signal="come" place="{there}"/><MoveTo name="Come" to="{there}"/></Sequence>
			<Sequence><Signal signal="come" where="2.5,1.5" _skipIf="x > 2 || my_lap"/><LookAround msec="9000" _skipIf="x > 2"/></Sequence></Fallback>`),
	})
	s.await("guard1 fact fact=my_laps to=2", "guard1 mode to=calm/second", "guard2 fact fact=signal", "guard2 admit action=Come")
	s.goesOnAlike()
	s.expect(s.holds("my_laps == 2") && s.Guards[1].Body().Pos.Within(geom.Centre(2, 1), geom.Tile/2), "he is at %v", s.Guards[1].Body().Pos)
	s.expect(strings.Contains(fmt.Sprint(s.Warnings()), `my_lap is read, but nothing sets it; did you mean "my_laps"?`), "the warnings are %v", s.Warnings())
}

func TestSharpenedHearingCarriesFurtherUntilHeLeavesHisMode(t *testing.T) {
	s := playKind(t, "s...........#P", map[string]string{
		"brute.toml": "like = 'swordsman'\n[modes.patrol]\ntree = 'hark.xml'",
		"hark.xml":   mind(`<Sequence><Senses hearing="200" sight="50"/><LookAround msec="9000"/></Sequence>`),
	})
	s.wait(5)
	s.expect(s.g.Cone().Reach == 7*geom.Tile/2, "he sees %v", s.g.Cone().Reach.Tiles())
	s.land(world.Pebble, geom.Centre(9, 0))
	s.await("mode to=calm/investigate")
	s.expect(s.g.Cone().Reach == 7*geom.Tile && s.World.Tick < second, "he sees %v", s.g.Cone().Reach.Tiles())
}

func TestTheManualListsEverySettingWordAndPlace(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/kinds.md")
	must(t, err)
	var names []string
	for _, s := range kinds.Settings {
		names = append(names, s.Name)
	}
	for _, word := range guard.Words() {
		names = append(names, strings.TrimSuffix(word.Name, "_distance"))
	}
	for _, place := range guard.Landmarks() {
		names = append(names, place.Name)
	}
	for _, name := range names {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("%s is not in it", name)
		}
	}
}
