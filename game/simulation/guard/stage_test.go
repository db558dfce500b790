package guard_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

const second = world.Second

// draw makes a level from a picture, and walls it in.
//
//	#  wall     ~  water    o  cover    *  lamp    D  door    U  hiding place
//	P  thief    E  exit     B  bell     r  rack    1, 2  a platform's docks
//	s, a, c, h  a swordsman, archer, captain or hound facing east; in capitals, west
func draw(picture string) *levels.Level {
	rows := strings.Fields(picture)
	level := &levels.Level{Name: "test", Width: len(rows[0]), Height: len(rows), Loot: geom.Centre(-9, -9)}
	kinds := map[string]string{"s": "swordsman", "a": "archer", "c": "captain", "h": "hound"}
	var ferry levels.Platform
	for y, row := range rows {
		for x, mark := range strings.Split(row, "") {
			at, cell := geom.Centre(x, y), image.Rect(x, y, x+1, y+1)
			var tile levels.Tile
			switch mark {
			case "#":
				tile = levels.Tile{Wall: true, Solid: true, Opaque: true}
			case "~":
				tile = levels.Tile{Floor: levels.Water, Solid: true}
			case "1", "2":
				tile = levels.Tile{Floor: levels.Water, Solid: true}
				ferry.Docks[mark[0]-'1'] = ferry.Docks[mark[0]-'1'].Union(cell)
				level.Platforms = []levels.Platform{ferry}
			case "o":
				level.Covers = append(level.Covers, at)
			case "*":
				level.Lamps = append(level.Lamps, levels.Lamp{Pos: at, Radius: 40 * geom.Tile})
			case "D":
				level.Doors = append(level.Doors, levels.Door{Tiles: cell, Sideways: true})
			case "U":
				tile, level.Hideouts = levels.Tile{Solid: true}, append(level.Hideouts, levels.Hideout{Prop: levels.Prop{Tiles: cell}})
			case "P":
				level.Player = at
			case "E":
				level.Exit = at
			case "B":
				level.Bells = append(level.Bells, at)
			case "r":
				level.Props = append(level.Props, levels.Prop{Kind: "rack", Tiles: cell})
			}
			if kind := kinds[strings.ToLower(mark)]; kind != "" {
				post := levels.Guard{Kind: kind, Pos: at, Facing: geom.East}
				if kinds[mark] == "" {
					post.Facing = geom.West
				}
				level.Guards = append(level.Guards, post)
			}
			level.Tiles = append(level.Tiles, tile)
		}
	}
	return level
}

// stage is a real run, with the checker on and the whole trace kept.
type stage struct {
	*sim.Sim
	t       *testing.T
	level   *levels.Level
	options sim.Options
	checker *sim.Checker
	events  []trace.Event // by ID, less one
	read    int           // await looks only at the events from here on
	g       *guard.Guard  // the first guard
	pinned  geom.Vec      // where the thief is kept, unless it is zero
}

// trees replaces tree files, by name, with the XML of a root node.
type trees map[string]string

// still keeps a guard on patrol from moving or turning. Reel ends at once, and counts as progress.
var still = trees{"patrol": `<Sequence><Sleep msec="15000"/><Reel/></Sequence>`}

func play(t *testing.T, picture string, own trees) *stage {
	t.Helper()
	return playLevel(t, draw(picture), own)
}

func playLevel(t *testing.T, level *levels.Level, own trees) *stage {
	t.Helper()
	options := sim.Options{Seed: 1, Trace: true}
	if own != nil {
		dir := t.TempDir()
		for name, root := range own {
			file := `<root BTCPP_format="4"><BehaviorTree ID="Main">` + root + `</BehaviorTree></root>`
			must(t, os.WriteFile(filepath.Join(dir, name+".xml"), []byte(file), 0o600))
		}
		var err error
		options.Trees, err = guard.OpenTrees(dir)
		must(t, err)
	}
	return playWith(t, level, options)
}

func playWith(t *testing.T, level *levels.Level, options sim.Options) *stage {
	t.Helper()
	run, err := sim.New(level, options)
	must(t, err)
	return &stage{Sim: run, t: t, level: level, options: options, checker: sim.NewChecker(run), g: run.Guards[0]}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// try runs one tick and returns a tree's error. The thief never dies, so that a fight can go on.
func (s *stage) try(input world.Input) error {
	s.t.Helper()
	between := s.Events()[min(len(s.Events()), s.lastTickEvents()):]
	s.keep(between)
	s.thief().Health = world.ThiefHealth
	if !s.pinned.IsZero() {
		s.thief().Pos = s.pinned
	}
	err := s.Step(input)
	s.keep(s.Events())
	return err
}

// lastTickEvents counts the events of the last tick that are already kept. Any after them come from set-up.
func (s *stage) lastTickEvents() int {
	if len(s.Events()) == 0 {
		return 0
	}
	return len(s.events) - int(s.Events()[0].ID) + 1
}

func (s *stage) keep(events []trace.Event) {
	s.t.Helper()
	s.events = append(s.events, events...)
	if found := s.checker.Check(events); len(found) > 0 {
		s.fatalf("%v", found)
	}
}

func (s *stage) step(input world.Input) {
	s.t.Helper()
	must(s.t, s.try(input))
}

func (s *stage) wait(ticks int) {
	s.t.Helper()
	for range ticks {
		s.step(world.Input{})
	}
}

// until runs until something is so, for at most a minute and a half.
func (s *stage) until(what string, isSo func() bool) {
	s.t.Helper()
	for limit := s.World.Tick + 90*second; !isSo(); s.step(world.Input{}) {
		if s.World.Tick >= limit {
			s.fatalf("it never came about that %s", what)
		}
	}
}

func (s *stage) thief() *world.Body { return &s.World.Bodies[world.ThiefBody] }

// put sets the thief down on a tile, at rest.
func (s *stage) put(x, y int) {
	thief := s.thief()
	thief.Pos, thief.Velocity, thief.Knock, thief.Riding = geom.Centre(x, y), geom.Vec{}, geom.Vec{}, 0
}

// stab puts the thief in front of a guard and strikes him on the next tick.
func (s *stage) stab(g *guard.Guard) {
	s.t.Helper()
	ahead := g.Body().Facing.Vec(geom.Tile)
	s.thief().Pos, s.thief().Riding, s.World.Thief.Struck = g.Body().Pos.Add(ahead), g.Body().Riding, world.LongAgo
	s.step(world.Input{Strike: true, Aim: ahead.Scale(-1, 1)})
}

// land makes an item land at a place on the next tick.
func (s *stage) land(item world.Item, at geom.Vec) {
	s.t.Helper()
	s.World.Missiles.All = append(s.World.Missiles.All, world.Missile{Item: item, To: at, Lands: s.World.Tick + 1})
	s.wait(1)
}

// use presses Use, which must do what the test expects.
func (s *stage) use(want world.Act) {
	s.t.Helper()
	s.expect(s.World.Hands.AtHand().Act == want, "Use would do %+v, and not %s", s.World.Hands.AtHand(), want)
	s.step(world.Input{Use: true})
}

// hold keeps up an input for some ticks.
func (s *stage) hold(ticks int, input world.Input) {
	s.t.Helper()
	for range ticks {
		s.step(input)
	}
}

var west = geom.Vec{X: -1}

// jam holds up the acknowledgement of a cancel of whatever owns the first guard's mover.
func (s *stage) jam(ticks int64) {
	s.g.Delays.Jammed, s.g.Delays.JamEnds = s.g.Owner(guard.Mover).Instance, s.World.Tick+ticks
}
