package sim_test

import (
	"fmt"
	"image"
	"runtime"
	"testing"
	"time"

	"offguard/game/bot"
	"offguard/game/geom"
	"offguard/game/sim"
	"offguard/game/world"
	"offguard/levels"
)

// tiled repeats a level in a square, with everything that is simulated, until it has that many guards.
func tiled(one *levels.Level, guards int) *levels.Level {
	side := 1
	for side*side*len(one.Guards) < guards {
		side++
	}
	big := &levels.Level{Width: side * one.Width, Height: side * one.Height, Player: one.Player, Loot: one.Loot, Exit: one.Exit}
	for i := range big.Width * big.Height {
		big.Tiles = append(big.Tiles, one.At(i%big.Width%one.Width, i/big.Width%one.Height))
	}
	for i := 0; len(big.Guards) < guards; i++ {
		corner := image.Pt(i%side*one.Width, i/side*one.Height)
		shift := geom.Centre(corner.X, corner.Y).Sub(geom.Centre(0, 0))
		shifted := func(points []geom.Vec) (moved []geom.Vec) {
			for _, p := range points {
				moved = append(moved, p.Add(shift))
			}
			return moved
		}
		big.Covers, big.Bells = append(big.Covers, shifted(one.Covers)...), append(big.Bells, shifted(one.Bells)...)
		for _, post := range one.Guards {
			post.Pos, post.Route = post.Pos.Add(shift), shifted(post.Route)
			big.Guards = append(big.Guards, post)
		}
		for _, lamp := range one.Lamps {
			big.Lamps = append(big.Lamps, levels.Lamp{Pos: lamp.Pos.Add(shift), Radius: lamp.Radius})
		}
		for _, door := range one.Doors {
			door.Tiles = door.Tiles.Add(corner)
			big.Doors = append(big.Doors, door)
		}
	}
	big.Guards = big.Guards[:guards]
	return big
}

// BenchmarkTick times Step alone, while the bot plays. Its allocations include the bot's.
func BenchmarkTick(b *testing.B) {
	one := must(levels.Open("courtyard"))
	for _, level := range []*levels.Level{must(sim.Fill(one, 10, 1)), tiled(one, 1000)} {
		b.Run(fmt.Sprint(len(level.Guards), " guards"), func(b *testing.B) {
			s, player := must(sim.New(level, sim.Options{Seed: 1})), bot.New(1)
			play(b, s, player, 10*world.Second, nil)
			var before, after runtime.MemStats
			var spent time.Duration
			alert := 0
			runtime.ReadMemStats(&before)
			for b.Loop() {
				input := player.Input(s)
				start := time.Now()
				if err := s.Step(input); err != nil {
					b.Fatal(err)
				}
				spent += time.Since(start)
				alert += s.Alert()
			}
			runtime.ReadMemStats(&after)
			ticks := float64(b.N)
			b.ReportMetric(float64(spent)/ticks, "ns/op")
			b.ReportMetric(float64(spent)/ticks/float64(len(s.Guards)), "ns/guard")
			b.ReportMetric(float64(after.Mallocs-before.Mallocs)/ticks, "allocs/tick")
			b.ReportMetric(float64(alert)/ticks, "alert")
		})
	}
}
