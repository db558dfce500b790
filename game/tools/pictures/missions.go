package main

import (
	"image/jpeg"
	"io"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// postcard is a small picture of a mission, some seconds into its solution.
func postcard(level string, seconds int64) picture {
	return picture{file: "mission-" + level + ".jpg", level: level, solved: seconds * world.Second}
}

// solve gives a new run the inputs of its level's solution, up to a tick.
func solve(level *levels.Level, tick int64) (*session.Session, error) {
	file, err := os.ReadFile("levels/solutions/" + level.Name + ".replay")
	if err != nil {
		return nil, err
	}
	solution, err := save.OpenReplay(file)
	if err != nil {
		return nil, err
	}
	s, err := session.New(level, sim.Options{Seed: solution.Setup.Options.Seed}, false)
	for err == nil && s.Sim.World.Tick < tick {
		input, _ := solution.InputFor(s.Sim.World.Tick + 1)
		s.Started, err = true, s.Step(input)
	}
	return s, err
}

// shootSmall writes a JPEG of half the size.
func (s set) shootSmall(file io.Writer) error {
	s.Draw(s.target)
	small, half := ebiten.NewImage(*width/2, *height/2), &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	half.GeoM.Scale(0.5, 0.5)
	small.DrawImage(s.target, half)
	return jpeg.Encode(file, small, &jpeg.Options{Quality: 85})
}
