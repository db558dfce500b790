package thief_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"offguard/ai/random"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/heist"
)

// More thoughtless thieves. Each is the sprinter, with habits that change his input: "late+walks+slashes".

var habitual = flag.String("habits", "", "print the wins of these thieves, such as late+feet,walks, or of all")

var thoughtless = []string{
	"late", "late+walks", "late+sneaks", "late+weaves", "late+hides", "late+pebbles",
	"feet", "late+feet", "late+feet+stuns", "late+ahead+stuns", "late+walks+feet+stuns", "late+stuns", "late+stuns+mugs", "late+walks+mugs",
	"late+slashes", "late+walks+brawls+feet", "late+walks+brawls+stuns+mugs", "late+walks+slashes", "late+walks+bides", "late+walks+jabs",
}

// creature is a thief with habits, in one run.
type creature struct {
	*sim.Sim
	start   int64 // the tick on which a latecomer sets off
	quietAt int64 // the last tick on which he was being chased
}

type habit func(*creature, *world.Input)

var habits = map[string]habit{
	"late":   func(*creature, *world.Input) {}, // see playHabits
	"walks":  func(_ *creature, in *world.Input) { in.Sprint = false },
	"sneaks": func(c *creature, in *world.Input) { _, chased := c.foe(8, true); in.Sprint, in.Sneak = chased, !chased },
	"weaves": func(c *creature, in *world.Input) {
		if _, near := c.foe(5, true); near && !in.Move.IsZero() {
			in.Move = (in.Move.Angle() - 35*geom.Degree + geom.Angle(c.World.Tick/24%2)*70*geom.Degree).Vec(100)
		}
	},
	"pebbles": func(c *creature, in *world.Input) {
		if foe, near := c.foe(7, false); near {
			c.throw(in, world.Pebble, foe.Add(foe.Resize(3*geom.Tile)))
		}
	},
	"feet": func(c *creature, in *world.Input) {
		if _, near := c.foe(8, true); near {
			c.throw(in, world.Smoke, geom.Vec{X: 1})
		}
	},
	"ahead": func(c *creature, in *world.Input) {
		if _, near := c.foe(4, true); near {
			c.throw(in, world.Smoke, in.Move.Resize(3*geom.Tile))
		}
	},
	"stuns": func(c *creature, in *world.Input) {
		if foe, near := c.foe(4, true); near {
			c.throw(in, world.Flash, foe)
		}
	},
	"mugs": func(c *creature, in *world.Input) { in.Use = in.Use || c.World.Hands.AtHand().Act == world.TakeDown },
	"slashes": func(c *creature, in *world.Input) {
		if foe, near := c.foe(1.5, false); near {
			in.Strike, in.Aim = true, foe
		}
	},
	"brawls": fights(0, false),
	"bides":  fights(world.Second*9/4, true), // too slowly for a flurry
	"jabs":   fights(world.Second, true),
	"hides": func(c *creature, in *world.Input) {
		w := c.World
		_, chased := c.foe(8, true)
		if chased {
			c.quietAt = w.Tick
		}
		if w.Bodies[world.ThiefBody].Hideout != 0 {
			*in = world.Input{Use: w.Tick-c.quietAt > 10*world.Second}
			return
		}
		for i := range w.Level().Hideouts {
			if at := w.Hideouts.Point(i, w.ThiefPos()); chased && at.Within(w.ThiefPos(), 5*geom.Tile) && w.Terrain.InSight(w.ThiefPos(), at) {
				in.Move, in.Use = at.Sub(w.ThiefPos()), w.Hands.AtHand().Act == world.Hide
			}
		}
	},
}

// fights closes with any guard within three tiles and strikes, with a pause between strikes in which he may back away.
func fights(pause int64, backsAway bool) habit {
	return func(c *creature, in *world.Input) {
		foe, near := c.foe(3, false)
		switch ready := c.World.Tick-c.World.Thief.Struck >= pause; {
		case !near:
		case !ready && backsAway:
			in.Move = geom.Vec{}.Sub(foe)
		default:
			in.Move, in.Aim, in.Strike = foe, foe, foe.Len() < geom.Tile*3/2
		}
	}
}

// foe returns the way to the nearest guard on his feet who is within some tiles, with no wall between.
func (c *creature) foe(tiles float64, alarmed bool) (way geom.Vec, found bool) {
	me, within := c.World.ThiefPos(), geom.Length(tiles*float64(geom.Tile))
	for _, g := range c.Guards {
		if body := g.Body(); body.Alive() && body.Pos.Within(me, within) && (!alarmed || g.InCombat()) && c.World.Terrain.InSight(me, body.Pos) {
			way, within, found = body.Pos.Sub(me), body.Pos.Dist(me), true
		}
	}
	return way, found
}

func (c *creature) throw(in *world.Input, item world.Item, aim geom.Vec) {
	if t := &c.World.Thief; t.Stock[item] > 0 && t.Wait(item) == 0 && in.Throw == world.Nothing {
		in.Throw, in.Aim = item, aim
	}
}

// playHabits plays one run, of five minutes at most. watch may be nil.
func playHabits(t *testing.T, level *levels.Level, name string, seed uint64, watch func(*sim.Sim)) bool {
	t.Helper()
	c := creature{Sim: must(sim.New(level, sim.Options{Seed: seed, Difficulty: difficulty, Workers: 1}))}
	var his []habit
	for word := range strings.SplitSeq(name, "+") {
		if his = append(his, habits[word]); habits[word] == nil {
			t.Fatalf("there is no habit called %q; there are %v", word, slices.Sorted(maps.Keys(habits)))
		}
		if dice := random.New(seed, 0); word == "late" {
			c.start = int64(dice.Below(30 * world.Second))
		}
	}
	for sprinter := must(thief.New(thief.Sprinter, seed, false)); c.World.ThiefAbout() && c.World.Tick < 300*world.Second; {
		var input world.Input
		if c.World.Tick >= c.start {
			input = sprinter.Input(c.Sim)
			for _, h := range his {
				h(&c, &input)
			}
		}
		if must(0, c.Step(input)); watch != nil {
			watch(c.Sim)
		}
	}
	return c.World.Thief.Outcome == world.Won
}

func TestThoughtlessHabitsSeldomWin(t *testing.T) {
	won, missions := 0, levels.Missions()
	for i, name := range thoughtless {
		if playHabits(t, must(levels.Open(missions[i%len(missions)].Name)), name, uint64(i), nil) {
			won++
		}
	}
	if won > len(thoughtless)/4 {
		t.Errorf("%d of %d won", won, len(thoughtless))
	}
}

func TestHabitRates(t *testing.T) {
	if *habitual == "" {
		t.Skip("give -habits, and -seeds or -heists")
	}
	names := strings.Split(*habitual, ",")
	if *habitual == "all" {
		names = thoughtless
	}
	for _, name := range names {
		fmt.Printf("%-30s", name)
		wins := func(count int, level func(seed uint64) *levels.Level) (won int) {
			for seed := *firstSeed; seed < *firstSeed+uint64(count); seed++ {
				if playHabits(t, level(seed), name, seed, nil) {
					won++
				}
			}
			return won
		}
		if *heists > 0 {
			won := wins(*heists, func(seed uint64) *levels.Level {
				return must(levels.Open(heist.Heist{Seed: seed, Size: size}.String()))
			})
			fmt.Printf(" %d of %d %s heists\n", won, *heists, size)
			continue
		}
		all := 0
		for _, mission := range levels.Missions() {
			level := must(levels.Open(mission.Name))
			won := wins(*seeds, func(uint64) *levels.Level { return level })
			all += won
			fmt.Printf(" %s %2d", mission.Name, won)
		}
		fmt.Printf("; %3d of %d\n", all, *seeds*len(levels.Missions()))
	}
}
